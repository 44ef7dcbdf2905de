//! Installing a patch for a player, through the same build and the same installer as a pack.

use crate::reading::{expect_game, expect_text};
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

/// A string that a patch wants to change and the player's own game does not count as text: a key, or a string in its
/// code. It may be a file's name or a key in saved games, so the player decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct ExtraLiteral {
    pub line: String,
    /// The name of its source of text.
    pub group: String,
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
    /// Changes to keys, to scripts and to other strings in the code, which wait for the player's consent.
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
        Ok(self.overlay(&self.read_game(&Survey::of(&self.aimed_at(install))?, task)?, &[]).fit)
    }

    /// Replaces whatever Sova has put in the game. `allowed` lists the [`ExtraLiteral`]s that the player confirmed.
    pub fn install(&self, install: &Install, allowed: &[String], task: &Task) -> Result<Installation> {
        let mut installer = Installer::open(&self.aimed_at(install), task)?;
        let reading = self.read_game(installer.survey(), task)?;
        let Overlay { fit, texts, records } = self.overlay(&reading, allowed);
        let texts: Vec<_> = texts.iter().map(Option::as_deref).collect();

        task.step(Stage::Building, "", 0, 0)?;
        let (game, stock, catalog) = (install.game, installer.survey().stock()?, &reading.catalog);
        let intent = Intent { lines: &catalog.lines, texts: &texts, records: &records, facts: &catalog.facts };
        let (name, owner) = (self.info.title(), self.info.owner());
        let shipment = Shipment { game, intent, name, owner, approved_only: false };
        shipment.ask_before_replacing(installer.survey(), task)?;
        stock.report_to(task);
        let build = game.build(&intent, &stock)?;
        installer.adopt_all(reading.origin.files.keys())?;
        let files = shipment.apply(&mut installer, &build, stock)?;
        Ok(Installation { fit, files, skipped: build.skipped })
    }

    fn aimed_at(&self, install: &Install) -> Install {
        Install { source_language: self.info.source_language.clone(), ..install.clone() }
    }

    fn read_game(&self, survey: &Survey, task: &Task) -> Result<Reading> {
        expect_game(survey.install(), self.game(), self.game_title())?;
        let texts = self.lines.iter().filter_map(|line| Some((line.id.as_str(), line.text.as_deref()?))).collect();
        let known = Known { original: self.stock.iter().map(String::as_str).collect(), texts, ..Known::default() };
        let reading = Reading::of_stock(survey, self.scan, &known, task)?;
        let sources = self.lines.iter().filter_map(|line| u64::from_str_radix(&line.source, 16).ok());
        expect_text(survey.install(), self.game_title(), &reading.catalog.lines, sources).map(|()| reading)
    }

    pub(super) fn made_on(&self, hash: &str) -> bool {
        self.stock.iter().any(|known| known == hash)
    }
}
