//! Reading a project's sources from a game, which another tool may already have patched.

use std::collections::{BTreeMap, BTreeSet};

use sova_engine::text::Sources;
use sova_engine::{Game, Install, Stock};
use sova_model::files::shown;
use sova_model::matching::fingerprint;
use sova_model::{
    Answer, Catalog, Line, LineKind, Origin, Record, Records, Result, Stage, Standing, Task, Work, with_lf,
};

use crate::evidence::english::{Language, has_other_alphabet};
use crate::evidence::{self, Known, Suspect};
use crate::installer::{InstallError, Installer, Outcome, Survey};
use crate::question::Sign;

/// A game as a project needs it.
pub struct Reading {
    pub origin: Origin,
    pub catalog: Catalog,
    /// The work that another tool left in the game.
    pub salvaged: Records,
}

impl Reading {
    /// Reads the game, taking its files for stock. Where Sova has packed it, Sova's backups are read.
    pub fn as_stock(survey: &Survey, stock: &Stock, scan: bool, task: &Task) -> Result<Self> {
        let game = survey.install().game;
        task.step(Stage::Reading, game.text_file, 0, 0)?;
        stock.report_to(task);
        // The text file is the largest, so its fingerprint is taken while it is being parsed.
        let text = || (!game.is_for_any()).then(|| survey.stock_fingerprint(game.text_file)).transpose();
        let (catalog, text) = rayon::join(|| game.read(stock), text);
        let (mut catalog, mut files) = (catalog?, BTreeMap::from_iter(text?.map(|it| (game.text_file.to_owned(), it))));
        for file in watched(game, stock).into_iter().filter(|file| file != game.text_file) {
            files.insert(file.clone(), survey.stock_fingerprint(&file)?);
        }
        if scan {
            catalog.append(game.scan(stock, task)?);
        }
        let (title, language) =
            (game.is_for_any().then(|| survey.install().title.clone()), Sources::of(&catalog.facts).language);
        let origin =
            Origin { files, scanned: scan, skipped: catalog.skipped.clone(), title, language, ..Origin::default() };
        Ok(Self { origin, catalog, salvaged: Records::default() })
    }

    /// Reads a game that has to be stock, for an update or an install. Any sign that it is not needs the user's word.
    pub fn of_stock(survey: &Survey, scan: bool, known: &Known, task: &Task) -> Result<Self> {
        let mut reading = Self::as_stock(survey, &survey.stock()?, scan, task)?;
        let suspects = evidence::suspects(survey, &reading, known, task)?;
        if !suspects.is_empty() {
            let answer = evidence::question(&suspects, &[Answer::Original]).ask(task)?;
            reading.note(suspects, answer);
        }
        Ok(reading)
    }

    /// Reads the game for a new project. Text that another tool put in it becomes the translation, never the source.
    pub fn new(install: &Install, task: &Task) -> Result<Self> {
        let survey = Survey::of(install)?;
        let (game, live) = (install.game, survey.stock()?);
        let mut reading = Self::as_stock(&survey, &live, false, task)?;
        let suspects = evidence::suspects(&survey, &reading, &Known::default(), task)?;
        if suspects.is_empty() {
            return Ok(reading);
        }
        let question = evidence::question(&suspects, &[Answer::Translated, Answer::Original]);
        if question.answered(task) == Some(Answer::Original) {
            reading.note(suspects, Answer::Original);
            return Ok(reading);
        }

        let mut backups = survey.differing_backups()?;
        backups.retain(|file, _| suspects.iter().any(|it| it.file == *file));
        let backups = survey.stock_with(&backups)?;
        // A backup that cannot be read is as good as none.
        let backup = read_all(game, &backups, task).ok();
        for part in game.parts {
            part.salvage(&live, if backup.is_some() { &backups } else { &live }, &mut reading.salvaged)?;
        }
        // With the text as it was, a replaced font or a patched method is not the mark of a new build.
        let only_assets = question.samples.is_empty() && reading.salvaged != Records::default();
        if !only_assets && !suspects.iter().any(|it| it.plain) {
            question.ask(task)?;
        }

        reading.catalog.append(game.scan(&live, task)?);
        let translated = suspects.iter().filter(|it| it.sign != Sign::Backup).map(|it| it.file.as_str()).collect();
        match backup {
            Some(backup) if game.is_for_any() && backup.lines != reading.catalog.lines => {
                reading.separate_by_id(backup)
            }
            backup => reading.separate(game, backup, &translated),
        }
        reading.note(suspects, Answer::Translated);
        Ok(reading)
    }

    fn note(&mut self, suspects: Vec<Suspect>, answer: Answer) {
        self.origin.answers.extend(suspects.into_iter().map(|it| (it.file, (answer, it.fingerprint))));
    }

