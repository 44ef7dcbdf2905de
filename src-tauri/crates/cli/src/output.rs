//! Results go to standard output, as text or JSON. Messages and progress go to standard error.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{Write, stderr, stdin, stdout};
use std::path::Path;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use sova_model::words::printable;
use sova_model::{Progress, Result, Stage, Task};
use sova_project::{Machine, Project, ProjectError, backups};
use sova_workbench::projects;

pub struct Console {
    pub machine: Machine,
    /// Shows progress on a terminal, and is cancelled by Ctrl+C.
    pub task: Task,
    json: bool,
    bar: ProgressBar,
    printed: Cell<bool>,
    failed: Cell<bool>,
}

fn describe(progress: &Progress) -> String {
    let verb = match progress.stage {
        Stage::Reading => "Reading",
        Stage::Scanning => "Scanning",
        Stage::Checking => "Checking",
        Stage::Building => "Building",
        Stage::Writing => "Writing",
        Stage::Drafting => "Drafting with",
        Stage::Pausing => "Pausing for",
        Stage::Waiting => "Waiting for another program to close",
    };
    let count = if progress.total > 1 { format!(" ({} of {})", progress.done, progress.total) } else { String::new() };
    format!("{verb} {}{count}", progress.file)
}

impl Console {
    pub fn new(json: bool) -> Self {
        let style = ProgressStyle::with_template("{spinner} {wide_msg}").expect("a valid template");
        let bar = ProgressBar::new_spinner().with_style(style);
        let shown = bar.clone();
        let task = Task::new(move |progress| shown.set_message(describe(&progress)));
        let (cancelled, mut pressed) = (task.clone(), false);
        // The first Ctrl+C stops at the next safe point; the second stops now, which is as safe as a crash.
        let _ = ctrlc::set_handler(move || {
            if std::mem::replace(&mut pressed, true) {
                std::process::exit(1);
            }
            cancelled.cancel();
        });
        Self { machine: projects::this_machine(), task, json, bar, printed: Cell::default(), failed: Cell::default() }
    }

    pub fn open(&self, project: &Path) -> Result<Project> {
        let project = projects::open(&self.machine, project)?;
        if let Some(error) = backups::backup_failure(&project) {
            self.warn(format!("the project could not be backed up: {error}"));
        }
        if backups::regained(&project) > 0 {
            let records = count(backups::regained(&project), "record");
            self.warn(format!(
                "the project's file was older than its backups, so newer work on {records} is merged in"
            ));
        }
        if project.is_in_fragments() {
            self.warn(ProjectError::InFragments);
        }
        Ok(project)
    }

    /// Prints a command's one result: `value` with `--json`, otherwise `text`.
    pub fn print<T: Serialize + ?Sized>(&self, value: &T, text: impl FnOnce(&T) -> String) {
        self.bar.finish_and_clear();
        self.printed.set(true);
        let text = if self.json {
            serde_json::to_string_pretty(value).expect("results are plain data")
        } else {
            printable(&text(value))
        };
        // A closed pipe, as with `| head`, is the reader's choice.
        let _ = writeln!(stdout(), "{}", text.trim_end());
    }

    /// The result of a command that only writes a file.
    pub fn wrote(&self, what: &str, file: &Path) {
        let file = file.display().to_string();
        self.print(&serde_json::json!({ "file": file }), |_| format!("Wrote {what} to {file}"));
    }

    pub fn note(&self, message: impl Display) {
        self.say("note", message);
    }

    pub fn warn(&self, message: impl Display) {
        self.say("warning", message);
    }

    /// Says that the work was refused in whole or in part, and makes the command exit with 1.
    pub fn fail(&self, message: impl Display) {
        self.failed.set(true);
        self.say("error", message);
    }

    fn say(&self, level: &str, message: impl Display) {
        let _ = self.bar.suspend(|| writeln!(stderr(), "{level}: {}", printable(&message.to_string())));
    }

    pub fn finish(&self, result: Result<()>) -> ExitCode {
        if let Err(error) = result {
            if self.json && !self.printed.get() {
                self.print(&serde_json::json!({ "error": error, "message": error.to_string() }), |_| String::new());
            }
            self.fail(error);
        }
        self.bar.finish_and_clear();
        ExitCode::from(u8::from(self.failed.get()))
    }
}

/// Asks at the terminal. Anything but yes is no.
pub fn agrees(question: &str) -> bool {
    eprint!("{question} [y/N] ");
    stdin().lines().next().is_some_and(|answer| answer.is_ok_and(|it| matches!(it.trim(), "y" | "Y" | "yes")))
}

/// "1 line", "2 lines".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or_default();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
