//! Adding glyphs by hand.

use serde::{Deserialize, Serialize};
use sova_engine::fonts::bitmap::{self as font, BitmapFont, GlyphEdit, Metrics};
use sova_glyphs::{Alphabet, Face, Look, Matcher};
use sova_model::language::base_language;
use sova_model::{Records, Result, Value};
use sova_project::{Change, Project};
use specta::Type;

use super::{DonorFile, GlyphError, donor, named};

/// The letters and marks of each language beyond basic Latin and Russian Cyrillic.
const LETTERS: &[(&str, &str)] = &[
    ("be", "ІіЎў’"),
    ("cs", "ÁáČčĎďÉéĚěÍíŇňÓóŘřŠšŤťÚúŮůÝýŽž"),
    ("hu", "ÁáÉéÍíÓóÖöŐőÚúÜüŰű"),
    ("kk", "ӘәҒғҚқҢңӨөҰұҮүҺһІі"),
    ("lt", "ĄąČčĘęĖėĮįŠšŲųŪūŽž"),
    ("lv", "ĀāČčĒēĢģĪīĶķĻļŅņŠšŪūŽž"),
    ("mk", "ЃѓЅѕЈјЉљЊњЌќЏџ"),
    ("pl", "ĄąĆćĘęŁłŃńÓóŚśŹźŻż"),
    ("ro", "ĂăÂâÎîȘșȚț"),
    ("sr", "ЂђЈјЉљЊњЋћЏџ"),
    ("tr", "ÇçĞğİıÖöŞşÜü"),
    ("uk", "ЄєІіЇїҐґ’"),
];

/// The most characters that a plan's specimen shows.
const SPECIMEN_LENGTH: usize = 40;

/// Which glyphs to add, and how to draw them.
#[derive(Clone, Debug, Default, Deserialize, Type)]
pub struct GlyphRecipe {
    pub characters: String,
    /// With none, the shipped font.
    pub donor: Option<DonorFile>,
    /// Share the pixels of a look-alike where the font has one.
    pub twins: bool,
    /// Draw again even what the stock font has.
    pub replace: bool,
    pub look: Look,
    /// Added to each glyph's matched metrics.
    pub nudge: Metrics,
}

/// What a recipe does with each of its characters.
#[derive(Clone, Debug, Default, Serialize, Type)]
pub struct GlyphPlan {
    pub donor: String,
    pub drawn: String,
    /// Each character that has a twin in the stock font, and the twin. They are in `drawn` unless twins are shared.
    pub twins: Vec<(char, char)>,
    /// In the stock font already, and left alone.
    pub present: String,
    /// Neither the donor nor a twin can supply these.
    pub lacking: String,
    /// The new characters between stock letters of their kind.
    pub specimen: String,
}

fn plan(font: &BitmapFont, donor: &Face, recipe: &GlyphRecipe) -> Result<GlyphPlan> {
    let mut plan = GlyphPlan { donor: donor.full_name(), ..GlyphPlan::default() };
    let mut words = Vec::new();
    for character in named(&recipe.characters)? {
        if font.has(character) && !recipe.replace {
            plan.present.push(character);
            continue;
        }
        let twin = font::twin(font, character);
        plan.twins.extend(twin.map(|twin| (character, twin)));
        if twin.is_none() || !recipe.twins {
            if donor.has(character) { &mut plan.drawn } else { &mut plan.lacking }.push(character);
        }
        words.extend((words.len() < SPECIMEN_LENGTH).then(|| between_neighbours(font, character)));
    }
    Ok(GlyphPlan { specimen: words.join(" "), ..plan })
}

/// A straight letter before it and a round one after.
fn between_neighbours(font: &BitmapFont, character: char) -> String {
    let pairs = match Alphabet::of(character) {
        Some(Alphabet::Cyrillic) if font.has('н') => [['н', 'о'], ['Н', 'О']],
        Some(Alphabet::Greek) if font.has('η') => [['η', 'ο'], ['Η', 'Ο']],
        _ => [['n', 'o'], ['H', 'O']],
    };
    let [before, after] = pairs[usize::from(character.is_uppercase())];
    String::from_iter([before, character, after])
}

