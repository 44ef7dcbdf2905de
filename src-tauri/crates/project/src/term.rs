//! A glossary entry.

use serde::{Deserialize, Serialize};
use sova_model::{Key, Record};
use specta::Type;

use crate::text::fold;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Term {
    /// The English word or phrase. Plurals and possessives are found too, and `photograph*` finds any ending.
    pub source: String,
    /// The translation in its dictionary form.
    pub target: String,
    /// The other forms that count, whole (`руці`) or as stems (`рук*`). With none, the target inflects.
    pub forms: Vec<String>,
    /// Forms and stems that must not translate this term.
    pub forbidden: Vec<String>,
    pub note: String,
    /// Tells the name `Rose` from a rose.
    pub match_case: bool,
    /// It is shown beside lines, but nothing is checked against it until it is agreed.
    #[serde(default)]
    pub proposed: bool,
}

impl Record for Term {
    const KIND: &'static str = "term";
}

impl Term {
    /// Terms are keyed by their source, so that two people who add the same one do not end up with two.
    pub fn own_key(&self) -> Key {
        Self::key(&self.name())
    }

    pub fn name(&self) -> String {
        if self.match_case { format!("={}", self.source) } else { fold(&self.source).collect() }
    }

    /// Without stray spaces, empty forms and repeated forms.
    pub fn tidied(self) -> Self {
        let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let list = |forms: &[String]| {
            let mut kept: Vec<String> = Vec::new();
            for form in forms.iter().map(|form| tidy(form)) {
                if !form.is_empty() && !kept.contains(&form) {
                    kept.push(form);
                }
            }
            kept
        };
        Self {
            source: tidy(&self.source),
            target: tidy(&self.target),
            forms: list(&self.forms),
            forbidden: list(&self.forbidden),
            note: self.note.trim().to_owned(),
            match_case: self.match_case,
            proposed: self.proposed,
        }
    }
}
