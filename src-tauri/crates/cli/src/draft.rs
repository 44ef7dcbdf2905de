//! Machine drafts.

use std::path::PathBuf;

use clap::Args;
use sova_drafts::{DraftError, Server};
use sova_model::Result;
use sova_project::ProjectError;

use crate::output::{Console, count};

/// How many of the lines with no usable answer are named. `--json` has all.
const NAMED: usize = 20;

/// Draft untranslated lines through an OpenAI-compatible server. Its key, if it needs one, goes in SOVA_API_KEY
#[derive(Args)]
pub struct Draft {
    project: PathBuf,
    /// The server, such as http://localhost:11434/v1 [default: the last one used]
    #[arg(long, requires = "model")]
    url: Option<String>,
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
    /// Only this line; may be repeated
    #[arg(long, value_name = "ID")]
    line: Vec<String>,
    /// Only the lines of this file
    #[arg(long, value_name = "NAME")]
    file: Option<String>,
    /// Only the lines of this scene
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    /// Also replace earlier machine drafts
    #[arg(long)]
    again: bool,
    /// How long to wait for each answer
    #[arg(long, value_name = "SECONDS", default_value_t = Server::PATIENCE)]
    timeout: u32,
    /// Show what would be sent and where, and send nothing
    #[arg(long)]
    dry_run: bool,
}

impl Draft {
    pub fn run(self, console: &Console) -> Result<()> {
        let last = Server::remembered(&console.machine).map(|it| (it.url, it.model)).unwrap_or_default();
        let server =
            Server { url: self.url.unwrap_or(last.0), model: self.model.unwrap_or(last.1), patience: self.timeout };
        let mut project = console.open(&self.project)?;
        let mut positions = self.line.iter().map(|id| project.position(id)).collect::<Result<Vec<_>>>()?;
        if positions.is_empty() {
            positions.extend(0..project.lines().len());
        }
        positions.sort_unstable();
        positions.dedup();
        if let Some(file) = self.file {
            positions.retain(|&at| project.lines()[at].file == file);
            if positions.is_empty() {
                return Err(ProjectError::NoSuchFile { file }.into());
            }
        }
        if let Some(scene) = self.scene {
            let lines = sova_desk::scenes::scenes(&project).lines(&scene);
            if lines.is_empty() {
                return Err(DraftError::NoSceneToDraft { scene }.into());
            }
            positions.retain(|at| lines.binary_search(at).is_ok());
        }
        let positions = sova_drafts::wanted(&project, positions, self.again);
        let outlook = sova_drafts::outlook(&project, &server, &positions)?;
        if server.url.is_empty() {
            return Err(DraftError::NoDraftServer.into());
        }
        let address = outlook.address.as_ref().ok_or(DraftError::BadServerAddress)?;
        let what = format!("{} with neighbours, terms and memory to {address}", count(outlook.lines, "line"));
        if self.dry_run {
            console.print(&outlook, |it| {
                format!("Would send {what}, in {}. The first:\n\n{}", count(it.requests, "request"), it.first)
            });
            return Ok(());
        }
        if outlook.lines > 0 {
            console.note(format!("sending {what}"));
        }

        let drafted = sova_drafts::run(&mut project, &server, &positions, &console.task)?;
        drafted.refused.iter().take(NAMED).for_each(|it| console.warn(format!("{}: {}", it.line, it.fault)));
        console.print(&drafted, |it| match it.refused.len() + it.left as usize {
            0 if it.stored == 0 => "There is nothing to draft: every line has a text".into(),
            0 => format!("Drafted {}", count(it.stored, "line")),
            rest => format!("Drafted {}, and not {rest}. Run this again to go on with those", count(it.stored, "line")),
        });
        match (drafted.stored, drafted.stopped) {
            (0, Some(why)) => console.fail(why),
            (0, None) if !drafted.refused.is_empty() => {
                console.fail(DraftError::NoUsableDrafts { model: server.model })
            }
            (_, why) => why.into_iter().for_each(|why| console.warn(why)),
        }
        Ok(())
    }
}