    /// Takes the lines from a patched game's backup, whatever their language, and their translations from the game.
    fn separate_by_id(&mut self, backup: Catalog) {
        let live = std::mem::replace(&mut self.catalog, backup).lines;
        // Labels of one name have ids that depend on their texts.
        let place = |line: &Line| line.context.as_ref().map(|it| it.holder.at.clone());
        let mut theirs: BTreeMap<_, Vec<&Line>> = BTreeMap::new();
        live.iter().for_each(|line| theirs.entry(place(line)).or_default().push(line));
        let by_id: BTreeMap<&str, &Line> = live.iter().map(|line| (line.id.as_str(), line)).collect();
        for line in &self.catalog.lines {
            let alone = || theirs.get(&place(line)).filter(|lines| lines.len() == 1).map(|lines| &lines[0]);
            if let Some(now) = by_id.get(line.id.as_str()).or_else(alone).filter(|now| now.source != line.source) {
                let mut work = Work::default();
                work.set_text(Some(&now.source));
                self.salvaged.put(Work::line_key(&line.id, ""), work.value());
            }
        }
        (self.origin.standing, self.origin.scanned) = (Standing::Patched, true);
        self.origin.language = Sources::of(&self.catalog.facts).language;
    }

    /// Splits a patched game's lines into sources and translations, each kind of line on its own. The text of the
    /// `translated` files is not English.
    fn separate(&mut self, game: &Game, backup: Option<Catalog>, translated: &BTreeSet<&str>) {
        let live = std::mem::take(&mut self.catalog.lines);
        (self.origin.standing, self.origin.scanned) = (Standing::Patched, true);
        for lines in live.chunk_by(|a, b| a.kind.family() == b.kind.family()) {
            let kind = lines[0].kind.family();
            let old: Vec<&Line> =
                backup.iter().flat_map(|it| &it.lines).filter(|it| it.kind.family() == kind).collect();
            // A tool that rewrites code moves the literals in it, so only lines for translation must keep their ids.
            let pairs = old.len() == lines.len() && old.iter().zip(lines).all(|(a, b)| a.id == b.id || !a.counted);
            let sources: Vec<&str> = old.iter().filter(|it| it.counted).map(|it| it.source.as_str()).collect();
            let paired = pairs && !game.is_for_any() && Language::of(&sources) == Language::English;
            let unchanged = old.is_empty() || old.iter().copied().eq(lines);
            for (index, line) in lines.iter().enumerate() {
                let stock = unchanged && !translated.contains(game.file_of(line));
                let mut source = match (paired, stock || !line.counted) {
                    (true, _) => old[index].clone(),
                    (false, true) => line.clone(),
                    (false, false) => Line { source: String::new(), ..line.clone() },
                };
                // A backup may have been taken part of the way through a translation, and a label in another
                // language is not known for one that counts.
                if !game.is_for_any()
                    && (source.counted || kind == LineKind::Label)
                    && has_other_alphabet(&source.source)
                {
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

/// The files whose fingerprints tell this build from another. Of a game with no profile it is as many as are quick to
/// read, since it may have thousands. A build checks each string that it replaces anyway.
fn watched(game: &Game, stock: &Stock) -> Vec<String> {
    const BUDGET: u64 = 32 << 20;

    let size = |file: &str| std::fs::metadata(stock.unwatched_path(file)).map_or(0, |it| it.len());
    let mut files = Vec::from_iter(stock.used().into_iter().map(|file| (size(&file), file)));
    files.sort();
    let (mut total, smallest) = (0, files.first().map_or(0, |it| it.0));
    files.retain(|(size, _)| {
        total += size;
        !game.is_for_any() || total <= BUDGET.max(smallest)
    });
    files.into_iter().map(|(_, file)| file).collect()
}

pub fn read_all(game: &Game, stock: &Stock, task: &Task) -> sova_model::Result<Catalog> {
    let mut catalog = game.read(stock)?;
    catalog.append(game.scan(stock, task)?);
    Ok(catalog)
}

/// Refuses an install of another game than the one with this profile and title.
pub fn expect_game(install: &Install, game: &Game, title: &str) -> Result<()> {
    if install.game.name == game.name { Ok(()) } else { Err(wrong_game(install, title)) }
}

/// Games with no profile are told apart by their text, as a demo or a new edition may have another title. `texts` are
/// the fingerprints of some that the game with this title has.
pub fn expect_text(install: &Install, title: &str, lines: &[Line], texts: impl Iterator<Item = u64>) -> Result<()> {
    if !install.game.is_for_any() || install.title == title {
        return Ok(());
    }
    let (texts, own) = (BTreeSet::from_iter(texts), lines.iter().map(|line| fingerprint(&line.source)));
    let (counted, own) = (lines.iter().filter(|line| line.counted).count(), BTreeSet::from_iter(own));
    let is_same = texts.intersection(&own).count() * 2 >= texts.len().min(counted.max(1));
    if is_same { Ok(()) } else { Err(wrong_game(install, title)) }
}

fn wrong_game(install: &Install, expected: &str) -> sova_model::Error {
    let (found, expected) = (install.title.clone(), expected.to_owned());
    InstallError::WrongGame { folder: shown(&install.root), found, expected }.into()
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
