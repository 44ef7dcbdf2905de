//! A game's assembly in a project: the dialogue fix.

use std::fmt;

use serde::Serialize;
use sova_engine::Stock;
use sova_games::dialog_fix::{self, CodePatch, DialogFix, PatchState};
use sova_model::{Message, Record, Result};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use crate::projects;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum AssemblyError {
    NoAssembly,
    FixUndecided,
    UnknownCode { methods: Vec<String> },
}

sova_model::failures!(AssemblyError);

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DialogFixStatus {
    pub on: bool,
    /// As installed or, without the game, as in stock. Empty if the game has no assembly.
    pub patches: Vec<CodePatch>,
    /// Whether a pack would change the state of a patch.
    pub awaits_pack: bool,
}

/// What a pack or a release lacks of the dialogue fix.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct FixLeftOut {
    /// Turning the switch on would add something.
    pub off: bool,
    /// The patches that this build's code does not take.
    pub unknown: Vec<CodePatch>,
}

impl fmt::Display for FixLeftOut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Message::of("fixLeftOut", self).fmt(f)
    }
}

pub fn dialog_fix(project: &Project) -> DialogFixStatus {
    let (on, stock) = (project.records().single::<DialogFix>().on, dialog_fix::stock_patches(project.facts()));
    let installed = installed_patches(project).filter(|_| !stock.is_empty());
    let awaits_pack = installed.as_ref().is_some_and(|it| *it != dialog_fix::once_built(stock.clone(), on));
    DialogFixStatus { on, patches: installed.unwrap_or(stock), awaits_pack }
}

/// The fix changes code, so it is never applied unasked. Where the user can be asked, a pack or a release starts with
/// this, which fails until somebody has chosen.
pub fn offer_fix(project: &Project) -> Result<()> {
    let undecided = project.value(&DialogFix::key("")).is_none();
    if undecided && fix_left_out(project).is_some_and(|it| it.off) {
        return Err(AssemblyError::FixUndecided.into());
    }
    Ok(())
}

/// `None` if the whole fix ships, or the game has no use for it.
pub(crate) fn fix_left_out(project: &Project) -> Option<FixLeftOut> {
    let on = project.records().single::<DialogFix>().on;
    let mut patches = dialog_fix::once_built(dialog_fix::stock_patches(project.facts()), on);
    let off = patches.iter().any(|patch| patch.state == PatchState::Stock);
    patches.retain(|patch| patch.state == PatchState::Unrecognised);
    (off || !patches.is_empty()).then_some(FixLeftOut { off, unknown: patches })
}

fn installed_patches(project: &Project) -> Option<Vec<CodePatch>> {
    let live = Stock::new(&projects::install(project).ok()?.data, Default::default());
    dialog_fix::patches_in(&live)
}

pub fn set_dialog_fix(project: &mut Project, on: bool) -> Result<Option<Change>> {
    project.change(ChangeKind::Assembly, |draft| {
        let patches = dialog_fix::stock_patches(draft.project.facts());
        // Turning it off always works, since a game update may have taken the assembly away.
        if patches.is_empty() && (on || draft.project.value(&DialogFix::key("")).is_none()) {
            return Err(AssemblyError::NoAssembly.into());
        }
        if on && patches.iter().all(|patch| patch.state == PatchState::Unrecognised) {
            let methods = patches.into_iter().map(|patch| patch.method).collect();
            return Err(AssemblyError::UnknownCode { methods }.into());
        }
        draft.set(DialogFix::key(""), &DialogFix { on });
        Ok(())
    })
}
