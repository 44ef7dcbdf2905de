use sova_fonts::Needs;
use sova_fonts::bitmap::{self as font, GlyphEdit};
use sova_games::good_life::{FONT_BUNDLE, FONTS, MAIN_FONT};
use sova_glyphs::{Face, Rect, Typeface};
use sova_model::Value;
use sova_unity::{Pixels, TextureFormat};

use super::{ATLAS, Game, PHRASE, assert_stock_pixels_kept};

const FORMATS: [TextureFormat; 4] =
    [TextureFormat::Alpha8, TextureFormat::Dxt5, TextureFormat::Rgba32, TextureFormat::Argb32];

fn game(format: TextureFormat, mip_count: u32, streamed: bool) -> Game {
    Game::baked(Pixels::blank(format, 256, 512, mip_count).unwrap(), streamed, |_, _| {})
}

#[test]
fn upright_and_transposed_records_read_as_they_were_drawn() {
    let font = game(TextureFormat::Alpha8, 1, false).font();
    for letter in ['F', 'ж', 'm'] {
        assert_eq!(
            font.glyph(letter).unwrap().trimmed().bitmap,
            Face::shipped().at(30.0).glyph(letter).unwrap().bitmap
        );
    }
    assert!(font.rect('m').is_some_and(|stored| stored.height > stored.width));
}

#[test]
fn in_every_format_the_preview_is_what_is_packed_and_stock_glyphs_keep_their_pixels() {
    for format in FORMATS {
        let game = game(format, 1, false);
        let profile = FONTS;
        let needs = Needs::new(&profile, &game.catalog.facts, &game.records);
        let preview = font::fit(game.font(), &needs, &PHRASE.chars().collect()).unwrap().font;
        let packed = game.packed(Some(PHRASE)).font();
        assert_eq!(packed.draw(PHRASE, None).gaps, []);
        assert_eq!(packed.draw(PHRASE, None), preview.draw(PHRASE, None), "{format:?}");
        assert_eq!(packed.atlas.read(packed.atlas.bounds()), preview.atlas.read(preview.atlas.bounds()));
        assert_stock_pixels_kept(&game.font(), &packed, "");
    }
}

#[test]
fn a_mipped_or_streamed_atlas_changes_only_in_blocks_that_hold_no_stock_glyph() {
    for (mip_count, streamed) in [(3, false), (1, true), (3, true)] {
        let game = game(TextureFormat::Dxt5, mip_count, streamed);
        let (stock, before) = (game.font(), game.texture().1);
        let (texture, after) = game.packed(Some(PHRASE)).texture();
        assert_eq!((after.format(), after.mip_count(), texture.is_streamed()), (TextureFormat::Dxt5, mip_count, false));
        assert_eq!(after.data().len(), before.data().len());

        let mut blocks = before.data().chunks(16).zip(after.data().chunks(16));
        for level in 0..mip_count {
            let (side, (width, height)) = (4 << level, before.level_size(level));
            let places = (0..height / 4).flat_map(|y| (0..width / 4).map(move |x| (x * side, y * side)));
            let changed: Vec<_> = places.zip(blocks.by_ref()).filter(|(_, (old, new))| old != new).collect();
            assert!((1..200).contains(&changed.len()), "level {level}: {} blocks", changed.len());
            for ((x, y), _) in changed {
                let block = Rect { x, y, width: side, height: side };
                assert!(stock.characters().all(|it| stock.rect(it).unwrap().overlap(&block).is_none()));
            }
        }
    }
}

#[test]
fn in_a_full_mip_chain_stock_glyphs_change_only_where_they_are_two_pixels_high_and_barely() {
    let game = game(TextureFormat::Dxt5, 10, false);
    let (stock, before, after) = (game.font(), game.texture().1, game.packed(Some(PHRASE)).texture().1);
    for level in 0..=4 {
        let (old, new) = (before.picture(level), after.picture(level));
        let middles = stock.characters().map(|it| stock.rect(it).unwrap()).map(|rect| {
            let (x, row) = ((rect.x + rect.width / 2) >> level, (rect.y + rect.height / 2) >> level);
            old[(x, old.height() - 1 - row)][3].abs_diff(new[(x, old.height() - 1 - row)][3])
        });
        let worst = middles.max().unwrap();
        assert!(worst <= if level < 4 { 0 } else { 16 }, "level {level} is off by {worst}");
    }
}

