//! The same questions as numbered lists, for a system with no dialog program.

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;

use sova_model::Task;

use super::Dialogs;

struct Terminal;

pub fn available() -> Option<Box<dyn Dialogs>> {
    stdin().is_terminal().then(|| Box::new(Terminal) as _)
}

fn read_line() -> Option<String> {
    eprint!("> ");
    Some(stdin().lines().next()?.ok()?.trim().to_owned())
}

impl Dialogs for Terminal {
    fn choose(&self, heading: &str, body: &str, buttons: &[String], last: &str) -> Option<usize> {
        eprintln!("\n{heading}\n{body}\n");
        buttons.first()?;
        for (number, label) in (1..).zip(buttons.iter().map(String::as_str).chain([last])) {
            eprintln!("  {number}. {label}");
        }
        loop {
            let typed = read_line()?;
            let number = if typed.is_empty() { 1 } else { typed.parse().unwrap_or(0) };
            if (1..=buttons.len() + 1).contains(&number) {
                return Some(number - 1).filter(|&at| at < buttons.len());
            }
        }
    }

    fn folder(&self, prompt: &str) -> Option<PathBuf> {
        eprintln!("{prompt}");
        // A folder that is dragged into a terminal comes in quotes.
        read_line().filter(|typed| !typed.is_empty()).map(|typed| typed.trim_matches(['\'', '"']).into())
    }

    fn wait(&self, text: &str, _cancel: &str, _task: &Task, work: &mut (dyn FnMut() + Send)) {
        eprintln!("{text}");
        work();
    }
}
