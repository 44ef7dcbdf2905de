//! A game's asset files, loose or in bundles, and names for their objects that outlast a game update.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_model::{Catalog, FileContext, Record, Records, Result, Skipped, Stage, Task, Value};
use sova_unity::{Object, PPtr, SerializedFile};

use crate::{Stock, Target};

/// A font or a picture in one of the game's files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asset {
    /// `file:name`, with `#2` and so on where a file repeats a name. Records use it, as path ids drift between builds.
    pub id: String,
    /// The name of its [`AssetFile`].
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
}

/// One table of objects: a loose file, or an entry of a bundle.
#[derive(Clone)]
pub struct AssetFile {
    /// The file's name, or `file/entry` in a bundle of several.
    pub name: String,
    pub file: String,
    pub entry: String,
    pub assets: Arc<SerializedFile>,
}

impl AssetFile {
    pub fn all_in(stock: &Stock, file: &str) -> Result<Vec<Self>> {
        let container = stock.container(file)?;
        let entries = container.entries();
        let open = |entry: &&str| {
            let name = if entries.len() == 1 { file.to_owned() } else { format!("{file}/{entry}") };
            let assets = container.assets(entry).in_file(stock.path(file))?;
            Ok(Self { name, file: file.to_owned(), entry: (*entry).to_owned(), assets })
        };
        entries.iter().map(open).collect()
    }

    /// One asset file of the index. Unlike [`Self::all_in`], this does not make its file one that a project watches.
    pub fn at(stock: &Stock, file: &str, entry: &str) -> Result<Self> {
        let is_alone = stock.index()?.entries_in(file).len() == 1;
        let name = if is_alone { file.to_owned() } else { format!("{file}/{entry}") };
        Ok(Self { name, file: file.to_owned(), entry: entry.to_owned(), assets: stock.entry(file, entry)? })
    }

    /// A name may come from a stranger's patch, so it only ever picks one of the game's own files.
    pub fn open(stock: &Stock, name: &str) -> Result<Option<Self>> {
        let index = stock.index()?;
        let mut files = name.match_indices('/').map(|(end, _)| &name[..end]).chain([name]);
        let Some(file) = files.find(|file| !index.entries_in(file).is_empty()) else { return Ok(None) };
        Ok(Self::all_in(stock, file)?.into_iter().find(|it| it.name == name))
    }

    /// The asset file that a pointer leads to. `None` for Unity's built-in resources, and for one that is unreadable.
    pub fn follow(&self, stock: &Stock, pointer: PPtr) -> Option<Self> {
        if pointer.file == 0 {
            return Some(self.clone());
        }
        let index = stock.index().ok()?;
        let target = index.target(index.entry(&self.file, &self.entry)?, pointer)?;
        Self::at(stock, &target.file, &target.name).ok()
    }

    pub fn target(&self, path_id: i64) -> Target {
        Target::object(&self.file, &self.entry, path_id)
    }

    /// The objects of one class, by path id.
    pub fn named(&self, class_id: i32) -> sova_unity::Result<Vec<(Asset, Object)>> {
        let (file, mut objects) = (&self.name, Vec::from_iter(self.assets.of_class(class_id).copied()));
        objects.sort_unstable_by_key(|object| object.path_id);
        let (mut found, mut taken, mut repeats) = (Vec::new(), HashSet::new(), BTreeMap::<String, u32>::new());
        for object in objects {
            let name = self.assets.name(&object)?.unwrap_or_default();
            let mut id = format!("{file}:{name}");
            while !taken.insert(id.clone()) {
                let repeat = repeats.entry(name.clone()).or_insert(1);
                *repeat += 1;
                id = format!("{file}:{name}#{repeat}");
            }
            found.push((Asset { id, file: file.clone(), name, path_id: object.path_id }, object));
        }
        Ok(found)
    }
}

/// Names something that is left as it is, once however many parts come upon it.
pub fn skip(catalog: &mut Catalog, skipped: Skipped) {
    if !catalog.skipped.contains(&skipped) {
        catalog.skipped.push(skipped);
    }
}

