//! A game's assembly in a project: the dialogue fix, and the list of literals.

use std::fmt;

use serde::{Deserialize, Serialize};
use sova_engine::Stock;
use sova_engine::literals::Place;
use sova_games::dialog_fix::{self, CodePatch, DialogFix, PatchState};
use sova_model::language::base_language;
use sova_model::{LineKind, Message, Record, Result, State};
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

#[derive(Clone, Debug, Default, Deserialize, Type)]
pub struct LiteralFilter {
    /// Every literal, rather than those that players see or that have a translation.
    pub all: bool,
    /// Part of the id, the source or the translation, in any case.
    pub search: String,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LiteralRow {
    pub id: String,
    pub type_name: String,
    pub method: String,
    pub offset: String,
    pub source: String,
    pub text: Option<String>,
    pub state: State,
    pub player_facing: bool,
    /// A ready translation, if there is one in the project's language.
    pub hint: Option<String>,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct LiteralPage {
    /// How many literals match the filter.
    pub total: u32,
    pub first: u32,
    pub rows: Vec<LiteralRow>,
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

/// Up to `count` of the literals that match, from the `first`.
pub fn literal_page(project: &Project, filter: &LiteralFilter, first: u32, count: u32) -> LiteralPage {
    let search = filter.search.trim().to_lowercase();
    let found = |text: &str| search.is_empty() || text.to_lowercase().contains(&search);
    let matching = project.rows().filter(|(line, work)| {
        line.kind == LineKind::Literal
            && (filter.all || line.counted || work.text.is_some())
            && (found(&line.id) || found(&line.source) || work.text.as_deref().is_some_and(found))
    });
    let matching: Vec<_> = matching.collect();
    let ukrainian = base_language(project.language()) == "uk";
    let rows = matching.iter().skip(first as usize).take(count as usize).filter_map(|(line, work)| {
        let Place { type_name, method, offset } = Place::of(&line.id)?;
        Some(LiteralRow {
            id: line.id.clone(),
            type_name: type_name.into(),
            method: method.into(),
            offset: offset.into(),
            source: line.source.clone(),
            text: work.text.clone(),
            state: work.state,
            player_facing: line.counted,
            hint: line.hint.clone().filter(|_| ukrainian),
        })
    });
    LiteralPage { total: matching.len() as u32, first, rows: rows.collect() }
}
