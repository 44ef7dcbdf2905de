//! Home: finding, making and opening projects, and this machine's settings.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread::{self, JoinHandle};

use serde::Serialize;
use sova_desk::figures::{self, Tally};
use sova_engine::Install;
use sova_install::{installer, steam};
use sova_model::{Progress, Skipped, Standing};
use sova_project::{Machine, Project, ProjectError, Settings, backups, builds, undo};
use sova_workbench::features::{self, Feature};
use sova_workbench::{projects, sample};
use specta::Type;
use tauri::State;
use tauri::ipc::Channel;

use crate::error::Result;
use crate::session::{Session, background};

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ProjectInfo {
    folder: PathBuf,
    name: String,
    game: &'static str,
    features: Vec<Feature>,
    /// The game's title.
    title: String,
    language: String,
    /// `pt` for `pt-BR`.
    base_language: String,
    source_language: String,
    standing: Standing,
    /// Assets that could not be read.
    skipped: Vec<Skipped>,
    #[specta(type = Option<crate::error::CoreError>)]
    backup_failure: Option<sova_model::Error>,
    /// How many records got newer work from the backups on opening, because the file had been replaced by an older one.
    regained: u32,
    /// Whether the messages are still the fragments of Sova 0.1.0, until an update joins them.
    in_fragments: bool,
    can_undo_update: bool,
    /// Whether a teammate follows a build of the game that this copy never has.
    other_build: bool,
}

impl ProjectInfo {
    pub fn of(project: &Project) -> Self {
        Self {
            folder: project.folder().to_owned(),
            name: project.name(),
            game: project.game().name(),
            features: features::of(project),
            title: project.title().to_owned(),
            language: project.language().to_owned(),
            base_language: sova_model::language::base_language(project.language()),
            source_language: project.source_language().to_owned(),
            standing: project.standing(),
            skipped: project.skipped().to_vec(),
            backup_failure: backups::backup_failure(project).cloned(),
            regained: backups::regained(project),
            in_fragments: project.is_in_fragments(),
            can_undo_update: undo::can_undo_update(project),
            other_build: builds::is_offered_a_build(project),
        }
    }
}

/// The project named on the command line. It is read while the web view starts, which takes longer.
pub struct FirstProject(Mutex<Option<JoinHandle<sova_model::Result<Project>>>>);

impl FirstProject {
    pub fn start_opening(machine: &Machine, path: Option<OsString>) -> Self {
        let machine = machine.clone();
        Self(Mutex::new(path.map(|path| thread::spawn(move || projects::open(&machine, Path::new(&path))))))
    }
}

pub async fn open_with(
    session: Session<'_>,
    open: impl FnOnce(&Machine) -> sova_model::Result<Project> + Send + 'static,
) -> Result<ProjectInfo> {
    let machine = session.machine.clone();
    let project = background(move || Ok(open(&machine)?)).await?;
    let info = ProjectInfo::of(&project);
    session.hold(Some(project)).await?;
    Ok(info)
}

#[tauri::command]
#[specta::specta]
pub async fn first_project(session: Session<'_>, first: State<'_, FirstProject>) -> Result<Option<ProjectInfo>> {
    let Some(opening) = first.0.lock().ok().and_then(|mut first| first.take()) else { return Ok(None) };
    open_with(session, |_| opening.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))).await.map(Some)
}

#[tauri::command]
#[specta::specta]
pub async fn open_project(session: Session<'_>, path: PathBuf) -> Result<ProjectInfo> {
    open_with(session, move |machine| projects::open(machine, &path)).await
}

