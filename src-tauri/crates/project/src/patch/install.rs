//! Installing a patch for a player, through the same build and the same installer as a pack.

use serde::Serialize;
use sova_games::{Install, Intent, Skipped, Stage, Task};
use specta::Type;

use super::Patch;
use super::overlay::Overlay;
use crate::Result;
use crate::english::looks_translated;
use crate::files::shown;
use crate::installer::{InstallError, Installer, Outcome, Survey, Translation};
use crate::origin::Reading;
use crate::reread::expect_game;

/// A string in the game's code, other than the known labels, that a patch wants to change. It may be a file's name
/// or a key in saved games, so the player decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct ExtraLiteral {
    pub line: String,
    pub source: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct EnglishLine {
    pub line: String,
    pub source: String,
}

/// How well a patch fits a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PatchFit {
    /// Whether the game is the build that the patch was made on.
    pub same_build: bool,
    pub applied: u32,
    /// Translations whose source this build does not have.
    pub unmatched: u32,
    /// The lines for translation that the patch has nothing for.
    pub english: Vec<EnglishLine>,
    /// Changes to other strings in the code, which wait for the player's consent.
    pub literals: Vec<ExtraLiteral>,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct Installation {
    pub fit: PatchFit,
    pub files: Outcome,
    pub skipped: Vec<Skipped>,
}

impl Patch {
    /// What [`Self::install`] would do with no consent given. Nothing is changed.
    pub fn preview(&self, install: &Install, task: &Task) -> Result<PatchFit> {
        Ok(self.overlay(&self.read_game(&Survey::of(install)?, task)?, &[]).fit)
    }

    /// Replaces whatever Sova has put in the game. `allowed` lists the [`ExtraLiteral`]s that the player confirmed.
    pub fn install(&self, install: &Install, allowed: &[String], task: &Task) -> Result<Installation> {
        let mut installer = Installer::open(install, task)?;
        let reading = self.read_game(installer.survey(), task)?;
        let Overlay { fit, texts, records } = self.overlay(&reading, allowed);
        let texts: Vec<_> = texts.iter().map(Option::as_deref).collect();

        task.step(Stage::Building, "", 0, 0)?;
        let (game, stock, catalog) = (install.game(), installer.survey().stock()?, &reading.catalog);
        let intent = Intent { lines: &catalog.lines, texts: &texts, records: &records, facts: &catalog.facts };
        let build = game.build(&intent, &stock)?;
        installer.adopt_all(reading.origin.files.keys())?;
        let digest = crate::pack::digest(game, &intent);
        let translation = Translation { name: self.info.title(), intent: digest, approved_only: false };
        let files = installer.apply(&build, stock, Some(translation))?;
        Ok(Installation { fit, files, skipped: build.skipped })
    }

    fn read_game(&self, survey: &Survey, task: &Task) -> Result<Reading> {
        expect_game(survey.install(), self.info.game)?;
        survey.refuse_reworked()?;
        let reading = Reading::as_stock(survey, &survey.stock()?, self.scan, task)?;
        let translations = self.lines.iter().filter_map(|line| Some((line.id.as_str(), line.text.as_deref()?)));
        // Beside another tool's backup, only a file that the patch's authors had too is known to be stock.
        let vouched = |file: &String| reading.origin.files.get(file).is_some_and(|it| self.made_on(it.hash()));
        if looks_translated(&reading.catalog.lines, translations) || !survey.foreign_backups()?.iter().all(vouched) {
            return Err(InstallError::StillPatched { folder: shown(&survey.install().root) }.into());
        }
        Ok(reading)
    }

    pub(super) fn made_on(&self, hash: &str) -> bool {
        self.stock.iter().any(|known| known == hash)
    }
}

/// Restores the files that are still as Sova wrote them. Those that Steam has replaced since are stock already, so
/// only Sova's stale backups of them go.
pub fn uninstall(install: &Install, task: &Task) -> Result<Outcome> {
    let mut installer = Installer::open(install, task)?;
    let outcome = installer.restore()?;
    let is_stock = |survey: &Survey| {
        let catalog = survey.stock().ok().and_then(|stock| install.game().read(&stock).ok());
        catalog.is_some_and(|it| !looks_translated(&it.lines, std::iter::empty()))
    };
    if !outcome.left.is_empty() && is_stock(installer.survey()) {
        outcome.left.iter().try_for_each(|file| installer.adopt(file))?;
    }
    Ok(outcome)
}
