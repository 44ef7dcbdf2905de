//! Installing or removing with nothing asked. What would need an answer or a consent is left undone, and said.

use std::io::{Write, stderr, stdout};

use sova_engine::Install;
use sova_model::Result;
use sova_model::words::printable;

use crate::arguments::Arguments;
use crate::job::{Job, question_in};
use crate::words::Say;

/// What was done, or why nothing was.
pub type Report = Result<String, String>;

/// Says whether it is of a success.
pub fn print(report: &Report) -> bool {
    // After a double click there is nowhere to print to.
    let _ = match report {
        Ok(text) => writeln!(stdout(), "{}", printable(text.trim_end())),
        Err(text) => writeln!(stderr(), "{}", printable(text.trim_end())),
    };
    report.is_ok()
}

pub fn run(job: &Job, arguments: &Arguments) -> Report {
    let install = match &arguments.game {
        Some(folder) => job.game_in(folder).map_err(|error| job.explain(&error))?,
        None => job.find_game().ok_or_else(|| job.say(Say::PlayerNameTheGame { game: job.patch.game_title() }))?,
    };
    work(job, &install, arguments).map_err(|error| match question_in(&error) {
        Some(question) => {
            let flags = question.choices.iter().map(|&answer| job.say(Say::PlayerAnswerFlag { answer }));
            [job.explain(&error), job.grounds(question), flags.collect()].join("\n\n")
        }
        None => job.explain(&error),
    })
}

fn work(job: &Job, install: &Install, Arguments { remove, allow_literals, task, .. }: &Arguments) -> Result<String> {
    if *remove {
        let (heading, more) = job.removed(&sova_install::uninstall(install, task)?);
        return Ok(format!("{heading}\n{more}"));
    }
    let allowed = if *allow_literals { job.delicate(install, task)? } else { Vec::new() };
    let done = job.patch.install(install, &Vec::from_iter(allowed.into_iter().map(|it| it.line)), task)?;
    let flag = if done.fit.literals.is_empty() { String::new() } else { job.say(Say::PlayerAllowFlag) };
    Ok([job.installed(), job.report(&done), flag].join("\n"))
}
