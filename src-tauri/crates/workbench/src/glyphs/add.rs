//! Adding glyphs by hand.

use serde::{Deserialize, Serialize};
use sova_fonts::bitmap::{self as font, BitmapFont, GlyphEdit, Metrics};
use sova_glyphs::{Alphabet, Look, Offer, Supplier};
use sova_model::language::base_language;
use sova_model::{Records, Result, Value};
use sova_project::{Change, Project};
use specta::Type;

use super::{DonorFile, GlyphError, named};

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
    /// Draw again even what the stock font has, and what was set by hand.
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
    /// In the stock font already or set by hand, and left alone.
    pub present: String,
    /// Neither the donor nor a twin can supply these.
    pub lacking: String,
    /// The new characters between stock letters of their kind.
    pub specimen: String,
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
fn draw(project: &Project, name: &str, recipe: &GlyphRecipe) -> Result<(GlyphPlan, Vec<(char, Value)>)> {
    let (font, donor) = (super::stock_font(project, name)?, recipe.donor.as_ref().map(DonorFile::open).transpose()?);
    // A record holds none of the game's own pixels, so no glyph is made of them.
    let artist = Supplier::new(&font, Offer { twins: false, brought: donor.as_ref() }).with_look(recipe.look);
    let finder = Supplier::new(&font, Offer { twins: true, brought: None });
    let mut plan = GlyphPlan { donor: donor.as_ref().unwrap_or(artist.likest()).full_name(), ..GlyphPlan::default() };
    let nudged = |character: char, Metrics { left, top, advance }: Metrics| {
        let by = recipe.nudge;
        let advance = advance.saturating_add(by.advance).max(0);
        let metrics = Metrics { left: left.saturating_add(by.left), top: top.saturating_add(by.top), advance };
        if metrics.is_within_limits() { Ok(metrics) } else { Err(GlyphError::GlyphMetricsOutOfRange { character }) }
    };

    let (mut values, mut words) = (Vec::new(), Vec::new());
    for character in named(&recipe.characters)? {
        let by_hand = project.records().get::<GlyphEdit>(&GlyphEdit::key_of(name, character));
        if !recipe.replace
            && by_hand.map_or(font.has(character), |edit| edit != GlyphEdit::Removed || font.has(character))
        {
            plan.present.push(character);
            continue;
        }
        words.extend((words.len() < SPECIMEN_LENGTH).then(|| between_neighbours(&font, character)));
        let twin = finder.twin(character).and_then(|letter| letter.base);
        plan.twins.extend(twin.map(|twin| (character, twin)));
        if let Some(of) = twin.filter(|_| recipe.twins) {
            let moved = font.metrics(of).filter(|_| recipe.nudge != Metrics::default());
            let metrics = moved.map(|metrics| nudged(character, metrics)).transpose()?;
            values.push((character, Value::of(&GlyphEdit::Shared { of, metrics })));
        } else if let Some((glyph, origin)) = artist.drawn(character).and_then(|it| Some((it.glyph(&font)?, it.origin)))
        {
            let glyph = nudged(character, Metrics::of(&glyph))?.place(glyph.bitmap);
            values.push((character, GlyphEdit::drawn(&glyph, font::maker(&origin))));
            plan.drawn.push(character);
        } else {
            plan.lacking.push(character);
        }
    }
    Ok((GlyphPlan { specimen: words.join(" "), ..plan }, values))
}

/// Tries a recipe on `records`. What the donor lacks is marked removed, so that font fit does not hide the gap.
pub(crate) fn rehearse(project: &Project, font: &str, recipe: &GlyphRecipe, records: &mut Records) -> Result<()> {
    let (plan, values) = draw(project, font, recipe)?;
    let gaps = plan.lacking.chars().map(|character| (character, Value::of(&GlyphEdit::Removed)));
    for (character, value) in values.into_iter().chain(gaps) {
        records.put(GlyphEdit::key_of(font, character), Some(value));
    }
    Ok(())
}

/// What the project's language and its translation need, less the stock glyphs and those already set by hand.
pub fn needed_glyphs(project: &Project, font: &str) -> Result<String> {
    let stock = super::stock_font(project, font)?;
    let language = base_language(project.language());
    let letters = LETTERS.iter().find(|(code, _)| *code == language).map_or("", |(_, it)| it);
    let used =
        crate::fonts::translated_letters(project).into_iter().filter(|&it| font::is_drawn(it) && !letters.contains(it));
    let is_new = |&it: &char| !stock.has(it) && project.records().value(&GlyphEdit::key_of(font, it)).is_none();
    Ok(letters.chars().chain(used).filter(is_new).collect())
}

pub fn plan_glyphs(project: &Project, font: &str, recipe: &GlyphRecipe) -> Result<GlyphPlan> {
    Ok(draw(project, font, recipe)?.0)
}

/// Adds all of the recipe's glyphs or, if the donor lacks any, none.
pub fn add_glyphs(project: &mut Project, font: &str, recipe: &GlyphRecipe) -> Result<(GlyphPlan, Option<Change>)> {
    let (plan, values) = draw(project, font, recipe)?;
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
