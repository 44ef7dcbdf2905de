use std::fs;

use sova_games::GameKind;
use sova_glyphs::{Face, FaceError};
use sova_model::Task;
use sova_project::glyphs::{
    AtlasTile, DonorFile, Drawing, FontFitEdit, GlyphChange, GlyphError, GlyphRecipe, Look, MAIN_FONT, Metrics,
    MetricsEdit, Specimen, SpecimenFont,
};
use sova_project::{PackOptions, Project};

use crate::desk::Desk;

const PHRASE: &str = "Ґава з’їла Євину щуку";

fn translate(project: &mut Project, position: usize, text: &str) -> String {
    let line = project.lines()[position].id.clone();
    project.set_text(&line, Some(text)).unwrap();
    line
}

fn draw(project: &Project, state: SpecimenFont, text: &str) -> Drawing {
    project.draw_specimen(&Specimen { font: None, state, text: text.into(), wrap: None }).unwrap()
}

fn gaps(drawing: &Drawing) -> String {
    drawing.gaps.iter().map(|gap| gap.character).collect()
}

fn recipe(characters: &str) -> GlyphRecipe {
    GlyphRecipe { characters: characters.into(), twins: true, ..GlyphRecipe::default() }
}

fn changes(project: &Project) -> Vec<(char, GlyphChange)> {
    let glyphs = project.glyph_sheet(MAIN_FONT).unwrap().glyphs;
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
    let Desk { mut project, root, .. } = Desk::sample(GameKind::GoodLife);
    let typing = draw(&project, SpecimenFont::Translated { recipe: None }, PHRASE);
    assert_eq!(gaps(&draw(&project, SpecimenFont::Packed, PHRASE)), "Ґ’їЄ");
    translate(&mut project, 0, PHRASE);
    project.pack(PackOptions::default(), &Task::default()).unwrap();
    fs::remove_dir_all(root.path().join("гра")).unwrap();

    let project = Project::open(project.machine(), project.folder()).unwrap();
    assert_eq!(gaps(&typing), "");
    assert_eq!(draw(&project, SpecimenFont::Packed, PHRASE), typing);
    assert_eq!(gaps(&draw(&project, SpecimenFont::Stock, PHRASE)), "Ґ’їЄ");
}

#[test]
fn a_preview_has_kerning_and_breaks_and_no_markup() {
    let Desk { project, root: _root, .. } = Desk::sample(GameKind::GoodLife);
    let width = |text| draw(&project, SpecimenFont::Stock, text).bitmap.width();
    assert_eq!(width("AVHH") + 2, width("AHVH"));
    assert_eq!(draw(&project, SpecimenFont::Stock, "[i]A[/i]\r\nB"), draw(&project, SpecimenFont::Stock, "A\nB"));
    let height = |text| draw(&project, SpecimenFont::Stock, text).bitmap.height();
    assert_eq!(height("A\nB"), 2 * height("A"));
}

#[test]
fn a_rehearsed_recipe_is_what_adding_it_gives() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GameKind::GoodLife);
    let nudge = Metrics { left: 1, top: -2, advance: 3 };
    let recipe = GlyphRecipe { look: Look { size: 10, weight: 8 }, nudge, ..recipe("Ґї о") };
    let plan = project.plan_glyphs(MAIN_FONT, &recipe).unwrap();
    assert_eq!((&*plan.drawn, &*plan.twins, &*plan.present), ("Ґ", &[('ї', 'ï')][..], "о"));
    assert_eq!(plan.specimen, "НҐО нїо");

    let plain = draw(&project, SpecimenFont::Translated { recipe: None }, &plan.specimen);
    let rehearsed = draw(&project, SpecimenFont::Translated { recipe: Some(recipe.clone()) }, &plan.specimen);
    assert_eq!(changes(&project), []);
    project.add_glyphs(MAIN_FONT, &recipe).unwrap();
    assert_ne!(rehearsed, plain);
    assert_eq!(draw(&project, SpecimenFont::Translated { recipe: None }, &plan.specimen), rehearsed);
}

#[test]
fn every_change_is_one_step_of_undo() {
    let Desk { mut project, root, .. } = Desk::sample(GameKind::GoodLife);
    let donor = DonorFile { path: root.path().join("donor.ttf"), member: 0 };
    fs::write(&donor.path, Face::shipped().bytes()).unwrap();
    let steps: [&dyn Fn(&mut Project); 7] = [
        &|it| drop(it.add_glyphs(MAIN_FONT, &recipe("Ґі")).unwrap()),
        &|it| {
            drop(it.set_glyph_metrics(MAIN_FONT, 'Ґ', MetricsEdit { top: Some(20), ..MetricsEdit::default() }).unwrap())
        },
        &|it| drop(it.set_respacing(MAIN_FONT, true).unwrap()),
        &|it| drop(it.remove_glyphs(MAIN_FONT, "#").unwrap()),
        &|it| drop(it.reset_glyphs(MAIN_FONT, "і#").unwrap()),
        &|it| drop(it.set_fit_donor(Some(&donor), &Task::default()).unwrap()),
        &|it| drop(it.set_font_fit(FontFitEdit { on: Some(false), twins: None }).unwrap()),
    ];
    let mut history = Vec::new();
    for step in steps {
        history.push((project.records().clone(), changes(&project)));
        step(&mut project);
        assert!(history.iter().all(|(records, _)| records != project.records()));
    }
    while let Some(earlier) = history.pop() {
        project.undo().unwrap();
        assert!((project.records().clone(), changes(&project)) == earlier);
    }
}

