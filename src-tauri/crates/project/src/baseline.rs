//! A build of the game as a project keeps it: catalogues of its lines, and its facts, each a blob.
//!
//! A catalogue never changes, and copies that read one build make the same one. So a revision can name its line for
//! good, by a catalogue and an id in it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::mem::replace;
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sova_model::{Blob, Catalog, Context, Facts, Holder, Line, LineKind, MAX_LINES, Origin, Reference, Speech, Spot};

use crate::store::blobs::{Blobs, Hash, by_hash};
use crate::store::{Sql, from_json, to_json, unreadable};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Baseline {
    pub origin: Origin,
    /// One for each kind of line, in order.
    pub catalogs: Vec<Hash>,
    facts: BTreeMap<String, Hash>,
    /// Whether the messages are still the fragments that Sova 0.1.0 read.
    pub fragments: bool,
}

/// A line with no field names: id, file, kind, source, references, speech, whether it counts, its hint, its context.
#[derive(Serialize, Deserialize)]
struct Packed<'a>(
    Cow<'a, str>,
    Cow<'a, str>,
    LineKind,
    Cow<'a, str>,
    Cow<'a, [Reference]>,
    Cow<'a, Option<Speech>>,
    bool,
    Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<PackedContext>,
);

/// Its source and its holder, each only where the line before on its page has another; its spot, key, speaker and two flags.
#[derive(Serialize, Deserialize)]
struct PackedContext(Option<Arc<str>>, Option<Arc<Holder>>, Spot, Option<String>, Option<String>, bool, bool);

/// A catalogue is rows of JSON: whether its lines are fragments, and then pages of this many lines, for all cores to
/// read at once. The last page may have fewer.
const PAGE: usize = 256;

/// A catalogue's lines, and whether they are fragments.
pub fn unpack(blob: &Blob) -> Sql<(Vec<Line>, bool)> {
    let mut lines = Vec::new();
    Pages::of(blob)?.unpack_onto(&mut lines).map(|fragments| (lines, fragments))
}

struct Pages<'a> {
    head: &'a [u8],
    pages: Vec<&'a [u8]>,
}

impl<'a> Pages<'a> {
    fn of(blob: &'a Blob) -> Sql<Self> {
        let (bytes, mut start) = (&blob.bytes()[..], 0);
        let mut rows = memchr::memchr_iter(b'\n', bytes).map(|end| &bytes[replace(&mut start, end + 1)..end]);
        let (head, pages) = (rows.next(), Vec::from_iter(rows.take(MAX_LINES.div_ceil(PAGE))));
        head.filter(|_| start == bytes.len()).map(|head| Self { head, pages }).ok_or_else(damaged)
    }

    fn room(&self) -> usize {
        self.pages.len() * PAGE
    }

    /// Gives whether they are fragments.
    fn unpack_onto(&self, lines: &mut Vec<Line>) -> Sql<bool> {
        let (first, blank) = (lines.len(), |_| Line::new(String::new(), "", LineKind::Text, String::new(), false));
        lines.par_extend((0..self.room()).into_par_iter().with_min_len(16 * PAGE).map(blank));
        let places = lines[first..].par_chunks_mut(PAGE).zip(&self.pages);
        let counts: Vec<usize> = places.map(|(places, page)| unpack_page(page, places)).collect::<Sql<_>>()?;
        if counts.iter().rev().skip(1).any(|count| *count != PAGE) {
            return Err(damaged());
        }
        lines.truncate(first + counts.iter().sum::<usize>());
        serde_json::from_slice(self.head).map_err(unreadable)
    }
}

fn damaged() -> rusqlite::Error {
    unreadable(std::io::Error::other("a list of lines is damaged"))
}

/// Gives how many of the places it has filled.
fn unpack_page(page: &[u8], places: &mut [Line]) -> Sql<usize> {
    let lines: Vec<Packed> = from_json(str::from_utf8(page).map_err(unreadable)?)?;
    let count = Some(lines.len()).filter(|count| *count <= places.len()).ok_or_else(damaged)?;
    let mut last: (Arc<str>, Arc<Holder>) = Default::default();
    let mut unpacked = |PackedContext(source, holder, spot, key, speaker, also_key, is_key)| {
        last = (source.unwrap_or_else(|| last.0.clone()), holder.unwrap_or_else(|| last.1.clone()));
        Box::new(Context { source: last.0.clone(), holder: last.1.clone(), spot, key, speaker, also_key, is_key })
    };
    let line = |Packed(id, file, kind, source, references, speech, counted, hint, context)| Line {
        id: id.into(),
        file: file.into(),
        kind,
        source: source.into(),
        // By way of a boxed slice, so that a list of one does not keep room for four.
        references: references.into_owned().into_boxed_slice().into(),
        speech: speech.into_owned(),
        counted,
        hint: hint.map(Into::into),
        context: context.map(&mut unpacked),
        before_switch: None,
    };
    places.iter_mut().zip(lines.into_iter().map(line)).for_each(|(place, line)| *place = line);
    Ok(count)
}

