//! The installer that goes to players beside a patch. It finds the game, says what is in it, and installs, updates or
//! removes the translation through `sova_install`.
//!
//! It knows nothing of projects, and links no toolkit: its dialogs are the system's.

mod arguments;
mod conversation;
mod dialogs;
mod job;
mod unattended;
mod words;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use arguments::Arguments;
use job::Job;
use sova_model::words::{Language, printable};
use words::Say;

/// Exit 0 is success, 1 is work that was refused or failed, and 2 is wrong usage.
pub fn main() -> ExitCode {
    dialogs::join_console();
    // Linux tells a program its path through /proc, which may not be mounted.
    let as_started = |_| std::path::absolute(std::env::args_os().next().unwrap_or_default());
    let program = std::env::current_exe().or_else(as_started).unwrap_or_default();
    let folder = program.parent().unwrap_or(Path::new(".")).to_owned();
    let arguments = match Arguments::parse() {
        Ok(arguments) => arguments,
        Err(error) => {
            unattended::print(&Err(format!("{error}\n\n{}", Language::En.say(&Say::PlayerUsage))));
            return ExitCode::from(2);
        }
    };
    ExitCode::from(u8::from(!run(folder, &arguments)))
}

/// Says whether all went well.
fn run(folder: PathBuf, arguments: &Arguments) -> bool {
    let job = Job::open(&folder, arguments.patch.as_deref());
    if arguments.help {
        return unattended::print(&Ok(job.map_or(Language::En, |job| job.language).say(&Say::PlayerUsage)));
    }
    if arguments.game.is_some() || arguments.remove {
        return unattended::print(&job.and_then(|job| unattended::run(&job, arguments)));
    }
    let title = job.as_ref().map_or("Sova".into(), |job| printable(&job.patch.info.title()));
    match (dialogs::available(title), job) {
        (Some(dialogs), Ok(job)) => conversation::hold(&job, &*dialogs),
        (Some(dialogs), Err(failure)) => {
            dialogs.choose("", &printable(&failure), &[], "OK");
            false
        }
        // Nobody can be asked or told, so it does what it was started for and leaves a note.
        (None, job) => {
            let report = job.and_then(|job| unattended::run(&job, arguments));
            let (Ok(text) | Err(text)) = &report;
            // A folder that cannot be written to leaves only what is printed.
            let _ = std::fs::write(folder.join("install-log.txt"), format!("{text}\n"));
            unattended::print(&report)
        }
    }
}
