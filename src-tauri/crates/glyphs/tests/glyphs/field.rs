use kurbo::{BezPath, Circle, Rect, Shape};
use proptest::prelude::*;
use sova_glyphs::{Face, Field, FreeRects, Grid, Hinting, Native, fill};

const REACH: f32 = 6.0;

fn field(path: &BezPath) -> Field {
    Field::draw(path, Grid::at(0.0, 40.0), 40, 40, REACH).unwrap()
}

fn boxes(boxes: &[[f64; 4]]) -> BezPath {
    boxes.iter().flat_map(|&[x0, y0, x1, y1]| Rect::new(x0, y0, x1, y1).path_elements(0.0)).collect()
}

#[test]
fn a_disc_has_the_distances_of_geometry() {
    let drawn = field(&Circle::new((19.3, 21.6), 11.0).to_path(0.001));
    for (x, y) in (0..40).flat_map(|x| (0..40).map(move |y| (x, y))) {
        let distance = 11.0 - (x as f32 + 0.5 - 19.3).hypot(39.5 - y as f32 - 21.6);
        let expected = (255.0 * (0.5 + distance / (2.0 * REACH))).clamp(0.0, 255.0);
        assert!((f32::from(drawn.texels.at(x, y)) - expected).abs() <= 1.0, "at {x}, {y}");
    }
}

#[test]
fn contours_that_overlap_or_touch_leave_no_seam() {
    let whole = field(&boxes(&[[8.0, 10.0, 32.0, 30.0]]));
    let overlapping = [[8.0, 10.0, 22.5, 30.0], [17.0, 10.0, 32.0, 30.0], [12.0, 14.0, 28.0, 20.0]];
    let touching = [[8.0, 10.0, 20.0, 30.0], [20.0, 10.0, 32.0, 17.0], [20.0, 17.0, 32.0, 30.0]];
    for parts in [overlapping, touching] {
        let drawn = field(&boxes(&parts));
        assert!(drawn.texels.alpha().iter().zip(whole.texels.alpha()).all(|(a, b)| a.abs_diff(*b) <= 1));
    }
}

#[test]
fn a_letters_field_draws_as_its_outline_does_at_another_size() {
    for letter in "Жg@ễ".chars() {
        let outline = Native::new(Face::shipped(), 48.0, Hinting::None).outline(letter).unwrap();
        let seen = Field::draw(&outline, Grid::at(-8.0, 60.0), 70, 84, REACH).unwrap().coverage(2.0);
        let filled = fill(&(kurbo::Affine::scale(2.0) * outline)).unwrap();
        let (width, height) = (filled.bitmap.width(), filled.bitmap.height());
        let seen = seen.bitmap.window(filled.left - seen.left, seen.top - filled.top, width, height);
        let off: u32 = seen.alpha().iter().zip(filled.bitmap.alpha()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
        let ink: u32 = filled.bitmap.alpha().iter().map(|&alpha| u32::from(alpha)).sum();
        assert!(off * 25 < ink, "{letter} is off by {off} in {ink}");
    }
}

proptest! {
    #[test]
    fn free_rectangles_hold_every_pixel_that_is_not_taken_and_no_other(
        taken in prop::collection::vec((0..40u32, 0..40u32, 1..12u32, 1..12u32), 0..12),
    ) {
        let taken = Vec::from_iter(taken.into_iter().map(|(x, y, width, height)| sova_glyphs::Rect { x, y, width, height }));
        let small = sova_glyphs::Rect { x: 0, y: 0, width: 20, height: 25 };
        let (early, late) = taken.split_at(taken.len() / 2);
        let early = Vec::from_iter(early.iter().filter_map(|it| it.overlap(&small)));
        let mut free = FreeRects(vec![small]);
        early.iter().for_each(|&it| free.take(it));
        free.grow((20, 25), (40, 50));
        late.iter().for_each(|&it| free.take(it));
        for (x, y) in (0..44).flat_map(|x| (0..54).map(move |y| (x, y))) {
            let holds = |rect: &sova_glyphs::Rect| (rect.x..rect.right()).contains(&x) && (rect.y..rect.bottom()).contains(&y);
            prop_assert_eq!(free.0.iter().any(holds), x < 40 && y < 50 && !early.iter().chain(late).any(holds));
        }
    }
}
