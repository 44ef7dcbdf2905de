//! Coverage bitmaps, and glyphs as bitmaps with a place on the line.

/// One byte of coverage a pixel, in rows from the top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    width: u32,
    height: u32,
    alpha: Vec<u8>,
}

impl Bitmap {
    pub fn blank(width: u32, height: u32) -> Self {
        Self { width, height, alpha: vec![0; width as usize * height as usize] }
    }

    /// `None` unless `alpha` holds exactly `width` × `height` bytes.
    pub fn new(width: u32, height: u32, alpha: Vec<u8>) -> Option<Self> {
        (alpha.len() as u64 == u64::from(width) * u64::from(height)).then_some(Self { width, height, alpha })
    }

    pub fn from_fn(width: u32, height: u32, mut pixel: impl FnMut(u32, u32) -> u8) -> Self {
        let mut alpha = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            alpha.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { width, height, alpha }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn alpha(&self) -> &[u8] {
        &self.alpha
    }

    pub fn row(&self, y: u32) -> &[u8] {
        &self.alpha[y as usize * self.width as usize..][..self.width as usize]
    }

    pub fn at(&self, x: u32, y: u32) -> u8 {
        self.row(y)[x as usize]
    }

    pub fn is_blank(&self) -> bool {
        self.alpha.iter().all(|&alpha| alpha == 0)
    }

    /// The given window of this bitmap. Whatever lies outside is transparent, so this also pads.
    pub fn window(&self, x: i32, y: i32, width: u32, height: u32) -> Self {
        let mut window = Self::blank(width, height);
        window.paste(self, x.saturating_neg(), y.saturating_neg());
        window
    }

    /// Replaces the pixels under `other`, clipped to this bitmap.
    pub fn paste(&mut self, other: &Self, x: i32, y: i32) {
        self.combine(other, x, y, <[u8]>::copy_from_slice);
    }

    /// Paints `other` on top, as a renderer blends overlapping glyphs.
    pub fn blend(&mut self, other: &Self, x: i32, y: i32) {
        self.combine(other, x, y, |below, above| {
            for (below, &above) in below.iter_mut().zip(above) {
                *below += ((u16::from(255 - *below) * u16::from(above) + 127) / 255) as u8;
            }
        });
    }

    fn combine(&mut self, other: &Self, x: i32, y: i32, rows: impl Fn(&mut [u8], &[u8])) {
        let (x, y) = (i64::from(x), i64::from(y));
        let (left, right) = (x.max(0), (x + i64::from(other.width)).min(self.width.into()));
        if left >= right {
            return;
        }
        for row in y.max(0)..(y + i64::from(other.height)).min(self.height.into()) {
            let start = row as usize * self.width as usize;
            let source = &other.row((row - y) as u32)[(left - x) as usize..(right - x) as usize];
            rows(&mut self.alpha[start + left as usize..start + right as usize], source);
        }
    }
}

/// A drawn character. Distances are in pixels from the pen on the baseline, with y up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Glyph {
    pub bitmap: Bitmap,
    /// Where the bitmap's left edge lies.
    pub left: i32,
    /// Where the bitmap's top edge lies.
    pub top: i32,
    pub advance: f32,
}

impl Glyph {
    /// The same glyph with no transparent rows or columns around its ink.
    pub fn trimmed(&self) -> Self {
        let bitmap = &self.bitmap;
        let inked = |alpha: &u8| *alpha > 0;
        let (mut left, mut top, mut right, mut bottom) = (u32::MAX, u32::MAX, 0, 0);
        for y in 0..bitmap.height {
            let row = bitmap.row(y);
            if let (Some(first), Some(last)) = (row.iter().position(inked), row.iter().rposition(inked)) {
                (left, right) = (left.min(first as u32), right.max(last as u32 + 1));
                (top, bottom) = (top.min(y), y + 1);
            }
        }
        if bottom == 0 {
            return Self { advance: self.advance, ..Self::default() };
        }
        Self {
            bitmap: bitmap.window(left as i32, top as i32, right - left, bottom - top),
            left: self.left + left as i32,
            top: self.top - top as i32,
            advance: self.advance,
        }
    }

    /// This glyph with another's ink on top, trimmed.
    pub(crate) fn under(&self, other: &Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.max(other.top));
        let reach = |it: &Self| ((it.left - left) as u32 + it.bitmap.width, (top - it.top) as u32 + it.bitmap.height);
        let mut bitmap = Bitmap::blank(reach(self).0.max(reach(other).0), reach(self).1.max(reach(other).1));
        for glyph in [self, other] {
            bitmap.blend(&glyph.bitmap, glyph.left - left, top - glyph.top);
        }
        Self { bitmap, left, top, advance: self.advance }.trimmed()
    }

    /// The same glyph inside a transparent border.
    pub fn padded(&self, border: u32) -> Self {
        let (bitmap, shift) = (&self.bitmap, border as i32);
        Self {
            bitmap: bitmap.window(-shift, -shift, bitmap.width + 2 * border, bitmap.height + 2 * border),
            left: self.left - shift,
            top: self.top + shift,
            advance: self.advance,
        }
    }
}