/// Runs `visit` on the asset files in `file`. If it cannot be parsed, it is named and left as it is.
pub fn visit(
    stock: &Stock,
    file: &str,
    catalog: &mut Catalog,
    mut visit: impl FnMut(&AssetFile, &mut Catalog) -> sova_unity::Result<()>,
) -> Result<()> {
    let visited = AssetFile::all_in(stock, file)
        .and_then(|all| all.iter().try_for_each(|it| visit(it, catalog)).in_file(stock.path(file)));
    match visited.as_ref().err().and_then(|error| error.damage()) {
        Some(reason) => skip(catalog, Skipped::new(file, reason)),
        None => visited?,
    }
    Ok(())
}

/// Runs [`visit`] on every file of the game that has an object of one of these classes.
pub fn scan(
    stock: &Stock,
    classes: &[i32],
    catalog: &mut Catalog,
    task: &Task,
    mut each: impl FnMut(&AssetFile, &mut Catalog) -> sova_unity::Result<()>,
) -> Result<()> {
    let index = stock.index()?;
    let entries = index.entries.iter().filter(|entry| classes.iter().any(|id| entry.classes.contains(id)));
    let mut files = Vec::from_iter(entries.map(|entry| entry.file.as_str()));
    files.dedup();
    for (done, file) in files.iter().enumerate() {
        task.step(Stage::Scanning, file, done, files.len())?;
        visit(stock, file, catalog, &mut each)?;
    }
    Ok(())
}

/// What an [`Asset::id`] names in the game now.
pub fn locate(stock: &Stock, class_id: i32, id: &str) -> Result<Option<(Asset, AssetFile, Object)>> {
    let Some(file) = AssetFile::open(stock, id.split(':').next().unwrap_or(id))? else { return Ok(None) };
    let found = file.named(class_id).in_file(stock.path(&file.file))?.into_iter().find(|(asset, _)| asset.id == id);
    Ok(found.map(|(asset, object)| (asset, file, object)))
}

/// Each asset file that another tool has kept a copy of, as it is and as it was.
///
/// The older toolkit copies a file once per kind of edit (`.bak`, `.fonts.bak`, `.tex.bak`), and each copy holds
/// the edits made before it, so all of them count.
pub fn copies(patched: &Stock) -> Result<Vec<[AssetFile; 2]>> {
    let copies = Vec::from_iter(patched.list("")?.into_iter().filter(|name| name.ends_with(".bak")));
    let mut pairs = Vec::new();
    for file in patched.index()?.files() {
        for copy in copies.iter().filter(|name| name.strip_prefix(file).is_some_and(|rest| rest.starts_with('.'))) {
            // Another tool's leftovers may be anything, and are no reason to refuse the game.
            let [now, before] = [file, copy.as_str()].map(|it| AssetFile::all_in(patched, it).unwrap_or_default());
            let pair = |(now, before): (AssetFile, AssetFile)| [now.clone(), AssetFile { name: now.name, ..before }];
            pairs.extend(now.into_iter().zip(before).map(pair));
        }
    }
    Ok(pairs)
}

/// Makes a record of each object that another tool changed. `record` gets the object as it is and as it was.
pub fn salvage<T: Record>(
    patched: &Stock,
    class_id: i32,
    records: &mut Records,
    record: impl Fn(&Asset, [(&SerializedFile, &Object); 2]) -> Option<Value>,
) -> Result<()> {
    for [now, before] in copies(patched)? {
        let (Ok(new), Ok(old)) = (now.named(class_id), before.named(class_id)) else { continue };
        let old: BTreeMap<_, _> = old.into_iter().map(|(asset, object)| (asset.id, object)).collect();
        let (now, before) = (&*now.assets, &*before.assets);
        for (asset, object) in new {
            let Some(earlier) = old.get(&asset.id) else { continue };
            let same = object.size == earlier.size
                && now.read(&object).and_then(|bytes| before.holds(earlier.path_id, &bytes)).unwrap_or(true);
            if !same && let Some(value) = record(&asset, [(now, &object), (before, earlier)]) {
                records.put(T::key(&asset.id), Some(value));
            }
        }
    }
    Ok(())
}
