//! Listing and replacing raw objects, in any Unity file and with no project.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;
use sova_model::files::{shown, write_whole};
use sova_model::{FileContext, Result};
use sova_unity::{Container, class};

use super::{AssetError, read_import};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListedObject {
    /// The asset file inside a bundle; empty in a loose file.
    pub entry: String,
    /// As text, since it uses all 64 bits.
    pub path_id: String,
    pub class_id: i32,
    pub class: Option<&'static str>,
    pub size: u32,
    pub name: Option<String>,
}

pub fn list(file: &Path) -> Result<Vec<ListedObject>> {
    let container = Container::open(file).in_file(file)?;
    let mut listed = Vec::new();
    for entry in container.entries() {
        let assets = container.assets(entry).in_file(file)?;
        for object in assets.objects() {
            listed.push(ListedObject {
                entry: entry.to_owned(),
                path_id: object.path_id.to_string(),
                class_id: object.class_id,
                class: class::name(object.class_id),
                size: object.size,
                name: assets.name(object).in_file(file)?,
            });
        }
    }
    Ok(listed)
}

/// Writes a copy of `file` in which one object has the bytes of `data`, and returns that object's entry. `out` may
/// be `file` itself, and is either replaced whole or left as it was.
pub fn replace(file: &Path, entry: Option<&str>, path_id: i64, data: &Path, out: &Path) -> Result<String> {
    let container = Container::open(file).in_file(file)?;
    let entry = entry_of(&container, file, entry, path_id)?;
    let edits = BTreeMap::from([(entry.clone(), BTreeMap::from([(path_id, read_import(data)?)]))]);
    // The closure owns the container, so the source is closed before the new file takes its name.
    write_whole(out, move |written| match container.write(&edits, written) {
        result @ Err(sova_unity::Error::Io(_)) => Ok(result.in_file(out)?),
        result => Ok(result.in_file(file)?),
    })?;
    Ok(entry)
}

fn entry_of(container: &Container, path: &Path, wanted: Option<&str>, path_id: i64) -> Result<String> {
    let (file, id) = (shown(path), path_id.to_string());
    let all: Vec<String> = container.entries().into_iter().map(str::to_owned).collect();
    if let Some(entry) = wanted.filter(|&wanted| !all.iter().any(|entry| entry == wanted)) {
        // A file that is not a bundle has one entry, with no name.
        let entries = all.into_iter().filter(|name| !name.is_empty()).collect();
        return Err(AssetError::NoSuchEntry { file, entry: entry.to_owned(), entries }.into());
    }
    let mut entries = Vec::new();
    for entry in all.into_iter().filter(|entry| wanted.is_none_or(|wanted| entry == wanted)) {
        if container.assets(&entry).in_file(path)?.object(path_id).is_some() {
            entries.push(entry);
        }
    }
    match entries.len() {
        0 => Err(AssetError::NoSuchObject { file, id }.into()),
        1 => Ok(entries.remove(0)),
        _ => Err(AssetError::AmbiguousObject { file, id, entries }.into()),
    }
}
