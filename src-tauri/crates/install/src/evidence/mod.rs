//! What suggests that a game's file holds a translation. Evidence decides nothing: it becomes a [`Question`].

pub(crate) mod english;

use std::collections::{BTreeMap, HashMap, HashSet};

use english::{Language, foreign_words, has_foreign_word, least_english};
use sova_engine::{Game, Stock};
use sova_model::{Answer, Fingerprint, Line, Result, Task, with_lf};

use crate::installer::{Survey, Verdict, text_mark};
use crate::question::{Doubt, Question, Sample, Sign, Topic};
use crate::reading::{Reading, read_all};

/// What a project or a patch knows of a game beforehand.
#[derive(Default)]
pub struct Known<'a> {
    /// The hashes of files that are the game's own.
    pub original: HashSet<&'a str>,
    /// Files as they were when a project took its translation from them.
    pub translated: BTreeMap<&'a str, &'a Fingerprint>,
    /// Our own translations, by line id.
    pub texts: HashMap<&'a str, &'a str>,
}

/// A file that may hold a translation.
pub(crate) struct Suspect {
    pub file: String,
    pub fingerprint: Fingerprint,
    pub sign: Sign,
    /// Whether no build of the English game could look like this.
    pub plain: bool,
    pub samples: Vec<Sample>,
}

/// The one question about all of `suspects`.
pub(crate) fn question(suspects: &[Suspect], choices: &[Answer]) -> Question {
    let files = suspects.iter().map(|it| Doubt { file: it.file.clone(), sign: it.sign }).collect();
    let fingerprints = suspects.iter().map(|it| &it.fingerprint);
    let samples = suspects.iter().flat_map(|it| it.samples.clone()).collect();
    Question::new(Topic::Translated { files }, fingerprints, samples, choices)
}

/// Weighs each file that Sova reads, but for those that it has packed itself and those known to be original.
pub(crate) fn suspects(survey: &Survey, reading: &Reading, known: &Known, task: &Task) -> Result<Vec<Suspect>> {
    let (game, live) = (survey.install().game, survey.stock()?);
    let is_settled = |file: &str| -> Result<bool> {
        Ok(survey.has_recorded_as_stock(file)? || known.original.contains(survey.stock_fingerprint(file)?.hash()))
    };
    let (mut backups, mut by_other_tool) = (BTreeMap::new(), false);
    for (file, backup) in survey.differing_backups()? {
        if !is_settled(&file)? {
            by_other_tool |= survey.judge(&file)? != Verdict::Changed;
            backups.insert(file, backup);
        }
    }
    // Only a scan tells whether the files that another tool has backed up are any that Sova reads.
    let scanned = if by_other_tool { game.scan(&live, task)?.lines } else { Vec::new() };
    let scanned = if reading.origin.scanned { &[] } else { &scanned[..] };
    let mut now = by_file(game, reading.catalog.lines.iter().chain(scanned));
    let read = live.used();
    for file in backups.keys().map(String::as_str).chain(known.translated.keys().copied()) {
        if live.exists(file) && (read.contains(file) || reading.origin.files.contains_key(file)) {
            now.entry(file).or_default();
        }
    }

    // A backup that cannot be read is as good as none.
    let read_backups = |stock: Stock| if by_other_tool { read_all(game, &stock, task) } else { game.read(&stock) };
    let before = if backups.is_empty() { None } else { read_backups(survey.stock_with(&backups)?).ok() };
    let before = by_file(game, before.iter().flat_map(|it| &it.lines));

    let (written, mut found) = (survey.written(), Vec::new());
    for (file, lines) in now {
        let backup = backups.contains_key(file).then(|| before.get(file).map_or(&[][..], Vec::as_slice));
        let (text, seen) = (FileText { lines: &lines, backup: backup.unwrap_or_default() }, known.translated.get(file));
        let is_pointed_to = backup.is_some() || seen.is_some() || written.iter().any(|it| it == file);
        if is_pointed_to && is_settled(file)? {
            continue;
        }
        let by_text = text.holds_ours(&survey.text_marks(file), known).or_else(|| text.holds_another_language(game));
        // The many other files are fingerprinted only if their text points to them.
        if !is_pointed_to && (by_text.is_none() || is_settled(file)?) {
            continue;
        }
        let fingerprint = survey.stock_fingerprint(file)?;
        let finding = match (survey.judge(file)?, seen) {
            (Verdict::Reworked, _) => Some(Finding { plain: true, ..Finding::of(Sign::OurWork, text.changed()) }),
            _ if by_text.is_some() => by_text,
            (_, Some(seen)) if **seen == fingerprint => Some(Finding::of(Sign::Unchanged, text.changed())),
            // Steam has replaced the file since, and has left the other tool's backup behind.
            (_, Some(_)) => None,
            (Verdict::Foreign, None) => {
                Some(Finding { plain: text.is_rewritten(), ..Finding::of(Sign::Backup, text.changed()) })
            }
            _ => None,
        };
        found.extend(finding.map(|Finding { sign, plain, lines }| Suspect {
            file: file.to_owned(),
            fingerprint,
            sign,
            plain,
            samples: text.samples(&lines),
        }));
    }
    Ok(found)
}

