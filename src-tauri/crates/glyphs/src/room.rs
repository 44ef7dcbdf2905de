//! Finds room for new glyphs in an atlas that already holds others, and grows it when there is none.

use serde::Serialize;

use crate::Bitmap;

/// In pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, specta::Type)]
#[serde(rename = "AtlasRect")]
pub struct Rect {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Rect {
    pub fn right(&self) -> u32 {
        self.x.saturating_add(self.width)
    }

    pub fn bottom(&self) -> u32 {
        self.y.saturating_add(self.height)
    }

    pub fn is_empty(&self) -> bool {
        self.width == 0 || self.height == 0
    }

    /// `None` if they share no pixel.
    pub fn overlap(&self, other: &Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        (x < right && y < bottom).then(|| Self { x, y, width: right - x, height: bottom - y })
    }

    /// The smallest rectangle of whole `cell` × `cell` squares that holds this one.
    pub fn aligned(&self, cell: u32) -> Self {
        let (x, y) = (self.x / cell * cell, self.y / cell * cell);
        Self { x, y, width: self.right().next_multiple_of(cell) - x, height: self.bottom().next_multiple_of(cell) - y }
    }
}

/// The free space of an atlas, in square cells, so that a new glyph never shares a compressed block with another.
pub struct Room {
    width: u32,
    height: u32,
    cell: u32,
    max_side: u32,
    /// A bit for each cell that is taken, a row at a time.
    rows: Vec<Vec<u64>>,
    /// For each size in cells that was placed, the first row where another could still fit.
    resume: Vec<((u32, u32), u32)>,
}

impl Room {
    pub fn new(width: u32, height: u32, cell: u32, max_side: u32) -> Self {
        let mut room = Self { width, height, cell, max_side, rows: Vec::new(), resume: Vec::new() };
        room.resize();
        room
    }

    /// The atlas's size, after any growth.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    pub fn take(&mut self, rect: Rect) {
        let Some(rect) = rect.overlap(&Rect { x: 0, y: 0, width: self.width, height: self.height }) else { return };
        let (first, end) = (rect.x / self.cell, rect.right().div_ceil(self.cell));
        let rows = &mut self.rows[(rect.y / self.cell) as usize..rect.bottom().div_ceil(self.cell) as usize];
        for word in first / 64..end.div_ceil(64) {
            let (from, to) = (first.max(word * 64) - word * 64, end.min(word * 64 + 64) - word * 64);
            let bits = u64::MAX >> (64 - (to - from)) << from;
            rows.iter_mut().for_each(|row| row[word as usize] |= bits);
        }
    }

    /// Takes whole cells for a bitmap of this size, doubling the atlas's shorter side as often as needed. `None` once
    /// it can grow no more.
    ///
    /// `pixels` reads the atlas: ink that belongs to no known glyph is not free space either.
    pub fn place(&mut self, width: u32, height: u32, mut pixels: impl FnMut(Rect) -> Bitmap) -> Option<Rect> {
        let cell = self.cell;
        let size = (width.div_ceil(cell).max(1), height.div_ceil(cell).max(1));
        loop {
            let Some((column, row)) = self.find(size) else {
                self.grow()?;
                continue;
            };
            let rect = Rect { x: column * cell, y: row * cell, width: size.0 * cell, height: size.1 * cell };
            let found = pixels(rect);
            if found.is_blank() {
                self.take(rect);
                return Some(rect);
            }
            for y in 0..found.height() {
                for (x, run) in (0..).step_by(cell as usize).zip(found.row(y).chunks(cell as usize)) {
                    if run.iter().any(|&alpha| alpha > 0) {
                        self.take(Rect { x: rect.x + x, y: rect.y + y, width: 1, height: 1 });
                    }
                }
            }
        }
    }

    fn find(&mut self, size: (u32, u32)) -> Option<(u32, u32)> {
        let known = self.resume.iter().position(|&(placed, _)| placed == size).unwrap_or_else(|| {
            self.resume.push((size, 0));
            self.resume.len() - 1
        });
        let columns = self.width / self.cell;
        for row in self.resume[known].1..=(self.height / self.cell).checked_sub(size.1)? {
            let band = &self.rows[row as usize..(row + size.1) as usize];
            let mut run = 0;
            for word in 0..columns.div_ceil(64) {
                let taken = band.iter().fold(0, |taken, row| taken | row[word as usize]);
                if taken == u64::MAX {
                    run = 0;
                    continue;
                }
                for column in word * 64..columns.min(word * 64 + 64) {
                    run = if taken >> (column % 64) & 1 == 0 { run + 1 } else { 0 };
                    if run == size.0 {
                        self.resume[known].1 = row;
                        return Some((column + 1 - run, row));
                    }
                }
            }
        }
        None
    }

    fn grow(&mut self) -> Option<()> {
        let side = if self.height <= self.width { &mut self.height } else { &mut self.width };
        *side = Some(*side * 2).filter(|&doubled| doubled > 0 && doubled <= self.max_side)?;
        self.resume.clear();
        self.resize();
        Some(())
    }

    fn resize(&mut self) {
        self.rows.resize(self.height.div_ceil(self.cell) as usize, Vec::new());
        let words = self.width.div_ceil(self.cell).div_ceil(64) as usize;
        self.rows.iter_mut().for_each(|row| row.resize(words, 0));
    }
}
