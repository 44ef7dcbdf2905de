//! Machine drafts, from any server that speaks OpenAI's chat protocol.
//!
//! This is the only crate that uses the network, and only with a [`Server`] that the user has named. It knows no game.

mod answer;
mod job;
pub mod keys;
mod request;
mod server;

pub use answer::Fault;
pub use job::{Drafted, Holder, Outlook, Refused, outlook, run, wanted};
use serde::Serialize;
pub use server::Server;
use specta::Type;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum DraftError {
    NoDraftServer,
    BadServerAddress,
    KeyInTheClear {
        server: String,
    },
    BadServerKey,
    NoKeyStore {
        detail: String,
    },
    ServerUnreachable {
        server: String,
        detail: String,
    },
    ServerSilent {
        server: String,
        seconds: u32,
    },
    ServerWantsKey {
        server: String,
    },
    ServerBusy {
        server: String,
    },
    /// `said` is the server's own explanation.
    ServerRefuses {
        server: String,
        status: u16,
        said: String,
    },
    NotAChatServer {
        server: String,
    },
    NoUsableDrafts {
        model: String,
    },
    NoSceneToDraft {
        scene: String,
    },
    DraftsUndone,
}

sova_model::failures!(DraftError);
