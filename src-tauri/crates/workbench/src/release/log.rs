//! The releases that a project remembers. They are records, so a team shares them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_install::patch::PatchInfo;
use sova_model::{Digest, Key, Record, Result, Snapshot, Value};
use sova_project::Project;
use specta::Type;

use super::changes::{Changes, Contents, Tally};
use super::{ReleaseOptions, System, lacking_installers, leaflets};

/// The last two have their [`Contents`] for a blob. Earlier ones lose it, as nothing is compared with them any more.
#[derive(Clone, Debug, Serialize, Deserialize, Type)]
#[serde(rename = "ReleaseRecord", rename_all = "camelCase")]
pub struct Release {
    /// One more than the last that its author knew of.
    pub number: u32,
    pub name: String,
    pub version: String,
    pub credits: String,
    pub notes: String,
    pub approved_only: bool,
    pub author: String,
    /// RFC 3339.
    pub time: String,
    /// How many of the `total` lines for translation have one.
    pub translated: u32,
    pub total: u32,
    /// Since the release before. The first has none.
    pub tally: Option<Tally>,
}

impl Record for Release {
    const KIND: &'static str = "release";
}

impl Release {
    pub fn title(&self) -> String {
        format!("{} {}", self.name, self.version).trim().to_owned()
    }
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct PastRelease {
    pub release: Release,
    pub announcement: String,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct ReleaseLog {
    /// Newest first.
    pub past: Vec<PastRelease>,
    /// What the next release starts from.
    pub next: ReleaseOptions,
    /// The systems for which this Sova has no installer.
    pub lacking: Vec<System>,
}

pub fn release_log(project: &Project) -> ReleaseLog {
    let log = Log::of(project);
    let first = ReleaseOptions { name: project.name(), version: log.version(true), ..ReleaseOptions::default() };
    let next = match log.last().cloned() {
        Some(Release { name, credits, approved_only, .. }) => ReleaseOptions { name, credits, approved_only, ..first },
        None => first,
    };
    let past = log.releases().rev().map(|release| PastRelease {
        announcement: leaflets::announcement(project.language(), project.title(), release),
        release: release.clone(),
    });
    ReleaseLog { past: past.collect(), next, lacking: lacking_installers() }
}

/// With its last number raised: `1.9` gives `1.10`, `v2 beta` gives `v3 beta`, and `demo` gives `demo 2`.
fn next_version(version: &str) -> String {
    let through = version.trim_end_matches(|c: char| !c.is_ascii_digit());
    let start = through.trim_end_matches(|c: char| c.is_ascii_digit());
    let (digits, end) = (&through[start.len()..], &version[through.len()..]);
    let raised = digits.parse::<u32>().map(|it| format!("{start}{:01$}{end}", u64::from(it) + 1, digits.len()));
    raised.unwrap_or_else(|_| format!("{version} 2"))
}

struct Entry {
    key: Key,
    release: Release,
    contents: Option<Arc<[u8]>>,
}

pub(super) struct Log {
    /// Oldest first.
    entries: Vec<Entry>,
    /// The one whose place the next release takes.
    replaced: Option<Key>,
}

impl Log {
    pub fn of(project: &Project) -> Self {
        let all = project.records().all::<Release>();
        let entry = |(key, release, value): (&Key, _, &Value)| Entry {
            key: key.clone(),
            release,
            contents: value.bytes().cloned(),
        };
        let mut entries = Vec::from_iter(all.map(entry));
        entries.sort_by_cached_key(|it| (it.release.number, it.release.time.clone()));
        Self { entries, replaced: None }
    }

    pub fn releases(&self) -> impl DoubleEndedIterator<Item = &Release> {
        self.entries.iter().map(|entry| &entry.release)
    }

    pub fn last(&self) -> Option<&Release> {
        self.releases().next_back()
    }

    /// The version of the next release, if nobody names one.
    pub fn version(&self, has_changed: bool) -> String {
        match self.last() {
            None => "1.0".into(),
            Some(last) if has_changed => next_version(&last.version),
            Some(last) => last.version.clone(),
        }
    }

    pub fn without_last(&mut self) -> &Self {
        self.replaced = self.entries.pop().map(|entry| entry.key);
        self
    }

    /// From the last release to one of `texts`.
    pub fn changes(&self, project: &Project, texts: &[Option<&str>]) -> Changes {
        let stored = self.entries.iter().rev().find_map(|it| serde_json::from_slice(it.contents.as_ref()?).ok());
        Contents::changes(&stored.unwrap_or_default(), project, texts)
    }

    pub fn next(
        &self,
        project: &Project,
        shipped: Snapshot,
        info: &PatchInfo,
        options: &ReleaseOptions,
        tally: Tally,
    ) -> Release {
        let counted = || shipped.rows().filter(|(line, _)| line.counted);
        Release {
            number: self.last().map_or(1, |it| it.number.saturating_add(1)),
            name: info.name.clone(),
            version: info.version.clone(),
            credits: info.credits.clone(),
            notes: options.notes.trim().to_owned(),
            approved_only: options.approved_only,
            author: project.machine().author(),
            time: jiff::Timestamp::now().to_string(),
            translated: counted().filter(|(_, work)| work.current().is_some()).count() as u32,
            total: counted().count() as u32,
            tally: self.last().map(|_| tally),
        }
    }

    pub fn add(self, project: &mut Project, release: &Release, contents: &Contents) -> Result<()> {
        let value = Value::of(release).with_blob(serde_json::to_vec(contents).expect("contents are plain data"));
        // A name of its own, so that two people who release at once are not in conflict.
        let mut name = Digest::default();
        name.add(&[value.json.as_bytes()]);
        project.note(|draft| {
            self.replaced.into_iter().for_each(|key| draft.put(key, None));
            for entry in self.entries.into_iter().rev().skip(1).filter(|it| it.contents.is_some()) {
                draft.set(entry.key, &entry.release);
            }
            draft.put(Release::key(&name.hex()), Some(value));
        })
    }
}
