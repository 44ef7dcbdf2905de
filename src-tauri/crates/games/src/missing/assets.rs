//! The game's asset and level files, and names for their fonts and pictures that outlast a game update.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_engine::Stock;
use sova_model::{Catalog, Error, FileContext, Record, Records, Result, Skipped, Stage, Task, Value};
use sova_unity::{Object, PPtr, SerializedFile};

/// A font or a picture in one of the game's files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asset {
    /// `file:name`, with `#2` and so on where a file repeats a name. Records use it, as path ids drift between builds.
    pub id: String,
    pub file: String,
    pub name: String,
    pub path_id: i64,
}

impl Asset {
    /// `file:pathId`, which tells assets of one name apart on the command line.
    pub fn address(&self) -> String {
        format!("{}:{}", self.file, self.path_id)
    }

    /// The name, or the address of an object that has none.
    pub fn title(&self) -> String {
        if self.name.is_empty() { self.address() } else { self.name.clone() }
    }

    /// Whether a user who types `name` may mean this asset.
    pub fn answers_to(&self, name: &str) -> bool {
        let by_address = name.rsplit_once(':').is_some_and(|(file, path_id)| {
            path_id.parse() == Ok(self.path_id)
                && [Some(&*self.file), self.file.strip_suffix(".assets")].contains(&Some(file))
        });
        by_address || name == self.name || name == self.id
    }

    /// The file and the object that this asset is in the game now.
    pub(super) fn open(&self, stock: &Stock, class_id: i32) -> Result<(Arc<SerializedFile>, Object)> {
        locate(stock, &files(stock)?, class_id, &self.id)?
            .map(|(_, assets, object)| (assets, object))
            .ok_or_else(|| Error::bad_file(&self.file, format!("it no longer holds {}", self.name)))
    }
}

/// `*.assets` and `levelN`, with `level2` before `level10`.
pub fn files(stock: &Stock) -> Result<Vec<String>> {
    let is_level = |name: &str| name.strip_prefix("level").is_some_and(|number| number.parse::<u32>().is_ok());
    let mut files = stock.list("")?;
    files.retain(|name| name.ends_with(".assets") || is_level(name));
    files.sort_by_cached_key(|name| (name.replace(|c: char| c.is_ascii_digit(), ""), name.len()));
    Ok(files)
}

/// The file that a pointer in `file` leads to. `None` for Unity's built-in resources, which are not among `files`.
pub(super) fn file_of<'a>(
    pointer: PPtr,
    file: &'a str,
    assets: &SerializedFile,
    files: &'a [String],
) -> Option<&'a str> {
    if pointer.file == 0 {
        return Some(file);
    }
    let path = assets.externals().get(usize::try_from(pointer.file).ok()? - 1)?;
    files.iter().map(String::as_str).find(|file| file.eq_ignore_ascii_case(path))
}

/// Runs `visit` on every asset file. One that cannot be parsed is named and left as it is.
pub(super) fn scan(
    stock: &Stock,
    catalog: &mut Catalog,
    task: &Task,
    mut visit: impl FnMut(&str, &SerializedFile, &mut Catalog) -> sova_unity::Result<()>,
) -> Result<()> {
    let files = files(stock)?;
    for (done, file) in files.iter().enumerate() {
        task.step(Stage::Scanning, file, done, files.len())?;
        match stock.assets(file).and_then(|assets| visit(file, &assets, catalog).in_file(stock.path(file))) {
            Err(ref error) if let Some(reason) = error.damage() => {
                let skipped = Skipped::new(file, reason);
                if !catalog.skipped.contains(&skipped) {
                    catalog.skipped.push(skipped);
                }
            }
            other => other?,
        }
    }
    Ok(())
}

/// The objects of one class, by path id.
pub(super) fn named(file: &str, assets: &SerializedFile, class_id: i32) -> sova_unity::Result<Vec<(Asset, Object)>> {
    let mut objects: Vec<Object> = assets.of_class(class_id).copied().collect();
    objects.sort_unstable_by_key(|object| object.path_id);
    let (mut found, mut taken, mut repeats) = (Vec::new(), HashSet::new(), BTreeMap::<String, u32>::new());
    for object in objects {
        let name = assets.name(&object)?.unwrap_or_default();
        let mut id = format!("{file}:{name}");
        while !taken.insert(id.clone()) {
            let repeat = repeats.entry(name.clone()).or_insert(1);
            *repeat += 1;
            id = format!("{file}:{name}#{repeat}");
        }
        found.push((Asset { id, file: file.to_owned(), name, path_id: object.path_id }, object));
    }
    Ok(found)
}

/// An id may come from a stranger's patch, so its file part only ever picks one of the game's own `files`.
pub(super) fn locate(
    stock: &Stock,
    files: &[String],
    class_id: i32,
    id: &str,
) -> Result<Option<(Asset, Arc<SerializedFile>, Object)>> {
    let wanted = id.split_once(':').map(|(file, _)| file);
    let Some(file) = files.iter().find(|file| Some(file.as_str()) == wanted) else { return Ok(None) };
    let assets = stock.assets(file)?;
    let found = named(file, &assets, class_id).in_file(stock.path(file))?.into_iter().find(|(asset, _)| asset.id == id);
    Ok(found.map(|(asset, object)| (asset, assets, object)))
}

/// Makes a record of each object that another tool changed. `record` gets the object as it is and as it was.
///
/// The older toolkit copies a file once per kind of edit (`.bak`, `.fonts.bak`, `.tex.bak`), and each copy holds
/// the edits made before it, so all of them are compared.
pub(super) fn salvage<T: Record>(
    patched: &Stock,
    class_id: i32,
    records: &mut Records,
    record: impl Fn([(&SerializedFile, &Object); 2]) -> Option<Value>,
) -> Result<()> {
    let everything = patched.list("")?;
    for file in files(patched)? {
        let is_copy = |name: &&String| {
            name.strip_prefix(&file).is_some_and(|rest| rest.starts_with('.') && rest.ends_with(".bak"))
        };
        for copy in everything.iter().filter(is_copy) {
            // Another tool's leftovers may be anything, and are no reason to refuse the game.
            let (Ok(now), Ok(before)) = (patched.assets(&file), patched.assets(copy)) else { continue };
            let (Ok(new), Ok(old)) = (named(&file, &now, class_id), named(&file, &before, class_id)) else { continue };
            let old: BTreeMap<_, _> = old.into_iter().map(|(asset, object)| (asset.id, object)).collect();
            for (asset, object) in new {
                let Some(earlier) = old.get(&asset.id) else { continue };
                let same = object.size == earlier.size
                    && now.read(&object).and_then(|bytes| before.holds(earlier.path_id, &bytes)).unwrap_or(true);
                if !same && let Some(value) = record([(&now, &object), (&before, earlier)]) {
                    records.put(T::key(&asset.id), Some(value));
                }
            }
        }
    }
    Ok(())
}
