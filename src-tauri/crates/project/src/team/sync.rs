//! Syncing with the team's folder, and joining from it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use sova_model::files::{identity, shown};
use sova_model::{FileContext, Result, Rules, Stage, Task};
use specta::Type;

use super::{Mail, Mailbox, PassedFile, PassedWhy, TeamError};
use crate::history::{self, Slot};
use crate::store::blobs::Blobs;
use crate::store::outlets::Outlet;
use crate::store::{self, revisions};
use crate::{Machine, Project, ProjectError, backups, builds};

/// What a sync did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Synced {
    /// How many of this copy's changes went out.
    pub sent: u32,
    /// Most first.
    pub arrived: Vec<Arrived>,
    /// All that the project has now, and how many of them came with this sync.
    pub conflicts: u32,
    pub new_conflicts: u32,
    pub passed: Vec<PassedFile>,
    /// Whether anything that the window shows may have changed.
    pub changed: bool,
    /// Whether the build of the game that a teammate last moved to is not this copy's.
    pub other_build: bool,
}

/// One person's changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct Arrived {
    pub author: String,
    pub lines: u32,
    /// Comments, terms and every other kind of record.
    pub others: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct TeamFolder {
    pub folder: PathBuf,
    /// Whether this copy has work that it has not sent.
    pub unsent: bool,
}

/// The folder that this copy syncs through. It is this machine's to know, so a project that is copied has none.
pub fn team_folder(project: &Project) -> Option<TeamFolder> {
    let unsent = project.store.at_one_moment(|db| Ok(Outlet::Team.sent(db)?.seq < revisions::last_seq(db)?));
    Some(TeamFolder { folder: backups::vault(project).team()?, unsent: unsent.unwrap_or(true) })
}

/// Stops syncing. The folder and the work are left as they are.
pub fn leave_team(project: &Project) -> Result<()> {
    backups::vault(project).set_team(None)
}

/// Syncs through `folder`, which is then remembered, or else through the one that is.
pub fn sync(project: &mut Project, folder: Option<&Path>) -> Result<Synced> {
    sync_with(project, &team_mailbox(project, folder)?.read()?)
}

/// The first half of [`sync`]. Reading the mailbox does not hold the project, so work can go on meanwhile.
pub fn team_mailbox(project: &Project, named: Option<&Path>) -> Result<Mailbox> {
    let folder =
        named.map_or_else(|| backups::vault(project).team().ok_or(TeamError::NoTeamFolder), |it| Ok(it.to_owned()))?;
    // A folder that has gone missing is not made again: its drive may be unplugged.
    if named.is_some() && !folder.exists() {
        fs::create_dir_all(&folder).in_file(&folder)?;
    } else if !folder.is_dir() {
        return Err(TeamError::TeamFolderGone { folder: shown(&folder) }.into());
    }
    super::mailbox(project, Outlet::Team, &identity(&folder)?)
}

pub fn sync_with(project: &mut Project, mail: &Mail) -> Result<Synced> {
    if mail.is_another_projects || mail.letters.iter().any(|it| it.parcel.about.id != project.id()) {
        return Err(TeamError::OtherTeam { folder: shown(&mail.folder) }.into());
    }
    let refreshed = project.refresh()?;
    let conflicts = project.content.conflicts.clone();
    let traded = super::trade(project, mail)?;
    backups::vault(project).set_team(Some(&mail.folder))?;

    let mut arrived: BTreeMap<&str, Arrived> = BTreeMap::new();
    for slot in &traded.touched {
        for head in project.content.heads_of(slot).filter(|head| head.seq >= traded.first_seq) {
            let author = &*head.revision.by.author;
            let counts =
                arrived.entry(author).or_insert_with(|| Arrived { author: author.into(), ..Arrived::default() });
            *if matches!(slot, Slot::Work(_)) { &mut counts.lines } else { &mut counts.others } += 1;
        }
    }
    let mut arrived = Vec::from_iter(arrived.into_values());
    arrived.sort_by_key(|it| std::cmp::Reverse(it.lines + it.others));
    Ok(Synced {
        sent: traded.sent,
        arrived,
        conflicts: history::conflict_count(project),
        new_conflicts: project.content.conflicts.difference(&conflicts).count() as u32,
        passed: traded.passed,
        changed: refreshed || !mail.letters.is_empty(),
        other_build: builds::is_offered_a_build(project),
    })
}

/// Makes a new copy of a team's project in `folder`, on the build that someone last moved to. `locate` gives this
/// machine's folder of the team's game, if it has one, and `follow` may then move the copy to that build. Also gives
/// the files that were passed over.
pub fn join(
    machine: &Machine,
    team: &Path,
    folder: &Path,
    task: &Task,
    locate: impl FnOnce(&'static dyn Rules) -> Result<Option<PathBuf>>,
    follow: impl FnOnce(&mut Project) -> Result<()>,
) -> Result<(Project, Vec<PassedFile>)> {
    if store::file_in(folder).exists() {
        return Err(ProjectError::ProjectExists { folder: shown(folder) }.into());
    }
    task.step(Stage::Reading, &shown(team), 0, 0)?;
    let mail = Mailbox::fresh(Outlet::Team, &identity(team)?).read()?;
    let refusal = || match mail.letters.is_empty() && mail.passed.iter().all(|it| it.why != PassedWhy::Arriving) {
        true => TeamError::NotATeamFolder { folder: shown(team) },
        false => TeamError::StillArriving { folder: shown(team) },
    };
    let first = mail.letters.first().ok_or_else(refusal)?;
    let game = locate(machine.game_named(&first.parcel.about.game)?)?;
    task.step(Stage::Writing, &shown(folder), 0, 0)?;
    let make = |folder, store| {
        let baselines = mail.letters.iter().map(|it| &it.parcel.baseline);
        let mut project =
            crate::team::of_mail(machine, (folder, store), &mail, Blobs::new(), baselines)?.ok_or_else(refusal)?;
        builds::offered(&project)?.into_iter().try_for_each(|latest| project.move_to(latest).map(drop))?;
        super::count_as_sent(&project, Outlet::Team).map(|()| project)
    };
    let remember = |it: &Project| machine.remember(it.folder(), it.id(), game);
    let mut project = Project::establish(folder, make, remember)?;
    backups::vault(&project).set_team(Some(&mail.folder))?;
    // The copy is made by now. If it cannot follow the game, its status says so and an update asks why.
    // Which build a newcomer happens to own is no news for the team.
    let _ = follow(&mut project).and_then(|()| super::count_as_sent(&project, Outlet::Team));
    Ok((project, mail.passed))
}
