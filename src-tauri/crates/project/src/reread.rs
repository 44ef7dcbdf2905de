//! Reading a game again, once Steam or another tool may have changed it.

use sova_games::{GameKind, Install};
use sova_model::{Answer, Result, Task};

use crate::evidence::{self, Known};
use crate::files::shown;
use crate::installer::{Fingerprint, Installer, Outcome, Survey};
use crate::origin::Reading;
use crate::{Project, ProjectError, Standing};

pub(crate) fn expect_game(install: &Install, kind: GameKind) -> Result<()> {
    if install.kind == kind {
        return Ok(());
    }
    let (found, expected) = (install.game().title().into(), kind.game().title().into());
    Err(ProjectError::WrongGame { folder: shown(&install.root), found, expected }.into())
}

/// Restores the files that are still as Sova wrote them. One that was replaced since keeps its stock copy in place
/// if it may hold a translation, so that the next project finds its sources. Other stale copies are renamed aside.
pub fn uninstall(install: &Install, task: &Task) -> Result<Outcome> {
    let mut installer = Installer::open(install, task)?;
    let outcome = installer.restore()?;
    let is_clean = |survey: &Survey| -> Result<bool> {
        let reading = Reading::as_stock(survey, &survey.stock()?, false, task)?;
        Ok(evidence::suspects(survey, &reading, &Known::default(), task)?.is_empty())
    };
    if !outcome.left.is_empty() && is_clean(installer.survey()).unwrap_or(false) {
        outcome.left.iter().try_for_each(|file| installer.adopt(file))?;
    }
    Ok(outcome)
}

impl Project {
    pub(crate) fn is_new_build(&self, reading: &Reading) -> bool {
        // Scanned files are too many to fingerprint, so what was found in them is compared.
        let same_finds =
            || reading.catalog.lines == self.lines() && reading.catalog.facts.iter().eq(self.facts().iter());
        self.is_in_fragments()
            || self.standing() != Standing::Stock
            || reading.origin.files != self.origin().files
            || !same_finds()
    }

    /// Reads the game as stock, asking first if it shows signs of holding someone's translation.
    pub(crate) fn read_again(&self, survey: &Survey, task: &Task) -> Result<Reading> {
        expect_game(survey.install(), self.kind())?;
        let origin = self.origin();
        let mut translated: Vec<_> = origin.said(Answer::Translated).collect();
        if translated.is_empty() && self.standing() != Standing::Stock {
            // A project of format 1 did not note which of its files were the patched ones.
            let backups = survey.differing_backups()?;
            translated.extend(origin.files.iter().filter(|(file, _)| backups.contains_key(*file)));
        }
        let sourced = self.rows().filter(|(line, _)| !line.source_pending());
        let known = Known {
            original: origin.originals().map(Fingerprint::hash).collect(),
            translated: translated.into_iter().map(|(file, fingerprint)| (file.as_str(), fingerprint)).collect(),
            texts: sourced.filter_map(|(line, work)| Some((line.id.as_str(), work.shipped(line, false)?))).collect(),
        };
        let mut reading = Reading::of_stock(survey, self.is_scanned(), &known, task)?;
        for (file, fingerprint) in origin.said(Answer::Original) {
            reading.origin.answers.entry(file.clone()).or_insert((Answer::Original, fingerprint.clone()));
        }
        Ok(reading)
    }
}
