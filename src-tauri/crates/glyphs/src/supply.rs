//! Makes the letters that a font lacks, for any kind of font: from its own twins and accents first, then from a donor.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use kurbo::{Affine, BezPath};
use serde::Serialize;

use crate::accents::{self, Parts, UPTURN};
use crate::alphabet::{capital, twinned};
use crate::matching::{Matcher, Pen};
use crate::outline::{bounds, moved};
use crate::pixel::Grid;
use crate::style::{PROBES, Style};
use crate::{Alphabet, CharSet, Face, Glyph, Look, Spacer, Typeface, donors, fill, full_width_letters, twins};

/// Not quite twins, but nearer than any donor.
const NEAR_TWINS: &[(&str, char)] = &[("К", 'K'), ("Ф", 'Φ'), ("Φ", 'Ф')];
/// In a few pixels these cannot be told apart.
const PIXEL_TWINS: &[(&str, char)] = &[("’‘ʼ", '\''), ("“”„", '"'), ("–—", '-')];

/// What letters may be made of.
#[derive(Clone, Copy)]
pub struct Offer<'a> {
    /// Whether the font's own letters may stand for others, and carry accents.
    pub twins: bool,
    /// The user's donor, which goes before the shipped ones.
    pub brought: Option<&'a Face>,
}

impl Offer<'_> {
    /// The characters that can be made for a font that has `own`, worked out without drawing any.
    pub fn reach(&self, own: &CharSet) -> impl Iterator<Item = char> {
        static SHIPPED: OnceLock<Vec<char>> = OnceLock::new();
        let shipped = SHIPPED.get_or_init(|| donors::all().iter().flat_map(Face::characters).collect());
        let shared = twinned().filter(move |&it| self.twins && twins(it).any(|twin| own.has(twin)));
        shipped.iter().copied().chain(self.brought.into_iter().flat_map(Face::characters)).chain(shared)
    }
}

impl Face {
    /// A donor's characters and nothing else, in a form of which an [excerpt](Self::excerpt) draws the very same.
    pub fn as_donor(&self) -> Option<Self> {
        self.cut(self.characters())
    }

    /// As much of a donor as it takes to make `characters`. `None` if it has none of them.
    pub fn excerpt(&self, characters: &BTreeSet<char>) -> Option<Self> {
        let (sized, probes) = (self.at(1.0), PROBES[0].into_iter().flatten());
        characters.iter().find(|&&it| sized.advance(it).is_some())?;
        self.cut(characters.iter().flat_map(|&it| [it, capital(it)]).chain(probes))
    }
}

/// How a glyph came to differ from the game's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, specta::Type)]
#[serde(tag = "kind", rename_all = "camelCase", rename = "GlyphChange")]
pub enum Origin {
    /// The font's own, which was set in a square.
    Respaced,
    Twin {
        of: char,
    },
    /// One of the font's own letters, with marks.
    Accented {
        of: char,
    },
    /// Drawn on the grid of a pixel font.
    Pixels,
    Drawn {
        donor: String,
    },
    /// Drawn from the outline font that a baked one was made of.
    Source,
    /// The font's own, with metrics set by hand.
    Moved,
    Removed,
}

/// The font's own glyph `base`, moved right by `shift`, together with `ink`. In pixels, from the pen, with y up.
#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub base: Option<char>,
    pub shift: f32,
    /// Its contours may overlap, and are filled by the non-zero rule.
    pub ink: BezPath,
    pub advance: f32,
    pub origin: Origin,
    is_twin: bool,
}

impl Letter {
    fn drawn((ink, advance): (BezPath, f32), origin: Origin) -> Self {
        Self { base: None, shift: 0.0, ink, advance, origin, is_twin: false }
    }

    /// The character whose glyph serves as it is, metrics and all.
    pub fn twin(&self) -> Option<char> {
        self.base.filter(|_| self.is_twin)
    }

    /// `None` if it is too large to draw.
    pub fn glyph(&self, font: &impl Typeface) -> Option<Glyph> {
        let ink = fill(&self.ink)?;
        let Some(mut base) = self.base.and_then(|base| font.glyph(base)) else {
            return Some(Glyph { advance: self.advance, ..ink });
        };
        base.left += self.shift.round() as i32;
        Some(Glyph { advance: self.advance, ..base.under(&ink) })
    }

    /// The base's contours and the ink's.
    pub fn outline(&self, font: &impl Typeface) -> BezPath {
        let base = self.base.and_then(|base| font.outline(base)).unwrap_or_default();
        moved(&base, self.shift.into(), 0.0).into_iter().chain(self.ink.iter()).collect()
    }

    fn widened(self, before: f32, wider: f32) -> Self {
        let (ink, is_twin) = (moved(&self.ink, before.into(), 0.0), self.is_twin && before == 0.0 && wider == 0.0);
        Self { shift: self.shift + before, ink, advance: self.advance + wider, is_twin, ..self }
    }
}

/// Makes letters for one font.
pub struct Supplier<T> {
    font: T,
    twins: bool,
    look: Look,
    style: Style,
    grid: Option<Grid>,
    brought: Option<Matcher>,
    shipped: [Matcher; 3],
    spacer: OnceLock<Option<Spacer>>,
    full_width: OnceLock<Vec<char>>,
}

