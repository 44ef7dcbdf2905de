//! The index of a game: which of its files hold objects, what classes are in each, and where references lead.
//!
//! Files are told by their content, never by their names. The index keeps no file open.

mod folder;
mod look;
mod memory;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

pub(crate) use folder::natural;
pub use folder::{FolderError, Folders, holds_a_game};
use look::{Look, Pointer};
pub use memory::{Seen, apart, digest};
pub(crate) use memory::{once, stamp};
use sova_model::{Address, Result, Skipped};
use sova_unity::{MonoScript, PPtr, Version};

use crate::Stock;

/// An asset file, loose or in a bundle.
pub struct Entry {
    /// The file on disk, relative to the data folder.
    pub file: String,
    /// Its name in its bundle, or "" for a loose file.
    pub name: String,
    pub version: Version,
    /// The scene that it is, or "".
    pub scene: String,
    pub classes: BTreeSet<i32>,
    /// Itself and then its externals, as a pointer counts them.
    links: Vec<Link>,
    scripts: HashMap<i64, MonoScript>,
    uses: BTreeSet<Pointer>,
    paths: HashMap<i64, String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Link {
    Entry(usize),
    BuiltIn,
    Missing,
}

impl Entry {
    pub fn address(&self, path_id: i64) -> Address {
        Address { file: self.file.clone(), entry: self.name.clone(), path_id }
    }

    /// The path by which the game loads one of its TextAssets or script objects, from a bundle or from Resources.
    pub fn path_of(&self, path_id: i64) -> Option<&str> {
        self.paths.get(&path_id).map(String::as_str)
    }

    /// Whether a pointer leads to something that comes with the engine.
    pub fn is_built_in(&self, pointer: PPtr) -> bool {
        self.link(pointer) == Link::BuiltIn
    }

    fn link(&self, pointer: PPtr) -> Link {
        usize::try_from(pointer.file).ok().and_then(|at| self.links.get(at).copied()).unwrap_or(Link::Missing)
    }
}

#[derive(Default)]
pub struct Index {
    /// The player's own files first, with scenes in their order.
    pub entries: Vec<Entry>,
    /// The files that hold no objects.
    pub loose: Vec<String>,
    pub unreadable: Vec<Skipped>,
    /// What scripts ask the engine for by name: scenes, tags, layers and input axes.
    pub names: BTreeSet<String>,
    /// Where each file's entries begin.
    starts: HashMap<String, usize>,
}

impl Stock {
    pub fn index(&self) -> Result<Arc<Index>> {
        once(&self.index, || Index::of(self).map(Arc::new)).clone()
    }
}

impl Index {
    fn of(stock: &Stock) -> Result<Self> {
        let (files, mut index, mut looks) = (stock.folders().files(), Self::default(), Vec::new());
        let files = Vec::from_iter(files.iter().map(String::as_str));
        for (&file, seen) in
            files.iter().zip(stock.remembered("index", &files, |_| 0, |it| look::at(stock, it))?.noted())
        {
            match seen {
                Ok(seen) if seen.is_empty() => index.loose.push(file.to_owned()),
                Ok(mut seen) => {
                    seen.sort_by_cached_key(|look| natural(&look.name));
                    index.starts.insert(file.to_owned(), looks.len());
                    looks.extend(seen.into_iter().map(|look| (file, look)));
                }
                Err(error) => index.unreadable.push(Skipped::unreadable(file, &error)),
            }
        }
        let (links, scenes) = (links(&looks), scenes(&looks));
        let mut paths = Vec::new();
        for (at, (((file, look), links), scene)) in looks.into_iter().zip(links).zip(scenes).enumerate() {
            let Look { name, version: (major, minor, patch), classes, uses, .. } = look;
            let script = |(id, [assembly, namespace, class_name]): (i64, [String; 3])| {
                (id, MonoScript { assembly, namespace, class_name })
            };
            let (version, scripts) = (Version(major, minor, patch), look.scripts.into_iter().map(script).collect());
            let file = file.to_owned();
            index.entries.push(Entry {
                file,
                name,
                version,
                scene,
                classes,
                links,
                scripts,
                uses,
                paths: HashMap::new(),
            });
            index.names.extend(look.scenes.iter().map(|path| scene_name(path)).chain(look.tags));
            paths.extend(look.paths.into_iter().map(|(pointer, path)| (at, pointer, path)));
        }
        for (from, (file, path_id), path) in paths {
            if let Link::Entry(to) = index.entries[from].link(PPtr { file, path_id }) {
                index.entries[to].paths.entry(path_id).or_insert(path);
            }
        }
        Ok(index)
    }

    /// Whether the game has a player's own files, and not only bundles.
    pub fn has_player(&self) -> bool {
        self.entries.iter().any(|it| it.file == "data.unity3d" || (it.name.is_empty() && !it.file.contains('/')))
    }

