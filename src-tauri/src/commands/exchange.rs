//! Exporting and importing.

use std::path::PathBuf;

use serde::Serialize;
use sova_desk::query::{self, Query};
use sova_exchange::Exported;
use sova_exchange::codecs::table::Sample;
use sova_model::Progress;
use sova_project::Change;
use sova_project::import::{self, Preview, Side};
use sova_project::text::{Piece, diff};
use sova_workbench::exchange::ImportOptions;
use sova_workbench::exchange::{self, Format};
use specta::Type;
use tauri::ipc::Channel;

use crate::error::Result;
use crate::session::{Session, background};

/// How many applied changes a preview spells out. Conflicts and rejected rows are all listed.
const LISTED: usize = 1000;

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ExportChoice {
    format: Format,
    /// None for a folder.
    extension: Option<&'static str>,
    takes_filter: bool,
    /// The name that the file must have, if any.
    name: Option<&'static str>,
}

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ExchangeOptions {
    exports: Vec<ExportChoice>,
    import_extensions: Vec<&'static str>,
    lines: u32,
}

#[tauri::command]
#[specta::specta]
pub async fn exchange_options(session: Session<'_>) -> Result<ExchangeOptions> {
    session
        .read(|project| {
            let choice = |format: Format| ExportChoice {
                format,
                extension: format.extensions().first().copied(),
                takes_filter: format.takes_filter(project),
                name: format.fixed_name(project),
            };
            Ok(ExchangeOptions {
                exports: Format::for_project(project).map(choice).collect(),
                import_extensions: Format::read_extensions(),
                lines: exchange::exported_lines(project, None)?.len() as u32,
            })
        })
        .await
}

#[tauri::command]
#[specta::specta]
pub async fn export_file(
    session: Session<'_>,
    path: PathBuf,
    format: Format,
    filter: Option<Query>,
    progress: Channel<Progress>,
) -> Result<Exported> {
    let task = session.task(progress);
    session.write(move |project| exchange::export(project, &path, Some(format), filter.as_ref(), &task)).await
}

#[tauri::command]
#[specta::specta]
pub async fn preview_import(
    session: Session<'_>,
    path: PathBuf,
    options: ImportOptions,
    progress: Channel<Progress>,
) -> Result<Preview> {
    let task = session.task(progress);
    session
        .write(move |project| Ok(exchange::plan_import(project, &path, &options, &task)?.preview(project, LISTED)))
        .await
}

#[tauri::command]
#[specta::specta]
pub async fn table_sheets(session: Session<'_>, path: PathBuf, options: ImportOptions) -> Result<Vec<Sample>> {
    session.read(move |project| exchange::sheets(project, &path, &options.picks)).await
}

/// `choices` settles the conflicts of the preview that had this `digest`, in their order.
#[tauri::command]
#[specta::specta]
pub async fn apply_import(
    session: Session<'_>,
    path: PathBuf,
    options: ImportOptions,
    digest: String,
    choices: Vec<Option<Side>>,
    progress: Channel<Progress>,
) -> Result<Option<Change>> {
    let task = session.task(progress);
    session
        .write(move |project| {
            let plan = exchange::plan_import(project, &path, &options, &task)?;
            plan.confirm(&digest)?;
            import::carry_out(project, &plan, |index| choices.get(index).copied().flatten())
        })
        .await
}

#[tauri::command]
#[specta::specta]
pub async fn compare_texts(mine: String, theirs: String) -> Result<Vec<Piece>> {
    background(move || Ok(diff(&mine, &theirs))).await
}

#[tauri::command]
#[specta::specta]
pub async fn count_lines(session: Session<'_>, filter: Query) -> Result<u32> {
    session.read(move |project| Ok(query::find(project, &filter)?.len() as u32)).await
}
