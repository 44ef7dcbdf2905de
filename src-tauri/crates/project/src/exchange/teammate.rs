//! Merging another copy of the project, record by record, from the revision that both copies share.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use sova_games::{Key, Record, Task, Value};

use super::base::Print;
use super::error::ExchangeError;
use super::matching::locate;
use super::plan::Plan;
use super::row::{Place, Reason, Row};
use super::three_way::{Past, Verdict};
use crate::store::ancestry::{self, Ancestry, Revision};
use crate::{Draft, Project, Result, State, Work};

pub(super) struct Teammate {
    project: Project,
    ancestry: Ancestry,
    /// Their key for each of ours. The two differ when the copies follow different builds of the game.
    keys: HashMap<Key, Key>,
}

impl Teammate {
    /// Gives a record a value, and takes in the teammate's history of it.
    pub fn merge(&self, draft: &mut Draft, key: &Key, value: Option<Value>) -> Result<()> {
        let revisions = self.ancestry.of(&self.keys[key]);
        draft.project.store.sql(|db| {
            let adopt = |theirs: &_| revisions.iter().rev().try_for_each(|it| ancestry::adopt(db, theirs, key, it));
            Ok(self.project.store.sql(adopt))
        })??;
        draft.merge(key.clone(), value, revisions[0].id);
        Ok(())
    }
}

impl Plan {
    pub(super) fn add_project(&mut self, project: &mut Project, folder: &Path, task: &Task) -> Result<()> {
        let other = Project::peek(project.machine(), folder)?;
        if other.kind() != project.kind() {
            return Err(ExchangeError::OtherGame { file: self.file.clone() }.into());
        }
        // Between copies of one project, a change of language is merged like any other decision.
        if other.id() != project.id() {
            self.check_language(project, other.language())?;
        }
        let theirs = other.store.sql(|db| Ancestry::load(db, None))?;
        project.find_labels(theirs.keys().map(|key| key.line.as_str()), task)?;
        let mine = project.store.sql(|db| Ancestry::load(db, None))?;

        let row = |line: &sova_games::Line| Row {
            id: Some(line.id.clone()),
            source: (!line.source_pending()).then(|| line.source.clone()),
            ..Row::default()
        };
        let found = locate(project, &other.lines().iter().map(row).collect::<Vec<_>>());
        let mut their_keys: Vec<&Key> = theirs.keys().collect();
        their_keys
            .sort_by_cached_key(|&key| (key.kind != Work::KIND, &key.kind, other.find_position(&key.line), &key.name));

        let mut keys = HashMap::new();
        for their_key in their_keys {
            let value = other.value(their_key);
            let position = match other.find_position(&their_key.line).map(|at| &found[at]) {
                Some(Ok(at)) => Some(*at),
                None if their_key.line.is_empty() => None,
                Some(Err(reason)) if value.is_some() => {
                    self.reject_record(their_key, value, reason.clone());
                    continue;
                }
                _ => continue,
            };
            let line = position.map(|at| project.lines()[at].id.clone()).unwrap_or_default();
            let key = Key { line, ..their_key.clone() };
            // Two of their lines can be one line here, in another build.
            let first = keys.entry(key.clone()).or_insert_with(|| their_key.clone());
            if first != their_key {
                if value.is_some() && value != other.value(first) {
                    self.reject_record(their_key, value, Reason::Repeated);
                }
                continue;
            }
            if project.value(&key) == value {
                self.unchanged += u32::from(value.is_some());
                continue;
            }
            let (my_revisions, their_revisions) = (mine.of(&key), theirs.of(their_key));
            let known: HashSet<_> = my_revisions.iter().map(|it| it.id).collect();
            let common = their_revisions.iter().copied().find(|it| known.contains(&it.id));
            match position.filter(|_| key.kind == Work::KIND) {
                Some(at) => {
                    let base = common.and_then(|it| serde_json::from_str(it.json.as_deref()?).ok()).unwrap_or_default();
                    let their_line = &other.lines()[other.position(&their_key.line)?];
                    let pasts = [Past::of(&mine, &project.lines()[at]), Past::of(&theirs, their_line)];
                    let work = value.and_then(|value| value.parse()).unwrap_or_default();
                    self.add_work(project, at, merge_work(&base, &project.work()[at], work, &pasts));
                }
                None if is(common, value.as_ref()) => self.older += 1,
                None => {
                    let conflict = !is(common, project.records().value(&key));
                    self.step(project, key, value, conflict);
                }
            }
        }
        self.teammate = Some(Teammate { project: other, ancestry: theirs, keys });
        Ok(())
    }

    fn reject_record(&mut self, key: &Key, value: Option<Value>, reason: Reason) {
        let text = value.and_then(|value| value.parse::<Work>()?.text).unwrap_or_default();
        self.reject(Place::default(), Some(key.line.clone()), text, reason);
    }
}

/// Whether a revision holds a value. Before its first revision, a record holds none.
fn is(revision: Option<&Revision>, value: Option<&Value>) -> bool {
    let held = revision.and_then(|it| Some((it.json.as_ref()?, it.blob)));
    held == value.map(|it| (&it.json, it.blob.as_ref().map(|blob| blob.hash().to_be_bytes())))
}

/// The bookmark merges on its own. The state belongs to the text, and goes with it.
fn merge_work(base: &Work, mine: &Work, theirs: Work, [my_past, their_past]: &[Past; 2]) -> Verdict {
    let bookmark = if theirs.bookmark == base.bookmark { mine.bookmark } else { theirs.bookmark };
    let [base, kept, theirs] = [base.clone(), mine.clone(), theirs].map(|work| Work { bookmark, ..work });
    // Copies that swapped files rather than folders share texts and no revisions.
    let passed = |past: &Past, work: &Work| {
        work.text != base.text && work.text.as_deref().is_some_and(|text| past.age(Print::of(text)).is_some())
    };
    let (they_lead, we_lead) = (passed(their_past, &kept), passed(my_past, &theirs));
    let take = if theirs == base || theirs == kept {
        false
    } else if kept == base {
        true
    } else if kept.text == theirs.text && kept.text != base.text {
        theirs.state > kept.state
    } else if theirs.text == base.text && kept.text != base.text {
        false
    } else if kept.text == base.text && theirs.text != base.text && kept.state != State::Approved {
        true
    } else if they_lead != we_lead && (we_lead || kept.state != State::Approved) {
        they_lead
    } else {
        return Verdict::Conflict(theirs);
    };
    let merged = if take { theirs } else { kept };
    if merged == *mine { Verdict::Older } else { Verdict::Take(merged) }
}
