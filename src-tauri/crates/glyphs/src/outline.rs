//! Outlines: reading, filling, tracing and thickening them. They have y up, and their outer contours run clockwise.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape, Vec2};
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlineGlyph, OutlinePen};
use zeno::{Command, Mask};

use crate::{Bitmap, Glyph, MAX_GLYPH_SIDE};

/// In the font's units, with its components merged.
pub(crate) fn read(glyph: &OutlineGlyph, location: &Location) -> Option<BezPath> {
    let mut pen = Pen::default();
    glyph.draw(DrawSettings::unhinted(Size::unscaled(), location), &mut pen).ok()?;
    Some(clockwise(pen.0))
}

fn clockwise(path: BezPath) -> BezPath {
    if path.area() > 0.0 { path.reverse_subpaths() } else { path }
}

pub(crate) fn contours(path: &BezPath) -> impl Iterator<Item = BezPath> {
    path.subpaths().map(|elements| BezPath::from_vec(elements.to_vec()))
}

pub(crate) fn joined(contours: impl IntoIterator<Item = BezPath>) -> BezPath {
    contours.into_iter().flatten().collect()
}

pub(crate) fn moved(path: &BezPath, x: f64, y: f64) -> BezPath {
    Affine::translate((x, y)) * path
}

/// `None` without ink.
pub(crate) fn bounds(path: &BezPath) -> Option<Rect> {
    (!path.is_empty()).then(|| path.bounding_box())
}

/// The pixels of an outline, with no advance. `None` if it reaches further than [`MAX_GLYPH_SIDE`].
pub fn fill(path: &BezPath) -> Option<Glyph> {
    let Some(frame) = bounds(path).map(|it| it.expand()) else { return Some(Glyph::default()) };
    if ![frame.x0, frame.y1, frame.width(), frame.height()].iter().all(|it| it.abs() <= MAX_GLYPH_SIDE.into()) {
        return None;
    }
    if frame.is_zero_area() {
        return Some(Glyph::default());
    }
    let at = |point: Point| zeno::Point::new((point.x - frame.x0) as f32, (frame.y1 - point.y) as f32);
    let command = |element| match element {
        PathEl::MoveTo(to) => Command::MoveTo(at(to)),
        PathEl::LineTo(to) => Command::LineTo(at(to)),
        PathEl::QuadTo(control, to) => Command::QuadTo(at(control), at(to)),
        PathEl::CurveTo(first, second, to) => Command::CurveTo(at(first), at(second), at(to)),
        PathEl::ClosePath => Command::Close,
    };
    let (commands, width, height) =
        (Vec::from_iter(path.iter().map(command)), frame.width() as u32, frame.height() as u32);
    let bitmap = Bitmap::new(width, height, Mask::new(&commands).size(width, height).render().0)?;
    Some(Glyph { bitmap, left: frame.x0 as i32, top: frame.y1 as i32, advance: 0.0 }.trimmed())
}

/// The line along which a glyph's coverage is one half. Where every pixel is on or off, it follows their sides.
pub fn trace(glyph: &Glyph) -> BezPath {
    let Glyph { bitmap, left, top, .. } = glyph.padded(1);
    let is_crisp = bitmap.alpha().iter().all(|&alpha| alpha == 0 || alpha == 255);
    let alpha = |(x, y): (i32, i32)| f64::from(bitmap.at(x as u32, y as u32));
    let place = |x: f64, y: f64| Point::new(f64::from(left) + x, f64::from(top) - y);

    // Each side between an inked pixel and a clear one, under the corner where it starts.
    let mut sides = BTreeMap::<(i32, i32), Vec<((i32, i32), Point)>>::new();
    for (x, y) in (0..bitmap.height() as i32).flat_map(|y| (0..bitmap.width() as i32).map(move |x| (x, y))) {
        let ring = [((x, y), (0, -1)), ((x + 1, y), (1, 0)), ((x + 1, y + 1), (0, 1)), ((x, y + 1), (-1, 0))];
        for (index, (from, (dx, dy))) in ring.into_iter().enumerate().filter(|_| alpha((x, y)) >= 128.0) {
            let (inside, outside) = (alpha((x, y)), alpha((x + dx, y + dy)));
            if outside < 128.0 {
                let out = (inside - 127.5) / (inside - outside);
                let edge = place(f64::from(x) + 0.5 + f64::from(dx) * out, f64::from(y) + 0.5 + f64::from(dy) * out);
                let corner = place(from.0.into(), from.1.into());
                sides.entry(from).or_default().push((ring[(index + 1) % 4].0, if is_crisp { corner } else { edge }));
            }
        }
    }

    let mut path = BezPath::new();
    for start in Vec::from_iter(sides.keys().copied()) {
        let (mut at, mut points) = (start, Vec::new());
        while let Some((next, point)) = sides.get_mut(&at).and_then(Vec::pop) {
            points.push(point);
            at = next;
        }
        let count = points.len();
        let turns = |&index: &usize| {
            let [before, here, after] = [count - 1, 0, 1].map(|step| points[(index + step) % count]);
            (here - before).cross(after - here).abs() > 1e-9
        };
        for (order, index) in (0..count).filter(turns).enumerate() {
            path.push(if order == 0 { PathEl::MoveTo(points[index]) } else { PathEl::LineTo(points[index]) });
        }
        if path.elements().last().is_some_and(|last| *last != PathEl::ClosePath) {
            path.close_path();
        }
    }
    path
}

/// Makes upright strokes `by.x` thicker and level ones `by.y`, half on each side. Negative thins.
pub(crate) fn thickened(path: &BezPath, by: Vec2) -> BezPath {
    let mut thick = BezPath::new();
    for contour in path.subpaths() {
        let mut points = Vec::new();
        for &element in contour {
            with_points(element, |point| {
                points.push(point);
                point
            });
        }
        let (count, mut index) = (points.len(), 0);
        for &element in contour {
            thick.push(with_points(element, |here| {
                let towards = |step: usize| {
                    let mut others = (1..count).map(|far| points[(index + far * step) % count] - here);
                    others.find(|it| it.hypot2() > 1e-12).map_or(Vec2::ZERO, Vec2::normalize)
                };
                let (arriving, leaving) = (-towards(count - 1), towards(1));
                index += 1;
                // Along the bisector, but a sharp corner must not grow a spike.
                let out = (arriving + leaving).turn_90() / (1.0 + arriving.dot(leaving)).max(0.4);
                here + Vec2::new(out.x * by.x, out.y * by.y) / 2.0
            }));
        }
    }
    thick
}

fn with_points(element: PathEl, mut change: impl FnMut(Point) -> Point) -> PathEl {
    match element {
        PathEl::MoveTo(to) => PathEl::MoveTo(change(to)),
        PathEl::LineTo(to) => PathEl::LineTo(change(to)),
        PathEl::QuadTo(control, to) => PathEl::QuadTo(change(control), change(to)),
        PathEl::CurveTo(first, second, to) => PathEl::CurveTo(change(first), change(second), change(to)),
        PathEl::ClosePath => PathEl::ClosePath,
    }
}

#[derive(Default)]
pub(crate) struct Pen(pub BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to((cx0, cy0), (cx1, cy1), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
