//! Joining the history of [fragments](Fragments), which Sova 0.1.0 translated one by one, into that of their messages.
//!
//! Each revision of a fragment gives one of every message that has it, and that one has seen it. So the fragments still
//! to be joined are those that are heads, and the ids are derived so that every copy makes the same revisions.

use std::collections::BTreeMap;
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use sova_games::missing::fragments::{Fragments, Whole};
use sova_games::{Key, Record, with_lf};

use super::places::follow;
use super::receive::latest;
use super::{Id, Placement, Revision, View, derived_id};
use crate::baseline::unpack;
use crate::checks::Dismissal;
use crate::store::blobs::{self, Hash};
use crate::store::revisions;
use crate::{Project, Result, State, Work};

/// A revision of a fragment, with its work as that reads in this build.
struct Step {
    revision: Arc<Revision>,
    work: Work,
}

impl Project {
    /// Whether THE MISSING's lines are still the fragments that Sova 0.1.0 read. [`Self::update`] joins them.
    pub fn is_in_fragments(&self) -> bool {
        self.content.baseline.fragments
    }

    /// The catalogues of fragments that this copy has.
    pub(crate) fn fragment_catalogs(&self) -> Vec<Hash> {
        let mut all =
            Vec::from_iter(self.content.supplies.places.iter().filter(|(_, it)| it.fragments).map(|it| *it.0));
        all.sort_unstable();
        all
    }

    /// The revisions of whole messages that follow from those of `offered` which are about fragments.
    pub(super) fn joined(&self, view: View, offered: &[Arc<Revision>]) -> Result<Vec<Arc<Revision>>> {
        let offered: Vec<_> = offered.iter().filter(|it| view.is_fragment(it)).cloned().collect();
        if offered.is_empty() {
            return Ok(Vec::new());
        }
        let (fragments, mut all) = (self.fragments()?, Vec::new());
        self.fragment_catalogs()
            .into_iter()
            .try_for_each(|it| self.store.sql(|db| revisions::of_catalog(db, it).map(|it| all.extend(it))))?;
        let stored: HashSet<Id> = all.iter().map(|it| it.id).collect();
        // Those that a message has seen are no heads, and have been joined already.
        let mut due = latest(&offered);
        due.retain(|id| !stored.contains(id) || self.content.heads.0.contains_key(id));
        let mut met = stored;
        all.extend(offered.into_iter().filter(|it| met.insert(it.id)));

        let (places, mut placements) = (fragments.places(), HashMap::new());
        let mut records: BTreeMap<(usize, String, String), Vec<Step>> = BTreeMap::new();
        for revision in all {
            let Some(catalog) = revision.catalog else { continue };
            if !placements.contains_key(&catalog) {
                let brought = view.extra.blobs.get(&catalog).cloned();
                let (lines, _) = self.store.sql(|db| unpack(&brought.map_or_else(|| blobs::get(db, catalog), Ok)?))?;
                placements.insert(catalog, Placement::new(&lines, &fragments.lines));
            }
            let Some((id, was)) = placements[&catalog].find(&revision.key.line) else { continue };
            let Some(&at) = places.get(id) else { continue };
            let work = if revision.key.kind == Work::KIND { revision.work() } else { Work::default() };
            let work = was.into_iter().fold(work, |work, was| follow(work, was, &fragments.lines[at].source));
            let steps = records.entry((at, revision.key.kind.clone(), revision.key.name.clone())).or_default();
            steps.push(Step { revision, work });
        }

        let is_due = |steps: &[Step]| steps.iter().any(|step| due.contains(&step.revision.id));
        let (joiner, mut made) = (Joiner { project: self, fragments: &fragments }, Vec::new());
        for whole in &fragments.wholes {
            let mut parts = whole.parts.clone();
            parts.sort_unstable();
            parts.dedup();
            let of_part = |part: usize| Some((part, &records.get(&(part, Work::KIND.to_owned(), String::new()))?[..]));
            let tracks: Vec<_> = parts.into_iter().filter_map(of_part).collect();
            if tracks.iter().any(|(_, steps)| is_due(steps)) {
                made.extend(joiner.replay(whole, Work::line_key(&self.lines()[whole.line].id, ""), &tracks));
            }
        }
        for ((part, kind, _), steps) in records.iter().filter(|(key, steps)| key.1 != Work::KIND && is_due(steps)) {
            for (whole, key) in fragments.heirs(*part, &steps[0].revision.key, self.lines()) {
                // A dismissal is of one text, and says nothing of a longer one.
                if kind != Dismissal::KIND || whole.parts.len() == 1 {
                    made.extend(joiner.replay(whole, key, &[(*part, steps)]));
                }
            }
        }
        Ok(made)
    }
}

