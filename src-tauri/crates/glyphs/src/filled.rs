//! An outline font together with the letters that it lacks.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use kurbo::{Affine, BezPath};

use crate::{Face, Glyph, Letter, LineMetrics, Offer, Supplier, Typeface, fill};

/// Letters are made at this size, where rounding to a pixel cannot be seen.
pub(crate) const FIT_SIZE: f32 = 128.0;

/// Makes each letter when it is first asked for, so that a text can be measured and drawn before any file is written.
/// Clones share the letters.
#[derive(Clone)]
pub struct Filled {
    size: f32,
    face: Face,
    maker: Option<Arc<Maker>>,
}

struct Maker {
    twins: bool,
    brought: Option<Face>,
    supplier: OnceLock<Supplier<Filled>>,
    letters: Mutex<HashMap<char, Option<Letter>>>,
}

impl Filled {
    /// With no offer it is the font alone.
    pub fn new(face: Face, offer: Option<Offer>) -> Self {
        let maker = offer.filter(|_| face.is_extensible()).map(|Offer { twins, brought }| {
            Arc::new(Maker { twins, brought: brought.cloned(), supplier: OnceLock::new(), letters: Mutex::default() })
        });
        Self { size: FIT_SIZE, face, maker }
    }

    /// The same font at `size` pixels to the em, unhinted.
    pub fn at(&self, size: f32) -> Self {
        Self { size, ..self.clone() }
    }

    pub fn face(&self) -> &Face {
        &self.face
    }

    /// Whether it can be given any letter at all.
    pub fn is_open(&self) -> bool {
        self.maker.is_some()
    }

    /// `None` where the font's own glyph serves, and where nothing can.
    pub fn letter(&self, character: char) -> Option<Letter> {
        let maker = self.maker.as_ref().filter(|_| !character.is_control())?;
        let own = self.face.at(1.0).advance(character);
        // Only a letter that is an em wide can be in need of respacing.
        if own.is_some_and(|advance| character.is_ascii() || (advance - 1.0).abs() > 0.05) {
            return None;
        }
        let letters = || maker.letters.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = letters().get(&character) {
            return known.clone();
        }
        let offer = Offer { twins: maker.twins, brought: maker.brought.as_ref() };
        let supplier = maker.supplier.get_or_init(|| Supplier::new(Self::new(self.face.clone(), None), offer));
        let letter = match own {
            Some(_) => supplier.own(character).filter(|letter| letter.twin().is_none()),
            None => supplier.letter(character),
        };
        letters().insert(character, letter.clone());
        letter
    }

    /// What has to be added to the font for it to draw `characters`.
    pub fn letters(&self, characters: impl IntoIterator<Item = char>) -> BTreeMap<char, Letter> {
        characters.into_iter().filter_map(|character| Some((character, self.letter(character)?))).collect()
    }

    /// The font file with these [letters](Self::letters) in it. `None` if its tables are damaged.
    pub fn file(&self, letters: &BTreeMap<char, Letter>) -> Option<Vec<u8>> {
        self.face.extended(letters)
    }
}

impl Typeface for Filled {
    fn line(&self) -> LineMetrics {
        self.face.at(self.size).line()
    }

    fn advance(&self, character: char) -> Option<f32> {
        let Some(letter) = self.letter(character) else { return self.face.at(self.size).advance(character) };
        let em = f32::from(self.face.units_per_em());
        Some((letter.advance * (em / FIT_SIZE)).round() * (self.size / em))
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
        Some(Glyph { advance: self.advance(character)?, ..fill(&self.outline(character)?)? })
    }

    fn outline(&self, character: char) -> Option<BezPath> {
        let Some(letter) = self.letter(character) else { return self.face.at(self.size).outline(character) };
        Some(Affine::scale((self.size / FIT_SIZE).into()) * letter.outline(&self.face.at(FIT_SIZE)))
    }
}