impl<T: Typeface> Supplier<T> {
    pub fn new(font: T, offer: Offer) -> Self {
        let style = Style::of(&font);
        Self {
            twins: offer.twins,
            look: Look::default(),
            grid: Grid::of(&font, &style),
            font,
            brought: offer.brought.map(Matcher::new),
            shipped: donors::by_likeness(&style).map(Matcher::new),
            style,
            spacer: OnceLock::new(),
            full_width: OnceLock::new(),
        }
    }

    pub fn font(&self) -> &T {
        &self.font
    }

    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// The shipped donor that is most like the font.
    pub fn likest(&self) -> &Face {
        &self.shipped[0].donor
    }

    /// `None` if nothing can make it.
    pub fn letter(&self, character: char) -> Option<Letter> {
        let letter = self
            .twin(character)
            .or_else(|| {
                self.accented(character, |base| self.own(base).filter(|_| self.twins).or_else(|| self.twin(base)))
            })
            .or_else(|| self.donated(self.brought.as_ref()?, character))
            .or_else(|| self.accented(character, |base| self.invented(base)))
            .or_else(|| self.invented(character))?;
        Some(self.kept_apart(character, letter))
    }

    /// From the user's donor or, with none, from the shipped ones, whatever the font has.
    pub fn drawn(&self, character: char) -> Option<Letter> {
        let letter = match &self.brought {
            Some(donor) => self.donated(donor, character),
            None => self.accented(character, |base| self.invented(base)).or_else(|| self.invented(character)),
        };
        Some(self.kept_apart(character, letter?))
    }

    /// The font's letters that are set in a square, as Japanese fonts set Cyrillic and Greek.
    pub fn full_width(&self) -> &[char] {
        self.full_width.get_or_init(|| full_width_letters(&self.font))
    }

    /// The font's own letter, made proportional if it is set in a square.
    pub fn own(&self, character: char) -> Option<Letter> {
        let (advance, ink) = (self.font.advance(character)?, BezPath::new());
        let letter =
            Letter { base: Some(character), shift: 0.0, ink, advance, origin: Origin::Respaced, is_twin: true };
        let spacing = || self.spacer()?.space(character, &self.font.glyph(character)?);
        Some(match self.full_width().contains(&character).then(spacing).flatten() {
            Some(spacing) => letter.widened(spacing.shift as f32, spacing.advance - advance),
            None => letter,
        })
    }

    /// The font's glyph `of` as a stand-in for `character`.
    pub fn shared(&self, character: char, of: char) -> Option<Letter> {
        Some(self.kept_apart(character, Letter { origin: Origin::Twin { of }, ..self.own(of)? }))
    }

    /// Another of the font's glyphs that looks as this character should.
    pub fn twin(&self, character: char) -> Option<Letter> {
        let alike = |shape: char| {
            let near = NEAR_TWINS.iter().chain(PIXEL_TWINS.iter().filter(|_| self.grid.is_some()));
            twins(shape).chain(near.filter(move |(these, _)| these.contains(shape)).map(|&(_, twin)| twin))
        };
        let shape = self.shape(character);
        // Where small letters are capitals, в looks as b does. Failing that, a capital will do.
        let small = alike(shape).flat_map(|it| it.to_lowercase()).filter(|_| shape != character);
        let of =
            small.chain([shape]).chain(alike(shape)).find(|&it| self.twins && it != character && self.is_true(it))?;
        Some(Letter { origin: Origin::Twin { of }, ..self.own(of)? })
    }

    /// Whether the font has a glyph that can stand for another. A mark in a square cannot be respaced, and fonts made
    /// for old code pages keep other drawings under the accented letters.
    fn is_true(&self, character: char) -> bool {
        let Some(advance) = self.font.advance(character) else { return false };
        if Alphabet::of(character).is_none() {
            return advance < self.font.line().size * 0.9 || self.style.cell == Some(advance);
        }
        let has_accent = || Some(!accents::split(&self.font.outline(character)?, self.height(character)?).1.is_empty());
        Parts::of(character).is_none() || has_accent() == Some(true)
    }

    /// The character whose drawing this one has.
    fn shape(&self, character: char) -> char {
        if self.style.is_one_case { capital(character) } else { character }
    }

    /// The x-height or the cap height.
    fn height(&self, letter: char) -> Option<f64> {
        let flat = self.font.outline(if letter.is_uppercase() { 'H' } else { 'x' }).or_else(|| self.font.outline('H'));
        Some(bounds(&flat?)?.y1)
    }

    fn spacer(&self) -> Option<&Spacer> {
        self.spacer.get_or_init(|| Spacer::new(&self.font)).as_ref()
    }

