//! The exact distance from each texel's centre to an outline.
//!
//! Only sums, products and square roots are used, which give the same bits on every machine.

use kurbo::{BezPath, PathEl, Point};

/// A flattened curve strays at most this far from the true one, in texels.
const TOLERANCE: f64 = 0.02;
/// Finding overlaps compares every edge with every other. The densest real glyphs have about a thousand.
const MAX_EDGES: usize = 8192;
/// How far to either side of an edge its winding is tested.
const BESIDE: f32 = 1.0 / 64.0;

#[derive(Clone, Copy)]
struct Edge {
    from: [f32; 2],
    to: [f32; 2],
}

impl Edge {
    fn span(&self) -> [f32; 2] {
        [self.to[0] - self.from[0], self.to[1] - self.from[1]]
    }

    fn at(&self, part: f32) -> [f32; 2] {
        [0, 1].map(|axis| self.from[axis] + self.span()[axis] * part)
    }

    fn bounds(&self, axis: usize) -> (f32, f32) {
        (self.from[axis].min(self.to[axis]), self.from[axis].max(self.to[axis]))
    }

    /// Where the edge passes a height, and in which direction.
    fn passes(&self, y: f32) -> Option<(f32, i32)> {
        let (down, [dx, dy]) = (self.from[1] <= y, self.span());
        (down != (self.to[1] <= y)).then(|| (self.from[0] + dx * (y - self.from[1]) / dy, if down { 1 } else { -1 }))
    }

    /// How far along this edge `other` crosses or touches it.
    fn meets(&self, other: &Self) -> Option<f32> {
        let cross = |a: [f32; 2], b: [f32; 2]| a[0] * b[1] - a[1] * b[0];
        let between = Self { from: self.from, to: other.from }.span();
        let turn = cross(self.span(), other.span());
        let (own, theirs) = (cross(between, other.span()) / turn, cross(between, self.span()) / turn);
        ((0.001..0.999).contains(&own) && (-0.001..=1.001).contains(&theirs)).then_some(own)
    }
}

/// Distances in rows, positive inside and exact up to `reach`. `path` is in texels, and is filled by the non-zero
/// rule. `None` if it is too intricate to be a glyph.
pub(crate) fn signed(path: &BezPath, width: usize, height: usize, reach: f32) -> Option<Vec<f32>> {
    let edges = flatten(path)?;
    let mut distances = vec![reach * reach; width * height];
    for edge in boundary(&edges) {
        let near = |axis: usize, count: usize| {
            let (low, high) = edge.bounds(axis);
            ((low - reach) as usize).min(count)..((high + reach + 1.0) as usize).min(count)
        };
        let (columns, [dx, dy]) = (near(0, width), edge.span());
        let inverse = 1.0 / (dx * dx + dy * dy).max(1e-12);
        let first = columns.start as f32 + 0.5 - edge.from[0];
        for row in near(1, height) {
            let y = row as f32 + 0.5 - edge.from[1];
            let squares = &mut distances[row * width..][columns.clone()];
            for (column, square) in squares.iter_mut().enumerate() {
                let x = first + column as i32 as f32;
                let along = ((x * dx + y * dy) * inverse).clamp(0.0, 1.0);
                let (x, y) = (x - along * dx, y - along * dy);
                *square = square.min(x * x + y * y);
            }
        }
    }

    let mut turns = vec![0; width + 1];
    for (row, distances) in distances.chunks_mut(width.max(1)).enumerate() {
        turns.fill(0);
        for (x, turn) in edges.iter().filter_map(|edge| edge.passes(row as f32 + 0.5)) {
            turns[((x + 0.5) as usize).min(width)] += turn;
        }
        let mut winding = 0;
        for (distance, turn) in distances.iter_mut().zip(&turns) {
            winding += turn;
            *distance = if winding == 0 { -distance.sqrt() } else { distance.sqrt() };
        }
    }
    Some(distances)
}

/// The pieces of `edges` that part ink from paper. An edge buried under another contour would show as a seam.
fn boundary(edges: &[Edge]) -> Vec<Edge> {
    let (mut kept, mut level, mut cuts) = (Vec::with_capacity(edges.len()), Vec::new(), Vec::new());
    let heights: Vec<_> = edges.iter().map(|edge| edge.bounds(1)).collect();
    for (edge, (low, high)) in edges.iter().zip(&heights) {
        level.clear();
        let beside = edges.iter().zip(&heights).filter(|(_, it)| it.0 <= high + BESIDE && it.1 >= low - BESIDE);
        level.extend(beside.map(|(other, _)| *other));
        let inked = |x: f32, y: f32| {
            let passed = level.iter().filter_map(|other| other.passes(y)).filter(|&(at, _)| at < x);
            passed.map(|(_, turn)| turn).sum::<i32>() != 0
        };

        cuts.clear();
        cuts.extend(level.iter().filter_map(|other| edge.meets(other)).chain([0.0, 1.0]));
        cuts.sort_by(f32::total_cmp);
        let [dx, dy] = edge.span();
        let step = BESIDE / (dx * dx + dy * dy).sqrt();
        for piece in cuts.windows(2).filter(|piece| piece[0] < piece[1]) {
            let [x, y] = edge.at((piece[0] + piece[1]) / 2.0);
            if inked(x - dy * step, y + dx * step) != inked(x + dy * step, y - dx * step) {
                kept.push(Edge { from: edge.at(piece[0]), to: edge.at(piece[1]) });
            }
        }
    }
    kept
}

/// kurbo's own flattening calls functions whose last bits differ between systems.
fn flatten(path: &BezPath) -> Option<Vec<Edge>> {
    let mut edges = Vec::new();
    let (mut start, mut pen) = (Point::ZERO, Point::ZERO);
    for element in path.iter().chain([PathEl::ClosePath]) {
        let from = pen;
        let mut line = |to: Point| {
            let edge = Edge { from: [pen.x as f32, pen.y as f32], to: [to.x as f32, to.y as f32] };
            edges.extend(Some(edge).filter(|edge| edge.from != edge.to));
            pen = to;
        };
        let bend = |a: Point, b: Point, c: Point| ((a - b) + (c - b)).hypot2().sqrt();
        let parts = |bend: f64| {
            let count = ((bend / (4.0 * TOLERANCE)).sqrt().ceil() as u32).clamp(1, 64);
            (1..count).map(move |part| f64::from(part) / f64::from(count))
        };
        match element {
            PathEl::MoveTo(to) => {
                line(start);
                (start, pen) = (to, to);
            }
            PathEl::LineTo(to) => line(to),
            PathEl::QuadTo(a, to) => {
                parts(bend(from, a, to)).for_each(|t| line(from.lerp(a, t).lerp(a.lerp(to, t), t)));
                line(to);
            }
            PathEl::CurveTo(a, b, to) => {
                for t in parts(3.0 * bend(from, a, b).max(bend(a, b, to))) {
                    let middle = a.lerp(b, t);
                    line(from.lerp(a, t).lerp(middle, t).lerp(middle.lerp(b.lerp(to, t), t), t));
                }
                line(to);
            }
            PathEl::ClosePath => line(start),
        }
        if edges.len() > MAX_EDGES {
            return None;
        }
    }
    Some(edges)
}
