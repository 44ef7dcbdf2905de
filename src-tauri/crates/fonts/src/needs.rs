//! What font fit is asked for: its settings, and the letters that each font has to draw.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use sova_engine::{Intent, PartReason};
use sova_glyphs::{CharSet, Face, Offer};
use sova_model::{Error, Facts, Record, Records, Result, Value};
use specta::Type;

use super::coverage::picked;
use super::{BACKENDS, FontChoice, Fonts, outline};

/// With this on, every build gives the fonts what the translation needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FontFit {
    pub on: bool,
    /// Make letters of the font's own where it has a look-alike or the base, rather than draw them from a donor.
    pub twins: bool,
}

impl Default for FontFit {
    fn default() -> Self {
        Self { on: true, twins: true }
    }
}

impl Record for FontFit {
    const KIND: &'static str = "font-fit";
}

/// The user's font that font fit tries before the shipped ones. The blob is its [outlines](Face::as_donor).
#[derive(Serialize, Deserialize)]
pub struct Donor {
    pub name: String,
}

impl Record for Donor {
    const KIND: &'static str = "font-fit-donor";
}

impl Donor {
    /// `None` if its outlines are damaged.
    pub fn record(face: &Face) -> Option<Value> {
        Some(Value::of(&Self { name: face.full_name() }).with_blob(face.as_donor()?.bytes()))
    }

    fn face(value: &Value) -> Option<Face> {
        Face::new(value.bytes()?.clone()).ok()
    }

    pub(super) fn read(records: &Records) -> Result<Option<Face>> {
        let key = Self::key("");
        let face = |value| Self::face(value).ok_or_else(|| Error::bad_record(&key, PartReason::DonorDamaged));
        records.value(&key).map(face).transpose()
    }

    pub(super) fn excerpt(value: &Value, letters: &BTreeSet<char>) -> Option<Value> {
        Some(value.clone().with_blob(Self::face(value)?.excerpt(letters)?.bytes()))
    }
}

/// Each character once, however many texts are added.
#[derive(Default)]
struct Gathered {
    seen: CharSet,
    letters: Vec<char>,
}

impl Gathered {
    fn add(&mut self, profile: &Fonts, text: &str) {
        let new = picked(text, profile.drawn, |it| !self.seen.has(it));
        self.seen.extend(new.iter().copied());
        self.letters.extend(new);
    }
}

impl Fonts {
    /// The characters that the game draws of some texts.
    pub fn letters_in<'a>(&self, texts: impl Iterator<Item = &'a str>) -> BTreeSet<char> {
        let mut gathered = Gathered::default();
        texts.for_each(|text| gathered.add(self, text));
        gathered.letters.into_iter().collect()
    }
}

pub struct Needs<'a> {
    pub profile: &'a Fonts,
    pub facts: &'a Facts,
    pub records: &'a Records,
    fit: FontFit,
    donor: Option<Face>,
    letters: BTreeMap<String, BTreeSet<char>>,
}

impl<'a> Needs<'a> {
    /// Leaves every font as the game has it.
    pub fn none(profile: &'a Fonts, facts: &'a Facts) -> Self {
        static NO_RECORDS: LazyLock<Records> = LazyLock::new(Records::default);
        Self { fit: FontFit { on: false, twins: false }, ..Self::new(profile, facts, &NO_RECORDS) }
    }

    /// The project's settings, and no letters yet. A damaged donor counts as none; a build refuses it.
    pub fn new(profile: &'a Fonts, facts: &'a Facts, records: &'a Records) -> Self {
        let donor = Donor::read(records).ok().flatten();
        Self { profile, facts, records, fit: records.single(), donor, letters: BTreeMap::new() }
    }

    /// The letters of the translation, for every font that may draw them.
    pub fn of(profile: &'a Fonts, intent: &Intent<'a>) -> Self {
        let mut needs = Self::new(profile, intent.facts, intent.records);
        let is_replaced = outline::is_edited(intent.records);
        if !needs.fit.on || !(is_replaced || intent.texts.iter().any(Option::is_some)) {
            return needs;
        }
        let choice = FontChoice::new(profile, intent.lines, intent.facts);
        // Under each font's id, and under none for the lines that name no font: translations, then sources.
        let mut gathered = BTreeMap::<Option<&str>, [Gathered; 2]>::new();
        for (line, text) in intent.rows().filter(|(_, text)| is_replaced || text.is_some()) {
            for font in
                choice.is_open(line).then_some(None).into_iter().chain(choice.named(line).map(|id| Some(id.as_str())))
            {
                gathered.entry(font).or_default()[usize::from(text.is_none())]
                    .add(profile, text.unwrap_or(&line.source));
            }
        }

        for (font, [translated, untranslated]) in &gathered {
            let open = choice.candidates().iter().map(String::as_str).filter(|_| font.is_none());
            for id in font.iter().copied().chain(open) {
                // A script may change the case of what it shows, unless the profile knows better.
                let cased = translated.letters.iter().filter(|it| profile.known.is_empty() && !it.is_ascii());
                let other_case = cased.flat_map(|it| it.to_uppercase().chain(it.to_lowercase()));
                // A replacement has to draw the lines that stay as they are, too.
                let stock =
                    outline::replacement_file(id, intent.records).and_then(|_| outline::stock_face(id, intent.facts));
                let kept = untranslated.letters.iter().filter(|&&it| stock.as_ref().is_some_and(|face| face.has(it)));
                needs = needs.with(id, translated.letters.iter().chain(kept).copied().chain(other_case));
            }
        }
        needs
    }

    #[must_use]
    pub fn with(mut self, font: &str, letters: impl IntoIterator<Item = char>) -> Self {
        if self.fit.on {
            self.letters.entry(font.to_owned()).or_default().extend(letters.into_iter().filter(|it| !it.is_control()));
        }
        self
    }

    /// Every character that a font has to draw, whether or not it can already. None while font fit is off.
    pub fn letters(&self, font: &str) -> &BTreeSet<char> {
        static NONE: BTreeSet<char> = BTreeSet::new();
        self.letters.get(font).unwrap_or(&NONE)
    }

    /// `None` while font fit is off.
    pub fn offer(&self) -> Option<Offer<'_>> {
        self.fit.on.then_some(Offer { twins: self.fit.twins, brought: self.donor.as_ref() })
    }

    /// What a font has, with all that font fit could add.
    pub fn reach(&self, mut own: CharSet) -> CharSet {
        let more: Vec<char> = self.offer().iter().flat_map(|offer| offer.reach(&own)).collect();
        own.extend(more);
        own
    }

    /// See [`Backend::lacking`](crate::Backend::lacking).
    pub fn lacking(&self) -> BTreeMap<String, BTreeSet<char>> {
        BACKENDS.iter().flat_map(|backend| backend.lacking(self)).collect()
    }
}