struct Joiner<'a> {
    project: &'a Project,
    fragments: &'a Fragments<'a>,
}

impl Joiner<'_> {
    /// The revisions of one record of a message, from each fragment's, in the order of their times.
    fn replay(&self, whole: &Whole, key: Key, tracks: &[(usize, &[Step])]) -> Vec<Arc<Revision>> {
        let mut order = Vec::new();
        for (track, (_, steps)) in tracks.iter().enumerate() {
            // A clock that was set back does not put a revision before its parent.
            let times =
                steps.iter().scan(i64::MIN, |time, it| Some(it.revision.by.time.max(*time)).inspect(|it| *time = *it));
            order.extend(times.zip(*steps).map(|(time, step)| (time, track, step)));
        }
        order.sort_by_key(|(time, ..)| *time);

        // What tells this message from the others that have its fragments, in any build.
        let source = &self.project.lines()[whole.line].source;
        let alike = self.fragments.holders(whole.parts[0]).filter(|it| self.project.lines()[it.line].source == *source);
        let name = (source, alike.filter(|it| it.line < whole.line).count());
        let (mut now, mut made) = (vec![None::<(&Step, Arc<Revision>)>; tracks.len()], Vec::new());
        let mut heirs: HashMap<Id, Arc<Revision>> = HashMap::new();
        for (_, track, step) in order {
            let old = &step.revision;
            now[track] = None;
            let others: Vec<Id> = now.iter().flatten().map(|(step, _)| step.revision.id).collect();
            let value = if key.kind != Work::KIND {
                old.value.clone()
            } else {
                let work_of = |part: usize| match tracks.iter().position(|it| it.0 == part)? {
                    at if at == track => Some(&step.work),
                    at => Some(&now[at].as_ref()?.0.work),
                };
                self.work(whole, work_of).value().map(|value| value.json)
            };
            let mut parents: Vec<&Revision> = old.seen.iter().filter_map(|id| heirs.get(id)).map(|it| &**it).collect();
            parents.extend(now.iter().flatten().map(|(_, heir)| &**heir));
            let credited =
                Vec::from_iter(made.last().into_iter().map(|it: &Arc<Revision>| &**it).filter(|_| tracks.len() > 1));
            let mut new = Revision {
                id: derived_id(&(old.id, name, others)),
                catalog: Some(self.project.content.catalog_of(whole.line)),
                key: key.clone(),
                value,
                blob: old.blob,
                by: old.by.clone(),
                ..Revision::default()
            }
            .credited(&[&credited[..], &parents].concat())
            .after(&parents);
            let unmet = old.covered().filter(|id| !heirs.contains_key(id));
            new.seen.extend(unmet.map(|id| derived_id(&(id, name, [0; 0]))).chain([old.id]));
            let new = Arc::new(new);
            heirs.insert(old.id, new.clone());
            now[track] = Some((step, new.clone()));
            made.push(new);
        }
        made
    }

    fn work<'a>(&self, whole: &Whole, work_of: impl Fn(usize) -> Option<&'a Work>) -> Work {
        let works = || whole.parts.iter().filter_map(|&part| work_of(part));
        if works().all(|work| work.text.is_none()) {
            return Work::default();
        }
        let states = self
            .fragments
            .worded(whole)
            .into_iter()
            .map(|part| work_of(part).map_or(State::Untranslated, |it| it.state));
        let outdated = || self.fragments.join(whole, |part| work_of(part)?.outdated.as_deref());
        Work {
            text: Some(with_lf(&self.fragments.join(whole, |part| work_of(part)?.text.as_deref())).into()),
            state: State::least(states).max(State::Draft),
            outdated: works().any(|work| work.outdated.is_some()).then(outdated),
        }
    }
}
