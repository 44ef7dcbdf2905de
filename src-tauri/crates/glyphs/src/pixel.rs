//! Letters for pixel fonts. No outline survives at seven pixels, so these are drawn from skeletons, with a square brush
//! as thick as the font's own strokes.

use std::collections::BTreeSet;

use kurbo::{Affine, BezPath, Rect};

use crate::accents::{Marks, Parts, SLASH, STROKE, UPTURN, is_above};
use crate::outline::{bounds, moved, trace};
use crate::style::{Proportions, Style};
use crate::{Alphabet, Bitmap, Glyph, Typeface, fill, twins};

/// Capitals taller than this have room for a donor's curves.
const TALLEST: i32 = 16;

/// Strokes, parted by commas, as points of two digits: across from 0 to 4, and up from 0 to 6. Past the letter's body
/// 5 is to the right, 7 and 8 are above, and a and b below. A letter with three stems starts with a plus.
#[rustfmt::skip]
const SKELETONS: &[(&str, &str)] = &[
    ("Б", "46 06 00 30 41 42 33 03"), ("в", "00 06 36 45 44 33 03,33 42 41 30 00"), ("Гг", "46 06 00"),
    ("Дд", "+0a 00 40 4a,10 15 26 36 30"), ("Жж", "+20 26,06 04 13 33 44 46,00 02 13,40 42 33"),
    ("Зз", "05 16 36 45 44 33 23,33 42 41 30 10 01"), ("Ии", "06 00,46 40,01 45"), ("Ккκ", "06 00,46 13 40,03 13"),
    ("Лл", "00 11 15 26 46 40"), ("м", "+00 06 23 46 40"), ("н", "00 06,40 46,03 43"), ("Пп", "00 06 46 40"),
    ("т", "06 46,26 20"), ("У", "06 04 13 43,46 41 30 10"), ("ФΦ", "+20 26,15 35 44 42 31 11 02 04 15"),
    ("Цц", "06 00 50 5a,46 40"), ("Чч", "06 04 13 43,46 40"), ("Шш", "+06 00 40 46,20 26"),
    ("Щщ", "+06 00 50 5a,20 26,40 46"), ("Ъъ", "+06 16 10 30 41 42 33 13"), ("Ыы", "+06 00 10 21 22 13 03,40 46"),
    ("Ьь", "06 00 30 41 42 33 03"), ("Ээ", "05 16 36 45 41 30 10 01,23 43"), ("Єє", "45 36 16 05 01 10 30 41,03 23"),
    ("Юю", "+00 06,03 23,36 45 41 30 21 25 36"), ("Яя", "40 46 16 05 04 13 43,23 01 00"),
    ("б", "48 18 07 01 10 30 41 44 35 05"), ("фφ", "+2b 27,16 36 45 41 30 10 01 05 16"),
    ("Љљ", "+00 11 16 26 20 30 41 42 33 23"), ("Њњ", "+00 06,03 33 42 41 30 20 26"), ("Џџ", "06 00 40 46,20 2a"),
    ("Ђ", "+06 36,16 10,13 33 42 41 30"), ("Ћ", "+06 36,16 10,13 33 42 40"),
    ("ђ", "+18 10,07 27,15 35 44 4a 3b"), ("ћ", "+18 10,07 27,15 35 44 40"),
    ("Δ", "00 02 26 42 40 00"), ("Θ", "16 36 45 41 30 10 01 05 16,03 43"), ("Λ", "00 02 26 42 40"),
    ("Ξ", "06 46,13 33,00 40"), ("Σ", "46 06 23 00 40"), ("Ψ", "+06 04 13 33 44 46,26 20"),
    ("Ω", "+00 10 11 02 05 16 36 45 42 31 30 40"), ("α", "46 40,45 36 16 05 01 10 30 41,40 50"),
    ("βß", "0a 07 18 38 47 35 25,35 43 41 30 20"), ("γ", "06 04 20 44 46,20 2b"),
    ("δ", "48 18 17 45 41 30 10 01 04 15 35"), ("ε", "46 16 05 13 33,13 01 10 40"), ("ζ", "08 48 04 01 10 40 4a"),
    ("η", "00 06 36 45 4b"), ("θ", "18 38 47 41 30 10 01 07 18,04 44"), ("ι", "06 01 10"), ("λ", "08 18 26 42 40,26 02 00"),
    ("μ", "06 0b,00 40 46"), ("ν", "06 03 20 43 46"), ("ξ", "48 18 07 15 35,15 03 01 10 40 4a"), ("π", "06 56,16 10,46 40"),
    ("ρ", "0b 05 16 36 45 41 30 00"), ("σ", "56 16 05 01 10 30 41 46"), ("ς", "46 16 05 01 10 30 4a 3b"),
    ("τ", "06 46,26 21 30"), ("υ", "06 01 10 30 41 46"), ("χ", "06 05 4a 4b,46 45 0a 0b"),
    ("ψ", "+06 01 10 30 41 46,26 2b"), ("ω", "+06 01 10 21 30 41 46,21 24"),
    ("«", "+15 03 11,45 33 41"), ("»", "+05 13 01,35 43 31"),
];

