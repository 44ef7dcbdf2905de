//! Putting a build into a game, for a pack and for a patch alike.

use std::collections::{BTreeMap, HashMap};

use sova_engine::{Build, Game, Intent, Stock};
use sova_model::{Answer, Digest, Result, Rules, Task, with_lf};

use crate::installer::{Installer, Outcome, Survey, Translation, Verdict, text_mark};
use crate::question::{Question, Sample, Topic};

/// How many of a file's translations the ledger can recognise later.
const MARKS: usize = 32;

pub struct Shipment<'a> {
    pub game: &'static Game,
    pub intent: Intent<'a>,
    /// See [`Translation`].
    pub name: String,
    pub owner: String,
    pub approved_only: bool,
}

/// Tells one build's input from another's.
pub fn digest(game: &Game, intent: &Intent) -> String {
    let mut digest = Digest::default();
    for (line, text) in intent.rows() {
        text.into_iter().for_each(|text| digest.add(&[line.id.as_bytes(), text.as_bytes()]));
    }
    let records = game.record_kinds().into_iter().flat_map(|kind| intent.records.of_kind(kind));
    records.for_each(|(key, value)| digest.add_record(key, value));
    digest.hex()
}

impl Shipment<'_> {
    /// Asks before this takes the place of someone else's translation. One that it mostly repeats is its own earlier
    /// version, under whatever name.
    pub fn ask_before_replacing(&self, survey: &Survey, task: &Task) -> Result<()> {
        let Some(installed) = survey.translation() else { return Ok(()) };
        let same_owner =
            if installed.owner.is_empty() { installed.name == self.name } else { installed.owner == self.owner };
        if same_owner || installed.intent == digest(self.game, &self.intent) {
            return Ok(());
        }
        let mut packed = Vec::new();
        for file in survey.written() {
            if let Verdict::Ours(entry) = survey.judge(&file)? {
                packed.push(entry.written);
            }
        }
        if packed.is_empty() {
            return Ok(());
        }

        let live = self.game.read(&Stock::live(survey.install()))?.lines;
        let live: HashMap<&str, _> = live.iter().map(|line| (line.id.as_str(), with_lf(&line.source))).collect();
        let theirs = self.intent.rows().filter_map(|(line, ours)| {
            let text = live.get(line.id.as_str()).filter(|text| **text != with_lf(&line.source))?;
            Some((line, text.as_ref(), ours))
        });
        let (kept, lost): (Vec<_>, Vec<_>) = theirs.partition(|(_, text, ours)| Some(*text) == *ours);
        if kept.len() > lost.len() {
            return Ok(());
        }
        let samples = Sample::some_of(&lost).map(|(line, text, _)| Sample::new(text, Some(&line.source))).collect();
        let topic = Topic::Replace { name: installed.name.clone() };
        Question::new(topic, packed.iter(), samples, &[Answer::Replace]).ask(task).map(drop)
    }

    pub fn apply(self, installer: &mut Installer, build: &Build, stock: Stock) -> Result<Outcome> {
        let Self { game, intent, name, owner, approved_only } = self;
        let mut texts: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for (line, text) in intent.rows().filter_map(|(line, text)| Some((line, text?))) {
            if with_lf(&line.source) != text {
                texts.entry(game.file_of(line)).or_default().push((&line.id, text));
            }
        }
        let marks = texts.into_iter().map(|(file, texts)| {
            let some = texts.iter().step_by(texts.len().div_ceil(MARKS));
            (file, some.map(|(id, text)| text_mark(id, text)).collect())
        });
        let translation = Translation { name, owner, intent: digest(game, &intent), approved_only };
        installer.apply(build, stock, &marks.collect(), Some(translation))
    }
}
