//! Changes to many lines at once. Each is planned once, and that plan is either shown or stored as one step of undo.

use std::collections::HashSet;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_model::{Result, State, Work};
use sova_project::text::{Marked, Pattern, Piece, Search, diff};
use sova_project::{Change, ChangeKind, Dismissal, Project};
use specta::Type;

use crate::checks::{self, Check, hides_source, trimmed};
use crate::{inspect, memory};

const PREVIEW_ROWS: usize = 200;

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    SetState {
        state: State,
    },
    CopySource,
    /// Gives the translation the spaces that the source has at its start and end, which is mostly none.
    Trim,
    Clear,
    /// In translations. Markup is left alone unless `in_tags` is set.
    Replace {
        search: Search,
        replacement: String,
        in_tags: bool,
    },
    /// Gives untranslated lines the translation that their very source has in the memory, if it has only one.
    FillRepeats,
    /// Applies the fixes of one check, or of all.
    Fix {
        check: Option<Check>,
    },
    /// Silences one check, or every warning. A check that blocks a pack has to be named.
    Dismiss {
        check: Option<Check>,
    },
}

#[derive(Clone, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Scope {
    Lines(Vec<String>),
    /// The lines that a list shows, which need not be those that its filter would find now. Each pair is a run of
    /// positions, from the first to one past the last.
    Listed(Vec<(u32, u32)>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct PreviewRow {
    pub line: String,
    pub source: String,
    /// From the present translation to the new one.
    pub difference: Vec<Piece>,
    pub before: State,
    pub after: State,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Preview {
    /// How many lines would change.
    pub total: u32,
    /// The first of them.
    pub rows: Vec<PreviewRow>,
    /// What is left alone on purpose: matches that would alter a tag, or lines whose source has several translations.
    pub spared: u32,
    /// How many of the lines that would be approved block a pack.
    pub blocking: u32,
}

/// What happens to one line.
struct Step {
    position: usize,
    work: Work,
    dismissed: Vec<Check>,
    spared: u32,
}

pub fn preview_bulk(project: &Project, action: &Action, scope: &Scope) -> Result<Preview> {
    let steps = plan(project, action, scope)?;
    let changing = steps.iter().filter(|step| step.work != project.work()[step.position] || !step.dismissed.is_empty());
    let row = |step: &Step| {
        let (line, before) = (&project.lines()[step.position], &project.work()[step.position]);
        let difference =
            diff(before.text.as_deref().unwrap_or_default(), step.work.text.as_deref().unwrap_or_default());
        let (before, after) = (before.state, step.work.state);
        PreviewRow { line: line.id.clone(), source: line.source.clone(), difference, before, after }
    };
    let (total, spared) = (changing.clone().count() as u32, steps.iter().map(|step| step.spared).sum());
    let mut blocking = 0;
    if *action == (Action::SetState { state: State::Approved }) {
        let positions: Vec<_> = changing.clone().map(|step| step.position as u32).collect();
        blocking = inspect::marks(project, &positions).iter().filter(|mark| mark.blocks).count() as u32;
    }
    Ok(Preview { total, rows: changing.take(PREVIEW_ROWS).map(row).collect(), spared, blocking })
}

/// Makes the change that was previewed, leaving out the lines in `except`.
pub fn apply_bulk(project: &mut Project, action: &Action, scope: &Scope, except: &[String]) -> Result<Option<Change>> {
    let kind = match action {
        Action::Replace { .. } => ChangeKind::Replace,
        Action::FillRepeats => ChangeKind::Fill,
        Action::Fix { .. } => ChangeKind::Fix,
        Action::Dismiss { .. } => ChangeKind::Dismiss,
        _ => ChangeKind::Bulk,
    };
    project.change(kind, |draft| {
        let project = draft.project;
        let except: HashSet<_> = except.iter().filter_map(|line| project.find_position(line)).collect();
        for step in plan(project, action, scope)?.into_iter().filter(|step| !except.contains(&step.position)) {
            for &check in &step.dismissed {
                let text = step.work.text.clone().unwrap_or_default();
                draft.set(Check::dismissal(check, &project.lines()[step.position]), &Dismissal { text });
            }
            if step.work != project.work()[step.position] {
                draft.edit(step.position, |work| *work = step.work);
            }
        }
        Ok(())
    })
}

/// Takes back a dismissal.
pub fn reopen_problem(project: &mut Project, line: &str, check: Check) -> Result<Option<Change>> {
    project.change(ChangeKind::Dismiss, |draft| {
        draft.put(check.dismissal(&draft.project.lines()[draft.project.position(line)?]), None);
        Ok(())
    })
}

fn plan(project: &Project, action: &Action, scope: &Scope) -> Result<Vec<Step>> {
    let positions = in_scope(project, action, scope)?;
    let each = |act: &(dyn Fn(&mut Step, usize) + Sync)| {
        let step = |(index, &position): (usize, &usize)| {
            let mut step = Step { position, work: project.work()[position].clone(), dismissed: Vec::new(), spared: 0 };
            act(&mut step, index);
            step
        };
        positions.par_iter().enumerate().map(step).collect()
    };
    let source = |step: &Step| project.lines()[step.position].source.as_str();
    // A mechanical edit must not pass for someone's confirming a translation of an older source.
    let retouch = |step: &mut Step, text: &str| step.work.revise(|work| work.set_text(Some(text)));

    Ok(match action {
        Action::SetState { state } => each(&|step, _| step.work.set_state(*state)),
        Action::Clear => each(&|step, _| step.work.set_text(None)),
        Action::CopySource => each(&|step, _| {
            if !project.lines()[step.position].source_pending() {
                step.work.set_text(Some(source(step)));
            }
        }),
        Action::Trim => each(&|step, _| match &step.work.text {
            // Trimmed to nothing, it would pass for empty on purpose.
            Some(text) if hides_source(source(step), text) => step.work.set_text(None),
            Some(text) => retouch(step, &trimmed(source(step), text)),
            None => {}
        }),
        Action::Replace { search, .. } if search.text.is_empty() => Vec::new(),
        Action::Replace { search, replacement, in_tags } => {
            let pattern = Pattern::new(search)?;
            let template = pattern.template(replacement)?;
            each(&|step, _| {
                if let Some(text) = step.work.text.as_deref().filter(|text| pattern.is_match(text)) {
                    let tags = if *in_tags { Vec::new() } else { project.game().tags(text) };
                    let replaced = pattern.replace(&Marked { text, tags }, &template);
                    step.spared = replaced.protected;
                    retouch(step, &replaced.text);
                }
            })
        }
        Action::FillRepeats => {
            let matches = memory::exact_matches(project, &positions);
            each(&|step, index| match &matches[index][..] {
                [only] => step.work.set_text(Some(only)),
                several => step.spared = u32::from(!several.is_empty()),
            })
        }
        Action::Fix { check } => {
            let checker = checks::checker(project);
            each(&|step, _| {
                // Each fix is of the whole text, so the next is worked out from what the last one left.
                for _ in Check::ALL {
                    let problems = step.work.current().map(|text| checker.problems(step.position, text).0);
                    let wanted =
                        problems.into_iter().flatten().filter(|it| check.is_none_or(|check| check == it.check));
                    let Some(fix) = wanted.filter_map(|problem| problem.fix).next() else { break };
                    retouch(step, &fix);
                }
            })
        }
        Action::Dismiss { check } => {
            let checker = checks::checker(project);
            each(&|step, _| {
                let problems = step.work.text.as_ref().map(|text| checker.problems(step.position, text).0);
                let found = problems.into_iter().flatten().map(|problem| problem.check);
                let wanted = |found: &Check| check.map_or(!found.blocks(), |check| check == *found);
                step.dismissed = found.filter(|found| found.is_dismissible() && wanted(found)).collect();
                step.dismissed.dedup();
            })
        }
    })
}

/// Lines that are not for translation hold paths and keys, so a text reaches them only when they are named.
fn in_scope(project: &Project, action: &Action, scope: &Scope) -> Result<Vec<usize>> {
    let mut positions = scope.positions(project)?;
    positions.retain(|&at| match (action, scope) {
        (Action::FillRepeats, _) => project.lines()[at].counted && project.work()[at].state < State::Draft,
        (Action::Replace { .. } | Action::CopySource, Scope::Listed(_)) => project.lines()[at].counted,
        _ => true,
    });
    Ok(positions)
}

impl Scope {
    /// In order, each once.
    pub fn positions(&self, project: &Project) -> Result<Vec<usize>> {
        let mut positions: Vec<usize> = match self {
            Self::Lines(lines) => lines.iter().map(|line| project.position(line)).collect::<Result<_>>()?,
            Self::Listed(runs) => {
                runs.iter().flat_map(|&(first, end)| first as usize..project.lines().len().min(end as usize)).collect()
            }
        };
        positions.sort_unstable();
        positions.dedup();
        Ok(positions)
    }
}
