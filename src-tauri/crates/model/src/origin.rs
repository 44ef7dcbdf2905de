//! Which files a project's lines were read from, and what is known of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Answer, Fingerprint, Skipped};

/// Whether a project's sources came from a stock game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    #[default]
    Stock,
    /// Another tool had patched the game, and its backup gave the sources. Packing waits for `update`.
    Patched,
    /// As `Patched`, but some sources are unknown until `update` reads a stock game.
    SourcesPending,
}

/// What a project's lines were read from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Origin {
    /// The stock files or, for a patched game, the files as that tool left them.
    pub files: BTreeMap<String, Fingerprint>,
    pub standing: Standing,
    /// Whether the files that are slow to read have been read too.
    pub scanned: bool,
    pub skipped: Vec<Skipped>,
    /// What the files that were in doubt turned out to be. Each answer holds while its file is unchanged.
    #[serde(default)]
    pub answers: BTreeMap<String, (Answer, Fingerprint)>,
    /// What a game with no profile of its own calls itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The language of such a game's lines.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl Origin {
    /// The files that got this answer.
    pub fn said(&self, answer: Answer) -> impl Iterator<Item = (&String, &Fingerprint)> {
        self.answers.iter().filter(move |(_, it)| it.0 == answer).map(|(file, it)| (file, &it.1))
    }

    /// The files that are known to be the game's own.
    pub fn originals(&self) -> impl Iterator<Item = &Fingerprint> {
        let read = self.files.values().filter(|_| self.standing == Standing::Stock);
        read.chain(self.said(Answer::Original).map(|(_, fingerprint)| fingerprint))
    }
}

/// What the game holds now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "state", rename_all = "camelCase")]
pub enum Installed {
    /// The game is not on this machine, or cannot be read.
    NoGame,
    Stock,
    /// The project as it is now.
    Latest,
    /// An earlier pack, another project or a patch.
    Other {
        name: String,
    },
    /// Steam or another tool has replaced these files. `update` follows them.
    Changed {
        files: Vec<String>,
    },
    /// Another tool patched the game. Packing waits for Steam's verification and `update`.
    Patched,
}
