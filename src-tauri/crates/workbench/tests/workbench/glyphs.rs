use std::fs;

use sova_games::good_life::MAIN_FONT;
use sova_glyphs::{Face, FaceError};
use sova_model::Task;
use sova_project::{Project, undo};
use sova_workbench::fonts::{self, Drawing, FontFitEdit, Specimen, SpecimenFont};
use sova_workbench::glyphs::{
    self, AtlasTile, DonorFile, GlyphChange, GlyphError, GlyphRecipe, Look, Metrics, MetricsEdit,
};
use sova_workbench::pack::{self, PackOptions};
use sova_workbench::projects;
use sova_workbench::release::{self, ReleaseOptions};

use crate::desk::{Desk, GOOD_LIFE, MISSING};

const PHRASE: &str = "Ґава з’їла Євину щуку";

fn translate(project: &mut Project, position: usize, text: &str) -> String {
    let line = project.lines()[position].id.clone();
    project.set_text(&line, Some(text)).unwrap();
    line
}

fn draw(project: &Project, state: SpecimenFont, text: &str) -> Drawing {
    let specimen = Specimen { font: None, line: None, state, text: text.into(), size: None, wrap: None };
    fonts::draw_specimen(project, &specimen).unwrap().drawing
}

fn gaps(drawing: &Drawing) -> String {
    drawing.gaps.iter().map(|gap| gap.character).collect()
}

fn recipe(characters: &str) -> GlyphRecipe {
    GlyphRecipe { characters: characters.into(), twins: true, ..GlyphRecipe::default() }
}

fn changes(project: &Project) -> Vec<(char, GlyphChange)> {
    let glyphs = glyphs::glyph_sheet(project, MAIN_FONT).unwrap().glyphs;
    glyphs.into_iter().filter_map(|glyph| Some((glyph.character, glyph.change?))).collect()
}

fn refusal<T: std::fmt::Debug>(result: sova_model::Result<T>) -> GlyphError {
    match result {
        Err(ref error) if let Some(error) = error.of::<GlyphError>() => error.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn previews_follow_the_translation_and_need_no_game() {
    let Desk { mut project, root, .. } = Desk::sample(GOOD_LIFE);
    let typing = draw(&project, SpecimenFont::Translated { recipe: None }, PHRASE);
    assert_eq!(gaps(&draw(&project, SpecimenFont::Packed, PHRASE)), "Ґ’їЄ");
    translate(&mut project, 0, PHRASE);
    pack::pack(&project, PackOptions::default(), &Task::default()).unwrap();
    fs::remove_dir_all(root.path().join("гра")).unwrap();

    let project = projects::open(project.machine(), project.folder()).unwrap();
    assert_eq!(gaps(&typing), "");
    assert_eq!(draw(&project, SpecimenFont::Packed, PHRASE), typing);
    assert_eq!(gaps(&draw(&project, SpecimenFont::Stock, PHRASE)), "Ґ’їЄ");
}

#[test]
fn a_preview_has_kerning_and_breaks_and_no_markup() {
    let Desk { project, root: _root, .. } = Desk::sample(GOOD_LIFE);
    let width = |text| draw(&project, SpecimenFont::Stock, text).bitmap.width();
    assert_eq!(width("AVHH") + 2, width("AHVH"));
    assert_eq!(draw(&project, SpecimenFont::Stock, "[i]A[/i]\r\nB"), draw(&project, SpecimenFont::Stock, "A\nB"));
    let height = |text| draw(&project, SpecimenFont::Stock, text).bitmap.height();
    assert_eq!(height("A\nB"), 2 * height("A"));
}

#[test]
fn a_rehearsed_recipe_is_what_adding_it_gives() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GOOD_LIFE);
    let nudge = Metrics { left: 1, top: -2, advance: 3 };
    let recipe = GlyphRecipe { look: Look { size: 10, weight: 8 }, nudge, ..recipe("Ґї о") };
    let plan = glyphs::plan_glyphs(&project, MAIN_FONT, &recipe).unwrap();
    assert_eq!((&*plan.drawn, &*plan.twins, &*plan.present), ("Ґ", &[('ї', 'ï')][..], "о"));
    assert_eq!(plan.specimen, "НҐО нїо");

    let plain = draw(&project, SpecimenFont::Translated { recipe: None }, &plan.specimen);
    let rehearsed = draw(&project, SpecimenFont::Translated { recipe: Some(recipe.clone()) }, &plan.specimen);
    assert_eq!(changes(&project), []);
    glyphs::add_glyphs(&mut project, MAIN_FONT, &recipe).unwrap();
    assert_ne!(rehearsed, plain);
    assert_eq!(draw(&project, SpecimenFont::Translated { recipe: None }, &plan.specimen), rehearsed);
}

