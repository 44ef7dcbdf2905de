//! The grid and the editor. The page holds a filter's result as indexes, and asks for rows as they come into view.

use serde::Serialize;
use sova_desk::figures::{self, Completion};
use sova_desk::inspect::{self, Inspection, Mark};
use sova_desk::query::{self, Elsewhere, Query};
use sova_desk::speakers::{self, Speaker};
use sova_desk::{assign, scenes};
use sova_model::{Context, LineKind, MAX_TEXT_BYTES, Reference, Speech, State, with_lf};
use sova_project::text::Span;
use sova_project::{Change, Project, history, links, undo};
use sova_workbench::screenshots;
use specta::Type;

use crate::bytes::Bytes;
use crate::error::Result;
use crate::session::Session;

#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    index: u32,
    id: String,
    file: String,
    kind: LineKind,
    /// With LF for every break, as in the editor.
    source: String,
    source_tags: Vec<Span>,
    references: Vec<Reference>,
    speech: Option<Speech>,
    context: Option<RowContext>,
    speaker: Option<Speaker>,
    scene: Option<String>,
    screenshots: Vec<String>,
    /// The ids of the lines that are edited as one with this one, itself included.
    repeats: Vec<String>,
    /// Whether its script has repeats of it that it is not linked with.
    linkable: bool,
    counted: bool,
    translation: Option<String>,
    translation_tags: Vec<Span>,
    state: State,
    /// Whether finishing it as it is changes nothing.
    signed_off: bool,
    bookmark: bool,
    /// Whether two people have translated it differently without seeing each other's work.
    conflicted: bool,
    assignee: Option<String>,
    /// The source that the translation was made for, if the game has changed it since.
    outdated: Option<String>,
}

/// Where in the game a line was found.
#[derive(Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RowContext {
    source: String,
    scene: String,
    object: String,
    key: Option<String>,
    speaker: Option<String>,
    also_key: bool,
}

impl RowContext {
    fn of(context: &Context) -> Self {
        let Context { source, holder, key, speaker, also_key, .. } = context.clone();
        let (scene, object) = (holder.scene.clone(), holder.object.clone());
        Self { source: source.to_string(), scene, object, key, speaker, also_key }
    }
}

fn tag_spans(project: &Project, text: &str) -> Vec<Span> {
    Span::all(text, project.game().tags(text).into_iter().map(|tag| tag.range))
}

impl Row {
    pub fn at(project: &Project, index: usize) -> Self {
        let (line, work) = (&project.lines()[index], &project.work()[index]);
        let (source, text, linked) = (with_lf(&line.source), work.text.as_deref(), links::linked(project, index));
        Self {
            index: index as u32,
            id: line.id.clone(),
            file: line.file.clone(),
            kind: line.kind,
            source_tags: tag_spans(project, &source),
            source: source.into_owned(),
            references: line.references.clone(),
            speech: line.speech.clone(),
            context: line.context.as_deref().map(RowContext::of),
            speaker: speakers::cast(project).of(index).cloned(),
            scene: scenes::scenes(project).of(index).map(str::to_owned),
            screenshots: screenshots::of_line(project, &line.id),
            linkable: linked.is_empty() && !links::repeats_in_script(project, index).is_empty(),
            repeats: linked.into_iter().chain([index]).map(|at| project.lines()[at].id.clone()).collect(),
            counted: line.counted,
            translation: work.text.clone(),
            translation_tags: tag_spans(project, text.unwrap_or_default()),
            state: work.state,
            bookmark: project.is_bookmarked(index),
            conflicted: history::is_in_conflict(project, index),
            assignee: assign::assignee(project, index).map(|person| person.to_string()),
            signed_off: work.is_signed_off(),
            outdated: work.outdated.clone(),
        }
    }
}

/// Those of the page's indexes that still name a line: a game update may have come between.
fn known(project: &Project, indexes: Vec<u32>) -> impl Iterator<Item = usize> {
    indexes.into_iter().map(|index| index as usize).filter(|index| *index < project.lines().len())
}

fn index_bytes(indexes: &[u32]) -> Bytes {
    Bytes(indexes.iter().flat_map(|index| index.to_ne_bytes()).collect())
}

/// The indexes of the lines that match, ascending, as `u32`s.
#[tauri::command]
#[specta::specta]
pub async fn find_lines(session: Session<'_>, query: Query) -> Result<Bytes> {
    session.read(move |project| Ok(index_bytes(&query::find(project, &query)?))).await
}

#[tauri::command]
#[specta::specta]
pub async fn found_elsewhere(session: Session<'_>, query: Query) -> Result<Elsewhere> {
    session.read(move |project| query::elsewhere(project, &query)).await
}

/// What [`list_lines`] sends before the indexes.
#[derive(Serialize, Type)]
pub struct Screenful {
    /// The index of the line to open, unless nothing matched.
    active: Option<u32>,
    /// The position of the first row among the lines that match.
    first: u32,
    rows: Vec<Row>,
}

/// As [`find_lines`], with the rows around the line `stay` if it matches and around the first if not, so that a search
/// shows after one round trip.
#[tauri::command]
#[specta::specta]
pub async fn list_lines(session: Session<'_>, query: Query, stay: Option<u32>) -> Result<Bytes> {
    const ABOVE: usize = 15;
    const BELOW: usize = 25;

    let list = move |project: &Project| {
        let found = query::find(project, &query)?;
        let position = stay.and_then(|stay| found.binary_search(&stay).ok()).unwrap_or(0);
        let first = position.saturating_sub(ABOVE);
        let shown = &found[first..found.len().min(position + BELOW)];
        let rows = shown.iter().map(|&index| Row::at(project, index as usize)).collect();
        Ok(index_bytes(&found).headed(&Screenful { active: found.get(position).copied(), first: first as u32, rows }))
    };
    session.read(list).await
}

