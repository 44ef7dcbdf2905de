//! Packing a project into its game, and restoring the game.

use serde::{Deserialize, Serialize};
use sova_engine::Intent;
use sova_model::{Answer, Result, Skipped, Stage, Task};
use specta::Type;

use crate::assembly::FixLeftOut;
use crate::checks::LineProblem;
use crate::installer::{InstallError, Installer, Outcome, Survey, Verdict};
use crate::shipment::{Shipment, digest};
use crate::{Project, Standing};

#[derive(Clone, Copy, Debug, Default, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PackOptions {
    pub approved_only: bool,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Packed {
    pub files: Outcome,
    /// How many lines ship a translation.
    pub lines: u32,
    /// Lines that were packed but will not draw whole.
    pub warnings: Vec<LineProblem>,
    /// Edits that could not be applied, and assets that were copied through.
    pub skipped: Vec<Skipped>,
    pub fix_left_out: Option<FixLeftOut>,
}

/// What the game holds now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "state", rename_all = "camelCase")]
pub enum Installed {
    /// The game is not on this machine, or cannot be read.
    NoGame,
    Stock,
    /// The project as it is now.
    Latest,
    /// An earlier pack, another project or a patch.
    Other {
        name: String,
    },
    /// Steam or another tool has replaced these files. `update` follows them.
    Changed {
        files: Vec<String>,
    },
    /// Another tool patched the game. Packing waits for Steam's verification and `update`.
    Patched,
}

impl Project {
    /// For each line, the text that a pack puts in the game, or `None` where the source stays.
    pub fn shipped(&self, approved_only: bool) -> Vec<Option<&str>> {
        self.rows().map(|(line, work)| work.shipped(line, approved_only)).collect()
    }

    /// The input of a build, given [`Self::shipped`].
    pub fn intent<'a>(&'a self, texts: &'a [Option<&'a str>]) -> Intent<'a> {
        Intent { lines: self.lines(), texts, records: self.records(), facts: self.facts() }
    }

    /// Refuses, with every such line at once, if any line blocks a pack. Otherwise gives the warnings to show.
    pub(crate) fn vet(&self, texts: &[Option<&str>]) -> Result<Vec<LineProblem>> {
        self.require_whole_messages()?;
        if self.standing() != Standing::Stock {
            return Err(InstallError::PatchedByOtherTool { file: self.game().text_file().into() }.into());
        }
        let (problems, warnings) = self.check_shipped(texts).into_iter().partition::<Vec<_>, _>(|it| it.problem.blocks);
        if problems.is_empty() { Ok(warnings) } else { Err(InstallError::Blocked { problems }.into()) }
    }

    pub fn pack(&self, options: PackOptions, task: &Task) -> Result<Packed> {
        task.step(Stage::Checking, "", 0, 0)?;
        let texts = self.shipped(options.approved_only);
        let warnings = self.vet(&texts)?;

        let mut installer = Installer::open(&self.install()?, task)?;
        installer.guard(&self.origin().files, self.origin().said(Answer::Original))?;
        let (game, intent, approved_only) = (self.game(), self.intent(&texts), options.approved_only);
        let shipment = Shipment { game, intent, name: self.name(), owner: self.id().to_owned(), approved_only };
        shipment.ask_before_replacing(installer.survey(), task)?;
        task.step(Stage::Building, "", 0, 0)?;
        let stock = installer.survey().stock()?;
        let build = game.build(&intent, &stock)?;
        let files = shipment.apply(&mut installer, &build, stock)?;

        let fix_left_out = self.fix_left_out();
        let said = |name: &str| fix_left_out.iter().flat_map(|it| &it.unknown).any(|patch| patch.method == name);
        let skipped = self.skipped().iter().cloned().chain(build.skipped).filter(|it| !said(&it.name)).collect();
        Ok(Packed { files, lines: texts.iter().flatten().count() as u32, warnings, skipped, fix_left_out })
    }

    /// Puts back the stock files. Files that Steam or another tool has replaced since the pack are left alone.
    pub fn restore(&self, task: &Task) -> Result<Outcome> {
        Installer::open(&self.install()?, task)?.restore()
    }

    pub fn installed(&self) -> Installed {
        self.install().and_then(|install| self.compare(&Survey::of(&install)?)).unwrap_or(Installed::NoGame)
    }

    fn compare(&self, survey: &Survey) -> Result<Installed> {
        if self.standing() != Standing::Stock {
            return Ok(Installed::Patched);
        }
        let expected = &self.origin().files;
        let others = survey.written().into_iter().filter(|file| !expected.contains_key(file));
        let (mut changed, mut ours) = (Vec::new(), 0);
        for file in expected.keys().cloned().chain(others) {
            expected.get(&file).into_iter().for_each(|fingerprint| survey.expect(&file, fingerprint));
            let verdict = survey.judge(&file)?;
            let as_expected = match (&verdict, expected.get(&file)) {
                (Verdict::Foreign | Verdict::Reworked, _) => {
                    let live = survey.stock_fingerprint(&file)?;
                    if !self.origin().originals().any(|it| *it == live) {
                        return Ok(Installed::Patched);
                    }
                    true
                }
                (Verdict::BackupLost | Verdict::Gone, _) | (Verdict::Changed, None) => false,
                (_, Some(fingerprint)) => survey.stock_fingerprint(&file)? == *fingerprint,
                (_, None) => true,
            };
            ours += usize::from(matches!(verdict, Verdict::Ours(_)));
            changed.extend((!as_expected).then_some(file));
        }
        Ok(match survey.translation().filter(|_| ours > 0) {
            _ if !changed.is_empty() => Installed::Changed { files: changed },
            None => Installed::Stock,
            Some(it) if ours == survey.written().len() && it.intent == self.digest(it.approved_only) => {
                Installed::Latest
            }
            Some(it) => Installed::Other { name: it.name.clone() },
        })
    }

    fn digest(&self, approved_only: bool) -> String {
        digest(self.game(), &self.intent(&self.shipped(approved_only)))
    }
}
