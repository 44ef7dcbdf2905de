//! Reading a project's sources from a game, which another tool may already have patched.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sova_games::{Catalog, Game, Install, Line, LineKind, Record, Records, Skipped, Stage, Stock, Task, with_lf};
use specta::Type;

use crate::english::{has_other_alphabet, translated_kinds};
use crate::installer::{Fingerprint, Survey};
use crate::{Result, Work};

/// Whether a project's sources came from a stock game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    #[default]
    Stock,
    /// Another tool had patched the game, and its backup gave the sources. Packing waits for `update`.
    Patched,
    /// As `Patched`, but some sources are unknown until `update` reads a stock game.
    SourcesPending,
}

/// What a project's lines were read from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Origin {
    /// The stock files or, for a patched game, the files as that tool left them.
    pub files: BTreeMap<String, Fingerprint>,
    pub standing: Standing,
    /// Whether the files that are slow to read have been read too.
    pub scanned: bool,
    pub skipped: Vec<Skipped>,
}

/// A game as a project needs it.
pub(crate) struct Reading {
    pub origin: Origin,
    pub catalog: Catalog,
    /// The work that another tool left in the game.
    pub salvaged: Records,
}

impl Reading {
    /// Reads the game, taking its files for stock. Where Sova has packed it, Sova's backups are read.
    pub fn as_stock(survey: &Survey, stock: &Stock, scan: bool, task: &Task) -> Result<Self> {
        let game = survey.install().game();
        task.step(Stage::Reading, game.text_file(), 0, 0)?;
        // The text file is the largest, so its fingerprint is taken while it is being parsed.
        let (catalog, text) = rayon::join(|| game.read(stock), || survey.stock_fingerprint(game.text_file()));
        let (mut catalog, mut files) = (catalog?, BTreeMap::from([(game.text_file().to_owned(), text?)]));
        for file in stock.used().into_iter().filter(|file| file != game.text_file()) {
            files.insert(file.clone(), survey.stock_fingerprint(&file)?);
        }
        if scan {
            catalog.append(game.scan(stock, task)?);
        }
        let origin = Origin { files, standing: Standing::Stock, scanned: scan, skipped: catalog.skipped.clone() };
        Ok(Self { origin, catalog, salvaged: Records::default() })
    }

    /// Reads the game for a new project. Text that another tool put in it becomes the translation, never the source.
    pub fn new(install: &Install, task: &Task) -> Result<Self> {
        let survey = Survey::of(install)?;
        let live = survey.stock()?;
        let mut reading = Self::as_stock(&survey, &live, false, task)?;
        let foreign = survey.foreign_backups()?;
        if foreign.is_empty() && translated_kinds(&reading.catalog.lines).is_empty() {
            return Ok(reading);
        }

        let game = install.game();
        reading.catalog.append(game.scan(&live, task)?);
        let backups = survey.stock_with(&foreign)?;
        // A backup that cannot be read is as good as none.
        let backup = read_all(game, &backups, task).ok();
        for part in game.parts() {
            part.salvage(&live, if backup.is_some() { &backups } else { &live }, &mut reading.salvaged)?;
        }
        reading.separate(backup);
        Ok(reading)
    }

    /// Splits a patched game's lines into sources and translations, each kind of line on its own.
    fn separate(&mut self, backup: Option<Catalog>) {
        let live = std::mem::take(&mut self.catalog.lines);
        let translated = translated_kinds(&live);
        let untrusted = backup.as_ref().map(|it| translated_kinds(&it.lines)).unwrap_or_default();
        (self.origin.standing, self.origin.scanned) = (Standing::Patched, true);
        for lines in live.chunk_by(|a, b| a.kind.family() == b.kind.family()) {
            let kind = lines[0].kind.family();
            let old: Vec<&Line> =
                backup.iter().flat_map(|it| &it.lines).filter(|it| it.kind.family() == kind).collect();
            // A tool that rewrites code moves the literals in it, so only lines for translation must keep their ids.
            let pairs = old.len() == lines.len() && old.iter().zip(lines).all(|(a, b)| a.id == b.id || !a.counted);
            let paired = pairs && !untrusted.contains(&kind);
            let stock = !translated.contains(&kind) && (old.is_empty() || old.iter().copied().eq(lines));
            for (index, line) in lines.iter().enumerate() {
                let mut source = match (paired, stock || !line.counted) {
                    (true, _) => old[index].clone(),
                    (false, true) => line.clone(),
                    (false, false) => Line { source: String::new(), ..line.clone() },
                };
                // A backup may have been taken part of the way through a translation, and a label in another
                // language is not known for one that counts.
                if (source.counted || kind == LineKind::Label) && has_other_alphabet(&source.source) {
                    (source.source, source.counted) = (String::new(), true);
                }
                if with_lf(&source.source) != with_lf(&line.source) {
                    let mut work = Work::default();
                    work.set_text(Some(&line.source));
                    self.salvaged.put(Work::line_key(&source.id, ""), work.value());
                }
                if source.source_pending() {
                    self.origin.standing = Standing::SourcesPending;
                }
                self.catalog.lines.push(source);
            }
        }
        if let Some(backup) = backup {
            self.catalog.facts = backup.facts;
        }
    }
}

pub(crate) fn read_all(game: &dyn Game, stock: &Stock, task: &Task) -> sova_games::Result<Catalog> {
    let mut catalog = game.read(stock)?;
    catalog.append(game.scan(stock, task)?);
    Ok(catalog)
}