#[tauri::command]
#[specta::specta]
pub async fn rows(session: Session<'_>, indexes: Vec<u32>) -> Result<Vec<Row>> {
    session.read(|project| Ok(known(project, indexes).map(|index| Row::at(project, index)).collect())).await
}

#[tauri::command]
#[specta::specta]
pub async fn row(session: Session<'_>, id: String) -> Result<Row> {
    session.read(move |project| Ok(Row::at(project, project.position(&id)?))).await
}

/// The line with a number or an id that the user has typed.
#[tauri::command]
#[specta::specta]
pub async fn locate(session: Session<'_>, text: String) -> Result<Option<Row>> {
    session.read(move |project| Ok(query::locate(project, &text).map(|index| Row::at(project, index)))).await
}

/// A line between the two before it and the two after it in its file.
#[tauri::command]
#[specta::specta]
pub async fn neighbours(session: Session<'_>, id: String) -> Result<Vec<Row>> {
    let around = move |project: &Project| {
        let (at, lines) = (project.position(&id)?, project.lines());
        let same_file = |index: &usize| lines[*index].file == lines[at].file;
        let counted = |index: &usize| lines[*index].counted;
        let mut indexes: Vec<usize> = (0..at).rev().take_while(same_file).filter(counted).take(2).collect();
        indexes.reverse();
        indexes.push(at);
        indexes.extend((at + 1..lines.len()).take_while(same_file).filter(counted).take(2));
        Ok(indexes.into_iter().map(|index| Row::at(project, index)).collect())
    };
    session.read(around).await
}

#[tauri::command]
#[specta::specta]
pub async fn line_ids(session: Session<'_>, indexes: Vec<u32>) -> Result<Vec<String>> {
    session.read(|project| Ok(known(project, indexes).map(|index| project.lines()[index].id.clone()).collect())).await
}

/// Asked for apart from the rows, which must not wait while a dictionary loads.
#[tauri::command]
#[specta::specta]
pub async fn marks(session: Session<'_>, indexes: Vec<u32>) -> Result<Vec<(u32, Mark)>> {
    session.read(move |project| Ok(indexes.iter().copied().zip(inspect::marks(project, &indexes)).collect())).await
}

#[tauri::command]
#[specta::specta]
pub async fn completion(session: Session<'_>) -> Result<Completion> {
    session.read(|project| Ok(figures::completion(project))).await
}

/// What the editor shows about a text as it is typed.
#[derive(Serialize, Type)]
pub struct Typed {
    /// Only near the limit.
    bytes: Option<u32>,
    limit: u32,
    #[serde(flatten)]
    inspection: Inspection,
}

#[tauri::command]
#[specta::specta]
pub async fn inspect(session: Session<'_>, id: String, text: String) -> Result<Typed> {
    let inspect = move |project: &Project| {
        let translated = !text.is_empty() || project.work()[project.position(&id)?].text.as_deref() == Some("");
        let inspection = inspect::inspect(project, &id, translated.then_some(&text))?;
        let bytes = (text.len() > MAX_TEXT_BYTES / 10 * 9).then_some(text.len() as u32);
        Ok(Typed { bytes, limit: MAX_TEXT_BYTES as u32, inspection })
    };
    session.read(inspect).await
}

/// A text that `continues` the one saved before it shares that one's step of undo. `over` is the text that the editor
/// last loaded or saved.
#[tauri::command]
#[specta::specta]
pub async fn save_text(session: Session<'_>, id: String, text: String, over: String, continues: bool) -> Result<()> {
    let save = move |project: &mut Project| {
        if !continues {
            project.end_typing();
        }
        project.type_over(&id, &over, &text)
    };
    session.write(save).await
}

#[tauri::command]
#[specta::specta]
pub async fn keep_empty(session: Session<'_>, id: String) -> Result<()> {
    session.write(move |project| project.keep_empty(&id).map(drop)).await
}

#[tauri::command]
#[specta::specta]
pub async fn finish_line(session: Session<'_>, id: String, as_reviewer: bool) -> Result<()> {
    session.write(move |project| project.finish_line(&id, as_reviewer).map(drop)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_state(session: Session<'_>, id: String, state: State) -> Result<()> {
    session.write(move |project| project.set_state(&id, state).map(drop)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_bookmark(session: Session<'_>, id: String, bookmark: bool) -> Result<()> {
    session.write(move |project| project.set_bookmark(&id, bookmark)).await
}

#[tauri::command]
#[specta::specta]
pub async fn set_linked(session: Session<'_>, id: String, linked: bool) -> Result<Option<Change>> {
    session.write(move |project| if linked { links::link(project, &id) } else { links::unlink(project, &id) }).await
}

/// Takes back the change with this id, or else the latest.
#[tauri::command]
#[specta::specta]
pub async fn undo(session: Session<'_>, change: Option<u32>) -> Result<Option<Change>> {
    let undo = move |project: &mut Project| match change {
        Some(change) => undo::undo_change(project, change),
        None => undo::undo(project),
    };
    session.write(undo).await
}

#[tauri::command]
#[specta::specta]
pub async fn redo(session: Session<'_>) -> Result<Option<Change>> {
    session.write(undo::redo).await
}
