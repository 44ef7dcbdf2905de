//! The notes and threaded comments that people pin to the cells of an Excel workbook.

use std::collections::{BTreeMap, HashMap};

use super::xlsx::{Archive, part};
use super::xml::{Element, Walker};
use crate::{Input, Result};

/// By sheet, and then by row.
pub fn read(input: &Input, archive: &mut Archive) -> Result<HashMap<String, HashMap<u32, Vec<String>>>> {
    let mut sheets = HashMap::new();
    if !archive.file_names().flatten().any(|name| name.to_lowercase().contains("comment")) {
        return Ok(sheets);
    }
    let (book, mut names) = ("xl/workbook.xml", HashMap::new());
    each(input, archive, book, "sheet", |it| names.extend(it.get("id").zip(it.get("name")).map(owned)))?;
    for (id, _, sheet) in links(input, archive, book)? {
        let Some(name) = names.remove(&id) else { continue };
        let (mut notes, mut threads) = (BTreeMap::new(), BTreeMap::<String, Vec<String>>::new());
        for (_, kind, file) in links(input, archive, &sheet)? {
            if kind.ends_with("/comments") {
                each(input, archive, &file, "comment", |it| {
                    let text = it.within("t").into_iter().map(Element::text).collect();
                    notes.insert(it.get("ref").unwrap_or_default().to_owned(), vec![text]);
                })?;
            } else if kind.ends_with("/threadedComment") {
                each(input, archive, &file, "threadedComment", |it| {
                    let thread = threads.entry(it.get("ref").unwrap_or_default().to_owned()).or_default();
                    thread.extend(it.first("text").map(Element::text));
                })?;
            }
        }
        // A thread has a note too, with advice for older programs.
        notes.extend(threads);
        let rows: &mut HashMap<u32, Vec<String>> = sheets.entry(name).or_default();
        for (cell, texts) in notes {
            let row = cell.trim_start_matches(|c: char| c.is_ascii_alphabetic()).parse().unwrap_or_default();
            rows.entry(row).or_default().extend(texts);
        }
    }
    Ok(sheets)
}

fn owned((key, value): (&str, &str)) -> (String, String) {
    (key.to_owned(), value.to_owned())
}

/// Visits the elements of one name in a part, if the archive has it.
fn each(input: &Input, archive: &mut Archive, file: &str, name: &str, mut visit: impl FnMut(&Element)) -> Result<()> {
    if archive.index_for_name(file).is_none() {
        return Ok(());
    }
    let text = part(input, archive, file)?;
    let mut xml = Walker::new(input, &text);
    while let Some(element) = xml.advance()? {
        if element.name() == name {
            visit(&xml.fill(element)?);
        }
    }
    Ok(())
}

/// The id, the type and the path of each part that a part refers to.
fn links(input: &Input, archive: &mut Archive, file: &str) -> Result<Vec<(String, String, String)>> {
    let (folder, name) = file.rsplit_once('/').unwrap_or(("", file));
    let mut links = Vec::new();
    each(input, archive, &format!("{folder}/_rels/{name}.rels"), "Relationship", |it| {
        let [id, kind, target] = ["Id", "Type", "Target"].map(|name| it.get(name).unwrap_or_default());
        let mut path: Vec<&str> = if target.starts_with('/') { Vec::new() } else { folder.split('/').collect() };
        for step in target.split('/').filter(|step| !step.is_empty()) {
            if step == ".." { _ = path.pop() } else { path.push(step) }
        }
        links.push((id.to_owned(), kind.to_owned(), path.join("/")));
    })?;
    Ok(links)
}
