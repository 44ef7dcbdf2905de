//! Glyphs as pixels: reading outline fonts, drawing a letter so that it matches a bitmap font's own, spacing letters
//! by their ink, finding room in an atlas, and laying out text. It knows no game and nothing of Unity.
//!
//! Everything here is deterministic, because a player's install must build the same bytes as the translator's pack.

mod alphabet;
mod bitmap;
mod char_set;
mod face;
mod matching;
mod plain;
mod raster;
mod room;
mod spacing;
mod text;

pub use alphabet::{Alphabet, twinned, twins};
pub use bitmap::{Bitmap, Glyph};
pub use char_set::CharSet;
pub use face::{Face, FaceError, SizedFace};
pub use matching::{Look, Matcher};
pub use room::{Rect, Room};
pub use spacing::{Spacer, Spacing, full_width_letters};
pub use text::{Drawing, Gap, LineMetrics, Typeface};

/// No glyph is wider or taller than this many pixels, or further than this from its pen.
pub const MAX_GLYPH_SIDE: u32 = 512;
