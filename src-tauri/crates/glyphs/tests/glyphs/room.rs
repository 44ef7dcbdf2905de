use proptest::prelude::*;
use sova_glyphs::{Bitmap, Rect, Room};

fn blank(rect: Rect) -> Bitmap {
    Bitmap::blank(rect.width, rect.height)
}

#[test]
fn ink_outside_every_glyph_is_not_free_space() {
    let atlas = Bitmap::from_fn(16, 8, |x, y| u8::from((x, y) == (5, 6)));
    let mut room = Room::new(16, 8, 4, 16);
    let place = room.place(7, 7, |rect| atlas.window(rect.x as i32, rect.y as i32, rect.width, rect.height));
    assert_eq!(place, Some(Rect { x: 8, y: 0, width: 8, height: 8 }));
}

#[test]
fn a_full_atlas_doubles_until_the_limit() {
    let mut room = Room::new(16, 16, 4, 32);
    room.take(Rect { x: 0, y: 0, width: 16, height: 13 });
    let corner = |rect: Option<Rect>| rect.map(|rect| (rect.x, rect.y));
    assert_eq!((corner(room.place(16, 16, blank)), room.size()), (Some((0, 16)), (16, 32)));
    assert_eq!((corner(room.place(16, 32, blank)), room.size()), (Some((16, 0)), (32, 32)));
    assert_eq!(room.place(1, 1, blank), None);
}

proptest! {
    #[test]
    fn placed_glyphs_share_no_cell(
        (width, height) in (1..600u32, 1..100u32),
        stock in prop::collection::vec((0..600u32, 0..100u32, 0..300u32, 0..40u32), 0..12),
        new in prop::collection::vec((1..40u32, 1..40u32), 1..30),
    ) {
        let mut room = Room::new(width, height, 4, 16_384);
        let atlas = Rect { x: 0, y: 0, width, height };
        let stock = stock.into_iter().map(|(x, y, width, height)| Rect { x, y, width, height });
        let mut taken: Vec<Rect> = stock.filter_map(|rect| rect.overlap(&atlas)).collect();
        taken.iter().for_each(|&rect| room.take(rect));
        for (width, height) in new {
            let rect = room.place(width, height, blank).unwrap();
            prop_assert!(rect == rect.aligned(4) && rect.width >= width && rect.height >= height);
            prop_assert!(rect.right() <= room.size().0 && rect.bottom() <= room.size().1);
            prop_assert!(taken.iter().all(|other| other.aligned(4).overlap(&rect).is_none()));
            taken.push(rect);
        }
    }
}
