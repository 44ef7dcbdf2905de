//! Letters as a base and its marks, and where the marks go.

use icu_normalizer::DecomposingNormalizerBorrowed;
use kurbo::{BezPath, Rect, Shape};

use crate::matching::Pen;
use crate::outline::{bounds, contours, joined, moved};
use crate::{Alphabet, Typeface};

pub(crate) const SLASH: char = '\u{337}';
pub(crate) const STROKE: char = '\u{335}';
/// Stands for the upturn of Ґ, which Unicode has no mark for.
pub(crate) const UPTURN: char = '\u{315}';

/// Letters that Unicode does not take apart.
#[rustfmt::skip]
const STRUCK: [(char, char, char); 8] = [
    ('Ł', 'L', SLASH), ('ł', 'l', SLASH), ('Đ', 'D', STROKE), ('đ', 'd', STROKE),
    ('Ø', 'O', '\u{338}'), ('ø', 'o', '\u{338}'), ('Ґ', 'Г', UPTURN), ('ґ', 'г', UPTURN),
];

/// For each accent, letters that a font is likely to have it on: small ones, then capitals.
#[rustfmt::skip]
const BEARERS: [(char, &str, &str); 9] = [
    ('\u{300}', "èàò", "ÈÀÒ"), ('\u{301}', "éáó", "ÉÁÓ"), ('\u{302}', "êâô", "ÊÂÔ"), ('\u{303}', "õãñ", "ÕÃÑ"),
    ('\u{306}', "ăйŭ", "ĂЙŬ"), ('\u{307}', "żėi", "ŻĖİ"), ('\u{308}', "öëё", "ÖËЁ"), ('\u{30A}', "åů", "Ů"),
    ('\u{30C}', "šžč", "ŠŽČ"),
];

pub(crate) struct Parts {
    pub base: char,
    pub marks: Vec<char>,
}

pub(crate) fn is_above(mark: char) -> bool {
    ('\u{300}'..='\u{314}').contains(&mark)
}

impl Parts {
    /// `None` for a letter with no marks.
    pub fn of(letter: char) -> Option<Self> {
        Alphabet::of(letter)?;
        if let Some(&(_, base, mark)) = STRUCK.iter().find(|struck| struck.0 == letter) {
            return Some(Self { base, marks: vec![mark] });
        }
        let mut parts = DecomposingNormalizerBorrowed::new_nfd().normalize_iter([letter].into_iter());
        Some(Self { base: parts.next()?, marks: parts.collect() }).filter(|parts| !parts.marks.is_empty())
    }

    pub fn above(&self) -> impl Iterator<Item = char> {
        self.marks.iter().copied().filter(|&mark| is_above(mark))
    }

    /// An accent takes the place of the dot.
    pub fn is_dotless(&self) -> bool {
        matches!(self.base, 'i' | 'і' | 'j') && self.above().next().is_some()
    }
}

/// The contours that begin below `height`, and those that float above it.
pub(crate) fn split(outline: &BezPath, height: f64) -> (BezPath, BezPath) {
    let (above, body): (Vec<_>, Vec<_>) = contours(outline).partition(|it| it.bounding_box().y0 >= height * 0.93);
    (joined(body), joined(above))
}

/// The font's own drawing of an accent, as it stands over a letter that is `height` tall.
pub(crate) fn own_accent(font: &impl Typeface, mark: char, is_capital: bool, height: f64) -> Option<BezPath> {
    let &(_, small, capitals) = BEARERS.iter().find(|bearers| bearers.0 == mark)?;
    let mut bearers = if is_capital { capitals } else { small }.chars();
    bearers.find_map(|bearer| Some(split(&font.outline(bearer)?, height).1).filter(|accent| !accent.is_empty()))
}

/// A letter's marks, placed around a base.
pub(crate) struct Marks {
    pub ink: BezPath,
    /// The room that they need before the base, and in all.
    pub before: f64,
    pub wider: f64,
}

/// Takes the marks from the donor's drawing of `letter`, and sets them around `own` as the donor sets them around its
/// `base`. `None` where the donor has merged them with the base.
pub(crate) fn borrow(
    pen: &Pen,
    letter: char,
    base: char,
    own: Rect,
    accent: Option<&BezPath>,
    slant: f64,
) -> Option<Marks> {
    let ((whole, whole_advance), (plain, plain_advance)) = (pen.draw(letter)?, pen.draw(base)?);
    let (mut marks, mut frame) = (Vec::from_iter(contours(&whole)), bounds(&plain)?);
    let (near, mut before) = (frame.height() / 50.0, 0.0);
    for contour in contours(&plain).map(|it| it.bounding_box()) {
        let is_same = |it: Rect| {
            [it.y0 - contour.y0, it.y1 - contour.y1, it.width() - contour.width()].iter().all(|it| it.abs() < near)
        };
        let found = marks.iter().position(|it| is_same(it.bounding_box()))?;
        before = marks.remove(found).bounding_box().x0 - contour.x0;
    }
    frame = frame + kurbo::Vec2::new(before, 0.0);

    let (attached, above) = split(&joined(marks), frame.y1);
    // A mark at a side of the letter stays at that side, and any other keeps its share of the width.
    let across = |mark: Rect| match (mark.center().x - frame.x0) / frame.width() {
        ..0.2 => own.x0 - frame.x0,
        0.8.. => own.x1 - frame.x1,
        share => own.x0 + share * own.width() - mark.center().x,
    };
    let mut ink = BezPath::new();
    if let Some(mark) = bounds(&attached) {
        ink.extend(moved(
            &attached,
            across(mark),
            if mark.center().y > frame.y1 * 0.8 { own.y1 - frame.y1 } else { 0.0 },
        ));
    }
    if let Some(mark) = bounds(&above) {
        // The font's own accent is at the height for letters with no ascender. Greek capitals have theirs in front.
        let is_over = !(letter.is_uppercase() && Alphabet::of(letter) == Some(Alphabet::Greek));
        ink.extend(
            match accent
                .filter(|_| is_over)
                .and_then(|it| Some((it, bounds(it)?)))
                .filter(|(_, it)| it.y0 > own.y1 * 0.97)
            {
                Some((accent, at)) => {
                    let lean = slant * (at.center().y - mark.center().y);
                    moved(accent, mark.center().x + across(mark) + lean - at.center().x, 0.0)
                }
                None => moved(&above, across(mark), own.y1 - frame.y1),
            },
        );
    }
    let wider = f64::from(whole_advance - plain_advance).max(0.0);
    (!ink.is_empty()).then_some(Marks { ink, before: before.max(0.0), wider })
}