#[tauri::command]
#[specta::specta]
pub async fn open_sample(session: Session<'_>, game: String, progress: Channel<Progress>) -> Result<ProjectInfo> {
    let task = session.task(progress);
    open_with(session, move |machine| {
        let unknown = || ProjectError::UnknownGame { game: game.clone() };
        sample::project(machine, projects::games(machine).named(&game).ok_or_else(unknown)?, &task)
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub async fn create_project(
    session: Session<'_>,
    folder: PathBuf,
    game: PathBuf,
    language: String,
    source_language: Option<String>,
    progress: Channel<Progress>,
) -> Result<ProjectInfo> {
    let task = session.task(progress);
    open_with(session, move |machine| {
        let mut install = sova_games::all().locate(&game)?;
        install.choose_language(source_language.as_deref())?;
        projects::create(machine, &machine.project_folder(&folder), &install, &language, &task)
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub async fn close_project(session: Session<'_>) -> Result<()> {
    session.hold(None).await
}

/// Takes in what another program has written to the project, and says whether there was anything.
#[tauri::command]
#[specta::specta]
pub async fn catch_up(session: Session<'_>) -> Result<bool> {
    session.write(Project::refresh).await
}

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FoundGame {
    title: String,
    root: PathBuf,
    /// An unused folder for its project.
    project: PathBuf,
    /// The folders of the projects that it already has.
    existing: Vec<PathBuf>,
    /// Whether it can be translated from another language than English.
    any_language: bool,
    /// Whether Sova has put a translation in it.
    translated: bool,
}

impl FoundGame {
    fn new(machine: &Machine, install: Install) -> Self {
        let (title, existing) = (install.title, machine.projects_of(&install.root));
        let (any_language, translated) = (install.game.is_for_any(), installer::is_touched(&install.data));
        Self { root: install.root, project: machine.unused_folder(&title), title, existing, any_language, translated }
    }
}

/// The game in a folder, or nothing if the folder is a project. Any other folder is an error.
#[tauri::command]
#[specta::specta]
pub async fn identify_folder(session: Session<'_>, folder: PathBuf) -> Result<Option<FoundGame>> {
    let machine = session.machine.clone();
    let identify =
        move || (!Project::is_at(&folder)).then(|| Ok(FoundGame::new(&machine, sova_games::all().locate(&folder)?)));
    background(move || identify().transpose()).await
}

#[tauri::command]
#[specta::specta]
pub async fn steam_games(session: Session<'_>) -> Result<Vec<FoundGame>> {
    let machine = session.machine.clone();
    background(move || {
        Ok(steam::installs(&sova_games::all()).into_iter().map(|install| FoundGame::new(&machine, install)).collect())
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub async fn recent_projects(session: Session<'_>) -> Result<Vec<PathBuf>> {
    let machine = session.machine.clone();
    background(move || Ok(machine.recent().into_iter().map(|recent| recent.folder).collect())).await
}

/// Reads a project that is not open, for its progress.
#[tauri::command]
#[specta::specta]
pub async fn project_summary(session: Session<'_>, folder: PathBuf) -> Result<(ProjectInfo, Tally)> {
    let machine = session.machine.clone();
    background(move || {
        Ok(Project::peek(&machine, &folder).map(|it| (ProjectInfo::of(&it), figures::completion(&it).lines))?)
    })
    .await
}

#[tauri::command]
#[specta::specta]
pub async fn forget_project(session: Session<'_>, folder: PathBuf) -> Result<()> {
    Ok(session.machine.forget(&folder)?)
}

#[tauri::command]
#[specta::specta]
pub async fn author(session: Session<'_>) -> Result<String> {
    Ok(session.machine.author())
}

/// Whether the user has given a name. Until then their edits would be signed with the account's.
#[tauri::command]
#[specta::specta]
pub async fn has_named_author(session: Session<'_>) -> Result<bool> {
    Ok(session.machine.settings().author.is_some_and(|name| !name.trim().is_empty()))
}

/// For after a change that may have moved the project to another build.
#[tauri::command]
#[specta::specta]
pub async fn project_info(session: Session<'_>) -> Result<ProjectInfo> {
    session.read(|project| Ok(ProjectInfo::of(project))).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_author(session: Session<'_>, name: String) -> Result<()> {
    let settings = Settings { author: Some(name.trim().to_owned()) };
    Ok(session.machine.save_settings(&settings)?)
}