fn by_file<'a>(game: &Game, lines: impl Iterator<Item = &'a Line>) -> BTreeMap<&'a str, Vec<&'a Line>> {
    let mut files: BTreeMap<&str, Vec<&Line>> = BTreeMap::new();
    lines.for_each(|line| files.entry(game.file_of(line)).or_default().push(line));
    files
}

fn counted<'a>(lines: &[&'a Line]) -> Vec<&'a str> {
    lines.iter().filter(|line| line.counted).map(|line| line.source.as_str()).collect()
}

struct Finding<'a> {
    sign: Sign,
    plain: bool,
    /// The lines that show it.
    lines: Vec<&'a Line>,
}

impl<'a> Finding<'a> {
    fn of(sign: Sign, lines: Vec<&'a Line>) -> Self {
        Self { sign, plain: false, lines }
    }
}

/// A file's lines, and those of its backup if it has one that can be read.
struct FileText<'a> {
    lines: &'a [&'a Line],
    backup: &'a [&'a Line],
}

impl<'a> FileText<'a> {
    /// The lines whose text is nowhere in the backup. Ids are no guide, since a new build moves them.
    fn changed(&self) -> Vec<&'a Line> {
        if self.backup.is_empty() {
            return Vec::new();
        }
        let old: HashSet<&str> = self.backup.iter().map(|line| line.source.as_str()).collect();
        self.lines.iter().copied().filter(|line| !old.contains(line.source.as_str())).collect()
    }

    /// Whether most of the backup's English is gone, which no update of a game does.
    fn is_rewritten(&self) -> bool {
        let (old, new) = (counted(self.backup), self.lines.iter().map(|it| it.source.as_str()).collect::<HashSet<_>>());
        let gone = old.iter().filter(|text| !new.contains(*text)).count();
        gone * 2 > old.len() && Language::of(&old) == Language::English
    }

    /// Text that Sova packed into this file, or that the project or the patch has. A new build may happen to reword a
    /// line as a translator did, so the latter takes a foreign word, or most of the translations.
    fn holds_ours(&self, packed: &HashSet<&str>, known: &Known) -> Option<Finding<'a>> {
        let was_packed = |line: &&Line| !packed.is_empty() && packed.contains(&*text_mark(&line.id, &line.source));
        let mut lines: Vec<&Line> = self.lines.iter().copied().filter(was_packed).collect();
        let is_foreign = |lines: &[&Line]| lines.iter().any(|line| has_foreign_word(&line.source));
        if lines.is_empty() {
            let ours = self.lines.iter().filter_map(|line| Some((*line, *known.texts.get(line.id.as_str())?)));
            lines = ours.clone().filter(|(line, text)| with_lf(&line.source) == *text).map(|it| it.0).collect();
            if !is_foreign(&lines) && lines.len() <= (ours.count() / 2).max(2) {
                return None;
            }
        }
        Some(Finding { plain: is_foreign(&lines) || self.is_rewritten(), ..Finding::of(Sign::OurWork, lines) })
    }

    /// The text is not English, or what has changed since the backup is not.
    fn holds_another_language(&self, game: &Game) -> Option<Finding<'a>> {
        let changed = self.changed();
        let old: HashSet<&str> = self.backup.iter().flat_map(|line| foreign_words(&line.source)).collect();
        let has_turned = |line: &&Line| foreign_words(&line.source).any(|word| !old.contains(word));
        let turned: Vec<_> = changed.iter().copied().filter(has_turned).collect();
        if !turned.is_empty() && turned.len() * 2 >= changed.len() {
            return Some(Finding { plain: true, ..Finding::of(Sign::Language, turned) });
        }
        // Only a profile knows that its game is in English.
        let texts = if game.is_for_any() { Vec::new() } else { counted(self.lines) };
        let language = Some(Language::of(&texts)).filter(|it| *it != Language::English)?;
        let telling: HashSet<&str> = least_english(&texts).into_iter().collect();
        let lines = self.lines.iter().copied().filter(|line| telling.contains(line.source.as_str())).collect();
        Some(Finding { sign: Sign::Language, plain: language == Language::Other || self.is_rewritten(), lines })
    }

    fn samples(&self, lines: &[&Line]) -> Vec<Sample> {
        let sample = |line: &&Line| {
            let old = self.backup.iter().find(|old| old.id == line.id && old.source != line.source);
            Sample::new(&line.source, old.map(|old| old.source.as_str()))
        };
        Sample::some_of(lines).map(sample).collect()
    }
}
