//! The quotation marks and dashes of each language, and the quotations in a text.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sova_project::text::{Marked, is_unspaced};
use specta::Type;

use super::Marks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Quotes {
    /// `«…»`
    Angle,
    /// `« … »`, with no-break spaces.
    SpacedAngle,
    /// `»…«`
    Inward,
    /// `„…“`
    LowHigh,
    /// `„…”`
    LowRight,
    /// `“…”`
    High,
    /// `”…”`
    Right,
    /// `「…」`
    Corner,
    /// Nothing is checked or replaced.
    Any,
}

/// The dash that stands between spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Dash {
    Em,
    En,
    /// Nothing is checked or replaced.
    Any,
}

/// Languages, the quotation marks that are right in them with the usual ones first, and their dash.
const LANGUAGES: [(&str, &[Quotes], Dash); 14] = [
    ("uk", &[Quotes::Angle, Quotes::LowHigh, Quotes::High], Dash::Em),
    ("be ru kk ky", &[Quotes::Angle, Quotes::LowHigh], Dash::Em),
    ("pl", &[Quotes::LowRight, Quotes::Angle, Quotes::Inward], Dash::En),
    ("hu ro hr", &[Quotes::LowRight, Quotes::LowHigh, Quotes::Inward], Dash::En),
    ("de cs sk sl sr", &[Quotes::LowHigh, Quotes::Inward, Quotes::Angle], Dash::En),
    ("bg mk lt et is ka", &[Quotes::LowHigh], Dash::En),
    ("fr", &[Quotes::SpacedAngle], Dash::En),
    ("es ca", &[Quotes::Angle, Quotes::High], Dash::Em),
    ("it el no nb nn", &[Quotes::Angle, Quotes::High], Dash::En),
    ("pt", &[Quotes::High, Quotes::Angle], Dash::Em),
    ("sv fi", &[Quotes::Right], Dash::En),
    ("da", &[Quotes::Inward, Quotes::LowHigh, Quotes::Right, Quotes::High], Dash::En),
    ("ja", &[Quotes::Corner], Dash::Any),
    ("zh", &[Quotes::High, Quotes::Corner], Dash::Any),
];

impl Quotes {
    fn outer(self) -> Option<[&'static str; 2]> {
        Some(match self {
            Self::Angle => ["«", "»"],
            Self::SpacedAngle => ["«\u{A0}", "\u{A0}»"],
            Self::Inward => ["»", "«"],
            Self::LowHigh => ["„", "“"],
            Self::LowRight => ["„", "”"],
            Self::High => ["“", "”"],
            Self::Right => ["”", "”"],
            Self::Corner => ["「", "」"],
            Self::Any => return None,
        })
    }
}

impl Dash {
    pub(crate) fn mark(self) -> Option<&'static str> {
        match self {
            Self::Em => Some("—"),
            Self::En => Some("–"),
            Self::Any => None,
        }
    }
}

/// The marks in force.
pub struct House {
    /// Without its region.
    pub language: String,
    pub quotes: Quotes,
    pub dash: Dash,
    /// Where nobody has chosen, the language's other marks pass too.
    accepted: Vec<Quotes>,
    pub dash_is_chosen: bool,
}

impl House {
    pub fn new(language: &str, chosen: Marks) -> Self {
        let row = LANGUAGES.iter().find(|(codes, ..)| codes.split(' ').any(|code| code == language));
        let (usual, dash) = row.map_or((&[Quotes::Any][..], Dash::Any), |row| (row.1, row.2));
        let accepted = chosen.quotes.map_or_else(|| usual.to_vec(), |quotes| vec![quotes]);
        let (quotes, dash_is_chosen) = (accepted[0], chosen.dash.is_some());
        Self { language: language.into(), quotes, dash: chosen.dash.unwrap_or(dash), accepted, dash_is_chosen }
    }

