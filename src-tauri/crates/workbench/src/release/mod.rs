//! Releasing a project to players: as a patch, or as an archive that holds the patch and its installers.
//!
//! A release is first [planned](plan), which writes nothing and tells what players would gain and lose.

mod archive;
mod changes;
mod installers;
mod leaflets;
mod log;

use std::path::Path;

pub use changes::{Changes, Difference, Extra, ExtraChange, Loss, Tally};
pub use installers::{System, lacking_installers};
pub use log::{PastRelease, ReleaseLog, release_log};
use serde::{Deserialize, Serialize};
use sova_desk::checks::{Checker, Checks, LineProblem};
use sova_install::patch::{Patch, PatchInfo};
use sova_model::files::{extension, shown};
use sova_model::{Error, Result, Skipped, Snapshot, State, Work};
use sova_project::Project;
use specta::Type;

use self::changes::Contents;
use self::log::{Log, Release};
use crate::assembly::{self, FixLeftOut};
use crate::{pack, projects};

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ReleaseError {
    FontLacks { characters: String, lines: Vec<String> },
    NothingToRelease,
    NotAPatchName { file: String },
    NotARelease { file: String },
}

sova_model::failures!(ReleaseError);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ReleaseOptions {
    /// Without one, it takes the last release's name, or else the project's.
    pub name: String,
    /// Without one, it takes the next, or the last release's if nothing has changed since.
    pub version: String,
    pub credits: String,
    /// What the team has to say of this version, for the announcement.
    pub notes: String,
    pub approved_only: bool,
    /// Also ships the machine's drafts that nobody has confirmed.
    pub machine: bool,
}

/// What to know before a release.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "ReleaseReview", rename_all = "camelCase")]
pub struct Review {
    pub info: PatchInfo,
    /// How many lines ship a translation.
    pub lines: u32,
    /// The name and version of the release that `changes` are counted from.
    pub since: Option<String>,
    pub changes: Changes,
    /// How many machine drafts are left out.
    pub machine_left_out: u32,
    /// As in a [pack](pack::Packed).
    pub warnings: Vec<LineProblem>,
    pub skipped: Vec<Skipped>,
    pub fix_left_out: Option<FixLeftOut>,
    /// In the translation's language.
    pub announcement: String,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Released {
    #[serde(flatten)]
    pub review: Review,
    pub bytes: u32,
    /// The systems for which an archive has no installer.
    pub left_out: Vec<System>,
}

pub struct Plan {
    pub review: Review,
    /// Why it cannot be released yet.
    pub refusal: Option<Error>,
    patch: Patch,
    release: Release,
    contents: Contents,
    /// The releases that come before it.
    log: Log,
}

/// Works out what a pack would ship. The game is not needed, but where it is at hand a build is tried on it.
pub fn plan(project: &Project, options: &ReleaseOptions) -> Result<Plan> {
    let mut work = pack::chosen_work(project, options.approved_only)?;
    let is_draft = |at: &usize| work[*at].state == State::Machine && !options.machine;
    let drafts = Vec::from_iter((0..work.len()).filter(is_draft));
    let machine_left_out = drafts.iter().filter_map(|&at| work[at].shipped(&project.lines()[at], false)).count() as u32;
    drafts.into_iter().for_each(|at| work.to_mut()[at] = Work::default());
    let snapshot = Snapshot { work: &work, ..project.snapshot() };
    let texts = snapshot.shipped(false);
    let (vetted, refusal) =
        vet(project, &texts).map_or_else(|error| (Default::default(), Some(error)), |it| (it, None));

    let mut log = Log::of(project);
    let (since, changes) = (log.last().map(Release::title), log.changes(project, &texts));
    let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    let info = PatchInfo {
        game: project.game().name().into(),
        game_title: project.origin().title.clone(),
        source_language: project.origin().language.clone(),
        language: project.language().to_owned(),
        name: given(&options.name).or_else(|| log.last().map(|it| it.name.clone())).unwrap_or_else(|| project.name()),
        version: given(&options.version).unwrap_or_else(|| log.version(changes.tally != Tally::default())),
        credits: options.credits.trim().to_owned(),
    };
    // A version that is made again takes its own place, so that its announcement still tells all that is new in it.
    let is_again = log.last().is_some_and(|it| it.version == info.version);
    let tally = if is_again { log.without_last().changes(project, &texts).tally } else { changes.tally.clone() };
    let release = log.next(project, snapshot, &info, options, tally);

    let ((warnings, skipped), fix_left_out) = (vetted, assembly::fix_left_out(project));
    let review = Review {
        info: info.clone(),
        lines: texts.iter().flatten().count() as u32,
        since,
        changes,
        machine_left_out,
        warnings,
        skipped: pack::all_skipped(project, skipped, &fix_left_out),
        fix_left_out,
        announcement: leaflets::announcement(project.language(), project.title(), &release),
    };
    let patch = Patch::new(projects::game(project), info, project.origin(), snapshot, &texts);
    Ok(Plan { review, refusal, patch, release, contents: Contents::of(project, &texts), log })
}

/// Writes a release that the project will not remember.
pub fn release(project: &Project, file: &Path, options: &ReleaseOptions) -> Result<Released> {
    plan(project, options)?.write(file)
}

impl Plan {
    /// Writes the release, and keeps it in the project for the next to be compared with.
    pub fn publish(self, project: &mut Project, file: &Path) -> Result<Released> {
        let released = self.write(file)?;
        self.log.add(project, &self.release, &self.contents).map(|()| released)
    }