fn pack(lines: &[Line], fragments: bool) -> Blob {
    fn packed<'a>(line: &'a Line, before: Option<&Line>) -> Packed<'a> {
        let Line { id, file, kind, source, references, speech, hint, context, .. } = line;
        let (speech, hint) = (Cow::Borrowed(speech), hint.as_deref().map(Into::into));
        let before = before.and_then(|line| line.context.as_ref());
        let context = context.as_deref().cloned().map(|it| {
            let source = Some(it.source).filter(|source| before.is_none_or(|it| it.source != *source));
            let holder = Some(it.holder).filter(|holder| before.is_none_or(|it| it.holder != *holder));
            PackedContext(source, holder, it.spot, it.key, it.speaker, it.also_key, it.is_key)
        });
        let counted = line.counts_by_default();
        Packed(id.into(), file.into(), *kind, source.into(), references.into(), speech, counted, hint, context)
    }
    let page = |lines: &[Line]| {
        let befores = [None].into_iter().chain(lines.iter().map(Some));
        to_json(&Vec::from_iter(lines.iter().zip(befores).map(|(line, before)| packed(line, before))))
    };
    let mut rows = vec![to_json(&(fragments && lines[0].kind.family() == LineKind::Message))];
    rows.par_extend(lines.par_chunks(PAGE).map(page));
    rows.push(String::new());
    Blob::new(rows.join("\n").into_bytes())
}

impl Baseline {
    /// With the position at which each catalogue ends, and the blobs.
    pub fn of(origin: Origin, catalog: &Catalog, fragments: bool) -> (Self, Vec<usize>, Blobs) {
        let mut baseline = Self { origin, catalogs: Vec::new(), facts: BTreeMap::new(), fragments };
        let blobs = baseline.add(catalog);
        let lengths = catalog.lines.chunk_by(|a, b| a.kind.family() == b.kind.family()).map(<[Line]>::len);
        let ends = lengths.scan(0, |end, length| Some(*end + length).inspect(|it| *end = *it)).collect();
        (baseline, ends, blobs)
    }

    /// Adds lines after those that it has, and facts.
    pub fn add(&mut self, catalog: &Catalog) -> Blobs {
        let kinds: Vec<_> = catalog.lines.chunk_by(|a, b| a.kind.family() == b.kind.family()).collect();
        let mut blobs: Vec<Blob> = kinds.into_par_iter().map(|lines| pack(lines, self.fragments)).collect();
        self.catalogs.extend(blobs.iter().map(Blob::hash));
        for (name, bytes) in catalog.facts.iter() {
            blobs.push(Blob::new(bytes.clone()));
            self.facts.insert(name.to_owned(), blobs[blobs.len() - 1].hash());
        }
        by_hash(blobs)
    }

    /// The blobs that it is made of.
    pub fn needs(&self) -> impl Iterator<Item = Hash> {
        self.catalogs.iter().copied().chain(self.fact_hashes())
    }

    /// Its lines, with the position at which each catalogue ends. `blobs` has its catalogues.
    pub fn lines(&self, blobs: &Blobs) -> Sql<(Vec<Line>, Vec<usize>)> {
        let catalogs = self.catalogs.iter().map(|hash| Pages::of(&blobs[hash])).collect::<Sql<Vec<_>>>()?;
        let room = catalogs.iter().map(Pages::room).sum::<usize>().min(MAX_LINES);
        let (mut lines, mut ends) = (Vec::with_capacity(room), Vec::new());
        for catalog in catalogs {
            catalog.unpack_onto(&mut lines)?;
            ends.push(lines.len());
        }
        Ok((lines, ends))
    }

    pub fn fact_hashes(&self) -> impl Iterator<Item = Hash> {
        self.facts.values().copied()
    }

    pub fn facts(&self, blobs: &Blobs) -> Facts {
        let mut facts = Facts::default();
        self.facts.iter().for_each(|(name, hash)| facts.set(name, blobs[hash].bytes().clone()));
        facts
    }

    /// The same in every copy that follows this build, however much of it has been read.
    pub fn digest(&self) -> u64 {
        let files = Vec::from_iter(self.origin.files.values().map(|file| file.hash()));
        xxhash_rust::xxh3::xxh3_64(to_json(&(files, self.fragments)).as_bytes())
    }

    /// Whether this is `other` with more of the same game read: its slow files, or another kind of line.
    pub fn extends(&self, other: &Self) -> bool {
        let more = (self.origin.scanned, self.catalogs.len()) > (other.origin.scanned, other.catalogs.len());
        more && self.catalogs.starts_with(&other.catalogs) && self.origin.files == other.origin.files
    }
}
