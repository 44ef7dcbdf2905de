use std::fs;

use sova_desk::checks::Check;
use sova_desk::query::{self, Query};
use sova_fonts::outline::FontReplacement;
use sova_games::missing::{PHONE, SUBTITLES};
use sova_glyphs::Face;
use sova_model::{Record, Standing, Value};
use sova_project::{Project, undo};
use sova_unity::{Font, Version};
use sova_workbench::assets::Edition;
use sova_workbench::fonts::{self, FontFitEdit, Specimen, SpecimenFont};

use super::{UNITY, object, plant, saved, scanned, tamper};
use crate::desk::{Desk, MISSING};

const SUBTITLE: &str = "msg:1010000";
const CHAT: &str = "msg:6010000";

/// The shipped font with a character map of ASCII alone, on a doubled em.
fn ascii_font() -> Vec<u8> {
    let mut file = Face::shipped().bytes().to_vec();
    let offset = |tag: &[u8]| {
        let table = file[12..].as_chunks::<16>().0.iter().find(|table| table.starts_with(tag)).unwrap();
        u32::from_be_bytes(table.as_chunks().0[2]) as usize
    };
    let (cmap, head) = (offset(b"cmap"), offset(b"head"));
    // One Windows Unicode subtable, of format 12, with one range.
    let words = [1, 0x0003_000A, 12, 0x000C_0000, 28, 0, 1, 0x20, 0x7E, 1].map(u32::to_be_bytes);
    file[cmap..][..40].copy_from_slice(words.as_flattened());
    file[head + 18] *= 2;
    file
}

fn lacking(project: &Project, characters: &str) -> Vec<String> {
    let found = query::find(project, &Query { missing: Some(characters.into()), ..Query::default() }).unwrap();
    found.into_iter().map(|at| project.lines()[at as usize].id.clone()).collect()
}

#[test]
fn each_line_is_checked_against_the_font_that_will_draw_it() {
    let mut desk = scanned(&[]);
    let ascii = saved(&desk, "ascii.ttf", &ascii_font());
    for (line, text) in [(SUBTITLE, "Ґава\nok 猫"), (CHAT, "з’їла"), ("ui:level3:411", "Ґ")] {
        desk.project.set_text(line, Some(text)).unwrap();
    }
    assert!(lacking(&desk.project, "Ґї").is_empty());
    let trial = fonts::try_font(&desk.project, SUBTITLES, &ascii).unwrap();
    assert_eq!((&*trial.lost, &*trial.supplied, &*trial.missing), ("", "авҐ", "猫"));

    fonts::set_font_fit(&mut desk.project, FontFitEdit { on: Some(false), twins: None }).unwrap();
    let trial = fonts::try_font(&desk.project, SUBTITLES, &ascii).unwrap();
    assert_eq!((&*trial.gained, &*trial.lost, &*trial.missing), ("", "авҐ", "猫"));
    fonts::replace_font(&mut desk.project, SUBTITLES, &ascii).unwrap();
    assert_eq!(lacking(&desk.project, "Ґї"), [SUBTITLE, "ui:level3:411"]);
    assert_eq!(fonts::font_overview(&desk.project).unwrap().fonts[0].missing, "авҐ猫");

    undo::undo(&mut desk.project).unwrap();
    fonts::replace_font(&mut desk.project, PHONE, &ascii).unwrap();
    assert_eq!(lacking(&desk.project, "Ґї"), [CHAT]);
    let shipped = saved(&desk, "inter.ttf", Face::shipped().bytes());
    assert_eq!(fonts::try_font(&desk.project, PHONE, &shipped).unwrap().gained, "азлї’");
}

#[test]
fn a_replacement_is_packed_with_the_games_line_metrics() {
    let mut desk = Desk::sample(MISSING);
    let parsed = |desk: &Desk| Font::parse(&object(desk, "resources.assets", 1100), Version::parse(UNITY)).unwrap();
    let stock = parsed(&desk);
    let file = saved(&desk, "ascii.ttf", &ascii_font());
    fonts::replace_font(&mut desk.project, SUBTITLES, &file).unwrap();
    desk.pack().unwrap();
    assert!(parsed(&desk) == Font { data: ascii_font(), ..stock });

    let exported = saved(&desk, "exported", b"");
    fonts::export_font(&desk.project, SUBTITLES, Edition::Stock, &exported).unwrap();
    fonts::replace_font(&mut desk.project, SUBTITLES, &exported).unwrap();
    assert!(fonts::font_overview(&desk.project).unwrap().fonts[0].replacement.is_none());
    assert_eq!(desk.pack().unwrap().files.restored, ["resources.assets"]);
}