#[test]
fn every_change_is_one_step_of_undo() {
    let Desk { mut project, root, .. } = Desk::sample(GOOD_LIFE);
    let donor = DonorFile { path: root.path().join("donor.ttf"), member: 0 };
    fs::write(&donor.path, Face::shipped().bytes()).unwrap();
    let steps: [&dyn Fn(&mut Project); 7] = [
        &|it| drop(glyphs::add_glyphs(it, MAIN_FONT, &recipe("Ґі")).unwrap()),
        &|it| {
            drop(
                glyphs::set_glyph_metrics(it, MAIN_FONT, 'Ґ', MetricsEdit { top: Some(20), ..MetricsEdit::default() })
                    .unwrap(),
            )
        },
        &|it| drop(glyphs::set_respacing(it, MAIN_FONT, true).unwrap()),
        &|it| drop(glyphs::remove_glyphs(it, MAIN_FONT, "#").unwrap()),
        &|it| drop(glyphs::reset_glyphs(it, MAIN_FONT, "і#").unwrap()),
        &|it| drop(fonts::set_fit_donor(it, Some(&donor), &Task::default()).unwrap()),
        &|it| drop(fonts::set_font_fit(it, FontFitEdit { on: Some(false), twins: None }).unwrap()),
    ];
    let mut history = Vec::new();
    for step in steps {
        history.push((project.records().clone(), changes(&project)));
        step(&mut project);
        assert!(history.iter().all(|(records, _)| records != project.records()));
    }
    while let Some(earlier) = history.pop() {
        undo::undo(&mut project).unwrap();
        assert!((project.records().clone(), changes(&project)) == earlier);
    }
}

#[test]
fn moving_a_glyph_that_font_fit_drew_keeps_its_pixels() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GOOD_LIFE);
    translate(&mut project, 0, "Ґї");
    for letter in ['Ґ', 'ї'] {
        let cell = glyphs::glyph_cells(&project, MAIN_FONT, &letter.to_string(), 48).unwrap();
        let metrics = Metrics { advance: 40, left: 7, ..glyphs::glyph_metrics(&project, MAIN_FONT, letter).unwrap() };
        let nothing = MetricsEdit::default();
        glyphs::set_glyph_metrics(&mut project, MAIN_FONT, letter, MetricsEdit { advance: Some(40), ..nothing })
            .unwrap();
        glyphs::set_glyph_metrics(&mut project, MAIN_FONT, letter, MetricsEdit { left: Some(7), ..nothing }).unwrap();
        assert_eq!(glyphs::glyph_metrics(&project, MAIN_FONT, letter).unwrap(), metrics);
        assert!(!cell.is_blank() && glyphs::glyph_cells(&project, MAIN_FONT, &letter.to_string(), 48).unwrap() == cell);
    }
}

#[test]
fn removing_takes_added_glyphs_back_before_it_touches_the_games_own() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GOOD_LIFE);
    glyphs::add_glyphs(&mut project, MAIN_FONT, &GlyphRecipe { replace: true, ..recipe("Ґж") }).unwrap();
    let removed = glyphs::remove_glyphs(&mut project, MAIN_FONT, "Ґ ж, а").unwrap().0;
    assert_eq!((&*removed.withdrawn, &*removed.spared, &*removed.banished), ("Ґж", ",а", ""));
    assert_eq!(changes(&project), []);
    assert_eq!(glyphs::remove_glyphs(&mut project, MAIN_FONT, "ж").unwrap().0.banished, "ж");
    assert_eq!(changes(&project), [('ж', GlyphChange::Removed)]);
}

#[test]
fn the_sheet_lists_what_will_not_draw_with_its_lines() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GOOD_LIFE);
    translate(&mut project, 0, "犬 Ω");
    let first = translate(&mut project, 1, "猫猫");
    translate(&mut project, 2, "[c=\"犬\"]猫[/c]");
    let lacking = glyphs::glyph_sheet(&project, MAIN_FONT).unwrap().lacking;
    assert_eq!(lacking.iter().map(|it| (it.character, it.lines)).collect::<Vec<_>>(), [('猫', 2), ('犬', 1)]);
    assert_eq!(lacking[0].first_line, first);
    assert_eq!(glyphs::needed_glyphs(&project, MAIN_FONT).unwrap(), "ЄєІіЇїҐґ’Ω犬猫");
}