/// Accents as strokes in whole pixels from their own corner. Across, 9 is one pixel clear of the brush at 0.
#[rustfmt::skip]
const ACCENTS: &[(char, &str)] = &[
    ('\u{300}', "01 10"), ('\u{301}', "00 11"), ('\u{302}', "00 11 20"), ('\u{303}', "00 11 20 31"), ('\u{304}', "00 20"),
    ('\u{306}', "01 10 20 31"), ('\u{307}', "00"), ('\u{308}', "00,90"), ('\u{309}', "02 12 21 10"),
    ('\u{30A}', "10 01 12 21 10"), ('\u{30B}', "00 01,90 91"), ('\u{30C}', "01 10 21"), ('\u{31B}', "00 10 11"),
    ('\u{323}', "00"), ('\u{326}', "00 11"), ('\u{327}', "00 11"), ('\u{328}', "01 00 10"),
    (STROKE, "00 20"), (SLASH, "00 10 21"), (UPTURN, "00 01"),
];

type Cells = BTreeSet<(i32, i32)>;

/// The grid of a pixel font.
pub(crate) struct Grid {
    /// The side of one of the font's pixels, in those of the [`Typeface`].
    unit: f64,
    bar: i32,
    /// Small letters and capitals.
    cases: [Proportions; 2],
    /// What H leaves of its advance.
    gap: f64,
    cell: Option<f32>,
}

/// Whether a glyph is made of squares with this side.
fn lies_on(glyph: &Glyph, frame: Rect, unit: f64) -> bool {
    let bitmap = &glyph.bitmap;
    if unit < 2.0 {
        return unit == 1.0 && bitmap.alpha().iter().all(|&alpha| alpha == 0 || alpha == 255);
    }
    // For each column or row, the one in the middle of its square. Squares often overlap a little, so their rims are
    // left out.
    let middles = |count: u32, start: f64| -> Vec<(u32, u32)> {
        let middle = |at: u32| {
            let place = (f64::from(at) + 0.5 - start) / unit;
            let is_rim = (place - place.round()).abs() < 0.08;
            (!is_rim).then(|| (at, (start + (place.floor() + 0.5) * unit).floor() as i32 as u32))
        };
        (0..count).filter_map(middle).collect()
    };
    let columns = middles(bitmap.width(), frame.x0 - f64::from(glyph.left));
    let (mut ink, mut astray) = (0, 0);
    for (y, row) in middles(bitmap.height(), f64::from(glyph.top) - frame.y1) {
        for &(x, column) in &columns {
            let square = if column < bitmap.width() && row < bitmap.height() { bitmap.at(column, row) } else { 0 };
            ink += u32::from(bitmap.at(x, y) > 127);
            astray += u32::from(bitmap.at(x, y).abs_diff(square) > 100);
        }
    }
    astray * 80 <= ink
}

