//! Drafting many lines. Each answer is stored as it comes, so a job that stops has lost nothing, and the next one goes on
//! with the lines that still have no text.

use std::collections::VecDeque;
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;
use sova_model::{Error, Message, Result, Stage, State, Task, Work};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use crate::server::{Client, Reply, TICK};
use crate::{DraftError, Fault, Server, answer, keys, request};

/// The most lines, and about the most bytes of their text, in one request.
const BATCH: (usize, usize) = (16, 2000);
/// How often a request is made of a server that is failing, and of one that limits the rate.
const TRIES: u32 = 3;
const TRIES_WHEN_LIMITED: u32 = 8;
/// A server that asks for a longer pause has used up its quota.
const LONGEST_WAIT: Duration = Duration::from_secs(600);
/// After this many lines in a row with no usable answer, more requests would only cost money.
const HOPELESS: usize = 24;

/// Lends the project for a moment, so that it is not held while the server thinks.
pub trait Holder {
    fn with<T>(&mut self, work: impl FnOnce(&mut Project) -> Result<T>) -> Result<T>;
}

impl Holder for Project {
    fn with<T>(&mut self, work: impl FnOnce(&mut Project) -> Result<T>) -> Result<T> {
        work(self)
    }
}

/// Whether a line is one to draft. A person's text never is, and a machine's only if it is to be drafted `again`.
fn is_open(project: &Project, at: usize, again: bool) -> bool {
    let (line, state) = (&project.lines()[at], project.work()[at].state);
    line.counted && !line.source.trim().is_empty() && (state == State::Untranslated || again && state == State::Machine)
}

/// Those of some lines that a job would draft.
pub fn wanted(project: &Project, positions: impl IntoIterator<Item = usize>, again: bool) -> Vec<usize> {
    positions.into_iter().filter(|&at| is_open(project, at, again)).collect()
}

fn batches(project: &Project, positions: &[usize]) -> Vec<Vec<usize>> {
    let (lines, mut batches, mut bytes) = (project.lines(), Vec::<Vec<usize>>::new(), 0);
    for &at in positions {
        bytes += lines[at].source.len();
        match batches.last_mut() {
            Some(last) if last.len() < BATCH.0 && bytes <= BATCH.1 && lines[last[0]].file == lines[at].file => {
                last.push(at)
            }
            _ => {
                bytes = lines[at].source.len();
                batches.push(vec![at]);
            }
        }
    }
    batches
}

/// What a job would send, and where.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "DraftOutlook", rename_all = "camelCase")]
pub struct Outlook {
    pub lines: u32,
    pub requests: u32,
    /// `None` until a server is named in full.
    pub address: Option<String>,
    /// Whether the server is on this computer.
    pub local: bool,
    pub has_key: bool,
    /// The first request's messages.
    pub first: String,
}

/// Sends nothing.
pub fn outlook(project: &Project, server: &Server, positions: &[usize]) -> Result<Outlook> {
    let batches = batches(project, positions);
    Ok(Outlook {
        lines: positions.len() as u32,
        requests: batches.len() as u32,
        address: server.endpoint().ok().map(|it| it.to_string()),
        local: server.is_local(),
        has_key: keys::find(server).is_some(),
        first: batches.first().map(|it| request::messages(project, it)).transpose()?.unwrap_or_default().join("\n\n"),
    })
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename = "DraftRefused")]
pub struct Refused {
    pub line: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, Default, Serialize, Type)]
pub struct Drafted {
    pub stored: u32,
    /// Lines whose answers could not be used.
    pub refused: Vec<Refused>,
    /// Lines that the job did not reach, and why it stopped.
    pub left: u32,
    pub stopped: Option<Message>,
    /// The one step of undo that holds all that was stored.
    pub change: Option<Change>,
}

struct Job<'a> {
    client: Client,
    server: &'a Server,
    task: &'a Task,
    /// Whether each line that has a machine's draft gets a new one.
    again: bool,
    /// Each request's lines: their ids, which outlast a sync, and the work that they had.
    queue: VecDeque<Vec<(String, Work)>>,
    total: usize,
    /// Whether the server is asked to hold its model to a schema. Not all can.
    schema: bool,
    /// How many requests in a row have failed, and how many lines.
    failures: u32,
    useless: usize,
    done: Drafted,
}

/// Drafts the lines at `positions`, as [`wanted`] gave them.
pub fn run(holder: &mut impl Holder, server: &Server, positions: &[usize], task: &Task) -> Result<Drafted> {
    let client = Client::new(server)?;
    let (queue, again) = holder.with(|project| {
        server.remember(project.machine())?;
        let named = |batch: Vec<usize>| {
            batch.iter().map(|&at| (project.lines()[at].id.clone(), project.work()[at].clone())).collect()
        };
        let again = positions.iter().any(|&at| project.work()[at].state == State::Machine);
        Ok((batches(project, positions).into_iter().map(named).collect(), again))
    })?;
    let (total, done) = (positions.len(), Drafted::default());
    let mut job = Job { client, server, task, again, queue, total, schema: true, failures: 0, useless: 0, done };
    while let Some(batch) = job.queue.pop_front() {
        if let Err(error) = job.attempt(holder, &batch) {
            job.done.left = (batch.len() + job.waiting()) as u32;
            job.done.stopped = Some(Message::new(&error));
            break;
        }
    }
    Ok(job.done)
}

