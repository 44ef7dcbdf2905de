//! What players gain and lose between one release and the next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sova_model::matching::{Mark, Matching, fingerprint};
use sova_model::{Digest, Line, LineKind, Work};
use sova_project::Project;
use specta::Type;

/// What a release shipped.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Contents {
    /// The hashes of the game's files.
    build: Vec<String>,
    lines: Vec<Shipped>,
    extras: Extras,
}

/// A line's id, its file, its kind, whether it counted, its source's fingerprint, and its text.
#[derive(Serialize, Deserialize)]
struct Shipped(String, String, LineKind, bool, u64, String);

/// The digest of each record, by its key.
type Extras = BTreeMap<Extra, BTreeMap<String, String>>;

/// What a release holds besides text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename = "ReleaseExtra", rename_all = "camelCase")]
pub enum Extra {
    Pictures,
    Fonts,
    Layout,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ExtraChange {
    pub what: Extra,
    pub added: u32,
    pub changed: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename = "ReleaseTally")]
pub struct Tally {
    pub added: u32,
    pub changed: u32,
    /// Lines that had a translation, and that players will now see without one.
    pub lost: u32,
    /// Translations whose lines the game no longer has.
    pub gone: u32,
    pub extras: Vec<ExtraChange>,
}

#[derive(Clone, Debug, Default, Serialize, Type)]
#[serde(rename = "ReleaseChanges")]
pub struct Changes {
    pub tally: Tally,
    pub added: Vec<Difference>,
    pub changed: Vec<Difference>,
    pub lost: Vec<Difference>,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "ReleaseDifference")]
pub struct Difference {
    pub line: String,
    pub source: String,
    pub before: Option<String>,
    pub after: Option<String>,
    pub loss: Option<Loss>,
}

/// Why a line that was translated no longer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename = "ReleaseLoss", tag = "code", rename_all = "camelCase")]
pub enum Loss {
    LostCleared,
    LostReworded,
    LostSwitchedOff,
    LostToSource,
    /// It is not approved, or is a machine's.
    LostHeldBack,
}

sova_model::messages!(Loss);

impl Loss {
    fn of(line: &Line, work: &Work) -> Self {
        match work {
            Work { text: None, .. } => Self::LostCleared,
            Work { outdated: Some(_), .. } => Self::LostReworded,
            _ if line.is_switched_off() => Self::LostSwitchedOff,
            _ if work.shipped(line, false).is_none() => Self::LostToSource,
            _ => Self::LostHeldBack,
        }
    }
}

impl Extra {
    /// `None` for records that show only in which lines ship.
    fn of(kind: &str) -> Option<Self> {
        let named = [(Self::Pictures, &["picture"][..]), (Self::Fonts, &["font", "glyph"])];
        let named = named.into_iter().find(|(_, words)| words.iter().any(|word| kind.contains(word)));
        let is_switch = kind == <sova_model::Switch as sova_model::Record>::KIND;
        named.map(|(extra, _)| extra).or((!is_switch).then_some(Self::Layout))
    }
}

fn build_of(project: &Project) -> Vec<String> {
    project.origin().files.values().map(|file| file.hash().to_owned()).collect()
}

fn extras_of(project: &Project) -> Extras {
    let mut extras = Extras::new();
    for (extra, kind) in project.game().record_kinds().into_iter().filter_map(|kind| Some((Extra::of(kind)?, kind))) {
        for (key, value) in project.records().of_kind(kind) {
            let mut digest = Digest::default();
            digest.add_record(key, value);
            extras.entry(extra).or_default().insert(format!("{kind} {} {}", key.line, key.name), digest.hex());
        }
    }
    extras
}

impl Contents {
    pub fn of(project: &Project, texts: &[Option<&str>]) -> Self {
        let lines = project.lines().iter().zip(texts).filter_map(|(line, text)| {
            let (text, source) = ((*text)?.to_owned(), fingerprint(&line.source));
            Some(Shipped(line.id.clone(), line.file.clone(), line.kind, line.counted, source, text))
        });
        Self { build: build_of(project), lines: lines.collect(), extras: extras_of(project) }
    }

    /// From these to a release of `texts`, which may be for another build of the game.
    pub fn changes(&self, project: &Project, texts: &[Option<&str>]) -> Changes {
        let old = self.lines.iter().map(|&Shipped(ref id, ref file, kind, counted, source, _)| Mark {
            id,
            file,
            kind,
            counted,
            source: Some(source),
        });
        let (old, new) = (Vec::from_iter(old), Mark::all(project.lines()));
        let mut matching = Matching::by_source(&old, &new, self.build == build_of(project));
        matching.add_reworded(|_, _| 0.0);

        let (mut changes, mut earlier) = (Changes::default(), vec![None; texts.len()]);
        for (Shipped(.., text), target) in self.lines.iter().zip(matching.target) {
            match target {
                Some(at) => earlier[at] = Some(text.as_str()),
                None => changes.tally.gone += 1,
            }
        }
        for (((line, work), before), &after) in project.rows().zip(earlier).zip(texts) {
            let (list, count) = match (before, after) {
                _ if before == after => continue,
                (None, _) => (&mut changes.added, &mut changes.tally.added),
                (_, None) => (&mut changes.lost, &mut changes.tally.lost),
                _ => (&mut changes.changed, &mut changes.tally.changed),
            };
            *count += 1;
            list.push(Difference {
                line: line.id.clone(),
                source: line.source.clone(),
                before: before.map(Into::into),
                after: after.map(Into::into),
                loss: after.is_none().then(|| Loss::of(line, work)),
            });
        }
        changes.tally.extras = self.extra_changes(&extras_of(project));
        changes
    }

    fn extra_changes(&self, now: &Extras) -> Vec<ExtraChange> {
        let none = BTreeMap::new();
        let compare = |&what: &Extra| {
            let (old, new) = (self.extras.get(&what).unwrap_or(&none), now.get(&what).unwrap_or(&none));
            let kept = Vec::from_iter(new.iter().filter_map(|(key, digest)| Some(old.get(key)? == digest)));
            let changed = kept.iter().filter(|same| !**same).count() as u32;
            let (added, lost) = ((new.len() - kept.len()) as u32, (old.len() - kept.len()) as u32);
            (old != new).then_some(ExtraChange { what, added, changed, lost })
        };
        BTreeSet::from_iter(self.extras.keys().chain(now.keys())).into_iter().filter_map(compare).collect()
    }
}
