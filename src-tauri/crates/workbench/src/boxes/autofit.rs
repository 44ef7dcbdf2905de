//! Changing the auto-fit settings, with a preview. No size is stored: each build works them out.

use serde::{Deserialize, Serialize};
use sova_games::boxes::measure::plain;
use sova_games::boxes::{AutoFit, Fitter, HandSize, Size};
use sova_model::{Record, Result, Value};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use super::FitSummary;

#[derive(Clone, Copy, Debug, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FitRequest {
    pub settings: AutoFit,
    /// Also forget every size that was set by hand.
    pub release_hand: bool,
}

/// A box in one slot.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PlannedBox {
    pub line: String,
    pub msg_enum: u32,
    pub slot: u8,
    /// What the box shows, without tags.
    pub text: String,
    pub stock: Size,
    pub current: Size,
    pub proposed: Size,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct FitPlan {
    /// The project as the request would leave it.
    pub summary: FitSummary,
    /// How many sizes the request changes. They come first in `boxes`.
    pub changed: u32,
    /// Every size that the request changes or leaves other than stock.
    pub boxes: Vec<PlannedBox>,
}

pub fn plan_autofit(project: &Project, request: FitRequest) -> Result<FitPlan> {
    let before = super::fitter(project)?;
    let after = Fitter::clone(&before).with_settings(request.settings)?;
    let after = if request.release_hand { after.without_hand_sizes() } else { after };
    let mut boxes = Vec::new();
    for ((line, text, old), (.., new)) in super::boxes(project, &before).zip(super::boxes(project, &after)) {
        for slot in 0..before.table().slots() {
            let stock = before.table().size(old.entry, slot);
            let (current, proposed) = (before.size_in(line, &old, slot), after.size_in(line, &new, slot));
            if proposed != current || proposed != stock {
                let (text, msg_enum) = (plain(text.unwrap_or(&line.source)).into_owned(), old.entry.msg_enum);
                let (line, slot) = (line.id.clone(), slot as u8);
                boxes.push(PlannedBox { line, msg_enum, slot, text, stock, current, proposed });
            }
        }
    }
    boxes.sort_by_key(|it| it.proposed == it.current);
    let changed = boxes.partition_point(|it| it.proposed != it.current) as u32;
    Ok(FitPlan { summary: super::list::summarise(project, &after), changed, boxes })
}

pub fn set_autofit(project: &mut Project, FitRequest { settings, release_hand }: FitRequest) -> Result<Option<Change>> {
    project.change(ChangeKind::Boxes, |draft| {
        let project = draft.project;
        settings.check(super::fitter(project)?.table().slots())?;
        draft.put(AutoFit::key(""), (settings != AutoFit::default()).then(|| Value::of(&settings)));
        for (key, _) in project.records().of_kind(HandSize::KIND).filter(|_| release_hand) {
            draft.put(key.clone(), None);
        }
        Ok(())
    })
}