#[test]
fn a_full_atlas_grows_and_every_glyph_follows() {
    for format in [TextureFormat::Alpha8, TextureFormat::Dxt5] {
        let mut game = game(format, 2, false);
        let added = '\u{4E00}'..'\u{4F80}';
        added.clone().for_each(|character| game.draw(character, 'Ж'));
        let packed = game.packed(None).font();
        assert!(packed.atlas.width * packed.atlas.height > 256 * 512);
        assert_stock_pixels_kept(&game.font(), &packed, "");
        let first = packed.glyph('\u{4E00}').unwrap();
        assert!(!first.bitmap.is_blank() && added.into_iter().all(|it| packed.glyph(it).unwrap() == first));
    }
}

#[test]
fn a_removed_glyph_is_cleared_unless_a_twin_shares_its_pixels() {
    for format in [TextureFormat::Alpha8, TextureFormat::Dxt5] {
        let mut game = game(format, 1, false);
        game.edit('Ж', Value::of(&GlyphEdit::Removed));
        game.edit('I', Value::of(&GlyphEdit::Removed));
        game.edit('І', Value::of(&GlyphEdit::Shared { of: 'I', metrics: None }));
        let (stock, packed) = (game.font(), game.packed(None).font());
        assert!(!packed.has('Ж') && !packed.has('I'));
        assert_eq!(packed.glyph('І'), stock.glyph('I'));
        assert_stock_pixels_kept(&stock, &packed, "ЖI");

        // In DXT5 the blocks at the edge are shared with neighbours, and stay.
        let (Rect { x, y, width, height }, edge) = (stock.rect('Ж').unwrap(), format.block_side() - 1);
        let inside = Rect { x: x + edge, y: y + edge, width: width - 2 * edge, height: height - 2 * edge };
        assert!(!stock.atlas.read(inside).is_blank() && packed.atlas.read(inside).is_blank());
    }
}

#[test]
fn a_replaced_glyph_has_the_new_pixels() {
    let mut game = game(TextureFormat::Rgba32, 1, false);
    game.draw('Ж', 'ґ');
    let packed = game.packed(None).font();
    assert_eq!(packed.glyph('Ж').unwrap().trimmed().bitmap, Face::shipped().at(30.0).glyph('ґ').unwrap().bitmap);
    assert_stock_pixels_kept(&game.font(), &packed, "Ж");
}

#[test]
fn a_font_with_no_padding_keeps_new_glyphs_apart() {
    let pixels = Pixels::blank(TextureFormat::Alpha8, 256, 512, 1).unwrap();
    let mut game = Game::baked(pixels, false, |font, _| font.padding = 0);
    game.draw('Ґ', 'Ґ');
    let packed = game.packed(None).font();
    let drawn = Face::shipped().at(30.0).glyph('Ґ').unwrap();
    let glyph = packed.glyph('Ґ').unwrap();
    assert_eq!((glyph.bitmap, glyph.left, glyph.top), (drawn.bitmap, drawn.left, drawn.top));
    assert_eq!(packed.rect('Ґ').map(|rect| (rect.x % 4, rect.y % 4)), Some((1, 1)));
}

#[test]
fn only_the_edited_font_and_its_own_atlas_change() {
    let mut game = Game::sample();
    assert_eq!(font::font_names(&game.catalog.facts), [MAIN_FONT, "NotoSansSC-Bold", "NotoSansTC-Bold"]);
    assert_eq!(game.replaced(Some(PHRASE)), [ATLAS, 1]);
    let glyph = GlyphEdit::drawn(&Face::shipped().at(30.0).glyph('ї').unwrap(), "Inter");
    game.records.put(GlyphEdit::key_of("NotoSansSC-Bold", 'ї'), Some(glyph));
    assert_eq!(game.replaced(None), [ATLAS + 1, 2]);
}

#[test]
fn a_font_that_cannot_be_edited_is_named_and_the_text_still_builds() {
    let opaque = game(TextureFormat::Dxt1, 1, false);
    let garbage = Game::with_bundle(b"not a bundle at all, but long enough to have a header of some kind");
    for (game, name, reason) in [(opaque, MAIN_FONT, "DXT1"), (garbage, FONT_BUNDLE, "not a Unity")] {
        let [skipped] = &game.catalog.skipped[..] else { panic!("{:?}", game.catalog.skipped) };
        assert!(skipped.name == name && skipped.reason.to_string().contains(reason), "{skipped:?}");
        let build = game.build(Some(PHRASE)).unwrap();
        assert_eq!(build.files.keys().collect::<Vec<_>>(), ["loc/English"]);
        assert_eq!(build.skipped[0].name, MAIN_FONT);
    }
}
