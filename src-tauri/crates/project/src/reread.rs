//! Reading a project's game again, for an update.

use sova_games::{GameKind, Install, Records, Task};

use crate::english::{has_other_alphabet, looks_translated};
use crate::files::shown;
use crate::installer::{InstallError, Survey};
use crate::origin::Reading;
use crate::{Project, ProjectError, Result, Standing};

pub(crate) fn expect_game(install: &Install, kind: GameKind) -> Result<()> {
    if install.kind == kind {
        return Ok(());
    }
    let (found, expected) = (install.game().title().into(), kind.game().title().into());
    Err(ProjectError::WrongGame { folder: shown(&install.root), found, expected }.into())
}

impl Project {
    pub(crate) fn is_new_build(&self, reading: &Reading) -> bool {
        // Scanned files are too many to fingerprint, so what was found in them is compared.
        let same_finds =
            || reading.catalog.lines == self.lines() && reading.catalog.facts.iter().eq(self.facts().iter());
        self.standing() != Standing::Stock || reading.origin.files != self.content.origin.files || !same_finds()
    }

    /// Reads the game as stock, unless it shows signs of still holding someone's translation.
    pub(crate) fn read_again(&self, survey: &Survey, task: &Task) -> Result<Reading> {
        expect_game(survey.install(), self.kind())?;
        survey.refuse_reworked()?;
        let stock = survey.stock()?;
        let reading = Reading::as_stock(survey, &stock, self.is_scanned(), task)?;
        let known = self.rows().filter(|(line, _)| !line.source_pending());
        let translations = known.filter_map(|(line, work)| Some((line.id.as_str(), work.shipped(line, false)?)));
        // Beside an older build's backup, the newer English was taken for a translation. Moving the backup away is
        // the user's word that the game is stock, and only a text that cannot be English outweighs it.
        let foreign = survey.foreign_backups()?;
        let vouched = self.standing() != Standing::Stock && foreign.is_empty();
        let translations = translations.filter(|(_, text)| !vouched || has_other_alphabet(text));
        let mut patched = looks_translated(&reading.catalog.lines, translations);

        // Verifying a patched game changes its files. If none has changed, its fonts or code may still be patched.
        if self.standing() != Standing::Stock
            && reading.origin.files == self.content.origin.files
            && !foreign.is_empty()
        {
            let (backups, mut found) = (survey.stock_with(&foreign)?, Records::default());
            let salvaged = self.game().parts().iter().try_for_each(|part| part.salvage(&stock, &backups, &mut found));
            patched |= salvaged.is_ok() && found != Records::default();
        }
        if patched {
            return Err(InstallError::StillPatched { folder: shown(&survey.install().root) }.into());
        }
        Ok(reading)
    }
}
