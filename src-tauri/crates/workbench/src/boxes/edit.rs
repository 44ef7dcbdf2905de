//! Setting sizes by hand, and the one-click fix for a line that does not fit.

use serde::Deserialize;
use sova_games::boxes::{BoxError, HandSize, parse_length};
use sova_model::{Result, Value};
use sova_project::{Change, ChangeKind, Draft, Project};
use specta::Type;

/// One box in one slot.
#[derive(Clone, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct BoxCell {
    pub line: String,
    pub msg_enum: u32,
    pub slot: u8,
}

#[derive(Clone, Copy, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
#[serde(rename = "BoxSide")]
pub enum Side {
    Width,
    Height,
}

fn put(draft: &mut Draft, line: &str, slot: usize, size: HandSize) {
    draft.put(HandSize::key_of(line, slot), (size != HandSize::default()).then(|| Value::of(&size)));
}

/// Sets one side of a box to a number as it was typed.
pub fn set_box_side(project: &mut Project, cell: &BoxCell, side: Side, typed: &str) -> Result<Option<Change>> {
    let length = Some(parse_length(typed)?);
    edit_box(project, cell, |size| match side {
        Side::Width => HandSize { width: length, ..size },
        Side::Height => HandSize { height: length, ..size },
    })
}

/// Gives a box back to auto-fit.
pub fn release_box(project: &mut Project, cell: &BoxCell) -> Result<Option<Change>> {
    edit_box(project, cell, |_| HandSize::default())
}

fn edit_box(project: &mut Project, cell: &BoxCell, edit: impl FnOnce(HandSize) -> HandSize) -> Result<Option<Change>> {
    project.change(ChangeKind::Boxes, |draft| {
        let project = draft.project;
        let (fitter, line) = (super::fitter(project)?, &project.lines()[project.position(&cell.line)?]);
        fitter.check_slot(cell.slot)?;
        if !fitter.boxes(line, None).any(|fit| fit.entry.msg_enum == cell.msg_enum) {
            return Err(BoxError::NoSuchBox { line: cell.line.clone(), msg_enum: cell.msg_enum }.into());
        }
        let slot = cell.slot.into();
        put(draft, &line.id, slot, edit(fitter.hand(line, slot)));
        Ok(())
    })
}

/// Makes every box of a line hold its translation.
pub fn fit_line(project: &mut Project, line: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Boxes, |draft| {
        let project = draft.project;
        let (fitter, position) = (super::fitter(project)?, project.position(line)?);
        let (line, text) = (&project.lines()[position], project.work()[position].text.as_deref());
        for fit in fitter.boxes(line, text).filter(|fit| !fit.fits) {
            put(draft, &line.id, fitter.slot(), fitter.remedy(&fit));
        }
        Ok(())
    })
}
