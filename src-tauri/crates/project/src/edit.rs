//! Editing one line.

use crate::{ChangeKind, Project, Result, State, Work};

impl Project {
    /// `None` makes the line untranslated; `Some("")` makes it empty on purpose.
    pub fn set_text(&mut self, line: &str, text: Option<&str>) -> Result<&Work> {
        self.edit_line(ChangeKind::Edit, line, |work| work.set_text(text))
    }

    /// Ends the run of typing, so that the next text is its own step of undo.
    pub fn end_typing(&mut self) {
        self.typing = None;
    }

    pub fn set_state(&mut self, line: &str, state: State) -> Result<&Work> {
        self.edit_line(ChangeKind::State, line, |work| work.set_state(state))
    }

    pub fn set_bookmark(&mut self, line: &str, bookmark: bool) -> Result<&Work> {
        self.edit_line(ChangeKind::Bookmark, line, |work| work.bookmark = bookmark)
    }

    pub fn edit_line(&mut self, kind: ChangeKind, line: &str, edit: impl FnOnce(&mut Work)) -> Result<&Work> {
        self.change(kind, |draft| draft.project.position(line).map(|position| draft.edit(position, edit)))?;
        Ok(&self.work()[self.position(line)?])
    }
}
