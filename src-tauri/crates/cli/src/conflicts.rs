//! Listing and settling conflicts.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use sova_exchange::state_word;
use sova_model::Result;
use sova_project::history::{self, Choice, Conflict, ConflictSide, Shown, Subject};

use crate::output::{Console, count};

#[derive(Clone, Copy, ValueEnum)]
pub enum Prefer {
    Mine,
    Theirs,
}

/// List the records on which two people decided differently, or settle them
#[derive(Args)]
pub struct Conflicts {
    project: PathBuf,
    /// Only those of this line
    #[arg(long, value_name = "ID")]
    line: Option<String>,
    /// Settle them for the side that this copy shows, or for the one that arrived last
    #[arg(long)]
    prefer: Option<Prefer>,
    /// Settle the line's translation with a third text
    #[arg(long, requires = "line", conflicts_with = "prefer")]
    text: Option<String>,
}

impl Conflicts {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        let position = self.line.as_deref().map(|line| project.position(line)).transpose()?;
        let found: Vec<Conflict> = match (position, &self.text) {
            (Some(position), Some(_)) => Vec::from_iter(history::conflict_at(&project, position)),
            _ => {
                history::conflicts(&project).filter(|it| self.line.is_none() || it.subject.line == self.line).collect()
            }
        };
        let choice = |conflict: &Conflict| {
            let side = match self.prefer {
                Some(Prefer::Mine) => conflict.sides.first(),
                Some(Prefer::Theirs) => conflict.sides.last(),
                None => return self.text.clone().map(Choice::Text),
            };
            Some(Choice::Side(side?.id.clone()))
        };
        let settlements: Vec<_> = found.iter().filter_map(|it| Some(it.settled(choice(it)?))).collect();
        history::settle(&mut project, &settlements)?;
        if self.text.is_some() && found.is_empty() {
            console.fail("that line's translation is not in conflict, so the text was not stored");
        }
        console.print(&found, |found| match settlements.len() {
            0 => {
                found.iter().map(|it| describe(&it.subject, &it.sides) + "\n").collect::<String>()
                    + &count(found.len(), "conflict")
            }
            settled => format!("Settled {}; {} left", count(settled, "conflict"), history::conflict_count(&project)),
        });
        Ok(())
    }
}

pub fn warn_of(console: &Console, conflicts: u32) {
    if conflicts > 0 {
        console.warn(format!(
            "{} to settle; `sova conflicts` lists them. Your side is used meanwhile",
            count(conflicts, "conflict")
        ));
    }
}

pub fn describe(about: &Subject, sides: &[ConflictSide]) -> String {
    let side = |(ConflictSide { value, author, time, file, .. }, index): (&ConflictSide, usize)| {
        let (whose, file) =
            (if index == 0 { "mine:  " } else { "theirs:" }, file.iter().map(|it| format!(", from {it}")));
        let time = time.get(..16).unwrap_or(time).replace('T', " ");
        format!("\n  {whose} {} ({author}, {time} UTC{})", quoted(value), file.collect::<String>())
    };
    format!("conflict at {}{}", subject(about), sides.iter().zip(0..).map(side).collect::<String>())
}

pub fn subject(it: &Subject) -> String {
    match (&it.line, it.kind.as_str()) {
        (Some(line), "work") => line.clone(),
        (Some(line), kind) => format!("{line} ({kind})"),
        (None, kind) => format!("{kind} {}", start(&it.source)).trim_end().to_owned(),
    }
}

pub fn quoted(value: &Option<Shown>) -> String {
    let Some(Shown { text, state, fields }) = value else { return "nothing".into() };
    let text = (fields.is_empty() || !text.is_empty()).then(|| format!("\"{}\"", text.replace('\n', "↵")));
    let fields = fields.iter().map(|(name, value)| format!("{name} {value}"));
    text.into_iter().chain(state.map(|it| state_word(it).to_owned())).chain(fields).collect::<Vec<_>>().join(", ")
}

pub fn start(text: &str) -> String {
    text.chars().take(60).collect()
}