    /// The files that hold objects, in order.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.entries.chunk_by(|a, b| a.file == b.file).map(|entries| entries[0].file.as_str())
    }

    /// A file's entries: one if it is loose, and none if it holds no objects.
    pub fn entries_in<'a>(&'a self, file: &str) -> &'a [Entry] {
        let rest = self.starts.get(file).map_or(&[][..], |&start| &self.entries[start..]);
        &rest[..rest.iter().take_while(|entry| entry.file == file).count()]
    }

    pub fn entry(&self, file: &str, name: &str) -> Option<&Entry> {
        self.entries_in(file).iter().find(|entry| entry.name == name)
    }

    /// The entries that have an object of this class.
    pub fn holding(&self, class_id: i32) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.classes.contains(&class_id))
    }

    /// The entries that have an instance of a script which passes the test.
    pub fn using(&self, wanted: impl Fn(&MonoScript) -> bool) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| self.scripts_of(entry).any(&wanted))
    }

    /// The scripts that an entry has instances of, but for those that are missing.
    pub fn scripts_of<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a MonoScript> {
        entry.uses.iter().filter_map(move |&(file, path_id)| self.script(entry, PPtr { file, path_id }))
    }

    /// The entries that an entry's pointers can lead into, itself included.
    pub fn linked<'a>(&'a self, from: &'a Entry) -> impl Iterator<Item = &'a Entry> {
        from.links.iter().filter_map(|link| if let Link::Entry(at) = link { self.entries.get(*at) } else { None })
    }

    /// The entry that a pointer leads into. `None` for a null, for the engine's own files and for a missing one.
    pub fn target(&self, from: &Entry, pointer: PPtr) -> Option<&Entry> {
        match from.link(pointer) {
            Link::Entry(at) if pointer.path_id != 0 => self.entries.get(at),
            _ => None,
        }
    }

    pub fn follow(&self, from: &Entry, pointer: PPtr) -> Option<Address> {
        Some(self.target(from, pointer)?.address(pointer.path_id))
    }

    pub fn script(&self, from: &Entry, pointer: PPtr) -> Option<&MonoScript> {
        self.target(from, pointer)?.scripts.get(&pointer.path_id)
    }
}

/// Unity finds an external by its name alone. Where two files have an entry of one name, the nearer is meant.
fn links(looks: &[(&str, Look)]) -> Vec<Vec<Link>> {
    let mut named: HashMap<String, Vec<usize>> = HashMap::new();
    for (at, (file, look)) in looks.iter().enumerate() {
        let name = if look.name.is_empty() { file.rsplit('/').next().unwrap_or(file) } else { &look.name };
        named.entry(name.to_lowercase()).or_default().push(at);
    }
    let link = |from: usize, name: &String| {
        let nearness = |to: &usize| looks[*to].0.bytes().zip(looks[from].0.bytes()).take_while(|(a, b)| a == b).count();
        match named.get(name).and_then(|found| found.iter().copied().rev().max_by_key(nearness)) {
            Some(to) => Link::Entry(to),
            None if folder::is_built_in(name) => Link::BuiltIn,
            None => Link::Missing,
        }
    };
    let of = |(at, (_, look)): (usize, &(&str, Look))| {
        [Link::Entry(at)].into_iter().chain(look.externals.iter().map(|name| link(at, name))).collect()
    };
    looks.iter().enumerate().map(of).collect()
}

/// Each entry's scene. A player numbers its scenes, and a bundle either names its entries for them or holds one.
fn scenes(looks: &[(&str, Look)]) -> Vec<String> {
    let is_settings = |(file, look): &&(&str, Look)| [*file, look.name.as_str()].contains(&"globalgamemanagers");
    let built = looks.iter().find(is_settings).map_or(&[][..], |(_, look)| &look.scenes);
    let mut scenes = Vec::with_capacity(looks.len());
    for bundle in looks.chunk_by(|a, b| a.0 == b.0) {
        let listed = Vec::from_iter(bundle.iter().flat_map(|(_, look)| &look.scenes));
        scenes.extend(bundle.iter().map(|(file, look)| {
            let name = if look.name.is_empty() { file } else { look.name.as_str() };
            match (look::level(name), name.strip_prefix("BuildPlayer-"), &listed[..]) {
                (Some(number), ..) => built.get(number).map_or_else(|| name.to_owned(), |path| scene_name(path)),
                _ if name.ends_with(".sharedAssets") => String::new(),
                (_, Some(scene), _) => scene.to_owned(),
                (_, _, [path]) if name.starts_with("CAB-") => scene_name(path),
                _ => String::new(),
            }
        }));
    }
    scenes
}

fn scene_name(path: &str) -> String {
    path.rsplit('/').next().unwrap_or(path).trim_end_matches(".unity").to_owned()
}
