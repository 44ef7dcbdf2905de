//! Releasing a project as a patch for players.

use std::path::Path;

use serde::{Deserialize, Serialize};
use sova_desk::checks::{Checker, Checks};
use sova_install::patch::{Patch, PatchInfo};
use sova_model::{Result, State};
use sova_project::Project;
use specta::Type;

use crate::assembly::{self, FixLeftOut};
use crate::{pack, projects};

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ReleaseError {
    FontLacks { characters: String, lines: Vec<String> },
    NothingToRelease,
    NotAPatchName { file: String },
}

sova_model::failures!(ReleaseError);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ReleaseOptions {
    /// Without one, the patch takes the project's name.
    pub name: String,
    pub version: String,
    pub credits: String,
    pub approved_only: bool,
    /// Also ships the machine's drafts that nobody has confirmed.
    #[serde(default)]
    pub machine: bool,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Released {
    pub info: PatchInfo,
    pub lines: u32,
    /// How many machine drafts were left out.
    pub machine_left_out: u32,
    pub bytes: u32,
    pub fix_left_out: Option<FixLeftOut>,
}

/// Writes what a pack would ship as a patch. The game is not needed.
pub fn release(project: &Project, file: &Path, options: &ReleaseOptions) -> Result<Released> {
    if !Patch::is_named(file) {
        return Err(ReleaseError::NotAPatchName { file: sova_model::files::shown(file) }.into());
    }
    let mut texts = project.snapshot().shipped(options.approved_only);
    let drafts =
        texts.iter_mut().zip(project.work()).filter(|(_, work)| work.state == State::Machine && !options.machine);
    let machine_left_out = drafts.filter_map(|(text, _)| text.take()).count() as u32;
    pack::vet(project, &texts)?;
    refuse_holes(project, &texts)?;

    let has_records = project.game().record_kinds().iter().any(|kind| project.records().of_kind(kind).next().is_some());
    let shipped = texts.iter().flatten().count() as u32;
    if shipped == 0 && !has_records {
        return Err(ReleaseError::NothingToRelease.into());
    }
    let name = if options.name.trim().is_empty() { project.name() } else { options.name.trim().to_owned() };
    let (version, credits) = (options.version.trim().to_owned(), options.credits.trim().to_owned());
    let info = PatchInfo {
        game: project.game().name().into(),
        game_title: project.origin().title.clone(),
        source_language: project.origin().language.clone(),
        language: project.language().to_owned(),
        name,
        version,
        credits,
    };
    let patch = Patch::new(projects::game(project), info.clone(), project.origin(), project.snapshot(), &texts);
    Ok(Released {
        info,
        lines: shipped,
        machine_left_out,
        bytes: patch.write(file)? as u32,
        fix_left_out: assembly::fix_left_out(project),
    })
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
