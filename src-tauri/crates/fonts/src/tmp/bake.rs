//! Turns outlines into the texels and metrics of a font's glyphs, as Unity would have made them, and back.

use kurbo::{Affine, BezPath, Shape};
use sova_glyphs::{Bitmap, Field, Grid, Native, Rect};
use sova_unity::{Area, Pixels};

use super::asset::{Entry, FontAsset, Metrics};

/// TextMeshPro stretches a glyph's rectangle over its box, each with a margin: this much, unless it has an outline.
const MARGIN: f32 = 1.25;
/// Less than a step of FreeType's, which are 64 to the pixel.
const NOISE: f64 = 0.01;
const COVERAGE: f32 = 0.5;
const HARD: f32 = 0.001;

/// How a font's glyphs lie in its atlas.
#[derive(Clone, Copy)]
pub(super) struct Raster {
    pub padding: u32,
    /// As [`Field::reach`].
    reach: f32,
    on_pixels: bool,
    /// Whether a glyph's box is the very size of its rectangle, fractions included.
    exact: bool,
    /// How far above the baseline the pixel rows of a bitmap font begin.
    lift: f32,
}

/// A glyph that is yet to be placed.
#[derive(Default)]
pub(super) struct Baked {
    /// With the padding on every side. Empty for a space.
    pub texels: Bitmap,
    pub metrics: Metrics,
}

impl Raster {
    pub fn of(font: &FontAsset, padding: u32, hard: bool) -> Self {
        let standing = ['H', 'x', '1'].iter().find_map(|letter| font.letters.get(letter));
        let lift = standing.filter(|_| font.is_bitmap()).map_or(0.0, |it| it.metrics.top - it.metrics.height);
        let reach = match (font.is_bitmap(), hard) {
            (false, _) => padding as f32 + 1.0,
            (true, false) => COVERAGE,
            (true, true) => HARD,
        };
        Self { padding, reach, on_pixels: font.is_on_pixels(), exact: font.is_old(), lift: lift - lift.round() }
    }

    pub fn is_bitmap(&self) -> bool {
        self.reach <= COVERAGE
    }

    /// Where the game draws the texels of a glyph's rectangle.
    fn grid(&self, metrics: Metrics, (width, height): (u32, u32)) -> Grid {
        if self.is_bitmap() {
            return Grid::at((metrics.left + NOISE as f32).floor(), (metrics.top - self.lift - NOISE as f32).ceil());
        }
        let stretch = |size: f32, texels: u32| (size + 2.0 * MARGIN) / (texels as f32 + 2.0 * MARGIN);
        let texel =
            if self.exact { (1.0, 1.0) } else { (stretch(metrics.width, width), stretch(metrics.height, height)) };
        Grid { left: metrics.left - MARGIN, top: metrics.top + MARGIN, texel }.skip(MARGIN, MARGIN)
    }

    /// The reverse of [`Self::grid`].
    fn metrics(&self, grid: Grid, (width, height): (u32, u32), advance: f32) -> Metrics {
        let corner = grid.skip(-MARGIN, -MARGIN);
        Metrics {
            width: (width as f32 + 2.0 * MARGIN) * grid.texel.0 - 2.0 * MARGIN,
            height: (height as f32 + 2.0 * MARGIN) * grid.texel.1 - 2.0 * MARGIN,
            left: corner.left + MARGIN,
            top: corner.top - MARGIN + self.lift,
            advance,
        }
    }

    /// A stock glyph with up to `border` texels around it. `None` if it has no rectangle in the page.
    pub fn field(&self, entry: &Entry, page: &Pixels, border: u32) -> Option<Field> {
        let (rect, whole) = (entry.rect, Rect { x: 0, y: 0, width: page.width(), height: page.height() });
        rect.overlap(&whole).filter(|inside| *inside == rect)?;
        let border = if self.is_bitmap() { 0 } else { border.min(self.padding) };
        let Rect { x, y, width, height } = around(rect, border).overlap(&whole)?;
        let rows = page.read_alpha(Area { x, y, width, height });
        let texels = Bitmap::new(width, height, rows.rchunks(width as usize).collect::<Vec<_>>().concat())?;
        let (columns, rows) = ((rect.x - x) as f32, (y + height - rect.bottom()) as f32);
        let Grid { left, top, texel } = self.grid(entry.metrics, (rect.width, rect.height)).skip(-columns, -rows);
        let scale = entry.scale;
        let grid = Grid { left: left * scale, top: top * scale, texel: (texel.0 * scale, texel.1 * scale) };
        Some(Field { texels, grid, reach: self.reach })
    }

    /// The same for a glyph that is not in the atlas.
    pub fn field_of(&self, baked: Baked) -> Option<Field> {
        let (size, padding) = (baked.size(self.padding)?, self.padding as f32);
        let grid = self.grid(baked.metrics, size).skip(-padding, -padding);
        Some(Field { texels: baked.texels, grid, reach: self.reach })
    }