impl Grid {
    /// `None` unless the font's round and slanting letters are made of squares.
    pub fn of(font: &impl Typeface, style: &Style) -> Option<Self> {
        let probe = |letter| Some((font.glyph(letter)?, bounds(&font.outline(letter)?)?));
        let (h, probes) = (probe('H')?.1, [probe('S')?, probe('R')?, probe('O')?, probe('X')?]);
        let mut units = (4..=TALLEST).map(|rows| h.height() / f64::from(rows)).chain([1.0]);
        let unit = units.find(|&unit| probes.iter().all(|(glyph, frame)| lies_on(glyph, *frame, unit)))?;
        let capitals = style.proportions(font, Alphabet::Latin, false)?;
        let small = style.proportions(font, Alphabet::Latin, true).unwrap_or(capitals);
        let bar = style.bar.map_or(1, |bar| (f64::from(bar) / unit).round().max(1.0) as i32);
        let gap = f64::from(font.advance('H')?) - h.width();
        Some(Self { unit, bar, cases: [small, capitals], gap, cell: style.cell })
    }

    fn cells(&self, length: f32) -> i32 {
        (f64::from(length) / self.unit).round() as i32
    }

    pub fn unit(&self) -> f64 {
        self.unit
    }

    pub fn snap(&self, length: f64) -> f64 {
        (length / self.unit).round() * self.unit
    }

    /// The letter `shape` in the size of capitals or of small letters, with its advance.
    pub fn letter(&self, shape: char, is_capital: bool) -> Option<(BezPath, f32)> {
        let own = self.cases[usize::from(is_capital)];
        let (height, stem) = (self.cells(own.height), self.cells(own.stem).max(1));
        let skeleton = |letter| Some(SKELETONS.iter().find(|(letters, _)| letters.contains(letter))?.1);
        let strokes = [shape].into_iter().chain(twins(shape)).find_map(skeleton).filter(|_| height <= TALLEST)?;

        // How far the brush travels. Three stems need a middle, and a pixel between each two.
        let mut across = (self.cells(own.width) - stem).max(3);
        if strokes.starts_with('+') {
            across = across.max(2 * stem + 2);
            across += across % 2;
        }
        // Where a cell is too narrow for that, the strokes get thinner.
        let widest = self.cell.map_or(i32::MAX, |cell| self.cells(cell) - 1);
        let stem = stem.min(widest - across).max(1);
        let across = across.min(widest - stem).max(2);
        let bar = self.bar.min((height - 3) / 2).max(1);
        let (up, beyond) = (height - bar, (self.cells(self.cases[1].height) - height).max(2));

        // Both halves round alike, so that a symmetrical skeleton stays so.
        let spread = |at: i32, last: i32, length: i32| match at * 2 < last {
            true => (at * length + (last - 1) / 2) / last,
            false => length - ((last - at) * length + (last - 1) / 2) / last,
        };
        let x = |digit| if digit == 5 { across + 1 } else { spread(digit, 4, across) };
        let y = |digit| match digit {
            0..=6 => spread(digit, 6, up),
            7 => up + beyond / 2,
            8 => up + beyond,
            below => 9 - below,
        };
        // A middle bar gives way first, as in a heavy E.
        let brush = |row| (stem, if y(1) < row && row < y(5) { bar.min(height - 2 * bar - 2).max(1) } else { bar });
        let cells = paint(strokes.trim_start_matches('+'), x, y, brush);
        Some(self.spaced(&moved(&self.outline(&cells), 0.0, self.snap(own.rise.into()))))
    }

    /// A donor's outline in the font's pixels. `None` if too little is left of it.
    pub fn sampled(&self, outline: &BezPath) -> Option<(BezPath, f32)> {
        let outline = moved(outline, -bounds(outline)?.x0, 0.0);
        let Glyph { bitmap, left, top, .. } = fill(&(Affine::scale(1.0 / self.unit) * outline))?;
        let enough = bitmap.alpha().iter().max()? / 2;
        let bitmap =
            Bitmap::from_fn(bitmap.width(), bitmap.height(), |x, y| if bitmap.at(x, y) > enough { 255 } else { 0 });
        Some(self.spaced(&(Affine::scale(self.unit) * trace(&Glyph { bitmap, left, top, advance: 0.0 }))))
    }

    /// Whether a finer outline would be blurred rather than drawn.
    pub fn is_finest(&self) -> bool {
        self.unit == 1.0
    }