    fn pen<'b>(&self, donor: &'b Matcher, character: char) -> &'b Pen {
        donor.pen(character, &self.font, &self.style, self.look)
    }

    /// A letter with marks, on whatever `base` makes of the letter without them.
    fn accented(&self, character: char, base: impl Fn(char) -> Option<Letter>) -> Option<Letter> {
        let (parts, shape, height) = (Parts::of(character)?, self.shape(character), self.height(character)?);
        // The upturn of Ґ takes the place of a serif.
        if parts.marks == [UPTURN] && self.style.has_serifs && self.grid.is_none() {
            return None;
        }
        let mut letter = base(parts.base)?;
        // Greek in capitals has no stress marks.
        if shape != character && Alphabet::of(character) == Some(Alphabet::Greek) && parts.marks == ['\u{301}'] {
            return Some(letter);
        }
        letter.origin = letter.base.map_or(letter.origin, |of| Origin::Accented { of });
        let (mut outline, mut model) = (letter.outline(&self.font), self.shape(parts.base));
        if parts.is_dotless() && !self.style.is_one_case {
            outline = accents::split(&outline, height).0;
            (letter.base, letter.ink) = (None, outline.clone());
            model = if parts.base == 'j' { 'ȷ' } else { 'ı' };
        }

        let own = bounds(&outline)?;
        let accent = match Vec::from_iter(parts.above())[..] {
            [mark] if self.twins => accents::own_accent(&self.font, mark, character.is_uppercase(), height),
            _ => None,
        };
        let borrow = |donor| {
            accents::borrow(self.pen(donor, character), shape, model, own, accent.as_ref(), self.style.slant.into())
        };
        let marks = match &self.grid {
            Some(grid) => grid.marks(&parts, own, accent.as_ref())?,
            None => self.shipped.iter().find_map(borrow)?,
        };
        letter.ink.extend(marks.ink);
        letter.is_twin = false;
        Some(if self.style.cell.is_some() {
            letter
        } else {
            letter.widened(self.whole(marks.before), self.whole(marks.wider))
        })
    }

    fn whole(&self, length: f64) -> f32 {
        self.grid.as_ref().map_or(length.round(), |grid| grid.snap(length)) as f32
    }

    /// A letter of which the font has no part.
    fn invented(&self, character: char) -> Option<Letter> {
        let on_grid = self.grid.as_ref().and_then(|grid| grid.letter(self.shape(character), character.is_uppercase()));
        let on_grid = on_grid.map(|drawn| Letter::drawn(drawn, Origin::Pixels));
        on_grid.or_else(|| self.shipped.iter().find_map(|donor| self.donated(donor, character)))
    }

    fn donated(&self, donor: &Matcher, character: char) -> Option<Letter> {
        let pen = donor.donor.has(character).then(|| self.pen(donor, character))?;
        let (ink, advance) = pen.draw(self.shape(character)).or_else(|| pen.draw(character))?;
        let origin = Origin::Drawn { donor: donor.donor.full_name() };
        let Some(frame) = bounds(&ink).filter(|_| advance > 0.0) else {
            return Some(Letter::drawn((ink, advance.round().max(0.0)), origin));
        };
        // The letters of other scripts are too intricate for a coarse grid, or for one cell.
        let is_simple = character < '\u{530}' || !character.is_alphabetic();
        if let Some(grid) = self.grid.as_ref().filter(|grid| is_simple || grid.is_finest()) {
            return Some(Letter::drawn(grid.sampled(&ink)?, origin));
        }
        if let Some(cell) = self.style.cell {
            let cells = if character < '\u{1100}' || advance < cell * 1.4 { 1.0 } else { 2.0 };
            let room = f64::from(cell * cells);
            let squeeze = Affine::scale_non_uniform((room * 0.97 / frame.width()).min(1.0), 1.0);
            let centred = moved(&(squeeze * moved(&ink, f64::from(-advance / 2.0), 0.0)), room / 2.0, 0.0);
            return Some(Letter::drawn((centred, cell * cells), origin));
        }
        let spacing =
            Alphabet::of(character).and_then(|_| self.spacer()?.space(character, &Glyph { advance, ..fill(&ink)? }));
        let (shift, advance) = spacing.map_or((0, advance.round()), |it| (it.shift, it.advance));
        Some(Letter::drawn((moved(&ink, shift.into(), 0.0), advance), origin))
    }

    /// The dots of ï may hang over its neighbours, but those of ї meet others in її and ’ї. A type designer parts them
    /// by kerning, which a new letter does not get.
    fn kept_apart(&self, character: char, letter: Letter) -> Letter {
        let is_tight = "їЇ’ʼ".contains(character) && self.style.cell.is_none();
        let Some(frame) = is_tight.then(|| letter.outline(&self.font)).and_then(|it| {
            let upright = Affine::skew((-self.style.slant).into(), 0.0) * it;
            bounds(&upright)
        }) else {
            return letter;
        };
        let step = self.grid.as_ref().map_or(1.0, Grid::unit);
        let steps = |length: f64| ((length / step - 0.05).ceil() * step).max(0.0);
        let lacking = steps(f64::from(self.font.line().size) / 16.0 + frame.width() - f64::from(letter.advance));
        let after = f64::from(letter.advance) - frame.x1;
        let before = f64::from(self.whole((lacking + after - frame.x0) / 2.0)).clamp(0.0, lacking);
        letter.widened(before as f32, lacking as f32)
    }
}
