//! The command line.

use std::path::PathBuf;

use lexopt::prelude::*;
use sova_model::{Answer, Task};

#[derive(Default)]
pub struct Arguments {
    /// Another patch than the one beside the program, as when it is dropped on the program's icon.
    pub patch: Option<PathBuf>,
    pub game: Option<PathBuf>,
    pub remove: bool,
    pub allow_literals: bool,
    pub help: bool,
    /// With the answers that were given.
    pub task: Task,
}

impl Arguments {
    pub fn parse() -> Result<Self, lexopt::Error> {
        let (mut parser, mut it) = (lexopt::Parser::from_env(), Self::default());
        while let Some(argument) = parser.next()? {
            match argument {
                Long("game") => it.game = Some(parser.value()?.into()),
                Long("remove" | "uninstall") => it.remove = true,
                Long("allow-literals") => it.allow_literals = true,
                Long("answer") => it.task = it.task.answering(None, parser.value()?.parse_with(answer)?),
                Long("help") | Short('h') => it.help = true,
                Value(patch) if it.patch.is_none() => it.patch = Some(patch.into()),
                other => return Err(other.unexpected()),
            }
        }
        Ok(it)
    }
}

fn answer(word: &str) -> Result<Answer, &'static str> {
    match word {
        "replace" => Ok(Answer::Replace),
        "original" => Ok(Answer::Original),
        _ => Err("the answers are `replace` and `original`"),
    }
}
