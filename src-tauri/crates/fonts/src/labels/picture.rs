//! Draws a label as it is laid out, so that the picture and the verdict agree.

use kurbo::{Affine, BezPath, Rect, Shape};
use sova_glyphs::{Bitmap, fill};

use super::fit::{Shown, Sizes};
use super::label::{Beyond, Label};

/// Ems added to each stroke of a font with no bold of its own, and the slant of one with no italic.
const BOLD: f64 = 0.04;
const ITALIC: f64 = 0.3;
/// A rectangle that reaches further from its text than this many ems is shown in part.
const REACH: f64 = 5.0;
/// No picture is larger, in pixels a side.
const MAX_SIDE: f64 = 4096.0;

pub struct Picture {
    /// What the game shows, and on top of it what it cuts off or has no letter for.
    pub ink: Bitmap,
    pub lost: Bitmap,
    /// The rectangle's left, top, width and height, in these pixels.
    pub frame: [f32; 4],
}

impl Shown {
    /// The label in at most `room` pixels, and with at most `em` of them to the em.
    pub fn picture(&self, label: &Label, sizes: &Sizes, room: [u32; 2], em: f32) -> Picture {
        let (setting, [left, top, right, bottom], inner) = (&self.setting, label.margins, label.inner(sizes));
        let [width, height] = [(inner[0], setting.width), (inner[1], setting.height)]
            .map(|(inner, text)| if inner.is_finite() { inner } else { text });
        let frame = Rect::new((-left).into(), (-top).into(), (width + right).into(), (height + bottom).into());
        let cuts = label.beyond != Beyond::Spills;
        let kept = setting.lines.iter().take_while(|line| !cuts || line.bottom <= height + 0.001).count();
        let kept_height = setting.lines[..kept].last().map_or(height, |line| line.bottom);
        let origin = |line: usize| {
            let line = setting.lines[line];
            ((width - line.width) * label.align[0], (height - kept_height) * label.align[1] + line.baseline)
        };

        let unit = f64::from(self.size * label.point).max(f64::MIN_POSITIVE);
        let boxes = setting.lines.iter().enumerate().map(|(number, line)| {
            let (x, y) = origin(number);
            Rect::new(x.into(), f64::from(y) - unit, (x + line.width).into(), (y + line.bottom - line.baseline).into())
        });
        let text = boxes.reduce(|all, line| all.union(line)).unwrap_or(frame);
        let view = text
            .union(frame.abs().intersect(text.inflate(REACH * unit, REACH * unit / 2.0)))
            .inflate(unit / 4.0, unit / 4.0);
        let room = room.map(|side| f64::from(side).clamp(1.0, MAX_SIDE));
        let zoom = (f64::from(em) / unit).min(room[0] / view.width()).min(room[1] / view.height());
        let side = |length: f64| (length * zoom).ceil().clamp(1.0, MAX_SIDE) as u32;
        let mut layers = [0; 2].map(|_| Bitmap::blank(side(view.width()), side(view.height())));

        for placed in &setting.placed {
            let ((x, y), size) = (origin(placed.line), f64::from(placed.size));
            let shape = placed.font.and_then(|_| self.face.shape(placed));
            let is_past_edge = cuts && label.is_mesh && !label.wraps && placed.x + placed.size / 2.0 > width;
            let layer = &mut layers[usize::from(shape.is_none() || placed.line >= kept || is_past_edge)];
            let shape =
                Affine::skew(if placed.is_slanted { ITALIC } else { 0.0 }, 0.0) * shape.unwrap_or_else(|| gap(size));
            let (x, y) = ((f64::from(x + placed.x) - view.x0) * zoom, (f64::from(y - placed.rise) - view.y0) * zoom);
            let spread = size * zoom * BOLD / 2.0;
            for offset in if placed.is_emboldened { vec![-spread, spread] } else { vec![0.0] } {
                let moved = Affine::translate((x - x.floor() + offset, 0.0)) * Affine::scale(zoom) * &shape;
                let (glyph, [x, y]) =
                    (fill(&moved).unwrap_or_default(), [x.floor(), y.round()].map(|it| it.clamp(-1e6, 1e6) as i32));
                layer.blend(&glyph.bitmap, x + glyph.left, y - glyph.top);
            }
        }
        let [ink, lost] = layers;
        let frame =
            [frame.x0 - view.x0, frame.y0 - view.y0, frame.width(), frame.height()].map(|it| (it * zoom) as f32);
        Picture { ink, lost, frame }
    }
}

/// The box that stands for a missing letter.
fn gap(em: f64) -> BezPath {
    let outer = Rect::new(em * 0.05, 0.0, em * 0.5, em * 0.7);
    outer.path_elements(0.0).chain(outer.inset(-em / 16.0).to_path(0.0).reverse_subpaths()).collect()
}
