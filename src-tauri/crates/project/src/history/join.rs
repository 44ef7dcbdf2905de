//! Joining the history of [fragments](Fragments), which Sova 0.1.0 translated one by one, into that of their messages.
//!
//! Each revision of a fragment gives one of every message that has it, and that one has seen it. So the fragments still
//! to be joined are those that are heads, and the ids are derived so that every copy makes the same revisions.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use sova_model::{Fragments, Key, Record, Result, State, Whole, Work, with_lf};

use super::places::follow;
use super::receive::latest;
use super::{Id, Placement, Revision, View, derived_id};
use crate::baseline::unpack;
use crate::store::blobs;
use crate::store::revisions::{self, Acquaintance};
use crate::{Dismissal, Project};

/// A revision of a fragment, with its work as that reads in this build.
struct Step {
    revision: Arc<Revision>,
    work: Work,
}

/// One record of one fragment.
#[derive(Default)]
struct Track {
    /// Parents first.
    steps: Vec<Step>,
    /// The ids of those that the offering copy shows: one, unless it has a conflict there.
    tips: Vec<Id>,
}

impl Track {
    /// The steps that lead to its `nth` tip, or to its last.
    fn leading_to(&self, nth: usize) -> Vec<&Step> {
        let mut wanted: HashSet<Id> = self.tips.get(nth).or(self.tips.last()).copied().into_iter().collect();
        let mut steps = Vec::new();
        for step in self.steps.iter().rev() {
            if wanted.contains(&step.revision.id) {
                wanted.extend(&step.revision.seen);
                steps.push(step);
            }
        }
        steps.reverse();
        steps
    }
}

/// The revisions of fragments that this copy has, catalogue by catalogue.
pub(crate) fn fragment_revisions(project: &Project) -> Result<Vec<Arc<Revision>>> {
    let catalogs = project.content.supplies.places.iter().filter(|(_, it)| it.fragments).map(|(hash, _)| *hash);
    let mut all = Vec::new();
    for catalog in BTreeSet::from_iter(catalogs) {
        all.extend(project.store.sql(|db| revisions::of_catalog(db, catalog))?);
    }
    Ok(all)
}

/// The revisions of whole messages that follow from those of `offered` which are about fragments. `offered` is one
/// copy's history, and is joined on its own: mixing two would make messages that nobody wrote or saw.
pub(super) fn joined(project: &Project, view: View, offered: &[Arc<Revision>]) -> Result<Vec<Arc<Revision>>> {
    let theirs: Vec<_> = offered.iter().filter(|it| view.is_fragment(it)).cloned().collect();
    if theirs.is_empty() {
        return Ok(Vec::new());
    }
    // Those that a message has seen, there or here, have been joined already.
    let (unseen, mut due) = (latest(offered), HashSet::new());
    for id in theirs.iter().map(|it| it.id).filter(|id| unseen.contains(id)) {
        let is_new = project.store.sql(|db| revisions::acquaintance(db, id))? == Acquaintance::New;
        due.extend((is_new || project.content.heads.0.contains_key(&id)).then_some(id));
    }
    if due.is_empty() {
        return Ok(Vec::new());
    }
    let fragments = project.fragments()?;
    let records = tracks(project, view, &fragments, theirs)?;

    let is_due = |track: &Track| track.tips.iter().any(|id| due.contains(id));
    let (joiner, mut made) = (Joiner { project, fragments: &fragments }, Vec::new());
    let mut join = |whole: &Whole, key: Key, tracks: &[(usize, &Track)]| {
        for nth in 0..tracks.iter().map(|(_, track)| track.tips.len()).max().unwrap_or_default() {
            let steps: Vec<_> = tracks.iter().map(|(part, track)| (*part, track.leading_to(nth))).collect();
            made.extend(joiner.replay(whole, &key, &steps));
        }
    };
    for whole in &fragments.wholes {
        let of_part = |part: usize| Some((part, records.get(&(part, Work::KIND.to_owned(), String::new()))?));
        let tracks: Vec<_> = BTreeSet::from_iter(whole.parts.iter().copied()).into_iter().filter_map(of_part).collect();
        if tracks.iter().any(|(_, track)| is_due(track)) {
            join(whole, Work::line_key(&project.lines()[whole.line].id, ""), &tracks);
        }
    }
    for ((part, kind, _), track) in records.iter().filter(|(key, track)| key.1 != Work::KIND && is_due(track)) {
        for (whole, key) in fragments.heirs(*part, &track.steps[0].revision.key, project.lines()) {
            // A dismissal is of one text, and says nothing of a longer one.
            if kind != Dismissal::KIND || whole.parts.len() == 1 {
                join(whole, key, &[(*part, track)]);
            }
        }
    }
    Ok(made)
}

