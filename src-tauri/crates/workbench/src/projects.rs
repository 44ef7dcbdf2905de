//! Making and opening projects, and finding a project's game.

use std::any::Any;
use std::path::{Path, PathBuf};

use sova_engine::{Game, Games, Install, Stock};
use sova_install::installer::{InstallError, Survey};
use sova_install::reading::{Reading, expect_game};
use sova_install::steam;
use sova_model::files::{identity, shown};
use sova_model::{Catalog, FileContext, Installed, Origin, Result, Rules, Stage, Standing, Task};
use sova_project::backups::{self, Recovered};
use sova_project::team::{self, PassedFile};
use sova_project::{Founding, Machine, Project, ProjectError};

use crate::pack::installed;
use crate::update::update;

/// This computer, with the games that Sova comes with.
pub fn this_machine() -> Machine {
    Machine::current(rules(sova_games::all()))
}

/// What a [`Machine`] takes.
pub fn rules(games: Games) -> Vec<&'static dyn Rules> {
    games.0.into_iter().map(|game| game as &dyn Rules).collect()
}

fn profile(rules: &'static dyn Rules) -> &'static Game {
    (rules as &dyn Any).downcast_ref().expect("a machine's games are profiles")
}

pub fn games(machine: &Machine) -> Games {
    Games(machine.games.iter().copied().map(profile).collect())
}

pub fn game(project: &Project) -> &'static Game {
    profile(project.game())
}

/// Reads a game into a new project in `folder`. The game is not changed.
pub fn create(machine: &Machine, folder: &Path, install: &Install, language: &str, task: &Task) -> Result<Project> {
    keep_out_of(install, folder)?;
    Project::create(machine, folder, language, || {
        let Reading { origin, catalog, salvaged } = Reading::new(&remembering(machine, install.clone()), task)?;
        task.step(Stage::Writing, &shown(folder), 0, 0)?;
        Ok(Founding { game: install.game, game_folder: &install.root, origin, catalog, salvaged })
    })
}

/// Steam deletes a game's folder with everything in it.
fn keep_out_of(game: &Install, project: &Path) -> Result<()> {
    let absolute = std::path::absolute(project).in_file(project)?;
    let nearest = absolute.ancestors().find(|folder| folder.exists()).unwrap_or(&absolute);
    if identity(nearest)?.starts_with(identity(&game.root)?) {
        return Err(ProjectError::ProjectInGame { folder: shown(project), game: shown(&game.root) }.into());
    }
    Ok(())
}

/// Opens a project. Fragments are joined into messages at once if the game is here and is the build that they were read
/// from; otherwise that waits for an update.
pub fn open(machine: &Machine, path: &Path) -> Result<Project> {
    let mut project = Project::open(machine, path)?;
    if project.is_in_fragments()
        && matches!(installed(&project), Installed::Stock | Installed::Latest | Installed::Other { .. })
    {
        let _ = install(&project).and_then(|install| update(&mut project, &install, &Task::default()));
    }
    Ok(project)
}

/// Makes a new copy of a team's project, which follows `game` if there is one. Also gives the files that were passed over.
pub fn join(
    machine: &Machine,
    team: &Path,
    folder: &Path,
    game: Option<&Install>,
    task: &Task,
) -> Result<(Project, Vec<PassedFile>)> {
    game.map_or(Ok(()), |game| keep_out_of(game, folder))?;
    let locate =
        |theirs| game.map(|it| expect_game(it, profile(theirs), theirs.title()).map(|()| it.root.clone())).transpose();
    let follow = |project: &mut Project| game.map_or(Ok(()), |game| update(project, game, task).map(drop));
    team::join(machine, team, folder, task, locate, follow)
}

/// See [`backups::recover`].
pub fn recover(machine: &Machine, folder: &Path, from: Option<&Path>) -> Result<Recovered> {
    backups::recover(machine, folder, from, reread)
}

/// See [`backups::recover_lost`].
pub fn recover_lost(machine: &Machine, backups: &Path) -> Result<Recovered> {
    backups::recover_lost(machine, backups, reread)
}

fn reread(machine: &Machine, folder: &Path) -> Option<(Origin, Catalog)> {
    let survey = Survey::of(&games(machine).locate(folder).ok()?).ok()?;
    let reading = Reading::as_stock(&survey, &survey.stock().ok()?, true, &Task::default()).ok()?;
    Some((reading.origin, reading.catalog))
}

/// This machine's copy of the game: the one last used with the project, or else Steam's.
pub fn install(project: &Project) -> Result<Install> {
    Ok(following(project, &find(project.machine(), (project.game(), project.game_folder()), project.title())?))
}

/// An install, to be read as the project's build was.
pub fn following(project: &Project, install: &Install) -> Install {
    let source_language = project.origin().language.clone();
    remembering(project.machine(), Install { source_language, ..install.clone() })
}

fn remembering(machine: &Machine, install: Install) -> Install {
    let name = format!("{:016x}", sova_engine::index::digest(&install.data));
    Install { memory: Some(machine.home().join("games").join(name)), ..install }
}

/// As [`install`], without reading the project's lines.
pub fn install_of(machine: &Machine, path: &Path) -> Result<Install> {
    match Project::game_of(machine, path)? {
        (game, folder) if !profile(game).is_for_any() => find(machine, (game, folder), game.title()),
        // Only the project knows such a game's title.
        _ => install(&Project::peek(machine, path)?),
    }
}

fn find(machine: &Machine, (game, folder): (&'static dyn Rules, Option<PathBuf>), title: &str) -> Result<Install> {
    let (games, game) = (games(machine), profile(game));
    let found = folder.map_or_else(|| steam::find(&games, game, title), |folder| games.locate(&folder).ok());
    let found = found.filter(|install| install.game.name == game.name);
    Ok(found.ok_or_else(|| InstallError::GameNotFound { game: title.into() })?)
}

/// The game's stock files, for reading what the project does not keep, such as a picture.
pub fn stock(project: &Project) -> Result<Stock> {
    let survey = Survey::of(&install(project)?)?;
    match project.standing() {
        Standing::Stock => survey.stock(),
        Standing::Patched | Standing::SourcesPending => survey.stock_with(&survey.differing_backups()?),
    }
}

/// Reads, once, the lines and facts that take too long to read when a project is made.
pub fn scan(project: &mut Project, task: &Task) -> Result<()> {
    if project.origin().scanned {
        return Ok(());
    }
    let found = game(project).scan(&stock(project)?, task)?;
    sova_project::builds::add_scanned(project, found)
}
