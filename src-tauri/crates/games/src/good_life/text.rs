//! The records of `loc/English` as lines, in the file's order.

use std::borrow::Cow;
use std::collections::HashMap;

use sova_engine::{Build, Intent, Part, Stock, Target};
use sova_model::{Catalog, Error, Line, LineKind, Reference, Result, with_lf};

use super::ENGLISH;
use super::loc::{Layout, Loc, LocError};

/// The game has no chapters in its text, so progress is shown by blocks of this many records.
const BLOCK: usize = 1000;

pub struct Text;

fn error(stock: &Stock, error: LocError) -> Error {
    match error {
        LocError::LocTooMany => Error::too_many_lines(stock.path(ENGLISH)),
        other => Error::bad_file(stock.path(ENGLISH), other),
    }
}

/// Each record's key, and which use of that key it is, counting from 1.
fn identities(loc: &Loc) -> Vec<(u64, u32)> {
    let mut uses = HashMap::with_capacity(loc.entries.len());
    loc.entries.iter().map(|entry| (entry.key, *uses.entry(entry.key).and_modify(|n| *n += 1).or_insert(1))).collect()
}

/// The other language files. Names with a dot are backups and exports.
fn other_languages(stock: &Stock) -> Result<Vec<String>> {
    Ok(stock.list("loc")?.into_iter().filter(|name| !name.contains('.') && name != "English").collect())
}

/// A translation with its source's style of line break.
fn stored<'a>(source: &'a str, text: &'a str) -> Cow<'a, str> {
    match source.contains('\r') {
        true if with_lf(source) == text => source.into(),
        true if source.contains("\r\n") => text.replace('\n', "\r\n").into(),
        _ => text.into(),
    }
}

impl Part for Text {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        let bytes = stock.bytes(ENGLISH)?;
        let loc = Loc::parse(&bytes).map_err(|it| error(stock, it))?;
        let ids = identities(&loc);
        let mut lines = Vec::with_capacity(ids.len());
        for (entries, ids) in loc.entries.chunks(BLOCK).zip(ids.chunks(BLOCK)) {
            let file = format!("{}–{}", lines.len() + 1, lines.len() + entries.len());
            for (entry, (key, nth)) in entries.iter().zip(ids) {
                let id = if *nth == 1 { format!("loc:{key:016x}") } else { format!("loc:{key:016x}#{nth}") };
                let counted = !entry.text.chars().all(|c| c.is_whitespace() || "-‐–—―−－".contains(c));
                lines.push(Line::new(id, &file, LineKind::Record, entry.text.to_string(), counted));
            }
        }

        let positions: HashMap<(u64, u32), usize> = ids.into_iter().zip(0..).collect();
        for language in other_languages(stock)? {
            // A reference is a convenience: a file that is not a language file is no reason to stop.
            let Ok(bytes) = stock.reference_bytes(&format!("loc/{language}")) else { continue };
            let Ok(other) = Loc::parse(&bytes) else { continue };
            for (id, entry) in identities(&other).iter().zip(other.entries) {
                if let Some(at) = positions.get(id).filter(|_| !entry.text.is_empty()) {
                    lines[*at].references.push(Reference { language: language.clone(), text: entry.text.into_owned() });
                }
            }
        }
        catalog.lines.append(&mut lines);
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        let texts: Vec<Cow<str>> = intent
            .rows()
            .filter(|(line, _)| line.kind == LineKind::Record)
            .map(|(line, text)| text.map_or(line.source.as_str().into(), |text| stored(&line.source, text)))
            .collect();
        let bytes = stock.bytes(ENGLISH)?;
        let loc = Loc::parse(&bytes).map_err(|it| error(stock, it))?;
        if texts.len() != loc.entries.len() {
            return Err(Error::bad_file(stock.path(ENGLISH), LocError::OtherRecords));
        }
        let built = loc.rebuild(&texts).map_err(|it| error(stock, it))?;
        if built != bytes {
            build.replace(ENGLISH, Target::file(ENGLISH), built);
        }
        Ok(())
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        let bytes = stock.bytes(ENGLISH)?;
        let loc = Loc::parse(&bytes).map_err(|it| error(stock, it))?;
        let layout = match &loc.layout {
            Layout::Keyed => "keyed UTF-8".to_owned(),
            Layout::Blocks { header, lengths } => {
                format!("UTF-16 blocks, a header of {header} bytes, {} length fields", lengths.len())
            }
        };
        let texts: Vec<Cow<str>> = loc.entries.iter().map(|entry| entry.text.as_ref().into()).collect();
        let same = loc.rebuild(&texts).is_ok_and(|built| built == bytes);
        Ok(vec![
            ("Text layout".into(), layout),
            ("Text rebuilds unchanged".into(), if same { "yes" } else { "no" }.into()),
            ("Records".into(), texts.len().to_string()),
            ("Repeated keys".into(), identities(&loc).iter().filter(|(_, nth)| *nth > 1).count().to_string()),
            ("Records with CRLF".into(), texts.iter().filter(|text| text.contains("\r\n")).count().to_string()),
            ("Other languages".into(), other_languages(stock)?.join(", ")),
        ])
    }
}
