//! Letters: reading outline fonts and adding glyphs to them, making the letters that a font lacks so that they match
//! its own, finding room in an atlas, and laying out text. It knows no game and nothing of Unity.
//!
//! Everything here is deterministic, because a player's install must build the same bytes as the translator's pack.

mod accents;
mod alphabet;
mod bitmap;
mod char_set;
mod distance;
mod donors;
mod extend;
mod face;
mod field;
mod filled;
mod free_rects;
mod matching;
mod native;
mod outline;
mod pixel;
mod plain;
mod room;
mod spacing;
mod style;
mod suitcase;
mod supply;
mod text;
mod wrap;

pub use alphabet::{Alphabet, needs_shaping, twins};
pub use bitmap::{Bitmap, Glyph};
pub use char_set::CharSet;
pub use donors::FONT_LICENCE;
pub use face::{Face, FaceError, SizedFace};
pub use field::{Field, Grid};
pub use filled::Filled;
pub use free_rects::FreeRects;
pub use kurbo::BezPath;
pub use matching::Look;
pub use native::{Hinting, Native};
pub use outline::{fill, trace};
pub use room::{Rect, Room};
pub use spacing::{Spacer, Spacing, full_width_letters};
pub use suitcase::in_suitcase;
pub use supply::{Letter, Offer, Origin, Supplier};
pub use text::{Drawing, Gap, LineMetrics, Typeface};
pub use wrap::{Hanging, wrap};

/// No glyph is wider or taller than this many pixels, or further than this from its pen.
pub const MAX_GLYPH_SIDE: u32 = 512;
