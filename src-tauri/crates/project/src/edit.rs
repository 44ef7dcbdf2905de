//! Editing one line.

use sova_model::{Bookmark, Record, Result, State, Value, Work};

use crate::history::{self, Slot};
use crate::{ChangeKind, Project};

impl Project {
    /// `None` makes the line untranslated; `Some("")` makes it empty on purpose.
    pub fn set_text(&mut self, line: &str, text: Option<&str>) -> Result<&Work> {
        self.edit_line(ChangeKind::Edit, line, |work| work.set_text(text))
    }

    /// As [`Self::set_text`], for a text that was typed `over` the one that an editor was showing. If a teammate's has
    /// taken that one's place meanwhile, the typist has not seen it, and the two are in conflict.
    ///
    /// An emptied editor makes the line untranslated: only [`Self::keep_empty`] makes it empty on purpose.
    pub fn type_over(&mut self, line: &str, over: &str, text: &str) -> Result<()> {
        let typed = self.change(ChangeKind::Edit, |draft| {
            let (project, position) = (draft.project, draft.project.position(line)?);
            let holds = |work: &Work, text: &str| work.text.as_deref().unwrap_or_default() == text;
            let is_unseen = !holds(&project.work()[position], over) && !holds(&project.work()[position], text);
            draft.edit(position, |work| work.set_text(Some(text).filter(|text| !text.is_empty())));
            if is_unseen {
                let seen = history::last_where(project, position, |revision| holds(&revision.work(), over))?;
                draft.edits[&Slot::Work(position)].seen = Some(Vec::from_iter(seen));
            }
            Ok(())
        });
        typed.map(drop)
    }

    /// Makes a line empty on purpose or, if it is that already, untranslated.
    pub fn keep_empty(&mut self, line: &str) -> Result<&Work> {
        self.end_typing();
        self.edit_line(ChangeKind::Edit, line, |work| work.set_text((work.text.as_deref() != Some("")).then_some("")))
    }

    pub fn finish_line(&mut self, line: &str, as_reviewer: bool) -> Result<&Work> {
        self.edit_line(ChangeKind::State, line, |work| work.finish(as_reviewer))
    }

    /// Ends the run of typing, so that the next text is its own step of undo.
    pub fn end_typing(&mut self) {
        self.typing = None;
    }

    pub fn set_state(&mut self, line: &str, state: State) -> Result<&Work> {
        self.edit_line(ChangeKind::State, line, |work| work.set_state(state))
    }

    pub fn set_bookmark(&mut self, line: &str, bookmark: bool) -> Result<()> {
        let set = self.change(ChangeKind::Bookmark, |draft| {
            draft.project.position(line)?;
            draft.put(Bookmark::line_key(line, ""), bookmark.then(|| Value::of(&Bookmark {})));
            Ok(())
        });
        set.map(drop)
    }

    pub fn is_bookmarked(&self, position: usize) -> bool {
        self.records().value(&Bookmark::line_key(&self.lines()[position].id, "")).is_some()
    }

    pub fn edit_line(&mut self, kind: ChangeKind, line: &str, edit: impl FnOnce(&mut Work)) -> Result<&Work> {
        self.change(kind, |draft| draft.project.position(line).map(|position| draft.edit(position, edit)))?;
        Ok(&self.work()[self.position(line)?])
    }
}
