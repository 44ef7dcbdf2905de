//! The input and the output of a build, which is a pure function of the stock files and the intent.

use std::collections::BTreeMap;

use sova_model::{Facts, Line, LineKind, Records, Skipped};
use sova_unity::Replacements;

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

/// The files that differ from stock. A file that is absent here is stock, and the installer restores it.
#[derive(Default)]
pub struct Build {
    pub files: BTreeMap<String, Content>,
    /// Edits that could not be applied.
    pub skipped: Vec<Skipped>,
}

impl Build {
    pub fn replace_file(&mut self, file: &str, bytes: Vec<u8>) {
        self.files.insert(file.to_owned(), Content::Whole(bytes));
    }

    pub fn replace_object(&mut self, file: &str, entry: &str, path_id: i64, bytes: Vec<u8>) {
        match self.files.entry(file.to_owned()).or_insert_with(|| Content::Objects(BTreeMap::new())) {
            Content::Objects(entries) => entries.entry(entry.to_owned()).or_default().insert(path_id, bytes),
            Content::Whole(_) => unreachable!("no part replaces objects in a file that another part rewrites"),
        };
    }
}