/// The plan of a recipe, and a record for each character that can be supplied.
fn draw(font: &BitmapFont, recipe: &GlyphRecipe) -> Result<(GlyphPlan, Vec<(char, Value)>)> {
    let donor = donor::open(recipe.donor.as_ref())?;
    let mut plan = plan(font, &donor, recipe)?;
    let nudged = |character: char, Metrics { left, top, advance }: Metrics| {
        let by = recipe.nudge;
        let advance = advance.saturating_add(by.advance).max(0);
        let metrics = Metrics { left: left.saturating_add(by.left), top: top.saturating_add(by.top), advance };
        if metrics.is_within_limits() { Ok(metrics) } else { Err(GlyphError::GlyphMetricsOutOfRange { character }) }
    };

    let mut values = Vec::new();
    for &(character, of) in plan.twins.iter().filter(|_| recipe.twins) {
        let moved = font.metrics(of).filter(|_| recipe.nudge != Metrics::default());
        let metrics = moved.map(|metrics| nudged(character, metrics)).transpose()?;
        values.push((character, Value::of(&GlyphEdit::Shared { of, metrics })));
    }
    let matcher = Matcher::new(font, &donor, recipe.look);
    for character in plan.drawn.chars() {
        match matcher.glyph(character) {
            Some(glyph) => {
                let glyph = nudged(character, Metrics::of(&glyph))?.place(glyph.bitmap);
                values.push((character, GlyphEdit::drawn(&glyph, &plan.donor)));
            }
            None => plan.lacking.push(character),
        }
    }
    Ok((plan, values))
}

/// Tries a recipe on `records`. What the donor lacks is marked removed, so that font fit does not hide the gap.
pub(super) fn rehearse(font: &BitmapFont, recipe: &GlyphRecipe, records: &mut Records) -> Result<()> {
    let (plan, values) = draw(font, recipe)?;
    let gaps = plan.lacking.chars().map(|character| (character, Value::of(&GlyphEdit::Removed)));
    for (character, value) in values.into_iter().chain(gaps) {
        records.put(GlyphEdit::key_of(font.name(), character), Some(value));
    }
    Ok(())
}

/// What the project's language and its translation need, less the stock glyphs and those already set by hand.
pub fn needed_glyphs(project: &Project, font: &str) -> Result<String> {
    let stock = super::stock_font(project, font)?;
    let language = base_language(project.language());
    let letters = LETTERS.iter().find(|(code, _)| *code == language).map_or("", |(_, it)| it);
    let used = super::used_characters(project, &stock).into_iter().filter(|&character| !letters.contains(character));
    let is_new = |&it: &char| !stock.has(it) && project.records().value(&GlyphEdit::key_of(font, it)).is_none();
    Ok(letters.chars().chain(used).filter(is_new).collect())
}

pub fn plan_glyphs(project: &Project, font: &str, recipe: &GlyphRecipe) -> Result<GlyphPlan> {
    plan(&super::stock_font(project, font)?, &donor::open(recipe.donor.as_ref())?, recipe)
}

/// Adds all of the recipe's glyphs or, if the donor lacks any, none.
pub fn add_glyphs(project: &mut Project, font: &str, recipe: &GlyphRecipe) -> Result<(GlyphPlan, Option<Change>)> {
    let (plan, values) = draw(&super::stock_font(project, font)?, recipe)?;
    if !plan.lacking.is_empty() {
        let donor = recipe.donor.as_ref().map_or(plan.donor, |file| sova_model::files::shown(&file.path));
        return Err(GlyphError::DonorLacks { donor, characters: plan.lacking }.into());
    }
    let change = super::edit::store_glyphs(
        project,
        values.into_iter().map(|(it, value)| (GlyphEdit::key_of(font, it), Some(value))),
    )?;
    Ok((plan, change))
}
