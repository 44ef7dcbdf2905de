//! Putting translations in place of the strings that they were made for.

use std::borrow::Cow;
use std::ops::Range;

use rayon::prelude::*;
use sova_documents::Document;
use sova_model::{Address, FileContext, Line, Result, Skipped, Spot};
use sova_unity::{Cursor, TextAsset, string_bytes};

use super::TextError;
use super::pool::group;
use crate::{Build, Intent, Stock, Target};

struct Edit<'a> {
    line: &'a Line,
    text: &'a str,
    at: &'a Address,
    spot: Spot,
}

/// What becomes of one file: new bytes for ranges, each with a line that asks for it, and the lines that are left out.
#[derive(Default)]
struct Outcome<'a> {
    splices: Vec<(&'a Line, Target, Range<usize>, Vec<u8>)>,
    skipped: Vec<Skipped>,
}

pub(super) fn build(intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
    let edits = intent.rows().filter_map(|(line, text)| {
        let context = line.context.as_ref()?;
        Some(Edit { line, text: text.filter(|text| *text != line.source)?, at: &context.holder.at, spot: context.spot })
    });
    let files = group(edits, |edit| Some(edit.at.file.as_str()));
    for outcome in files.into_par_iter().map(|(_, edits)| Outcome::of(stock, edits)).collect::<Vec<_>>() {
        let Outcome { splices, skipped } = outcome?;
        splices.into_iter().for_each(|(line, target, range, bytes)| build.splice(&line.id, target, range, bytes));
        build.skipped.extend(skipped);
    }
    Ok(())
}

/// A holder's stock bytes, if the game still has it. Its address may have come from a teammate.
fn read(stock: &Stock, at: &Address) -> Result<Option<(Target, Vec<u8>)>> {
    if !stock.folders().holds(&at.file) || !stock.exists(&at.file) {
        return Ok(None);
    }
    if at.path_id == 0 {
        return Ok(Some((Target::file(&at.file), stock.bytes(&at.file)?)));
    }
    let Ok(assets) = stock.container(&at.file)?.assets(&at.entry) else { return Ok(None) };
    let bytes = assets.object(at.path_id).map(|object| assets.read(object)).transpose();
    let bytes = bytes.in_file(stock.unwatched_path(&at.file))?;
    Ok(bytes.map(|bytes| (Target::object(&at.file, &at.entry, at.path_id), bytes)))
}

impl<'a> Outcome<'a> {
    fn of(stock: &Stock, edits: Vec<Edit<'a>>) -> Result<Self> {
        let mut outcome = Self::default();
        for (at, edits) in group(edits, |edit| Some(edit.at)) {
            match (read(stock, at)?, edits[0].spot) {
                (None, _) => edits.iter().for_each(|edit| outcome.skip(edit)),
                (Some((target, bytes)), Spot::Byte(_)) => {
                    edits.iter().for_each(|it| outcome.string(&target, &bytes, it))
                }
                (Some((target, bytes)), Spot::Value(_)) => outcome.document(target, &bytes, edits),
            }
        }
        Ok(outcome)
    }

    fn skip(&mut self, edit: &Edit) {
        self.skipped.push(Skipped::new(&edit.line.id, TextError::StringMoved));
    }

    fn string(&mut self, target: &Target, bytes: &[u8], edit: &Edit<'a>) {
        let (Spot::Byte(start) | Spot::Value(start)) = edit.spot;
        let mut cursor = Cursor::at(bytes, start as usize);
        if !cursor.string().is_ok_and(|stock| stock == edit.line.source.as_bytes()) {
            return self.skip(edit);
        }
        // A script may split its text at the breaks that its author typed.
        let text: Cow<str> =
            if edit.line.source.contains("\r\n") { edit.text.replace('\n', "\r\n").into() } else { edit.text.into() };
        self.splices.push((edit.line, target.clone(), start as usize..cursor.position(), string_bytes(&text)));
    }

    fn document(&mut self, target: Target, bytes: &[u8], mut edits: Vec<Edit<'a>>) {
        let asset = TextAsset::parse(bytes).ok().filter(|_| edits[0].at.path_id != 0);
        let name = edits[0].line.context.as_ref().map_or("", |context| &context.holder.object);
        let document = Document::read(asset.as_ref().map_or(bytes, |asset| asset.script), name).ok().flatten();
        let Some(document) = document else { return edits.iter().for_each(|edit| self.skip(edit)) };
        let number = |edit: &Edit| match edit.spot {
            Spot::Byte(number) | Spot::Value(number) => number as usize,
        };
        let is_gone = |edit: &mut Edit| document.values.get(number(edit)).is_none_or(|it| it.text != edit.line.source);
        edits.extract_if(.., is_gone).for_each(|edit| self.skip(&edit));

        while let Some(first) = edits.first() {
            let error = match document.write(edits.iter().map(|edit| (number(edit), edit.text))) {
                Ok(written) => {
                    let written = asset.map(|asset| asset.with_script(&written)).unwrap_or(written);
                    return self.splices.push((first.line, target, 0..bytes.len(), written));
                }
                Err(error) => error,
            };
            // A letter that the file cannot hold costs only the lines that have it.
            let letter = match error {
                sova_documents::Error::Unencodable { letter, .. } | sova_documents::Error::Unwritable { letter } => {
                    Some(letter)
                }
                _ => None,
            };
            let letter = letter.filter(|letter| edits.iter().any(|edit| edit.text.contains(*letter)));
            let left = edits.extract_if(.., |edit| letter.is_none_or(|letter| edit.text.contains(letter)));
            self.skipped.extend(left.map(|edit| Skipped::new(&edit.line.id, error.clone())));
        }
    }
}
