//! The input and the output of a build, which is a pure function of the stock files and the intent.

use std::collections::BTreeMap;
use std::ops::Range;

use sova_model::{Error, Facts, FileContext, FileError, Line, LineKind, Records, Result, Skipped};
use sova_unity::Replacements;

use crate::{PartReason, Stock};

/// What the translators want in the game.
#[derive(Clone, Copy)]
pub struct Intent<'a> {
    pub lines: &'a [Line],
    /// For each line, the text to ship, or `None` to ship its source.
    pub texts: &'a [Option<&'a str>],
    pub records: &'a Records,
    pub facts: &'a Facts,
}

impl<'a> Intent<'a> {
    /// Every line with the text that it ships, if that is not its source.
    pub fn rows(&self) -> impl Iterator<Item = (&'a Line, Option<&'a str>)> + use<'a> {
        self.lines.iter().zip(self.texts.iter().copied())
    }

    /// The lines of one kind that ship a translation.
    pub fn translated(&self, kind: LineKind) -> impl Iterator<Item = (&'a Line, &'a str)> + use<'a> {
        self.rows().filter(move |(line, _)| line.kind == kind).filter_map(|(line, text)| Some((line, text?)))
    }
}

/// How a built file differs from its stock file.
pub enum Content {
    Whole(Vec<u8>),
    /// Replaced objects, by bundle entry. A loose file has the one entry "".
    Objects(BTreeMap<String, Replacements>),
}

/// What an edit changes: a whole file, or one object in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    file: String,
    /// The bundle entry and the path id.
    object: Option<(String, i64)>,
}

impl Target {
    pub fn file(file: &str) -> Self {
        Self { file: file.to_owned(), object: None }
    }

    pub fn object(file: &str, entry: &str, path_id: i64) -> Self {
        Self { file: file.to_owned(), object: Some((entry.to_owned(), path_id)) }
    }

    fn stock_bytes(&self, stock: &Stock) -> Result<Vec<u8>> {
        let Some((entry, path_id)) = &self.object else { return stock.bytes(&self.file) };
        let read = stock.container(&self.file)?.assets(entry).and_then(|assets| {
            assets
                .object(*path_id)
                .ok_or(sova_unity::Error::NoObject { id: path_id.to_string() })
                .and_then(|object| assets.read(object))
        });
        read.in_file(stock.path(&self.file))
    }

    fn overlap(&self, first: &str, second: &str) -> Error {
        FileError::Overlap { file: self.file.clone(), first: first.to_owned(), second: second.to_owned() }.into()
    }

    /// The stock bytes with every edit made.
    fn edited(&self, mut edits: Vec<Edit>, stock: &Stock) -> Result<Vec<u8>> {
        // An atlas can be 64 MiB, so a replacement that meets no other edit is neither compared nor copied.
        if let [Edit { range: None, bytes, .. }] = &mut edits[..] {
            return Ok(std::mem::take(bytes));
        }
        let old = self.stock_bytes(stock)?;
        let mut spans: Vec<_> = edits.iter().map(|edit| (edit.span(&old), edit.by.as_str())).collect();
        spans.retain(|((range, bytes), _)| old.get(range.clone()) != Some(bytes));
        spans.sort_by_key(|((range, _), _)| (range.start, range.end));
        spans.dedup_by(|a, b| a.0 == b.0);
        for pair in spans.windows(2) {
            let (((before, _), first), ((after, _), second)) = (&pair[0], &pair[1]);
            // Two insertions at one place have no order.
            if after.start < before.end || after == before {
                return Err(self.overlap(first, second));
            }
        }
        let (mut out, mut end) = (Vec::with_capacity(old.len()), 0);
        for ((range, bytes), by) in spans {
            old.get(range.clone())
                .ok_or_else(|| Error::bad_file(&self.file, PartReason::EditPastEnd { edit: by.to_string() }))?;
            out.extend_from_slice(&old[end..range.start]);
            out.extend_from_slice(bytes);
            end = range.end;
        }
        out.extend_from_slice(&old[end..]);
        Ok(out)
    }
}

struct Edit {
    by: String,
    /// In the stock bytes. `None` is all of them.
    range: Option<Range<usize>>,
    bytes: Vec<u8>,
}

impl Edit {
    /// A replacement is cut down to the span that differs, in whole words so that no number is half of each edit.
    fn span(&self, old: &[u8]) -> (Range<usize>, &[u8]) {
        let new = &self.bytes[..];
        if let Some(range) = &self.range {
            return (range.clone(), new);
        }
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count() / 4 * 4;
        let same = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| a == b).count();
        let tail = old.len().saturating_sub((old.len() - same).next_multiple_of(4));
        (head..old.len() - tail, &new[head..new.len() - tail])
    }
}

/// Collects the parts' edits. Two that meet in one object or file both take effect, or the build fails.
#[derive(Default)]
pub struct Build {
    edits: BTreeMap<Target, Vec<Edit>>,
    /// Once finished, the files that differ from stock. The installer restores any other.
    pub files: BTreeMap<String, Content>,
    /// Edits that could not be applied.
    pub skipped: Vec<Skipped>,
}

impl Build {
    /// Puts `bytes` in place of a range of the stock bytes. `by` names the edit to the user: a line's id, a font.
    pub fn splice(&mut self, by: &str, target: Target, range: Range<usize>, bytes: Vec<u8>) {
        self.edits.entry(target).or_default().push(Edit { by: by.to_owned(), range: Some(range), bytes });
    }

    /// Claims everything from the first byte that differs to the last.
    pub fn replace(&mut self, by: &str, target: Target, bytes: Vec<u8>) {
        self.edits.entry(target).or_default().push(Edit { by: by.to_owned(), range: None, bytes });
    }

    /// Turns the edits into [`Self::files`].
    pub fn finish(mut self, stock: &Stock) -> Result<Self> {
        // A file sorts before its objects.
        let mut whole_by = String::new();
        for (target, edits) in std::mem::take(&mut self.edits) {
            let by = edits[0].by.clone();
            let bytes = target.edited(edits, stock)?;
            let content = self.files.entry(target.file.clone()).or_insert_with(|| Content::Objects(BTreeMap::new()));
            match (&target.object, content) {
                (None, content) => (*content, whole_by) = (Content::Whole(bytes), by),
                (Some(_), Content::Whole(_)) => return Err(target.overlap(&whole_by, &by)),
                (Some((entry, path_id)), Content::Objects(entries)) => {
                    entries.entry(entry.clone()).or_default().insert(*path_id, bytes);
                }
            }
        }
        Ok(self)
    }
}