#[test]
fn moving_a_glyph_that_font_fit_drew_keeps_its_pixels() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GameKind::GoodLife);
    translate(&mut project, 0, "Ґї");
    for letter in ['Ґ', 'ї'] {
        let cell = project.glyph_cells(MAIN_FONT, &letter.to_string(), 48).unwrap();
        let metrics = Metrics { advance: 40, left: 7, ..project.glyph_metrics(MAIN_FONT, letter).unwrap() };
        let nothing = MetricsEdit::default();
        project.set_glyph_metrics(MAIN_FONT, letter, MetricsEdit { advance: Some(40), ..nothing }).unwrap();
        project.set_glyph_metrics(MAIN_FONT, letter, MetricsEdit { left: Some(7), ..nothing }).unwrap();
        assert_eq!(project.glyph_metrics(MAIN_FONT, letter).unwrap(), metrics);
        assert!(!cell.is_blank() && project.glyph_cells(MAIN_FONT, &letter.to_string(), 48).unwrap() == cell);
    }
}

#[test]
fn removing_takes_added_glyphs_back_before_it_touches_the_games_own() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GameKind::GoodLife);
    project.add_glyphs(MAIN_FONT, &GlyphRecipe { replace: true, ..recipe("Ґж") }).unwrap();
    let removed = project.remove_glyphs(MAIN_FONT, "Ґ ж, а").unwrap().0;
    assert_eq!((&*removed.withdrawn, &*removed.spared, &*removed.banished), ("Ґж", ",а", ""));
    assert_eq!(changes(&project), []);
    assert_eq!(project.remove_glyphs(MAIN_FONT, "ж").unwrap().0.banished, "ж");
    assert_eq!(changes(&project), [('ж', GlyphChange::Removed)]);
}

#[test]
fn the_sheet_lists_what_will_not_draw_with_its_lines() {
    let Desk { mut project, root: _root, .. } = Desk::sample(GameKind::GoodLife);
    translate(&mut project, 0, "犬 Ω");
    let first = translate(&mut project, 1, "猫猫");
    translate(&mut project, 2, "[c=\"犬\"]猫[/c]");
    let lacking = project.glyph_sheet(MAIN_FONT).unwrap().lacking;
    assert_eq!(lacking.iter().map(|it| (it.character, it.lines)).collect::<Vec<_>>(), [('猫', 2), ('犬', 1)]);
    assert_eq!(lacking[0].first_line, first);
    assert_eq!(project.needed_glyphs(MAIN_FONT).unwrap(), "ЄєІіЇїҐґ’Ω犬猫");
}

#[test]
fn a_smaller_tile_is_the_mean_of_the_atlas() {
    let Desk { project, root: _root, .. } = Desk::sample(GameKind::GoodLife);
    let tile = |x, level| project.atlas_tile(MAIN_FONT, AtlasTile { x, y: 0, side: 400, level }).unwrap();
    let (full, half) = (tile(0, 0), tile(0, 1));
    assert_eq!((full.width(), tile(400, 0).width(), half.width(), tile(512, 0).width()), (400, 112, 256, 0));
    let square = |x, y| full.window(2 * x, 2 * y, 2, 2).alpha().iter().map(|&it| u32::from(it)).sum::<u32>();
    assert!((0..200).all(|x| u32::from(half.at(x as u32, 5)) == square(x, 5) / 4) && !half.is_blank());
}

#[test]
fn bad_requests_name_their_cause_and_change_nothing() {
    let Desk { mut project, root, .. } = Desk::sample(GameKind::GoodLife);
    let from = |name: &str, bytes: &[u8], member| {
        fs::write(root.path().join(name), bytes).unwrap();
        GlyphRecipe { donor: Some(DonorFile { path: root.path().join(name), member }), ..recipe("Ґ") }
    };
    let mut add = |font, recipe| refusal(project.add_glyphs(font, &recipe));
    let page = from("page.ttf", b"<html>", 0);
    assert!(matches!(add(MAIN_FONT, page), GlyphError::BadDonor { cause: FaceError::NotAFont, .. }));
    let second = from("one.ttf", Face::shipped().bytes(), 1);
    assert!(matches!(add(MAIN_FONT, second), GlyphError::NoSuchDonorMember { member: 1, .. }));
    assert!(matches!(add(MAIN_FONT, recipe("Ґ猫")), GlyphError::DonorLacks { characters, .. } if characters == "猫"));
    assert!(matches!(add(MAIN_FONT, recipe("Ґ🦉")), GlyphError::GlyphAboveBmp { .. }));
    assert!(add("Arial", recipe("Ґ")).to_string().contains("NotoSansSC-Bold"));
    let far = GlyphRecipe { nudge: Metrics { left: i32::MAX, top: 0, advance: 0 }, ..recipe("Ґ") };
    assert!(matches!(add(MAIN_FONT, far), GlyphError::GlyphMetricsOutOfRange { character: 'Ґ' }));
    assert!(matches!(refusal(project.remove_glyphs(MAIN_FONT, "aҐ")), GlyphError::NoSuchGlyph { .. }));
    assert_eq!(changes(&project), []);

    let mut other = Desk::sample(GameKind::Missing);
    assert!(matches!(refusal(other.project.set_font_fit(FontFitEdit::default())), GlyphError::NoBitmapFonts { .. }));
}
