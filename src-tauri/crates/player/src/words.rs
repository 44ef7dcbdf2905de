//! What the installer says.

use serde::Serialize;
use sova_install::patch::Presence;
use sova_model::Answer;

#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[expect(clippy::enum_variant_names, reason = "a code has to be unique in Sova")]
pub enum Say<'a> {
    PlayerUsage,
    PlayerNoPatch { file: &'a str },
    PlayerHeading { game: &'a str },
    PlayerNotFound { game: &'a str },
    PlayerNameTheGame { game: &'a str },
    PlayerPickFolder { game: &'a str },
    PlayerFolder { folder: String },
    PlayerPresence { presence: Presence, name: &'a str },
    PlayerWorking,
    PlayerFailed,
    PlayerInstalled { name: String },
    PlayerTranslated { lines: u32, left: usize },
    PlayerUnmatched { lines: u32 },
    PlayerWithheld { lines: usize },
    PlayerAllowFlag,
    PlayerSkipped { names: Vec<&'a str> },
    PlayerRemoved { files: usize },
    PlayerLeft { files: &'a [String] },
    PlayerConsent { lines: usize },
    PlayerConsentPage { first: usize, last: usize, lines: usize, pages: usize },
    PlayerSamples,
    PlayerAdvice { answer: Answer },
    PlayerAnswerFlag { answer: Answer },
    PlayerButton { button: Button },
}

impl sova_model::words::Worded for Say<'_> {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Button {
    Install,
    Update,
    Reinstall,
    Remove,
    ChooseFolder,
    OtherFolder,
    Withhold,
    Allow,
    ShowMore,
    Replace,
    Original,
    Back,
    Cancel,
    Close,
}
