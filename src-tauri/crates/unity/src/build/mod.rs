//! Files and objects made from nothing, for the sample games and for tests.

mod bundle;
mod objects;
mod serialized;

pub use bundle::{bundle, bundle_with};
pub use objects::{font, game_object, mono_script, streamed_texture, text_asset, texture, transform, ui_text};
pub use serialized::{AssetFile, serialized_file, serialized_file_with_externals};
