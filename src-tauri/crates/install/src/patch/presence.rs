//! What a game holds, as a patch sees it.

use serde::Serialize;
use sova_engine::Install;
use sova_model::Result;

use super::Patch;
use crate::installer::{Survey, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Presence {
    /// Sova has put nothing in the game.
    Absent,
    /// This patch, in this version.
    Current,
    OtherVersion,
    /// This patch, in files of which Steam or another tool has since replaced some.
    Overwritten,
    /// Another translation.
    Another,
}

impl Patch {
    /// With the name of the translation that is installed, if any.
    pub fn presence(&self, install: &Install) -> Result<(Presence, String)> {
        let survey = Survey::of(install)?;
        let Some(installed) = survey.translation() else { return Ok((Presence::Absent, String::new())) };
        let is_whole = || -> Result<bool> {
            let is_ours = |all, file: &String| Ok(all && matches!(survey.judge(file)?, Verdict::Ours(_)));
            survey.written().iter().try_fold(true, is_ours)
        };
        let presence = match (installed.owner == self.info.owner(), installed.name == self.info.title()) {
            (false, _) => Presence::Another,
            (true, false) => Presence::OtherVersion,
            (true, true) if is_whole()? => Presence::Current,
            (true, true) => Presence::Overwritten,
        };
        Ok((presence, installed.name.clone()))
    }
}