    fn spaced(&self, ink: &BezPath) -> (BezPath, f32) {
        let frame = bounds(ink).unwrap_or_default();
        let advance = self.cell.filter(|&cell| frame.width() < cell.into()).map_or(frame.width() + self.gap, f64::from);
        let spare = ((advance - frame.width() - self.gap) / 2.0).max(0.0);
        let left =
            f64::from(self.cases[1].left).min(advance - frame.width()) + (spare / self.unit + 0.01).floor() * self.unit;
        (moved(ink, left - frame.x0, 0.0), advance as f32)
    }

    /// The marks of a letter, around a base that fills `own`.
    pub fn marks(&self, parts: &Parts, own: Rect, accent: Option<&BezPath>) -> Option<Marks> {
        let stem = self.cells(self.cases[usize::from(parts.base.is_uppercase())].stem).clamp(1, 2);
        let (mut ink, mut top, unit) = (BezPath::new(), own.y1, self.unit);
        for &mark in &parts.marks {
            let strokes = ACCENTS.iter().find(|accent| accent.0 == mark)?.1;
            let drawn = self.outline(&paint(strokes, |x| if x == 9 { stem + 1 } else { x }, |y| y, |_| (stem, 1)));
            let drawn = accent.filter(|_| is_above(mark)).unwrap_or(&drawn);
            let size = bounds(drawn)?;
            let middle = own.x0 + self.snap((own.width() - size.width()) / 2.0 + unit / 8.0);
            let (right, half) = (own.x1 - size.width(), self.snap(own.height() / 2.0 - unit / 8.0));
            let (x, y) = match mark {
                _ if is_above(mark) => (middle, top + unit),
                '\u{31B}' => (own.x1 - unit, own.y1 - unit),
                UPTURN => (right, own.y1),
                STROKE if parts.base == 'd' => (right + unit, own.y1 - 2.0 * unit),
                SLASH if parts.base == 'l' => (middle, own.y0 + half - unit),
                STROKE | SLASH => (own.x0 - unit, own.y0 + half - unit * f64::from(u8::from(mark == SLASH))),
                '\u{328}' => (right, own.y0 - size.height()),
                '\u{327}' => (middle, own.y0 - size.height()),
                _ => (middle, own.y0 - size.height() - unit),
            };
            top = if is_above(mark) { y + size.height() } else { top };
            ink.extend(moved(drawn, x - size.x0, y - size.y0));
        }
        let frame = bounds(&ink)?.union(own);
        // Marks beside the letter need room, and those above it may hang over its neighbours.
        let is_beside = parts.marks.iter().any(|mark| [STROKE, SLASH, '\u{31B}'].contains(mark));
        let (before, wider) = if is_beside { (own.x0 - frame.x0, frame.width() - own.width()) } else { (0.0, 0.0) };
        Some(Marks { ink, before, wider })
    }

    fn outline(&self, cells: &Cells) -> BezPath {
        let (right, top, bottom) = cells.iter().fold((0, 0, 0), |(r, t, b), &(x, y)| (x.max(r), y.max(t), y.min(b)));
        let pixel = |x, y| if cells.contains(&(x as i32, top - y as i32)) { 255 } else { 0 };
        let bitmap = Bitmap::from_fn(right as u32 + 1, (top - bottom) as u32 + 1, pixel);
        Affine::scale(self.unit) * trace(&Glyph { bitmap, left: 0, top: top + 1, advance: 0.0 })
    }
}

fn paint(strokes: &str, x: impl Fn(i32) -> i32, y: impl Fn(i32) -> i32, brush: impl Fn(i32) -> (i32, i32)) -> Cells {
    let mut cells = Cells::new();
    for stroke in strokes.split(',') {
        let digits: Vec<i32> = stroke.chars().filter_map(|it| Some(it.to_digit(16)? as i32)).collect();
        let points: Vec<(i32, i32)> = digits.chunks(2).map(|point| (x(point[0]), y(point[1]))).collect();
        for (&from, &to) in points.iter().zip(points.iter().skip(1).chain(points.last())) {
            let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
            for step in 0..=steps {
                let along =
                    |from: i32, to: i32| from + (f64::from((to - from) * step) / f64::from(steps)).round() as i32;
                let (x, y) = (along(from.0, to.0), along(from.1, to.1));
                let (width, height) = brush(y);
                cells.extend((0..width).flat_map(|dx| (0..height).map(move |dy| (x + dx, y + dy))));
            }
        }
    }
    cells
}
