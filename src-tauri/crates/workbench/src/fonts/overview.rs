//! What a pack would add to each font, and what would still not draw.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use serde::Serialize;
use sova_fonts::{FontChoice, FontKind, Fonts, GameFont, Needs, outline};
use sova_glyphs::{CharSet, Face, Origin, needs_shaping};
use sova_model::{Line, Message, Result};
use sova_project::Project;
use specta::Type;

use super::FitSettings;

/// A longer line is cut to this many characters for the before and after.
const EXAMPLE_LENGTH: usize = 48;
/// The example is the best of so many lines.
const EXAMPLE_LINES: usize = 200;

/// What to show until something is translated: the letters that fonts most often lack.
const EXAMPLES: &[(&str, &str)] = &[
    ("be", "Ўладзік п’е сваю гарбату"),
    ("cs", "Příliš žluťoučký kůň"),
    ("el", "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία"),
    ("pl", "Zażółć gęślą jaźń"),
    ("tr", "Pijamalı hasta yağız şoföre güvendi"),
    ("uk", "Ґава з’їла Євину щуку"),
    ("vi", "Tiếng Việt được viết rất đẹp"),
];

#[derive(Clone, Debug, Serialize, Type)]
pub struct FontOverview {
    #[serde(flatten)]
    pub settings: FitSettings,
    /// Those that draw most first.
    pub fonts: Vec<FontEntry>,
    /// Whether no font that matters waits for a scan.
    pub complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum FontRole {
    Subtitles,
    Phone,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct FaceSummary {
    /// What the font file calls itself.
    pub name: String,
    pub characters: u32,
    pub bytes: u32,
    /// `ttf`, `otf` or `ttc`.
    pub extension: String,
}

impl FaceSummary {
    pub(super) fn of(face: &Face) -> Self {
        let extension = match face.bytes().first_chunk() {
            Some(b"OTTO") => "otf",
            Some(b"ttcf") => "ttc",
            _ => "ttf",
        };
        let (characters, bytes) = (face.characters().len() as u32, face.bytes().len() as u32);
        Self { name: face.full_name(), characters, bytes, extension: extension.into() }
    }
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct FontEntry {
    pub id: String,
    pub name: String,
    /// `file:pathId`. It names the font wherever a name is asked for.
    pub address: String,
    pub kind: FontKind,
    pub role: Option<FontRole>,
    /// The game's own TTF or OTF file, if it is one that Sova can draw with.
    pub stock: Option<FaceSummary>,
    pub replacement: Option<FaceSummary>,
    /// How many lines for translation it may have to draw.
    pub lines: u32,
    /// The names of the TextMeshPro fonts that the game draws from this file.
    pub feeds: Vec<String>,
    /// The letters that font fit gives it.
    pub added: String,
    /// The characters of its lines that will not draw.
    pub missing: String,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct FontReport {
    /// A piece of the translation that shows what is changed.
    pub example: String,
    pub added: Vec<AddedLetters>,
    /// The most used first.
    pub lacking: Vec<LackingGlyph>,
    /// Why it takes no letters, if it does not.
    pub obstacle: Option<Message>,
    /// The first line in a script that the game cannot set.
    pub unshaped: Option<String>,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct AddedLetters {
    /// That of the first. The others differ at most in which of the font's letters they are made of.
    pub origin: Origin,
    pub characters: String,
}

/// A character that the packed game shows and its font will not have.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LackingGlyph {
    pub character: char,
    pub lines: u32,
    pub first_line: String,
    /// Whether a translation has it, and not only lines that stay as they are.
    pub translated: bool,
}

/// The text that the packed game shows.
pub(super) struct Shown<'a> {
    project: &'a Project,
    choice: Arc<FontChoice>,
    texts: Vec<Option<&'a str>>,
    /// Every character of the translations, and of the lines that have none, markup included.
    characters: [BTreeSet<char>; 2],
}

impl<'a> Shown<'a> {
    pub fn new(project: &'a Project) -> Self {
        let texts = project.snapshot().shipped(false);
        let (mut seen, mut characters) = (<[CharSet; 2]>::default(), <[BTreeSet<char>; 2]>::default());
        for (line, text) in project.lines().iter().zip(&texts).filter(|(line, text)| line.counted || text.is_some()) {
            let side = usize::from(text.is_none());
            for character in text.unwrap_or(&line.source).chars() {
                if !seen[side].has(character) && !character.is_control() {
                    seen[side].insert(character);
                    characters[side].insert(character);
                }
            }
        }
        Self { project, choice: super::choice(project), texts, characters }
    }

    /// The lines that a font may have to draw, each with its translation.
    fn rows(&self, font: &str) -> impl Iterator<Item = (&'a Line, Option<&'a str>)> {
        let rows = self.project.lines().iter().zip(self.texts.iter().copied());
        rows.filter(move |(line, text)| {
            (line.counted || text.is_some()) && self.choice.fonts_of(line).iter().any(|it| it == font)
        })
    }

    /// The characters that a font draws and `is_wanted` picks, given whether they are in a translation.
    pub fn find(&self, font: &str, is_wanted: impl Fn(char, bool) -> bool) -> Vec<LackingGlyph> {
        let wanted = [0, 1]
            .map(|side| BTreeSet::from_iter(self.characters[side].iter().filter(|&&it| is_wanted(it, side == 0))));
        if wanted.iter().all(BTreeSet::is_empty) {
            return Vec::new();
        }
        let wanted = wanted.map(|set| CharSet::from_iter(set.into_iter().copied()));
        let mut found = BTreeMap::new();
        for (line, text) in self.rows(font) {
            let (wanted, shown) = (&wanted[usize::from(text.is_none())], text.unwrap_or(&line.source));
            if !shown.chars().any(|it| wanted.has(it)) {
                continue;
            }
            for character in
                BTreeSet::from_iter((super::profile(self.project).drawn)(shown).chars().filter(|&it| wanted.has(it)))
            {
                let first = || LackingGlyph { character, lines: 0, first_line: line.id.clone(), translated: false };
                let glyph = found.entry(character).or_insert_with(first);
                (glyph.lines, glyph.translated) = (glyph.lines + 1, glyph.translated || text.is_some());
            }
        }
        found.into_values().collect()
    }

    /// What the stock game does not draw either is no loss to a line that stays as it is.
    fn lacking(&self, font: &GameFont, covers: &CharSet, stock: &CharSet) -> Vec<LackingGlyph> {
        self.find(&font.asset.id, |character, translated| {
            !covers.has(character) && (translated || stock.has(character))
        })
    }

    /// Of the first translations, the one with the most characters that the stock font lacks.
    fn example(&self, font: &str, stock: &CharSet) -> String {
        let start = |text: &str| {
            let shown = (super::profile(self.project).drawn)(text);
            let line = shown.lines().next().unwrap_or_default().trim();
            let Some((limit, _)) = line.char_indices().nth(EXAMPLE_LENGTH) else { return line.to_owned() };
            line[..line[..limit].rfind(' ').unwrap_or(limit)].to_owned()
        };
        let lacking = |text: &str| text.chars().filter(|&it| !stock.has(it)).collect::<BTreeSet<_>>().len();
        let best = |texts: &mut dyn Iterator<Item = &str>| {
            let starts = texts.take(EXAMPLE_LINES).map(start).filter(|text| !text.is_empty());
            starts.max_by_key(|text| (lacking(text), text.len()))
        };
        let language = sova_model::language::base_language(self.project.language());
        best(&mut self.rows(font).filter_map(|(_, text)| text))
            .or_else(|| best(&mut self.texts.iter().flatten().copied()))
            .or_else(|| EXAMPLES.iter().find(|it| it.0 == language).map(|it| it.1.to_owned()))
            .or_else(|| best(&mut self.project.lines().iter().filter(|it| it.counted).map(|it| it.source.as_str())))
            .unwrap_or_default()
    }
}

/// What a font draws in the stock game, and once packed.
fn repertoires(font: &GameFont, needs: &Needs) -> Option<(CharSet, CharSet)> {
    font.own(&Needs::none(needs.profile, needs.facts)).zip(font.covers(needs))
}

pub fn font_overview(project: &Project) -> Result<FontOverview> {
    let (profile, shown) = (super::profile(project), Shown::new(project));
    let mut counts = HashMap::<&str, u32>::new();
    for (line, _) in project.lines().iter().zip(&shown.texts).filter(|(line, text)| line.counted || text.is_some()) {
        shown.choice.fonts_of(line).iter().for_each(|font| *counts.entry(font).or_default() += 1);
    }

    let sources = Fonts::sources(project.facts());
    let entry = |font: GameFont, needs: &Needs, lacking: &BTreeMap<String, BTreeSet<char>>| {
        let (id, known) = (&font.asset.id, profile.known.iter().position(|name| profile.id_of(name) == font.asset.id));
        let (mut added, mut missing) = (String::new(), String::new());
        if let Some((stock, covers)) = repertoires(&font, needs) {
            added.extend(lacking.get(id).into_iter().flatten().filter(|&&it| covers.has(it)));
            missing.extend(shown.lacking(&font, &covers, &stock).iter().map(|it| it.character));
        }
        FontEntry {
            name: font.asset.title(),
            address: font.asset.address(),
            kind: font.kind(),
            // Only a game with a phone has a second font.
            role: known.filter(|_| profile.known.len() > 1).map(|it| [FontRole::Subtitles, FontRole::Phone][it.min(1)]),
            stock: outline::stock_face(id, project.facts()).as_ref().map(FaceSummary::of),
            replacement: outline::replacement_face(id, project.records()).as_ref().map(FaceSummary::of),
            lines: counts.get(id.as_str()).copied().unwrap_or(0),
            feeds: sources.iter().filter(|(source, _)| source == id).map(|(_, font)| font.title()).collect(),
            id: id.clone(),
            added,
            missing,
        }
    };
    let mut fonts: Vec<FontEntry> = super::with_needs(project, |needs| {
        let lacking = needs.lacking();
        profile.all(project.facts()).into_iter().map(|it| entry(it, needs, &lacking)).collect()
    });
    fonts.sort_by_key(|font| Reverse(if font.role.is_some() { u32::MAX } else { font.lines }));
    let complete = profile.home.is_none() || profile.baked || project.origin().scanned;
    Ok(FontOverview { settings: super::fit_settings(project), fonts, complete })
}

pub fn font_report(project: &Project, name: &str) -> Result<FontReport> {
    let (font, shown) = (super::find(project, Some(name))?, Shown::new(project));
    let id = &font.asset.id;
    let (sets, fitted) = super::with_needs(project, |needs| (repertoires(&font, needs), font.typeface(30.0, needs)));
    let mut lacking = sets.as_ref().map(|(stock, covers)| shown.lacking(&font, covers, stock)).unwrap_or_default();
    lacking.sort_by_key(|glyph| Reverse(glyph.lines));

    let mut added = Vec::<AddedLetters>::new();
    for (character, origin) in fitted.into_iter().flat_map(|it| it.added) {
        let is_alike = |group: &&mut AddedLetters| match (&group.origin, &origin) {
            (Origin::Twin { .. }, Origin::Twin { .. }) | (Origin::Accented { .. }, Origin::Accented { .. }) => true,
            (one, other) => one == other,
        };
        match added.iter_mut().find(is_alike) {
            Some(group) => group.characters.push(character),
            None => added.push(AddedLetters { origin, characters: character.into() }),
        }
    }
    added.sort_by_key(|group| matches!(group.origin, Origin::Respaced | Origin::Moved | Origin::Removed));
    let unshaped = shown.find(id, |character, translated| translated && needs_shaping(character));
    Ok(FontReport {
        example: shown.example(id, &sets.unwrap_or_default().0),
        added,
        lacking,
        obstacle: project.skipped().iter().find(|it| it.name == font.asset.name).map(|it| it.reason.clone()),
        unshaped: unshaped.into_iter().map(|it| it.first_line).min_by_key(|line| project.snapshot().position(line)),
    })
}
