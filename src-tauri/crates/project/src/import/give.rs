//! Making revisions of the rows that say something, and of their linked repeats.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;
use sova_exchange::matching::Match;
use sova_exchange::{Named, Print, Row};
use sova_model::{Result, State, Work};

use super::base::shown;
use super::judge::Verdict;
use super::plan::Plan;
use crate::history::{self, Id, Revision, Slot, derived_id};
use crate::store::revisions::{self, Acquaintance};
use crate::{Project, links};

impl Plan {
    /// Gives the positions of the repeats that follow a row.
    pub(super) fn give(
        &mut self,
        project: &Project,
        rows: &[Row],
        found: &[Match],
        verdicts: &[Verdict],
    ) -> Result<HashSet<usize>> {
        let placed =
            rows.iter().zip(found).zip(verdicts).filter_map(|((row, at), it)| Some((row, *at.as_ref().ok()?, it)));
        let placed: Vec<(&Row, usize, &Verdict)> = placed.collect();
        let revision = |&(row, at, verdict): &(&Row, usize, &Verdict)| match verdict {
            Verdict::Relay(work, named) => Ok(Some(self.of_work(project, at, work, named.clone()))),
            Verdict::Decide(work, parents) => {
                self.decision(project, (row, row.id.as_ref()), at, work, parents).map(Some)
            }
            _ => Ok(None),
        };
        let made: Vec<_> = placed.par_iter().with_min_len(1024).map(revision).collect::<Result<_>>()?;

        // A row speaks for its line's linked repeats, unless the file has a word of its own for them.
        let speaks = |(row, _, verdict): &&(&Row, usize, &Verdict)| match verdict {
            Verdict::Decide(..) | Verdict::Relay(..) => true,
            Verdict::Unchanged => row.base.as_ref().is_none_or(|base| !base.had(&row.translation)),
            _ => false,
        };
        let mut spoken: HashSet<usize> = placed.iter().filter(speaks).map(|(_, at, _)| *at).collect();
        let (mut given, mut followed) = (Vec::new(), HashSet::new());
        for ((row, at, verdict), revision) in placed.into_iter().zip(made) {
            let Some(revision) = revision else { continue };
            if let (Verdict::Decide(work, _), others @ [_, ..]) = (verdict, &links::linked(project, at)[..])
                && !is_past(project, revision.id)?
            {
                let applies = shown(project, at).iter().all(|head| revision.seen.contains(&head.id));
                let may_follow =
                    |other: &&usize| work.state != State::Machine || project.work()[**other].state < State::Draft;
                for &other in others.iter().filter(may_follow).filter(|other| spoken.insert(**other)) {
                    let parents = if applies { shown(project, other) } else { Vec::new() };
                    given.push((other, row, self.decision(project, (row, None), other, work, &parents)?));
                    followed.insert(other);
                }
            }
            given.push((at, row, revision));
        }
        given.sort_by_key(|(at, ..)| *at);
        self.places.extend(given.iter().map(|(_, row, revision)| (revision.id, row.place.clone())));
        self.incoming.revisions.extend(given.into_iter().map(|(.., revision)| revision));
        Ok(followed)
    }

    /// One row gives one revision, whenever and wherever it is imported, so importing it again undoes nothing. A row with
    /// no base is new each time that its line has moved on. `name` is the id that the file gives the line.
    fn decision(
        &self,
        project: &Project,
        (row, name): (&Row, Option<&String>),
        at: usize,
        work: &Work,
        parents: &[Named],
    ) -> Result<Arc<Revision>> {
        let (line, showing) = (&project.lines()[at], project.content.shown(&Slot::Work(at)).map(|it| it.revision.id));
        let parent = |it: &Named| Revision { id: it.id, seen: it.seen.clone(), ..Revision::default() };
        let seen = Revision::default().after(&Vec::from_iter(&Vec::from_iter(parents.iter().map(parent)))).seen;
        let origin = match &row.base {
            Some(base) => (name.unwrap_or(&line.id), base.source, None),
            None => (&line.id, Print::of(&line.source), showing),
        };
        let mut id = derived_id(&(origin, work, &seen));
        // A row that has said something else in between, and now says this again, has been decided anew.
        if showing.is_some_and(|it| !seen.contains(&it)) && is_past(project, id)? {
            match history::last_where(project, at, |it| it.via == self.via && it.seen == seen)? {
                Some(last) if last.work() == *work => id = last.id,
                Some(last) => id = derived_id(&(id, last.id)),
                None => {}
            }
        }
        Ok(self.of_work(project, at, work, Named { id, replaced: 0, seen }))
    }

    fn of_work(&self, project: &Project, at: usize, work: &Work, Named { id, replaced, seen }: Named) -> Arc<Revision> {
        let showing = project.content.shown(&Slot::Work(at)).map(|head| &*head.revision);
        let credited = Vec::from_iter(showing.filter(|it| seen.contains(&it.id)));
        Arc::new(
            Revision { replaced, seen, ..self.revision(project, id, &Slot::Work(at), &work.value()) }
                .credited(&credited),
        )
    }
}

/// Whether this copy has had a revision, and it has been replaced.
fn is_past(project: &Project, id: Id) -> Result<bool> {
    let is_new = project.store.sql(|db| revisions::acquaintance(db, id))? == Acquaintance::New;
    Ok(!is_new && !project.content.heads.0.contains_key(&id))
}
