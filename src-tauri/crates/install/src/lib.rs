//! All that a player needs: the one installer that writes to a game, and the patch file.
//!
//! It also judges whether a game is stock, and reads it as it was before any translation. It knows no one game, and
//! nothing of how a project is stored.

pub mod doctor;
pub mod evidence;
pub mod installer;
pub mod patch;
pub mod question;
pub mod reading;
pub mod shipment;
pub mod steam;

pub use reading::uninstall;
