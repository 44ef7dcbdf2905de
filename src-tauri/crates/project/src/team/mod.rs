//! Working as a team: syncing through a folder that some other program shares.
//!
//! Each copy only adds [parcels](Parcel) to the folder, whole and never changed afterwards, so that program has nothing to
//! merge. Backups are parcels too, in a folder that nobody else writes to.

mod mail;
mod parcel;
mod sync;
mod trade;

use serde::Serialize;
use specta::Type;

pub use mail::{EXTENSION, Mail, Mailbox, PassedFile, PassedWhy};
pub(crate) use mail::{Letter, number_of};
pub(crate) use parcel::Parcel;
pub use sync::{Arrived, Synced, TeamFolder};
pub use sync::{join, leave_team, sync, sync_with, team_folder, team_mailbox};
pub(crate) use trade::{count_as_sent, mailbox, of_mail, trade};

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TeamError {
    NoTeamFolder,
    TeamFolderGone { folder: String },
    OtherTeam { folder: String },
    NotATeamFolder { folder: String },
    StillArriving { folder: String },
}

sova_model::failures!(TeamError);