#[test]
fn a_variable_font_in_an_older_record_is_packed_at_its_regular_weight() {
    // The shipped font, told that its default weight is its thinnest.
    let mut thin = Face::shipped().bytes().to_vec();
    let axis = [*b"wght", [0, 100, 0, 0], [1, 144, 0, 0]].concat();
    let at = thin.windows(12).position(|window| window == axis).unwrap();
    thin.copy_within(at + 4..at + 8, at + 8);

    let mut desk = Desk::sample(MISSING);
    let key = FontReplacement::key(&format!("resources.assets:{SUBTITLES}"));
    plant(&mut desk.project, key, Value::of(&FontReplacement {}).with_blob(&thin[..]));
    desk.pack().unwrap();
    let packed = Font::parse(&object(&desk, "resources.assets", 1100), Version::parse(UNITY)).unwrap().data;
    fonts::export_font(&desk.project, SUBTITLES, Edition::Packed, &desk.path("packed.ttf")).unwrap();
    assert!(fs::read(desk.path("packed.ttf")).unwrap() == packed);
    assert_eq!(Face::new(packed).unwrap().full_name(), "Inter Regular");
}

#[test]
fn the_preview_marks_a_missing_letter_and_needs_no_game() {
    let desk = Desk::sample(MISSING);
    fs::remove_dir_all(&desk.game.root).unwrap();
    let gaps = |state| {
        let specimen = Specimen { font: None, line: None, state, text: "aҐ猫".into(), size: Some(24), wrap: None };
        String::from_iter(
            fonts::draw_specimen(&desk.project, &specimen).unwrap().drawing.gaps.iter().map(|it| it.character),
        )
    };
    assert_eq!(gaps(SpecimenFont::Stock), "猫");
    assert_eq!(gaps(SpecimenFont::File { path: saved(&desk, "ascii.ttf", &ascii_font()) }), "猫");
}

#[test]
fn a_script_that_the_game_cannot_set_is_a_problem_whatever_the_font() {
    let mut desk = Desk::sample(MISSING);
    for (text, is_unshaped) in [("مرحبا", true), ("สวัสดี", true), ("नमस्ते", true), ("Tiếng Việt, Ґава", false)]
    {
        desk.project.set_text(SUBTITLE, Some(text)).unwrap();
        let warnings = desk.pack().unwrap().warnings;
        assert_eq!(warnings.iter().any(|it| it.problem.check == Check::Shaping), is_unshaped, "{text}");
        assert_eq!(fonts::font_report(&desk.project, SUBTITLES).unwrap().unshaped.is_some(), is_unshaped);
    }
}

#[test]
fn a_file_that_is_no_usable_font_is_refused_by_cause() {
    let mut desk = Desk::sample(MISSING);
    let cut = &Face::shipped().bytes()[..300_000];
    for (bytes, cause) in [(&b""[..], "not a TTF"), (b"wOF2 and the rest", "web font"), (cut, "cut short")] {
        let file = saved(&desk, "bad.ttf", bytes);
        let error = fonts::replace_font(&mut desk.project, PHONE, &file).unwrap_err().to_string();
        assert!(error.contains("bad.ttf") && error.contains(cause), "{error}");
    }
    assert!(
        fonts::revert_font(&mut desk.project, "Arial")
            .unwrap_err()
            .to_string()
            .contains("no embedded font named Arial")
    );
    assert_eq!(undo::undo(&mut desk.project).unwrap(), None);
}

#[test]
fn a_strangers_record_is_checked_before_it_is_packed() {
    let mut desk = Desk::sample(MISSING);
    fs::copy(desk.game.data.join("resources.assets"), desk.game.root.join("other.assets")).unwrap();
    let value = |bytes: Vec<u8>| Value::of(&FontReplacement {}).with_blob(bytes);

    plant(&mut desk.project, FontReplacement::key(&format!("../other.assets:{PHONE}")), value(ascii_font()));
    let packed = desk.pack().unwrap();
    assert!(packed.files.written.is_empty() && packed.skipped[0].reason.to_string().contains("no such font"));

    plant(&mut desk.project, FontReplacement::key(&format!("resources.assets:{PHONE}")), value(b"MZ".to_vec()));
    assert!(desk.pack().unwrap_err().to_string().contains("not a TTF"));
}

#[test]
fn a_font_that_another_tool_replaced_is_kept_even_from_before_its_text_backup() {
    let mut desk = Desk::sample(MISSING);
    let stock = Font::parse(&object(&desk, "resources.assets", 1100), Version::parse(UNITY)).unwrap();
    tamper(&mut desk, "resources.assets", ".fonts.bak", 1100, Font { data: ascii_font(), ..stock }.to_bytes());
    let other_sign = object(&desk, "resources.assets", 475);
    tamper(&mut desk, "resources.assets", ".bak", 232, other_sign);

    assert_eq!(desk.project.standing(), Standing::Patched);
    let replaced: Vec<_> =
        fonts::font_overview(&desk.project).unwrap().fonts.into_iter().map(|font| font.replacement).collect();
    assert!(matches!(&replaced[..], [Some(face), None] if face.characters == 95));
}
