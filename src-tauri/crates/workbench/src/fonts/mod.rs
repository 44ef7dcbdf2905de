//! A game's fonts, of every kind: what font fit does to each, its settings, previews, and replacing one by hand. All of
//! it works without the game.

mod overview;
mod replace;
mod settings;
mod specimen;

use std::collections::BTreeSet;
use std::sync::Arc;

use sova_fonts::{FontChoice, Fonts, GameFont, Needs};
use sova_model::Result;
use sova_project::Project;

pub use overview::{AddedLetters, FaceSummary, FontEntry, FontOverview, FontReport, FontRole, LackingGlyph};
pub use overview::{font_overview, font_report};
pub use replace::{FontTrial, export_font, replace_font, revert_font, try_font};
pub use settings::{FitSettings, FontFitEdit, fit_settings, set_fit_donor, set_font_fit};
pub use sova_fonts::{FontFit, FontKind};
pub use sova_glyphs::{Drawing, Gap, Origin};
pub use specimen::{Drawn, Specimen, SpecimenFont, draw_specimen, export_specimen};

use crate::assets::AssetError;
use crate::{pack, projects};

pub(crate) fn profile(project: &Project) -> &'static Fonts {
    projects::game(project).part().unwrap_or(&Fonts::ANY)
}

/// What a pack would ask of the fonts now.
pub(crate) fn with_needs<T>(project: &Project, work: impl FnOnce(&Needs) -> T) -> T {
    let texts = project.snapshot().shipped(false);
    work(&Needs::of(profile(project), &pack::intent(project, &texts)))
}

/// Every character that the translation draws, in whichever font.
pub(crate) fn translated_letters(project: &Project) -> BTreeSet<char> {
    let texts = project.snapshot().shipped(false).into_iter().flatten();
    profile(project).letters_in(texts)
}

fn choice(project: &Project) -> Arc<FontChoice> {
    let key = (project.lines().len(), project.edition(project.game().record_kinds()));
    project.cached(key, || FontChoice::new(profile(project), project.lines(), project.facts()))
}

/// The font that a user means by `name`: of several with that name, the first. With none, the one that draws most.
pub fn find(project: &Project, name: Option<&str>) -> Result<GameFont> {
    let (all, choice) = (profile(project).all(project.facts()), choice(project));
    let found = match name.or(choice.candidates().first().map(String::as_str)) {
        Some(name) => all.into_iter().find(|font| font.asset.answers_to(name)),
        None => all.into_iter().next(),
    };
    Ok(found.ok_or_else(|| AssetError::NoSuchFont { name: name.unwrap_or_default().to_owned() })?)
}
