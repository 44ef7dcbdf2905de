//! Packing a project into its game, and restoring the game.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use sova_desk::checks::{self, LineProblem};
use sova_engine::Intent;
use sova_install::installer::{InstallError, Installer, Outcome, Survey, Verdict};
use sova_install::shipment::{Shipment, digest};
use sova_model::{
    Answer, Installed, Line, Result, Skipped, Snapshot, Stage, Standing, Task, Work, is_storable, with_lf,
};
use sova_project::{Project, history};
use specta::Type;

use crate::assembly::{self, FixLeftOut};
use crate::projects;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PackError {
    Blocked { problems: Vec<LineProblem> },
}

sova_model::failures!(PackError);

#[derive(Clone, Copy, Debug, Default, Deserialize, Type)]
#[serde(default, rename_all = "camelCase")]
pub struct PackOptions {
    pub approved_only: bool,
    /// Puts each line's number before its text, for play-testing.
    pub numbered: bool,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Packed {
    pub files: Outcome,
    /// How many lines ship a translation.
    pub lines: u32,
    /// Lines that were packed but will not draw whole.
    pub warnings: Vec<LineProblem>,
    /// Edits that could not be applied, and assets that were copied through.
    pub skipped: Vec<Skipped>,
    pub fix_left_out: Option<FixLeftOut>,
}

/// The input of a build, given the texts that it ships.
pub fn intent<'a>(project: &'a Project, texts: &'a [Option<&'a str>]) -> Intent<'a> {
    Intent { lines: project.lines(), texts, records: project.records(), facts: project.facts() }
}

/// The work that ships on each line.
pub(crate) fn chosen_work(project: &Project, approved_only: bool) -> Result<Cow<'_, [Work]>> {
    Ok(if approved_only { history::as_approved(project)?.into() } else { project.work().into() })
}

/// Refuses, with every such line at once, if any line blocks a pack. Otherwise gives the warnings to show.
pub(crate) fn vet(project: &Project, texts: &[Option<&str>]) -> Result<Vec<LineProblem>> {
    project.require_whole_messages()?;
    if project.standing() != Standing::Stock {
        return Err(InstallError::PatchedByOtherTool { file: projects::game(project).text_file.into() }.into());
    }
    let (problems, warnings) =
        checks::check_shipped(project, texts).into_iter().partition::<Vec<_>, _>(|it| it.problem.blocks);
    if problems.is_empty() { Ok(warnings) } else { Err(PackError::Blocked { problems }.into()) }
}

pub fn pack(project: &Project, options: PackOptions, task: &Task) -> Result<Packed> {
    task.step(Stage::Checking, "", 0, 0)?;
    let work = chosen_work(project, options.approved_only)?;
    let texts = Snapshot { work: &work, ..project.snapshot() }.shipped(false);
    let (warnings, lines) = (vet(project, &texts)?, texts.iter().flatten().count() as u32);
    let numbered = options.numbered.then(|| numbered(project, &texts));
    let texts = numbered.as_ref().map_or(texts, |texts| texts.iter().map(Option::as_deref).collect());

    let mut installer = Installer::open(&projects::install(project)?, task)?;
    installer.guard(&project.origin().files, project.origin().said(Answer::Original))?;
    let (game, intent, approved_only) = (projects::game(project), intent(project, &texts), options.approved_only);
    let shipment = Shipment { game, intent, name: project.name(), owner: project.id().to_owned(), approved_only };
    shipment.ask_before_replacing(installer.survey(), task)?;
    task.step(Stage::Building, "", 0, 0)?;
    let stock = installer.survey().stock()?;
    stock.report_to(task);
    let build = game.build(&intent, &stock)?;
    let files = shipment.apply(&mut installer, &build, stock)?;

    let fix_left_out = assembly::fix_left_out(project);
    let skipped = all_skipped(project, build.skipped, &fix_left_out);
    Ok(Packed { files, lines, warnings, skipped, fix_left_out })
}

