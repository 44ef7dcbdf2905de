//! Undo and redo.
//!
//! Taking back an edit is a decision like any other, so it adds a revision and teammates follow it. Taking back an import
//! or a settlement that has not left this copy removes it instead: that says nothing about other people's work.

use sova_model::Result;

use crate::change::{Edit, Edits};
use crate::history::{Slot, Supplies, View};
use crate::store::outlets::Outlet;
use crate::store::{blobs, changes, revisions};
use crate::{Change, ChangeKind, Project, builds};

pub fn undo(project: &mut Project) -> Result<Option<Change>> {
    revert_found(project, changes::to_undo)
}

/// Takes back one change, even if others have followed. Records that have changed again since are left alone.
pub fn undo_change(project: &mut Project, change: u32) -> Result<Option<Change>> {
    revert_found(project, |_| Ok(Some(change.into())))
}

/// Goes back to the build that the project followed before its latest update. Work done since is kept.
pub fn undo_update(project: &mut Project) -> Result<Option<Change>> {
    revert_found(project, changes::latest_update)
}

pub fn is_in_force(project: &Project, change: u32) -> bool {
    project.store.sql(|db| changes::in_force(db, change.into())).is_ok_and(|it| it.is_some())
}

pub fn can_undo_update(project: &Project) -> bool {
    project.store.sql(changes::latest_update).is_ok_and(|update| update.is_some())
}

pub fn redo(project: &mut Project) -> Result<Option<Change>> {
    builds::keeping_to_the_game(project, |project| {
        let Some((undo, kind)) = project.store.sql(changes::to_redo)? else { return Ok(None) };
        Ok(revert(project, ChangeKind::Redo, undo)?.map(|change| Change { kind, ..change }))
    })
}

fn revert_found(
    project: &mut Project,
    find: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<Option<i64>>,
) -> Result<Option<Change>> {
    builds::keeping_to_the_game(project, |project| match project.store.sql(find)? {
        Some(change) => revert(project, ChangeKind::Undo, change),
        None => Ok(None),
    })
}

fn revert(project: &mut Project, how: ChangeKind, target: i64) -> Result<Option<Change>> {
    let Some(old) = project.store.sql(|db| changes::in_force(db, target))? else { return Ok(None) };
    project.typing = None;
    let change = project.store.sql(|db| changes::add(db, how, old.left.as_ref().map(|_| &project.content.baseline)))?;
    project.store.sql(|db| changes::mark_reverted(db, change, target))?;
    let moved = project.store.sql(|db| match (old.kind, old.target) {
        (ChangeKind::Import | ChangeKind::Settle, _) => revisions::shelve(db, target, Outlet::Team.sent(db)?.seq),
        (_, Some(undone)) => revisions::unshelve(db, undone),
        _ => Ok(0),
    })?;
    if moved > 0 {
        project.reload_ahead()?;
    }
    let edits = reversal(project, target)?;
    let touched = project.record(Some(change), edits)?;
    let done = project.describe(change, old.kind, &touched);
    if let Some(baseline) = old.left {
        project.move_to(baseline)?;
    }
    Ok(Some(Change { records: done.records + moved as u32, ..done }))
}

/// Puts back what a change replaced, wherever that change's value is still shown.
fn reversal(project: &Project, change: i64) -> Result<Edits> {
    let mut effects = indexmap::IndexMap::<Slot, _, hashbrown::DefaultHashBuilder>::default();
    let blobs = project.store.sql(|db| {
        for (before, after) in revisions::of_change(db, change)? {
            let Some(slot) = project.content.view().slot(&after) else { continue };
            match effects.get_mut(&slot) {
                Some((_, last)) => *last = after,
                None => {
                    _ = effects.insert(slot, (before.map(|it| revisions::at(db, it)).transpose()?.flatten(), after))
                }
            }
        }
        blobs::get_all(
            db,
            effects.values().flat_map(|(before, after)| before.iter().chain([after])).filter_map(|it| it.blob),
        )
    })?;
    let view = View { content: &project.content, extra: &Supplies { blobs, ..Supplies::default() } };
    let standing = effects.into_iter().filter(|(slot, (_, after))| project.value_in(slot) == view.value(after));
    let back = |(slot, (like, _)): (Slot, (Option<_>, _))| {
        (slot, Edit { value: like.as_deref().and_then(|it| view.value(it)), seen: None, like })
    };
    let mut edits = standing.map(back).collect();
    project.drop_idle(&mut edits);
    Ok(edits)
}