impl Job<'_> {
    fn waiting(&self) -> usize {
        self.queue.iter().map(Vec::len).sum()
    }

    /// The position of a line that nobody has touched since the job began.
    fn untouched(&self, project: &Project, (id, work): &(String, Work)) -> Option<usize> {
        project.find_position(id).filter(|&at| project.work()[at] == *work && is_open(project, at, self.again))
    }

    fn attempt(&mut self, holder: &mut impl Holder, batch: &[(String, Work)]) -> Result<()> {
        if self.useless >= HOPELESS {
            return Err(DraftError::NoUsableDrafts { model: self.server.model.clone() }.into());
        }
        let asked = holder.with(|project| {
            let (batch, positions): (Vec<_>, Vec<_>) =
                batch.iter().filter_map(|it| Some((it.clone(), self.untouched(project, it)?))).unzip();
            let sources = Vec::from_iter(positions.iter().map(|&at| project.lines()[at].source.clone()));
            (!batch.is_empty()).then(|| Ok((batch, sources, request::messages(project, &positions)?))).transpose()
        })?;
        let Some((batch, sources, messages)) = asked else { return Ok(()) };
        let answer = match self.ask(&messages, batch.len())? {
            Ok(answer) => answer,
            Err(error) => return self.after_rejection(batch, error),
        };
        self.failures = 0;
        let texts = answer::texts(&answer, batch.len());
        let faults = match &texts {
            Ok(texts) => holder.with(|project| self.store(project, &batch, &sources, texts))?,
            Err(fault) => batch.iter().map(|line| (line.clone(), *fault)).collect(),
        };
        // A model that slips on many lines at once often gets fewer right.
        if batch.len() > 1 {
            let lines = Vec::from_iter(faults.into_iter().map(|(line, _)| line));
            self.requeue(&lines, if texts.is_ok() { 1 } else { lines.len().div_ceil(4) });
        } else {
            self.useless += faults.len();
            self.done.refused.extend(faults.into_iter().map(|((line, _), fault)| Refused { line, fault }));
        }
        Ok(())
    }

    fn requeue(&mut self, lines: &[(String, Work)], size: usize) {
        lines.chunks(size.max(1)).rev().for_each(|part| self.queue.push_front(part.to_vec()));
    }

    /// The request may have been too long, or have had a schema that the server does not know.
    fn after_rejection(&mut self, batch: Vec<(String, Work)>, error: DraftError) -> Result<()> {
        let is_silent = matches!(error, DraftError::ServerSilent { .. });
        self.failures += 1;
        if self.failures >= TRIES - u32::from(is_silent) {
            return Err(error.into());
        }
        let plainer = !is_silent && std::mem::replace(&mut self.schema, false);
        self.requeue(&batch, if plainer { batch.len() } else { batch.len().div_ceil(4) });
        Ok(())
    }

    /// Waits for as long as a busy server asks. The inner error is a request that it may take in another form.
    fn ask(&self, messages: &[String; 2], count: usize) -> Result<Result<serde_json::Value, DraftError>> {
        let done = self.total - self.waiting() - count;
        let tick = |stage| self.task.step(stage, &self.server.model, done, self.total);
        for tries in 1.. {
            tick(Stage::Drafting)?;
            let body = request::body(&self.server.model, messages, count, self.schema);
            let (wait, error) = match self.client.ask(body, || tick(Stage::Drafting))? {
                Reply::Answer(answer) => return Ok(Ok(answer)),
                Reply::Rejected(error) => return Ok(Err(error)),
                Reply::Busy(wait, error) => (wait.unwrap_or(Duration::from_millis(250 << tries)), error),
            };
            let most = if matches!(error, DraftError::ServerBusy { .. }) { TRIES_WHEN_LIMITED } else { TRIES };
            if tries >= most || wait > LONGEST_WAIT {
                return Err(Error::from(error));
            }
            let until = Instant::now() + wait;
            while Instant::now() < until {
                tick(Stage::Pausing)?;
                thread::sleep(TICK);
            }
        }
        unreachable!("the tries do not run out")
    }

    /// Gives the lines whose texts are refused.
    fn store(
        &mut self,
        project: &mut Project,
        batch: &[(String, Work)],
        sources: &[String],
        texts: &[String],
    ) -> Result<Vec<((String, Work), Fault)>> {
        let (mut faults, earlier) = (Vec::new(), self.done.change.as_ref().map(|change| change.id));
        let change = project.change_within(earlier, ChangeKind::Draft, |draft| {
            let (project, checker) = (draft.project, answer::checker(draft.project));
            if earlier.is_some_and(|change| !sova_project::undo::is_in_force(project, change)) {
                return Err(DraftError::DraftsUndone.into());
            }
            for ((line, source), text) in batch.iter().zip(sources).zip(texts) {
                // Someone may have typed in the line, or updated the game, while the server was thinking.
                let Some(at) = self.untouched(project, line).filter(|&at| project.lines()[at].source == *source) else {
                    continue;
                };
                match answer::vetted(&checker, at, text, sources) {
                    Ok(text) => draft.edit(at, |work| *work = Work::by_machine(text)),
                    Err(fault) => faults.push((line.clone(), fault)),
                }
            }
            Ok(())
        })?;
        self.useless *= usize::from(faults.len() == batch.len());
        if let Some(change) = change {
            self.done.stored += change.records;
            self.done.change = Some(Change { records: self.done.stored, ..self.done.change.take().unwrap_or(change) });
        }
        Ok(faults)
    }
}
