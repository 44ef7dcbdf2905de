//! Installing a patch for a player, through the same build and the same installer as a pack.

use crate::reading::expect_game;
use serde::Serialize;
use sova_engine::{Install, Intent};
use sova_model::{Result, Skipped, Stage, Task};
use specta::Type;

use super::Patch;
use super::overlay::Overlay;
use crate::evidence::Known;
use crate::installer::{Installer, Outcome, Survey};
use crate::reading::Reading;
use crate::shipment::Shipment;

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
        let (game, stock, catalog) = (install.game, installer.survey().stock()?, &reading.catalog);
        let intent = Intent { lines: &catalog.lines, texts: &texts, records: &records, facts: &catalog.facts };
        let (name, owner) = (self.info.title(), format!("{} {}", self.info.language, self.info.name));
        let shipment = Shipment { game, intent, name, owner, approved_only: false };
        shipment.ask_before_replacing(installer.survey(), task)?;
        let build = game.build(&intent, &stock)?;
        installer.adopt_all(reading.origin.files.keys())?;
        let files = shipment.apply(&mut installer, &build, stock)?;
        Ok(Installation { fit, files, skipped: build.skipped })
    }

    fn read_game(&self, survey: &Survey, task: &Task) -> Result<Reading> {
        expect_game(survey.install(), self.game())?;
        let texts = self.lines.iter().filter_map(|line| Some((line.id.as_str(), line.text.as_deref()?))).collect();
        let known = Known { original: self.stock.iter().map(String::as_str).collect(), texts, ..Known::default() };
        Reading::of_stock(survey, self.scan, &known, task)
    }

    pub(super) fn made_on(&self, hash: &str) -> bool {
        self.stock.iter().any(|known| known == hash)
    }
}
