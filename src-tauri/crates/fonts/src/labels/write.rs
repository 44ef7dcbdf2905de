//! Putting the sizes of labels into a build.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;
use sova_engine::{Build, Intent, Stock, Target};
use sova_model::{Address, Error, Flaw, Line, LineKind, Record, Result, Skipped};

use super::fit::{Fitter, Sizes, Wording};
use super::hand::{HandSizes, LabelError};
use super::label::Label;
use crate::outline;

/// A RectTransform ends with three pairs of floats: its position, its size and its pivot.
const POSITION_FROM_END: usize = 24;
const SIZE_FROM_END: usize = 16;

/// Four bytes of an object, as they are and as they will be.
struct Word {
    path_id: i64,
    at: At,
    old: [u8; 4],
    new: [u8; 4],
}

enum At {
    Start(usize),
    End(usize),
}

impl Fitter {
    /// The texts that a pack puts in each label, by the label's id. A replaced font sets the untranslated ones anew.
    fn wordings<'a>(&'a self, intent: &Intent<'a>) -> BTreeMap<&'a str, (&'a Label, Vec<Wording<'a>>)> {
        let (is_replaced, mut labels) = (outline::is_edited(intent.records), BTreeMap::new());
        for (line, text) in intent.rows() {
            let Some(text) = text.or((is_replaced && line.counted).then_some(&line.source)) else { continue };
            for (id, label) in self.labels_of(line) {
                let (_, wordings) = labels.entry(id).or_insert_with(|| (label, Vec::new()));
                wordings.push(Wording { source: &line.source, text });
            }
        }
        labels
    }
}

pub(super) fn build(fitter: &Fitter, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
    for (key, value) in intent.records.of_kind(HandSizes::KIND) {
        let sizes: HandSizes = value.parse().ok_or_else(|| Error::bad_record(key, Flaw::Malformed))?;
        sizes.check().map_err(|reason| Error::bad_record(key, reason))?;
    }
    let wordings = if fitter.is_on() { fitter.wordings(intent) } else { BTreeMap::new() };
    let texts =
        wordings.values().flat_map(|(label, all)| all.iter().flat_map(|it| [(*label, it.source), (*label, it.text)]));
    fitter.prepare(&Vec::from_iter(texts));

    let is_touched =
        |line: &&Line| wordings.contains_key(line.id.as_str()) || fitter.by_hand(&line.id).value().is_some();
    let lines = Vec::from_iter(intent.lines.iter().filter(|line| line.kind == LineKind::Label).filter(is_touched));
    let edit = |&line: &&Line| {
        let (id, label) = fitter.labels_of(line).next()?;
        let texts = wordings.get(id).map_or(&[][..], |it| &it.1);
        Some(words(
            label,
            &fitter.fit(id, label, texts).sizes,
            fitter.by_hand(id).pivoted,
            line.context.as_ref()?.holder.at.path_id,
        ))
    };
    for (line, words) in lines.iter().zip(lines.par_iter().map(edit).collect::<Vec<_>>()) {
        let (Some(context), Some(words)) = (&line.context, words.filter(|it| !it.is_empty())) else { continue };
        let at = &context.holder.at;
        let Some(starts) = starts(stock, at, &words) else {
            build.skipped.push(Skipped::new(&line.id, LabelError::LabelChanged));
            continue;
        };
        for (word, start) in words.into_iter().zip(starts) {
            build.splice(
                &line.id,
                Target::object(&at.file, &at.entry, word.path_id),
                start..start + 4,
                word.new.into(),
            );
        }
    }
    Ok(())
}

fn words(label: &Label, sizes: &Sizes, is_pivoted: bool, path_id: i64) -> Vec<Word> {
    let bytes = |size: f32| if label.is_mesh { size.to_le_bytes() } else { (size.round() as i32).to_le_bytes() };
    let largest = label.sizes.iter().filter(|_| sizes.size != label.size()).map(|stored| (*stored, sizes.size));
    let mut words = Vec::from_iter(largest.chain(label.least.zip(sizes.least)).map(|(stored, size)| Word {
        path_id,
        at: At::Start(stored.at),
        old: bytes(stored.value),
        new: bytes(size),
    }));
    for (axis, side) in label.room.sides.iter().enumerate().filter(|(axis, it)| it.base() != sizes.sides[*axis]) {
        // The text stays where it is. Its alignment counts from the top, and the pivot from the bottom.
        let (growth, kept) = (sizes.sides[axis] - side.base(), [label.align[0], 1.0 - label.align[1]][axis]);
        let shift = if is_pivoted { 0.0 } else { growth * (side.pivot - kept) * side.scale };
        words.extend([(SIZE_FROM_END, side.delta, growth), (POSITION_FROM_END, side.position, shift)].map(
            |(from_end, old, change)| Word {
                path_id: label.room.transform,
                at: At::End(from_end - 4 * axis),
                old: old.to_le_bytes(),
                new: if change == 0.0 { old } else { old + change }.to_le_bytes(),
            },
        ));
    }
    words.retain(|word| word.old != word.new);
    words
}

/// Where each word starts, if the game still has them all. The address may have come from a teammate.
fn starts(stock: &Stock, at: &Address, words: &[Word]) -> Option<Vec<usize>> {
    stock.folders().holds(&at.file).then_some(())?;
    let (assets, mut objects) = (stock.container(&at.file).ok()?.assets(&at.entry).ok()?, HashMap::new());
    let start = |word: &Word| {
        let read = || assets.read(assets.object(word.path_id)?).ok();
        let bytes: &Vec<u8> = objects.entry(word.path_id).or_insert_with(read).as_ref()?;
        let start = match word.at {
            At::Start(start) => start,
            At::End(from_end) => bytes.len().checked_sub(from_end)?,
        };
        bytes.get(start..)?.starts_with(&word.old).then_some(start)
    };
    words.iter().map(start).collect()
}