/// What the project could not read and a build could not apply, except what is said of the dialogue fix.
pub(crate) fn all_skipped(project: &Project, built: Vec<Skipped>, fix: &Option<FixLeftOut>) -> Vec<Skipped> {
    let said = |name: &str| fix.iter().flat_map(|it| &it.unknown).any(|patch| patch.method == name);
    project.skipped().iter().cloned().chain(built).filter(|it| !said(&it.name)).collect()
}

/// Builds as a pack does and writes nothing, to learn what would be skipped. Without its game there is nothing to learn.
pub(crate) fn rehearse(project: &Project, texts: &[Option<&str>]) -> Result<Vec<Skipped>> {
    let Ok(survey) = projects::install(project).and_then(|install| Survey::of(&install)) else { return Ok(Vec::new()) };
    match compare(project, &survey) {
        Ok(Installed::Stock | Installed::Latest | Installed::Other { .. }) => {
            Ok(projects::game(project).build(&intent(project, texts), &survey.stock()?)?.skipped)
        }
        _ => Ok(Vec::new()),
    }
}

/// Untranslated lines get their numbers too, so that text without one is text that the project does not have.
fn numbered(project: &Project, texts: &[Option<&str>]) -> Vec<Option<String>> {
    let number = |((line, text), number): ((&Line, &Option<&str>), u32)| {
        let shown = text.map_or_else(|| with_lf(&line.source), Into::into);
        let with_number = (line.counted && !shown.trim().is_empty()).then(|| format!("#{number} {shown}"));
        with_number.filter(|it| is_storable(it, project.game().draws_astral())).or_else(|| text.map(str::to_owned))
    };
    project.lines().iter().zip(texts).zip(1..).map(number).collect()
}

/// Puts back the stock files. Files that Steam or another tool has replaced since the pack are left alone.
pub fn restore(project: &Project, task: &Task) -> Result<Outcome> {
    Installer::open(&projects::install(project)?, task)?.restore()
}

pub fn installed(project: &Project) -> Installed {
    projects::install(project).and_then(|install| compare(project, &Survey::of(&install)?)).unwrap_or(Installed::NoGame)
}

fn compare(project: &Project, survey: &Survey) -> Result<Installed> {
    if project.standing() != Standing::Stock {
        return Ok(Installed::Patched);
    }
    let expected = &project.origin().files;
    let others = survey.written().into_iter().filter(|file| !expected.contains_key(file));
    let (mut changed, mut ours) = (Vec::new(), 0);
    for file in expected.keys().cloned().chain(others) {
        expected.get(&file).into_iter().for_each(|fingerprint| survey.expect(&file, fingerprint));
        let verdict = survey.judge(&file)?;
        let as_expected = match (&verdict, expected.get(&file)) {
            (Verdict::Foreign | Verdict::Reworked, _) => {
                let live = survey.stock_fingerprint(&file)?;
                if !project.origin().originals().any(|it| *it == live) {
                    return Ok(Installed::Patched);
                }
                true
            }
            (Verdict::BackupLost | Verdict::Gone, _) | (Verdict::Changed, None) => false,
            (_, Some(fingerprint)) => survey.stock_fingerprint(&file)? == *fingerprint,
            (_, None) => true,
        };
        ours += usize::from(matches!(verdict, Verdict::Ours(_)));
        changed.extend((!as_expected).then_some(file));
    }
    Ok(match survey.translation().filter(|_| ours > 0) {
        _ if !changed.is_empty() => Installed::Changed { files: changed },
        None => Installed::Stock,
        Some(it) if ours == survey.written().len() && it.intent == intent_digest(project, it.approved_only)? => {
            Installed::Latest
        }
        Some(it) => Installed::Other { name: it.name.clone() },
    })
}

fn intent_digest(project: &Project, approved_only: bool) -> Result<String> {
    let work = chosen_work(project, approved_only)?;
    Ok(digest(
        projects::game(project),
        &intent(project, &Snapshot { work: &work, ..project.snapshot() }.shipped(false)),
    ))
}
