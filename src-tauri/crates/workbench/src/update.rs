//! Following a new build of the game, a move from the demo to retail, or the same game in another folder.

use sova_engine::Install;
use sova_install::evidence::Known;
use sova_install::installer::{Installer, Survey};
use sova_install::reading::{Reading, expect_game, expect_text};
use sova_model::{Answer, Fingerprint, Result, Standing, Task};
use sova_project::Project;
use sova_project::builds::{self, Updated, declined};

use crate::projects;

/// What [`update`] would do. Nothing is changed.
pub fn preview_update(project: &mut Project, install: &Install, task: &Task) -> Result<Updated> {
    project.refresh()?;
    let reading = read_again(project, &Survey::of(&projects::following(project, install))?, task)?;
    declined(|agrees| builds::follow_build(project, reading.origin, &reading.catalog, agrees))
}

/// Makes the game in `install` this project's stock, as one step of undo.
pub fn update(project: &mut Project, install: &Install, task: &Task) -> Result<Updated> {
    update_if(project, install, task, |_| true)
}

/// As [`update`], if the caller `agrees` to what it would do.
pub fn update_if(
    project: &mut Project,
    install: &Install,
    task: &Task,
    agrees: impl FnOnce(&Updated) -> bool,
) -> Result<Updated> {
    let mut installer = Installer::open(&projects::following(project, install), task)?;
    project.refresh()?;
    let reading = read_again(project, installer.survey(), task)?;
    let files: Vec<String> = reading.origin.files.keys().cloned().collect();
    let updated = builds::follow_build(project, reading.origin, &reading.catalog, agrees)?;
    installer.adopt_all(files.iter())?;
    project.machine().remember(project.folder(), project.id(), Some(install.root.clone()))?;
    Ok(updated)
}

/// Reads the game as stock, asking first if it shows signs of holding someone's translation.
fn read_again(project: &Project, survey: &Survey, task: &Task) -> Result<Reading> {
    expect_game(survey.install(), projects::game(project), project.title())?;
    let origin = project.origin();
    let mut translated: Vec<_> = origin.said(Answer::Translated).collect();
    if translated.is_empty() && project.standing() != Standing::Stock {
        // A project of format 1 did not note which of its files were the patched ones.
        let backups = survey.differing_backups()?;
        translated.extend(origin.files.iter().filter(|(file, _)| backups.contains_key(*file)));
    }
    let sourced = project.rows().filter(|(line, _)| !line.source_pending());
    let known = Known {
        original: origin.originals().map(Fingerprint::hash).collect(),
        translated: translated.into_iter().map(|(file, fingerprint)| (file.as_str(), fingerprint)).collect(),
        texts: sourced.filter_map(|(line, work)| Some((line.id.as_str(), work.shipped(line, false)?))).collect(),
    };
    let mut reading = Reading::of_stock(survey, project.origin().scanned, &known, task)?;
    let sources = project.lines().iter().filter(|line| line.counted && !line.source_pending());
    let sources = sources.map(|line| sova_model::matching::fingerprint(&line.source));
    expect_text(survey.install(), project.title(), &reading.catalog.lines, sources)?;
    for (file, fingerprint) in origin.said(Answer::Original) {
        reading.origin.answers.entry(file.clone()).or_insert((Answer::Original, fingerprint.clone()));
    }
    Ok(reading)
}
