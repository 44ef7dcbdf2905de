//! Releasing the project to players.

use std::path::PathBuf;

use sova_workbench::assembly;
use sova_workbench::release::{self, ReleaseLog, ReleaseOptions, Released, Review};

use crate::error::{Failure, Result};
use crate::session::Session;

/// How many lines of each kind of change the page is sent. The tally counts them all.
const LISTED: usize = 200;

fn shortened(mut review: Review) -> Review {
    let release::Changes { added, changed, lost, .. } = &mut review.changes;
    [added, changed, lost].into_iter().for_each(|list| list.truncate(LISTED));
    review
}

#[tauri::command]
#[specta::specta]
pub async fn release_log(session: Session<'_>) -> Result<ReleaseLog> {
    session.read(|project| Ok(release::release_log(project))).await
}

/// With the reason, if the release would be refused.
#[tauri::command]
#[specta::specta]
pub async fn review_release(
    session: Session<'_>,
    approved_only: bool,
    machine: bool,
) -> Result<(Review, Option<Failure>)> {
    let options = ReleaseOptions { approved_only, machine, ..ReleaseOptions::default() };
    let plan = session.read(move |project| release::plan(project, &options)).await?;
    Ok((shortened(plan.review), plan.refusal.map(Failure::Core)))
}

#[tauri::command]
#[specta::specta]
pub async fn release(session: Session<'_>, file: PathBuf, options: ReleaseOptions) -> Result<Released> {
    let released = session.write(move |project| {
        assembly::offer_fix(project)?;
        release::plan(project, &options)?.publish(project, &file)
    });
    released.await.map(|it| Released { review: shortened(it.review), ..it })
}