#[test]
fn a_smaller_tile_is_the_mean_of_the_atlas() {
    let Desk { project, root: _root, .. } = Desk::sample(GOOD_LIFE);
    let tile = |x, level| glyphs::atlas_tile(&project, MAIN_FONT, AtlasTile { x, y: 0, side: 400, level }).unwrap();
    let (full, half) = (tile(0, 0), tile(0, 1));
    assert_eq!((full.width(), tile(400, 0).width(), half.width(), tile(512, 0).width()), (400, 112, 256, 0));
    let square = |x, y| full.window(2 * x, 2 * y, 2, 2).alpha().iter().map(|&it| u32::from(it)).sum::<u32>();
    assert!((0..200).all(|x| u32::from(half.at(x as u32, 5)) == square(x, 5) / 4) && !half.is_blank());
}

#[test]
fn bad_requests_name_their_cause_and_change_nothing() {
    let Desk { mut project, root, .. } = Desk::sample(GOOD_LIFE);
    let from = |name: &str, bytes: &[u8], member| {
        fs::write(root.path().join(name), bytes).unwrap();
        GlyphRecipe { donor: Some(DonorFile { path: root.path().join(name), member }), ..recipe("Ґ") }
    };
    let mut add = |font, recipe| refusal(glyphs::add_glyphs(&mut project, font, &recipe));
    let page = from("page.ttf", b"<html>", 0);
    assert!(matches!(add(MAIN_FONT, page), GlyphError::BadDonor { cause: FaceError::NotAFont, .. }));
    let second = from("one.ttf", Face::shipped().bytes(), 1);
    assert!(matches!(add(MAIN_FONT, second), GlyphError::NoSuchDonorMember { member: 1, .. }));
    assert!(matches!(add(MAIN_FONT, recipe("Ґ猫")), GlyphError::DonorLacks { characters, .. } if characters == "猫"));
    assert!(matches!(add(MAIN_FONT, recipe("Ґ🦉")), GlyphError::GlyphAboveBmp { .. }));
    assert!(add("Arial", recipe("Ґ")).to_string().contains("NotoSansSC-Bold"));
    let far = GlyphRecipe { nudge: Metrics { left: i32::MAX, top: 0, advance: 0 }, ..recipe("Ґ") };
    assert!(matches!(add(MAIN_FONT, far), GlyphError::GlyphMetricsOutOfRange { character: 'Ґ' }));
    assert!(matches!(refusal(glyphs::remove_glyphs(&mut project, MAIN_FONT, "aҐ")), GlyphError::NoSuchGlyph { .. }));
    assert_eq!(changes(&project), []);

    let other = Desk::sample(MISSING);
    assert!(matches!(refusal(glyphs::bitmap_font_names(&other.project)), GlyphError::NoBitmapFonts { .. }));
}

#[test]
fn a_removed_letter_counts_in_untranslated_lines_too() {
    let Desk { mut project, root, .. } = Desk::sample(GOOD_LIFE);
    translate(&mut project, 0, "Так");
    glyphs::remove_glyphs(&mut project, MAIN_FONT, "e").unwrap();
    let with_e = project.lines().iter().skip(1).filter(|line| line.counted && line.source.contains(" the ")).count();
    let lacking = glyphs::glyph_sheet(&project, MAIN_FONT).unwrap().lacking;
    assert!(with_e > 0 && matches!(&lacking[..], [it] if it.character == 'e' && it.lines as usize >= with_e));
    let packed = pack::pack(&project, PackOptions::default(), &Task::default()).unwrap();
    assert_eq!(packed.warnings.len(), lacking[0].lines as usize);
    let refused = release::release(&project, &root.path().join("a.sova"), &ReleaseOptions::default()).unwrap_err();
    assert!(refused.to_string().contains("has no e"), "{refused}");
}

#[test]
fn adding_passes_over_a_glyph_that_was_tuned_by_hand() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GOOD_LIFE);
    glyphs::add_glyphs(&mut project, MAIN_FONT, &recipe("Ґ")).unwrap();
    glyphs::set_glyph_metrics(
        &mut project,
        MAIN_FONT,
        'Ґ',
        MetricsEdit { advance: Some(40), ..MetricsEdit::default() },
    )
    .unwrap();
    let advance = |project: &Project| glyphs::glyph_metrics(project, MAIN_FONT, 'Ґ').unwrap().advance;
    let plan = glyphs::add_glyphs(&mut project, MAIN_FONT, &recipe("Ґґ")).unwrap().0;
    assert_eq!((&*plan.present, &*plan.drawn, advance(&project)), ("Ґ", "ґ", 40));
    glyphs::add_glyphs(&mut project, MAIN_FONT, &GlyphRecipe { replace: true, ..recipe("Ґ") }).unwrap();
    assert!(advance(&project) < 30);
}