    /// Refuses what [`Self::publish`] would, and writes nothing.
    pub fn check(&self, file: &Path) -> Result<()> {
        if !matches!(&*extension(file), "sova" | "zip") || file.is_dir() {
            return Err(ReleaseError::NotAPatchName { file: shown(file) }.into());
        }
        self.refusal.clone().map_or(Ok(()), Err)?;
        if !Patch::is_named(file) && file.exists() && !archive::is_release(file) {
            return Err(ReleaseError::NotARelease { file: shown(file) }.into());
        }
        Ok(())
    }

    fn write(&self, file: &Path) -> Result<Released> {
        self.check(file)?;
        let (bytes, left_out) = match Patch::is_named(file) {
            true => (self.patch.write(file)?, Vec::new()),
            false => {
                let releases = Vec::from_iter(self.log.releases().chain([&self.release]).rev());
                (archive::write(file, &self.patch, &releases)?, lacking_installers())
            }
        };
        Ok(Released { review: self.review.clone(), bytes: bytes as u32, left_out })
    }
}

/// A pack's warnings, and what a build skips.
fn vet(project: &Project, texts: &[Option<&str>]) -> Result<(Vec<LineProblem>, Vec<Skipped>)> {
    let warnings = pack::vet(project, texts)?;
    refuse_holes(project, texts)?;
    let has_records = project.game().record_kinds().iter().any(|kind| project.records().of_kind(kind).next().is_some());
    if texts.iter().all(Option::is_none) && !has_records {
        return Err(ReleaseError::NothingToRelease.into());
    }
    Ok((warnings, pack::rehearse(project, texts)?))
}

/// A bitmap font draws nothing for a character that it lacks. Dismissing the warning does not change that.
fn refuse_holes(project: &Project, texts: &[Option<&str>]) -> Result<()> {
    if !projects::game(project).has_bitmap_font {
        return Ok(());
    }
    let checker = Checker::new(project, Checks::default());
    let (mut characters, mut lines) = (std::collections::BTreeSet::new(), Vec::new());
    for (line, text) in project.lines().iter().zip(texts) {
        let missing = text.map_or_else(|| checker.lost(line), |text| checker.missing(line, text));
        lines.extend((!missing.is_empty()).then(|| line.id.clone()));
        characters.extend(missing);
    }
    if lines.is_empty() {
        return Ok(());
    }
    Err(ReleaseError::FontLacks { characters: characters.into_iter().collect(), lines }.into())
}