/// The history of each record that this build has a fragment for, by that fragment and the record's kind and name.
fn tracks(
    project: &Project,
    view: View,
    fragments: &Fragments,
    theirs: Vec<Arc<Revision>>,
) -> Result<BTreeMap<(usize, String, String), Track>> {
    let (tips, mut all) = (latest(&theirs), fragment_revisions(project)?);
    let mut met: HashSet<Id> = all.iter().map(|it| it.id).collect();
    all.extend(theirs.into_iter().filter(|it| met.insert(it.id)));

    let (places, mut placements, mut records) = (fragments.places(), HashMap::new(), BTreeMap::<_, Track>::new());
    for revision in all {
        let Some(catalog) = revision.catalog else { continue };
        if !placements.contains_key(&catalog) {
            let brought = view.extra.blobs.get(&catalog).cloned();
            let (lines, _) = project.store.sql(|db| unpack(&brought.map_or_else(|| blobs::get(db, catalog), Ok)?))?;
            placements.insert(catalog, Placement::new(&lines, &fragments.lines));
        }
        let Some((id, was)) = placements[&catalog].find(&revision.key.line) else { continue };
        let Some(&at) = places.get(id) else { continue };
        let work = if revision.key.kind == Work::KIND { revision.work() } else { Work::default() };
        let work = was.into_iter().fold(work, |work, was| follow(work, was, &fragments.lines[at].source));
        let track = records.entry((at, revision.key.kind.clone(), revision.key.name.clone())).or_default();
        track.tips.extend(tips.get(&revision.id));
        track.steps.push(Step { revision, work });
    }
    Ok(records)
}

struct Joiner<'a> {
    project: &'a Project,
    fragments: &'a Fragments<'a>,
}

impl Joiner<'_> {
    /// The revisions of one record of a message, from each fragment's, in the order of their times.
    fn replay(&self, whole: &Whole, key: &Key, tracks: &[(usize, Vec<&Step>)]) -> Vec<Arc<Revision>> {
        let mut order = Vec::new();
        for (track, (_, steps)) in tracks.iter().enumerate() {
            // A clock that was set back does not put a revision before its parent.
            let times =
                steps.iter().scan(i64::MIN, |time, it| Some(it.revision.by.time.max(*time)).inspect(|it| *time = *it));
            order.extend(times.zip(steps).map(|(time, step)| (time, track, *step)));
        }
        order.sort_by_key(|(time, ..)| *time);

        // What tells this message from the others that have its fragments, in any build.
        let source = &self.project.lines()[whole.line].source;
        let alike = self.fragments.holders(whole.parts[0]).filter(|it| self.project.lines()[it.line].source == *source);
        let name = (source, alike.filter(|it| it.line < whole.line).count());
        let (mut now, mut made) = (vec![None::<&Work>; tracks.len()], Vec::<Arc<Revision>>::new());
        let mut heirs: HashMap<Id, Arc<Revision>> = HashMap::new();
        for (_, track, Step { revision: old, work }) in order {
            now[track] = Some(work);
            let work_of = |part: usize| now[tracks.iter().position(|it| it.0 == part)?];
            let is_work = key.kind == Work::KIND;
            let value = if is_work { self.work(whole, work_of).value().map(|it| it.json) } else { old.value.clone() };
            let mut parents: Vec<&Revision> = old.seen.iter().filter_map(|id| heirs.get(id)).map(|it| &**it).collect();
            // While one fragment has all the history, the message's has the same shape. After that it is one line.
            let (id, mut seen) = if now.iter().flatten().count() == 1 {
                let heir = |id: Id| derived_id(&(id, name));
                (heir(old.id), old.covered().map(heir).collect())
            } else {
                parents.splice(..0, made.last().map(|it| &**it));
                let seen = Revision::default().after(&parents).seen;
                (derived_id(&(old.id, name, &seen)), seen)
            };
            seen.push(old.id);
            let (catalog, by) = (Some(self.project.content.catalog_of(whole.line)), old.by.clone());
            let new =
                Revision { id, seen, catalog, key: key.clone(), value, blob: old.blob, by, ..Revision::default() };
            let new = Arc::new(new.credited(&parents));
            heirs.insert(old.id, new.clone());
            made.push(new);
        }
        made
    }

    fn work<'a>(&self, whole: &Whole, work_of: impl Fn(usize) -> Option<&'a Work>) -> Work {
        let works = || whole.parts.iter().filter_map(|&part| work_of(part));
        if works().all(|work| work.text.is_none()) {
            return Work::default();
        }
        let states = whole.worded.iter().copied().map(|part| work_of(part).map_or(State::Untranslated, |it| it.state));
        let outdated = || whole.join(|part| work_of(part)?.outdated.as_deref());
        Work {
            text: Some(with_lf(&whole.join(|part| work_of(part)?.text.as_deref())).into()),
            state: State::least(states).max(State::Draft),
            outdated: works().any(|work| work.outdated.is_some()).then(outdated),
        }
    }
}
