//! Undo and redo.
//!
//! Taking back an edit is a decision like any other, so it adds a revision and teammates follow it. Taking back an import
//! or a settlement that has not left this copy removes it instead: that says nothing about other people's work.

use sova_model::Result;

use crate::change::{Edit, Edits};
use crate::history::{Slot, Supplies, View};
use crate::store::outlets::Outlet;
use crate::store::{blobs, changes, revisions};
use crate::{Change, ChangeKind, Project};

impl Project {
    pub fn undo(&mut self) -> Result<Option<Change>> {
        self.revert_found(changes::to_undo)
    }

    /// Takes back one change, even if others have followed. Records that have changed again since are left alone.
    pub fn undo_change(&mut self, change: u32) -> Result<Option<Change>> {
        self.revert_found(|_| Ok(Some(change.into())))
    }

    /// Goes back to the build that the project followed before its latest update. Work done since is kept.
    pub fn undo_update(&mut self) -> Result<Option<Change>> {
        self.revert_found(changes::latest_update)
    }

    pub fn can_undo_update(&self) -> bool {
        self.store.sql(changes::latest_update).is_ok_and(|update| update.is_some())
    }

    pub fn redo(&mut self) -> Result<Option<Change>> {
        self.keeping_to_the_game(|project| {
            let Some((undo, kind)) = project.store.sql(changes::to_redo)? else { return Ok(None) };
            Ok(project.revert(ChangeKind::Redo, undo)?.map(|change| Change { kind, ..change }))
        })
    }

    fn revert_found(
        &mut self,
        find: impl FnOnce(&rusqlite::Connection) -> rusqlite::Result<Option<i64>>,
    ) -> Result<Option<Change>> {
        self.keeping_to_the_game(|project| match project.store.sql(find)? {
            Some(change) => project.revert(ChangeKind::Undo, change),
            None => Ok(None),
        })
    }

    fn revert(&mut self, how: ChangeKind, target: i64) -> Result<Option<Change>> {
        let Some(old) = self.store.sql(|db| changes::in_force(db, target))? else { return Ok(None) };
        self.typing = None;
        let change = self.store.sql(|db| changes::add(db, how, old.left.as_ref().map(|_| &self.content.baseline)))?;
        self.store.sql(|db| changes::mark_reverted(db, change, target))?;
        let moved = self.store.sql(|db| match (old.kind, old.target) {
            (ChangeKind::Import | ChangeKind::Settle, _) => revisions::shelve(db, target, Outlet::Team.sent(db)?.seq),
            (_, Some(undone)) => revisions::unshelve(db, undone),
            _ => Ok(0),
        })?;
        if moved > 0 {
            self.reload_ahead()?;
        }
        let edits = self.reversal(target)?;
        let touched = self.record(Some(change), edits)?;
        let done = self.describe(change, old.kind, &touched);
        if let Some(baseline) = old.left {
            self.move_to(baseline)?;
        }
        Ok(Some(Change { records: done.records + moved as u32, ..done }))
    }

    /// Puts back what a change replaced, wherever that change's value is still shown.
    fn reversal(&self, change: i64) -> Result<Edits> {
        let mut effects = indexmap::IndexMap::<Slot, _, hashbrown::DefaultHashBuilder>::default();
        let blobs = self.store.sql(|db| {
            for (before, after) in revisions::of_change(db, change)? {
                let Some(slot) = self.content.view().slot(&after) else { continue };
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
        let view = View { content: &self.content, extra: &Supplies { blobs, ..Supplies::default() } };
        let standing = effects.into_iter().filter(|(slot, (_, after))| self.value_in(slot) == view.value(after));
        let back = |(slot, (like, _)): (Slot, (Option<_>, _))| {
            (slot, Edit { value: like.as_deref().and_then(|it| view.value(it)), seen: None, like })
        };
        let mut edits = standing.map(back).collect();
        self.drop_idle(&mut edits);
        Ok(edits)
    }
}
