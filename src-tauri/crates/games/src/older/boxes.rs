//! The older toolkit's box sizes: the whole `IMHeightInfo` object, before and after its edits.

use std::collections::HashMap;
use std::path::Path;

use sova_exchange::matching::locate;
use sova_exchange::{Given, Input, Reason, count};
use sova_model::{Line, Snapshot, Value};

use crate::missing::boxes::{BoxTable, Fitter};

pub const ORIGINAL: &str = "Meta/heightinfo.bin";
pub const EDITED: &str = "Done/heightinfo.bin";

/// Comes after the texts, because it asks what auto-fit would make of them.
pub fn add_boxes(given: &mut Given, project: Snapshot, text: &Path) {
    let path = text.join(EDITED);
    let Some(edited) = path.is_file().then(|| given.add_part(&path, |_, input| Ok(input.bytes))).flatten() else {
        return;
    };
    let original = Input::open(&text.join(ORIGINAL)).ok().and_then(|input| BoxTable::parse(&input.bytes).ok());
    let fitter = Fitter::new(project.lines, project.facts, project.records).map_err(Reason::unreadable);
    let result = fitter
        .and_then(|fitter| add_sizes(given, project, &fitter, original.as_ref().unwrap_or(fitter.table()), &edited));
    result.unwrap_or_else(|reason| vec![reason]).into_iter().for_each(|reason| given.reject_part(&path, reason));
}

/// Gives the reasons for the sizes that it leaves out.
fn add_sizes(
    given: &mut Given,
    project: Snapshot,
    fitter: &Fitter,
    original: &BoxTable,
    edited: &[u8],
) -> Result<Vec<Reason>, Reason> {
    let (lines, stock, slot) = (project.lines, fitter.table(), fitter.slot());
    let enums = |table: &BoxTable| table.entries().iter().map(|entry| entry.msg_enum).collect::<Vec<_>>();
    if enums(original) != enums(&BoxTable::parse(edited).map_err(Reason::unreadable)?) {
        return Err(Reason::BoxesOfOtherBuild);
    }
    let resized = fitter.resized(original.bytes(), edited, lines).map_err(Reason::unreadable)?;

    // A size that auto-fit gives anyway is not set by hand, so that the box goes on following its text.
    let mut texts = project.shipped(false);
    for (row, at) in given.rows.iter().zip(locate(project, &given.rows)).filter_map(|(row, at)| Some((row, at.ok()?))) {
        if row.translation != lines[at].source && (row.on_purpose || !row.translation.is_empty()) {
            texts[at] = Some(&row.translation);
        }
    }
    let rows = lines.iter().zip(texts);
    let fitted = fitter.resized(stock.bytes(), fitter.fitted(rows).bytes(), lines).map_err(Reason::unreadable)?;
    let fitted: HashMap<_, _> = fitted.sizes.into_iter().collect();

    let size = |table: &BoxTable, number| {
        table.entries_of(number).next().filter(|entry| slot < entry.slots).map(|entry| table.size(entry, slot))
    };
    let is_same_box = |line: &Line| line.msg_enum().is_none_or(|number| size(original, number) == size(stock, number));
    let mut reasons = Vec::new();
    for (key, size) in resized.sizes {
        if !project.position(&key.line).is_some_and(|at| is_same_box(&lines[at])) {
            reasons = vec![Reason::BoxesOfOtherBuild];
        } else if fitted.get(&key) == Some(&size) {
            given.unchanged += 1;
        } else {
            given.records.push((key, Value::of(&size)));
        }
    }
    if resized.in_other_slots > 0 {
        reasons.push(Reason::OtherSlot { count: count(resized.in_other_slots), slot: count(slot) });
    }
    Ok(reasons)
}
