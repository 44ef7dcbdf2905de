//! Which pictures hold words. People say so; a profile knows some; a name can only suggest it.

use serde::{Deserialize, Serialize};
use sova_model::{Record, Records};
use specta::Type;

use super::{Picture, Pictures};

/// Someone's word on a picture, under its asset's id. It changes nothing in the game, so no patch holds it.
#[derive(Serialize, Deserialize)]
pub struct Mark {
    pub on: bool,
}

impl Record for Mark {
    const KIND: &'static str = "picture-words";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Type)]
#[serde(rename = "PictureWords", rename_all = "camelCase")]
pub enum Words {
    Yes,
    /// Nobody has said, and its name suggests so.
    Suggested,
    No,
}

/// Words that artists put in the names of lettered pictures.
const TELLING: &[&str] = &[
    "title",
    "logo",
    "text",
    "label",
    "caption",
    "sign",
    "signboard",
    "poster",
    "banner",
    "credits",
    "instructions",
    "tutorial",
    "gameover",
    "en",
    "eng",
    "english",
];

/// These say only what a picture is, and take one of [`ACTIONS`] to suggest that it is lettered.
const CONTROLS: &[&str] = &["button", "btn", "menu"];
const ACTIONS: &[&str] = &[
    "play", "start", "exit", "quit", "back", "continue", "resume", "retry", "restart", "options", "settings", "save",
    "load", "new", "next", "yes", "no", "ok", "cancel",
];

/// Too low for a line of letters.
const LEAST_SIDE: u32 = 8;

/// `GameTitle_02` has the words `game` and `title`.
fn words_of(name: &str) -> Vec<String> {
    let letters = name.chars().zip(std::iter::once(' ').chain(name.chars()));
    let spaced = letters
        .flat_map(|(this, last)| (this.is_uppercase() && last.is_lowercase()).then_some(' ').into_iter().chain([this]));
    String::from_iter(spaced).to_lowercase().split(|c: char| !c.is_alphabetic()).map(str::to_owned).collect()
}

fn is_suggested(Picture { asset, shape }: &Picture) -> bool {
    let words = words_of(&asset.name);
    let has = |any: &[&str]| words.iter().any(|word| any.contains(&word.as_str()));
    let is_telling = has(TELLING) || (has(CONTROLS) && has(ACTIONS)) || (has(&["game"]) && has(&["over"]));
    // Unity's own splash logo is in most games.
    is_telling && !has(&["unity", "atlas"]) && shape.width.min(shape.height) >= LEAST_SIDE
}

impl Pictures {
    pub(super) fn is_known(&self, picture: &Picture) -> bool {
        let name = &picture.asset.name;
        self.with_words.iter().any(|it| it.strip_suffix('*').map_or(it == name, |start| name.starts_with(start)))
    }

    pub fn words(&self, picture: &Picture, records: &Records) -> Words {
        match records.get(&Mark::key(&picture.asset.id)) {
            Some(Mark { on: true }) => Words::Yes,
            None if self.is_known(picture) => Words::Yes,
            None if is_suggested(picture) => Words::Suggested,
            _ => Words::No,
        }
    }
}
