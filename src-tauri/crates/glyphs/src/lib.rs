//! Rasterising, placing and measuring glyphs.
