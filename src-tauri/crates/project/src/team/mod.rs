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

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TeamError {
    #[error("this project syncs through no folder yet. Name one that your team shares: `sova sync PROJECT FOLDER`")]
    NoTeamFolder,
    #[error("the team's folder {folder} is not there. Connect its drive, or name the folder again")]
    TeamFolderGone { folder: String },
    #[error(
        "{folder} holds the work of another project. Choose an empty folder; or, to work with that team, make a copy \
         with `sova join` and import this project into it"
    )]
    OtherTeam { folder: String },
    #[error("{folder} holds no team's work. Choose the folder that your lead syncs through")]
    NotATeamFolder { folder: String },
    #[error("the team's work in {folder} has not fully arrived. Wait for it to download, and try again")]
    StillArriving { folder: String },
}

impl sova_model::Failure for TeamError {}
