//! The patch, its game, and the words for what was done to it.

use std::path::Path;

use sova_engine::index::holds_a_game;
use sova_engine::{Games, Install};
use sova_install::installer::{InstallError, Outcome};
use sova_install::patch::{BESIDE_INSTALLER, ExtraLiteral, Installation, Patch};
use sova_install::question::{Question, Topic};
use sova_install::reading::expect_game;
use sova_install::steam;
use sova_model::words::{Language, Worded};
use sova_model::{Error, Message, Result, Task};

use crate::words::Say;

/// How many folders, from the installer's own upwards, may be the game's.
const REACH: usize = 4;

pub struct Job {
    pub patch: Patch,
    pub language: Language,
    games: Games,
    /// The installer's own.
    folder: std::path::PathBuf,
}

impl Job {
    /// Only the patch knows the player's language, so a failure is worded in both.
    pub fn open(folder: &Path, patch: Option<&Path>) -> Result<Self, String> {
        let in_both = |say: &dyn Fn(Language) -> String| [Language::En, Language::Uk].map(say).join("\n\n");
        let (games, beside) = (sova_games::all(), folder.join(BESIDE_INSTALLER));
        if patch.is_none() && !beside.exists() {
            return Err(in_both(&|language| language.say(&Say::PlayerNoPatch { file: BESIDE_INSTALLER })));
        }
        let patch = Patch::read(&games, patch.unwrap_or(&beside));
        let patch = patch.map_err(|error| in_both(&|language| sentence(language, &error)))?;
        Ok(Self { language: Language::nearest(&patch.info.language), patch, games, folder: folder.to_owned() })
    }

    pub fn say(&self, words: Say) -> String {
        self.language.say(&words)
    }

    pub fn explain(&self, error: &Error) -> String {
        sentence(self.language, error)
    }

    /// The game that the installer was unpacked into, or else Steam's.
    pub fn find_game(&self) -> Option<Install> {
        let (game, title) = (self.patch.game(), self.patch.game_title());
        let around = self.folder.ancestors().take(REACH).filter(|folder| holds_a_game(folder));
        let mut around = around.filter_map(|folder| self.games.locate(folder).ok());
        let beside = around.find(|it| it.game.name == game.name && it.title == title);
        beside.or_else(|| steam::find(&self.games, game, title))
    }

    pub fn game_in(&self, folder: &Path) -> Result<Install> {
        let install = self.games.locate(folder)?;
        expect_game(&install, self.patch.game(), self.patch.game_title()).map(|()| install)
    }

    /// What the patch may change only with the player's consent.
    pub fn delicate(&self, install: &Install, task: &Task) -> Result<Vec<ExtraLiteral>> {
        Ok(if self.patch.changes_code() { self.patch.preview(install, task)?.literals } else { Vec::new() })
    }

    pub fn installed(&self) -> String {
        self.say(Say::PlayerInstalled { name: self.patch.info.title() })
    }

    pub fn report(&self, Installation { fit, skipped, .. }: &Installation) -> String {
        let names = Vec::from_iter(skipped.iter().take(5).map(|it| it.name.as_str()));
        let parts = [
            Some(Say::PlayerTranslated { lines: fit.applied, left: fit.english.len() }),
            (fit.unmatched > 0).then_some(Say::PlayerUnmatched { lines: fit.unmatched }),
            (!fit.literals.is_empty()).then_some(Say::PlayerWithheld { lines: fit.literals.len() }),
            (!names.is_empty()).then_some(Say::PlayerSkipped { names }),
        ];
        Vec::from_iter(parts.into_iter().flatten().map(|it| self.say(it))).join("\n")
    }

    /// A heading, and what else there is to say.
    pub fn removed(&self, Outcome { restored, left, .. }: &Outcome) -> (String, String) {
        let more = (!left.is_empty()).then(|| self.say(Say::PlayerLeft { files: left }));
        (self.say(Say::PlayerRemoved { files: restored.len() + left.len() }), more.unwrap_or_default())
    }

    /// What a question rests on, and how to answer it.
    pub fn grounds(&self, question: &Question) -> String {
        let mut parts = Vec::new();
        if let Topic::Translated { files } = &question.topic {
            let doubts = files.iter().take(3).map(|doubt| self.language.say(&Message::of("doubt", doubt)));
            parts.push(Vec::from_iter(doubts).join("\n"));
        }
        if !question.samples.is_empty() {
            let samples: String = question.samples.iter().map(|it| format!("\n• {}", it.text)).collect();
            parts.push(self.say(Say::PlayerSamples) + &samples);
        }
        parts.extend(question.choices.iter().map(|&answer| self.say(Say::PlayerAdvice { answer })));
        parts.join("\n\n")
    }
}

pub fn question_in(error: &Error) -> Option<&Question> {
    match error.of() {
        Some(InstallError::Question { question }) => Some(question),
        _ => None,
    }
}

fn sentence(language: Language, message: &impl Worded) -> String {
    let text = language.say_to_player(message);
    // A first word that is a file's name or a path keeps its case.
    let is_word = text.split(' ').next().is_some_and(|word| word.chars().all(char::is_alphabetic));
    let (first, rest) = text.split_at(text.chars().next().filter(|_| is_word).map_or(0, char::len_utf8));
    format!("{}{rest}.", first.to_uppercase())
}
