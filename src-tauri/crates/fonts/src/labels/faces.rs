//! The fonts of labels, each made when a text first needs it and kept for the next.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::{Affine, BezPath};
use sova_engine::Part;
use sova_engine::index::apart;
use sova_glyphs::Typeface;
use sova_model::{Facts, Records};

use super::label::{Label, LabelFont};
use super::ui_text;
use crate::bitmap::Bitmaps;
use crate::outline::Scalable;
use crate::setting::{Placed, Setting};
use crate::tmp::{FontSet, Style};
use crate::{Backend, Fonts, Needs};

/// Alphabets end here. The thousands of characters beyond are made only for a build or a preview that has them.
const LAST_ALPHABET: char = '\u{2BFF}';
/// A font that has to be made again gets each letter's neighbours too, since the next text will want them.
const NEIGHBOURS: u32 = 32;

/// A font, ready to measure and draw.
pub(super) enum Face {
    Outline(Scalable),
    Baked(Box<dyn Typeface + Send + Sync>),
    Mesh(Arc<FontSet>, String),
    /// In place of one that is not known.
    StandIn(Scalable),
}

impl Face {
    pub fn lay_out(&self, label: &Label, text: &str, style: &Style) -> Setting {
        let in_points = Style { width: style.width.map(|width| width / label.point), ..*style };
        let setting = match self {
            Self::Mesh(set, id) => set.lay_out(id, text, &in_points).unwrap_or_default(),
            Self::StandIn(font) if label.is_mesh => {
                let plain = sova_engine::text::markup::without_tags(text);
                let style = Style { line_spacing: 1.0, ..in_points };
                ui_text::lay_out(&|size| Box::new(font.at(size)), &plain, &style, 100.0 / style.size)
            }
            Self::Outline(font) | Self::StandIn(font) => {
                ui_text::lay_out(&|size| Box::new(font.at(size)), text, style, label.room.density)
            }
            // Its one size is stretched to the label's, if the label has one.
            Self::Baked(font) => {
                let is_stretched = label.sizes.iter().all(|size| size.value > 0.0) && font.line().size > 0.0;
                let density = if is_stretched { font.line().size / style.size } else { 1.0 };
                ui_text::lay_out(&|_| Box::new(&**font), text, style, density)
            }
        };
        setting.scaled(label.point)
    }

    /// A letter's contours, in the label's units.
    pub fn shape(&self, placed: &Placed) -> Option<BezPath> {
        let of = |font: &dyn Typeface| {
            Some(Affine::scale((placed.size / font.line().size.max(1.0)).into()) * font.outline(placed.character)?)
        };
        match self {
            Self::Mesh(set, _) => Some(set.shape(placed.font?, placed.character, placed.scale)),
            Self::Outline(font) | Self::StandIn(font) => of(&font.at(100.0)),
            Self::Baked(font) => of(&**font),
        }
    }
}

/// A face, and the letters that it was made for if it cannot make others as it goes.
type Made = (Arc<Face>, Option<BTreeSet<char>>);

/// A font, and whether it is TextMeshPro that sets it.
type Key = (LabelFont, bool);

fn key_of(label: &Label) -> Key {
    (label.font.clone(), label.is_mesh)
}

fn neighbours(letters: &BTreeSet<char>) -> Vec<char> {
    let blocks = BTreeSet::from_iter(letters.range(..=LAST_ALPHABET).map(|&it| u32::from(it) / NEIGHBOURS));
    blocks.into_iter().flat_map(|it| it * NEIGHBOURS..(it + 1) * NEIGHBOURS).filter_map(char::from_u32).collect()
}

pub(super) struct Faces {
    profile: &'static Fonts,
    facts: Facts,
    /// `None` for the fonts as the game has them.
    records: Option<Records>,
    made: Mutex<HashMap<Key, Made>>,
}

impl Faces {
    pub fn new(profile: &'static Fonts, facts: &Facts, records: Option<&Records>) -> Self {
        let records = records.map(|all| {
            let mut own = Records::default();
            let of_fonts = profile.record_kinds().iter().flat_map(|kind| all.of_kind(kind));
            of_fonts.for_each(|(key, value)| own.put(key.clone(), Some(value.clone())));
            own
        });
        Self { profile, facts: facts.clone(), records, made: Mutex::default() }
    }

    /// The font of a label, with the letters of `text`.
    pub fn of(&self, label: &Label, text: &str) -> Arc<Face> {
        let (key, mut made) = (key_of(label), self.made.lock().unwrap_or_else(PoisonError::into_inner));
        let letters = || text.chars().filter(|&it| it <= LAST_ALPHABET);
        if self.lacks(made.get(&key), letters()) {
            self.make(&mut made, [(key.clone(), letters().collect())].into());
        }
        made[&key].0.clone()
    }

    /// Makes the fonts for all of these texts in one go, with every character that they have.
    pub fn prepare(&self, texts: &[(&Label, &str)]) {
        let mut wanted = HashMap::<_, BTreeSet<char>>::new();
        texts.iter().for_each(|(label, text)| wanted.entry(key_of(label)).or_default().extend(text.chars()));
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        wanted.retain(|key, letters| self.lacks(made.get(key), letters.iter().copied()));
        if !wanted.is_empty() {
            self.make(&mut made, wanted);
        }
    }

    fn lacks(&self, made: Option<&Made>, mut letters: impl Iterator<Item = char>) -> bool {
        let Some((_, has)) = made else { return true };
        self.records.is_some() && has.as_ref().is_some_and(|has| letters.any(|it| !has.contains(&it)))
    }

    fn make(&self, made: &mut HashMap<Key, Made>, mut wanted: HashMap<Key, BTreeSet<char>>) {
        let mut needs = match &self.records {
            Some(records) => Needs::new(self.profile, &self.facts, records),
            None => Needs::none(self.profile, &self.facts),
        };
        for (key, letters) in &mut wanted {
            if let Some((_, Some(before))) = made.get(key) {
                letters.extend(neighbours(letters).iter().chain(before));
            }
            if let LabelFont::Game(id) = &key.0 {
                needs = needs.with(id, letters.iter().copied());
            }
        }
        // The checks call this from many threads, and those that wait for the lock must not be given this work.
        made.extend(apart(|| {
            let set = wanted.keys().any(|key| key.1).then(|| Arc::new(FontSet::new(&needs)));
            let face = |(font, is_mesh): &Key| match (font, &set) {
                (LabelFont::Game(id), Some(set)) if *is_mesh => {
                    set.has(id).then(|| Face::Mesh(set.clone(), id.clone()))
                }
                (LabelFont::Game(id), _) => (Scalable::of(id, &needs).map(Face::Outline))
                    .or_else(|| Some(Face::Baked(Bitmaps.typeface(id, 0.0, &needs)?.font))),
                (LabelFont::BuiltIn, _) => Some(Face::Outline(Scalable::built_in())),
                (LabelFont::Unknown, _) => None,
            };
            Vec::from_iter(wanted.into_iter().map(|(key, letters)| {
                let face = face(&key).unwrap_or_else(|| Face::StandIn(Scalable::built_in()));
                let letters = matches!(face, Face::Mesh(..) | Face::Baked(_)).then_some(letters);
                (key, (Arc::new(face), letters))
            }))
        }));
    }
}
