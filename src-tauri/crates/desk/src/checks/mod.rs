//! The one registry of checks. The editor, `sova check`, the dashboard and a pack all run it.

mod damage;
mod escapes;
mod findings;
mod habits;
mod issue;
mod letters;
mod limits;
mod markup;
mod numbers;
mod punctuation;
mod run;
mod spacing;
mod styling;
mod wording;

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sova_model::{Key, Line, Record};
use sova_project::Dismissal;
use sova_project::text::Marked;
use specta::Type;

pub use findings::Checks;
pub(crate) use findings::{missing_glyphs, open_checks};
pub(crate) use habits::habits;
pub use issue::{Issue, LineProblem, Problem};
pub(crate) use markup::{absent_pair, absent_tags};
pub use run::Checker;
pub(crate) use run::checker;
pub use run::{check_all, check_shipped};
pub(crate) use spacing::{hides_source, trimmed};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Severity {
    /// The format cannot store it.
    Limit,
    /// Blocks a pack unless it is dismissed.
    Error,
    /// A warning that a pack repeats.
    PackWarning,
    Warning,
}

/// What a check needs in order to have anything to say.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Needs {
    /// A text that differs from the source, and so goes into the game.
    Text,
    /// That, and a source to compare it with. A game that another tool patched may hide its sources.
    Source,
    /// As `Source`, on a line that is for translation and not left empty.
    Prose,
    /// As `Prose`, but a copy of the source is judged too.
    AnyProse,
}

macro_rules! registry {
    ($($check:ident: $severity:ident, $needs:ident, $run:path;)*) => {
        /// A kind of problem. The names are stored in dismissals.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Type)]
        #[serde(rename_all = "camelCase")]
        pub enum Check { $($check),* }

        impl Check {
            /// Gravest first.
            pub const ALL: &[Self] = &[$(Self::$check),*];

            fn severity(self) -> Severity {
                match self { $(Self::$check => Severity::$severity),* }
            }

            fn needs(self) -> Needs {
                match self { $(Self::$check => Needs::$needs),* }
            }

            fn run(self, subject: &Subject) -> Vec<Finding> {
                match self { $(Self::$check => $run(subject).into_iter().collect()),* }
            }
        }
    };
}

registry! {
    Length:        Limit,       Text,     limits::length;
    Nul:           Limit,       Text,     limits::nul;
    Astral:        Limit,       Text,     limits::astral;
    Blank:         Error,       Source,   spacing::blank;
    Placeholders:  Error,       Source,   markup::placeholders;
    Nesting:       Error,       Source,   markup::nesting;
    Glyphs:        PackWarning, Text,     limits::glyphs;
    Shaping:       PackWarning, Text,     limits::shaping;
    Fit:           Warning,     Text,     limits::fit;
    Key:           Warning,     Source,   wording::edited_key;
    Code:          Warning,     Source,   wording::edited_code;
    Escapes:       Warning,     Source,   escapes::written;
    Encoding:      Warning,     Text,     damage::encoding;
    Entities:      Warning,     Source,   damage::entities;
    Styling:       Warning,     Prose,    styling::dropped;
    StylingOrder:  Warning,     Prose,    styling::reordered;
    Job:           Warning,     Prose,    styling::translated_job;
    Numbers:       Warning,     Prose,    numbers::changed;
    ForbiddenTerm: Warning,     Prose,    wording::forbidden_terms;
    BannedWord:    Warning,     Text,     wording::banned_words;
    AbsentTerm:    Warning,     Prose,    wording::absent_terms;
    SameAsSource:  Warning,     AnyProse, wording::same_as_source;
    Inconsistent:  Warning,     AnyProse, wording::inconsistent;
    Overlong:      Warning,     Prose,    wording::overlong;
    MixedScripts:  Warning,     Text,     letters::mixed_scripts;
    Apostrophes:   Warning,     Text,     letters::mixed_apostrophes;
    Invisible:     Warning,     Text,     spacing::invisible;
    EdgeSpaces:    Warning,     Source,   spacing::edge_spaces;
    DoubledSpaces: Warning,     Text,     spacing::doubled_spaces;
    SpaceBefore:   Warning,     Prose,    punctuation::space_before;
    Ending:        Warning,     Prose,    punctuation::changed_ending;
    Quotes:        Warning,     Prose,    punctuation::quotes;
    Dashes:        Warning,     Prose,    punctuation::dashes;
    Spelling:      Warning,     Text,     wording::spelling;
}

impl Check {
    pub fn blocks(self) -> bool {
        matches!(self.severity(), Severity::Limit | Severity::Error)
    }

    pub fn is_dismissible(self) -> bool {
        self.severity() != Severity::Limit
    }

    /// The key of its dismissal on a line.
    pub fn dismissal(self, line: &Line) -> Key {
        Dismissal::line_key(&line.id, &self.name())
    }

    /// The name in JSON and on the command line.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}

/// A translation, with what the checks need to judge it.
struct Subject<'a> {
    checker: &'a run::Checker<'a>,
    position: usize,
    line: &'a Line,
    source: Marked<'a>,
    text: Marked<'a>,
    terms: std::cell::OnceCell<Vec<crate::glossary::Use<'a>>>,
}

/// What a check found, where (in bytes of the translation), and the whole text with it put right.
struct Finding {
    issue: Issue,
    ranges: Vec<Range<usize>>,
    fix: Option<String>,
}

impl Finding {
    fn new(issue: Issue, ranges: impl IntoIterator<Item = Range<usize>>) -> Self {
        Self { issue, ranges: ranges.into_iter().collect(), fix: None }
    }

    fn fix(self, fix: impl Into<Option<String>>) -> Self {
        Self { fix: fix.into(), ..self }
    }
}

/// `text` with each of `ranges`, which are in order, replaced.
fn rewrite(text: &str, ranges: &[Range<usize>], with: impl Fn(&str) -> String) -> String {
    rewrite_each(text, ranges.iter().map(|range| (range.clone(), with(&text[range.clone()]))))
}

fn rewrite_each(text: &str, edits: impl IntoIterator<Item = (Range<usize>, impl AsRef<str>)>) -> String {
    let (mut out, mut written) = (String::new(), 0);
    for (range, new) in edits {
        out.extend([&text[written..range.start], new.as_ref()]);
        written = range.end;
    }
    out + &text[written..]
}