    fn draw(&self, outline: &BezPath, grid: Grid, (width, height): (u32, u32)) -> Option<Field> {
        let (grid, both) = (grid.skip(-(self.padding as f32), -(self.padding as f32)), 2 * self.padding);
        Field::draw(outline, grid, width.saturating_add(both), height.saturating_add(both), self.reach)
    }

    /// A letter of the font's own source.
    pub fn own(&self, source: &Native, letter: char) -> Option<Baked> {
        let (outline, metrics) = measure(source, letter)?;
        if metrics.width == 0.0 || metrics.height == 0.0 {
            return Some(Baked { metrics, ..Baked::default() });
        }
        let outline = Affine::translate((0.0, -f64::from(self.lift))) * outline;
        let (bounds, slack) = (outline.control_box(), if self.reach == HARD { 0.49 } else { NOISE });
        let (grid, size) = if self.on_pixels {
            let whole = bounds.inflate(-slack, -slack).expand();
            (Grid::at(whole.x0 as f32, whole.y1 as f32), whole.size())
        } else {
            (Grid::at(metrics.left, metrics.top), bounds.size().ceil())
        };
        Some(Baked { texels: self.draw(&outline, grid, (size.width as u32, size.height as u32))?.texels, metrics })
    }

    /// `ink` joined to a glyph of the font, if any. That glyph's texels are kept as they are, and the rest fit in.
    pub fn composed(&self, base: Option<Field>, ink: &BezPath, advance: f32) -> Option<Baked> {
        let grid = base.as_ref().map_or(Grid::at(0.0, 0.0), |base| base.grid);
        let of_ink =
            (!ink.is_empty()).then(|| (grid.to_texels() * ink).bounding_box().inflate(-NOISE, -NOISE).expand());
        let of_base = base.as_ref().and_then(|base| ink_box(&base.texels, if self.is_bitmap() { 1 } else { 128 }));
        let Some(bounds) = of_ink.into_iter().chain(of_base).reduce(|a, b| a.union(b)) else {
            return Some(Baked { metrics: Metrics { advance, ..Metrics::default() }, ..Baked::default() });
        };
        let (grid, size) =
            (grid.skip(bounds.x0 as f32, bounds.y0 as f32), (bounds.width() as u32, bounds.height() as u32));
        let mut field = self.draw(ink, grid, size)?;
        if let Some(base) = base {
            let corner = |start: f64| (f64::from(self.padding) - start) as i32;
            field.unite(&base.texels, corner(bounds.x0), corner(bounds.y0));
        }
        Some(Baked { texels: field.texels, metrics: self.metrics(grid, size, advance) })
    }
}

impl Baked {
    /// That of its rectangle. `None` for a space.
    fn size(&self, padding: u32) -> Option<(u32, u32)> {
        let inner = |side: u32| side.checked_sub(2 * padding).filter(|&side| side > 0);
        inner(self.texels.width()).zip(inner(self.texels.height()))
    }

    /// What it takes of an atlas, with a blank texel all round. `None` for a space.
    pub fn room(&self, padding: u32) -> Option<(u32, u32)> {
        self.size(padding).map(|_| (self.texels.width() + 2, self.texels.height() + 2))
    }

    /// Its own rectangle in that room, and the one that Unity would list as used.
    pub fn rects(&self, room: Rect, padding: u32) -> (Rect, Rect) {
        let (width, height) = self.size(padding).unwrap_or_default();
        let used = Rect { width: self.texels.width() + 1, height: self.texels.height() + 1, ..room };
        (Rect { x: room.x + 1 + padding, y: room.y + 1 + padding, width, height }, used)
    }
}

/// A letter's outline, measured as FreeType does: by its points, and in whole pixels if it is hinted.
pub(super) fn measure(source: &Native, letter: char) -> Option<(BezPath, Metrics)> {
    let (outline, advance) = (source.outline(letter)?, source.advance(letter)?);
    let bounds = if source.is_hinted() { outline.control_box().expand() } else { outline.control_box() };
    let [width, height, left, top] = [bounds.width(), bounds.height(), bounds.x0, bounds.y1].map(|it| it as f32);
    Some((outline, Metrics { width, height, left, top, advance }))
}

/// Cut off at the atlas's first row and column.
pub(super) fn around(rect: Rect, border: u32) -> Rect {
    let (x, y) = (rect.x.saturating_sub(border), rect.y.saturating_sub(border));
    Rect { x, y, width: rect.right() + border - x, height: rect.bottom() + border - y }
}

/// The columns and rows that have a texel of at least this level.
fn ink_box(texels: &Bitmap, level: u8) -> Option<kurbo::Rect> {
    let row = |y: u32| {
        let inked = |texel: &u8| *texel >= level;
        let (first, last) = (texels.row(y).iter().position(inked)?, texels.row(y).iter().rposition(inked)?);
        Some(kurbo::Rect::new(first as f64, y.into(), last as f64 + 1.0, f64::from(y) + 1.0))
    };
    (0..texels.height()).filter_map(row).reduce(|a, b| a.union(b))
}
