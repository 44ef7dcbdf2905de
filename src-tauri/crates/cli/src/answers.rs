//! Answering a command's question. Nothing is read from the terminal: the question prints the flag that answers it.

use clap::{Args, ValueEnum};
use sova_model::{Answer, Task};

use crate::output::Console;

#[derive(Clone, Copy, ValueEnum)]
enum Word {
    /// The files that look translated are the game's own
    Original,
    /// They hold a translation, which a new project keeps
    Translated,
    /// Another translation that is installed may be replaced
    Replace,
}

#[derive(Args)]
pub struct Answers {
    /// Answer a question that this command has asked about the game. May be repeated
    #[arg(long)]
    answer: Vec<Word>,
}

impl Answers {
    /// The console's task, with these answers.
    pub fn task(&self, console: &Console) -> Task {
        let answers = self.answer.iter().map(|word| match word {
            Word::Original => Answer::Original,
            Word::Translated => Answer::Translated,
            Word::Replace => Answer::Replace,
        });
        answers.fold(console.task.clone(), |task, answer| task.answering(None, answer))
    }
}