    /// The marks of a quotation that stands inside `depth` others.
    pub fn quotes_at(&self, depth: usize) -> Option<[&'static str; 2]> {
        let outer = self.quotes.outer()?;
        let inner = match self.quotes {
            Quotes::Angle if matches!(self.language.as_str(), "uk" | "be" | "ru") => ["„", "“"],
            Quotes::Angle | Quotes::SpacedAngle => ["“", "”"],
            Quotes::Inward => ["›", "‹"],
            Quotes::LowHigh => ["‚", "‘"],
            Quotes::LowRight if self.language == "hu" => ["»", "«"],
            Quotes::LowRight => ["«", "»"],
            Quotes::High => ["‘", "’"],
            Quotes::Right => ["’", "’"],
            Quotes::Corner | Quotes::Any => ["『", "』"],
        };
        Some(if depth.is_multiple_of(2) { outer } else { inner })
    }

    /// Inside another quotation, anything but straight marks will do.
    pub fn accepts(&self, text: &str, quotation: &Quotation) -> bool {
        let found = [&quotation.open, &quotation.close].map(|range| &text[range.clone()]);
        let is_it = |marks: [&str; 2]| marks.map(str::trim) == found;
        !found.contains(&"\"")
            && (quotation.depth > 0 || self.accepted.iter().any(|quotes| quotes.outer().is_none_or(is_it)))
    }
}

/// The bytes of a pair of marks.
pub struct Quotation {
    pub open: Range<usize>,
    pub close: Range<usize>,
    pub depth: usize,
}

#[derive(Default)]
pub struct Quotations {
    pub pairs: Vec<Quotation>,
    /// The marks that are still open at the end.
    pub open: Vec<(usize, char)>,
    /// Whether a mark closes nothing.
    pub stray: bool,
}

/// What a player sees just before the byte `at`. A placeholder is seen as a digit.
pub(super) fn seen_before(text: &Marked, mut at: usize) -> Option<char> {
    for tag in text.tags.iter().rev() {
        if tag.range.end == at {
            if matches!(tag.role, sova_model::Role::Placeholder | sova_model::Role::Job) {
                return Some('0');
            }
            at = tag.range.start;
        }
    }
    text.text[..at].chars().next_back()
}

/// Whether a quotation can start after this character.
pub(super) fn may_open(before: Option<char>) -> bool {
    before.is_none_or(|c| c.is_whitespace() || "([{/—–-„「".contains(c))
}

/// The quotations in the first `end` bytes.
pub fn quotations(text: &Marked, end: usize) -> Quotations {
    let mut found = Quotations::default();
    let is_mark = |c| matches!(c, '"' | '“' | '”' | '„' | '«' | '»' | '「' | '」');
    for (at, mark) in text.text[..end].char_indices().filter(|&(at, c)| is_mark(c) && !text.in_tag(at)) {
        let (before, after) = (seen_before(text, at), text.text[at + mark.len_utf8()..].chars().next());
        let latest = found.open.last().copied();
        let follows_opening = latest.is_some_and(|(start, mark)| start + mark.len_utf8() == at);
        let starts_word = after.is_some_and(|c| !c.is_whitespace() && !",;:!?)".contains(c));
        let starts = (may_open(before) && starts_word) || (follows_opening && after.is_some_and(char::is_alphanumeric));
        let closes = latest.is_some_and(|(_, opener)| match (opener, mark) {
            ('«', '»') | ('»', '«') | ('「', '」') | ('„', '“' | '”') | ('“' | '”', '”') => true,
            (_, '"') | ('"', '»' | '”' | '“') => !starts,
            _ => false,
        });
        if let Some((start, opener)) = found.open.pop_if(|_| closes) {
            let (open, close) = (start..start + opener.len_utf8(), at..at + mark.len_utf8());
            found.pairs.push(Quotation { open, close, depth: found.open.len() });
        } else if starts || matches!(mark, '«' | '„' | '「') || before.is_some_and(is_unspaced) {
            found.open.push((at, mark));
        } else {
            found.stray = true;
        }
    }
    found
}
