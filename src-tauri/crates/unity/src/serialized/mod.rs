//! SerializedFile, formats 15 to 23: `*.assets`, `levelN` and the CAB entries of bundles.

mod metadata;
pub(crate) mod types;
mod write;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use metadata::Metadata;

use crate::source::{Disk, Neighbours, Source};
use crate::{Cursor, Damage, Error, GameObject, Result, Version, class};

/// The new bytes of whole objects, by path id.
pub type Replacements = BTreeMap<i64, Vec<u8>>;

/// A row of the object table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Object {
    pub path_id: i64,
    pub class_id: i32,
    pub size: u32,
    /// From the start of the asset file.
    pub offset: u64,
    /// Where the table stores the object's offset, with its size after it.
    field: usize,
    type_index: u32,
}

/// An open asset file. Only its tables are in memory.
pub struct SerializedFile {
    source: Box<dyn Source>,
    neighbours: Arc<Neighbours>,
    metadata: Metadata,
    /// Indices into the table, ordered by path id.
    by_id: Vec<u32>,
    /// Indices into the table, in the order that the objects are stored.
    by_offset: Vec<u32>,
    referenced: OnceLock<Arc<types::Referenced>>,
}

impl SerializedFile {
    pub(crate) fn from_disk(file: Disk, path: &Path) -> Result<Self> {
        let folder = path.parent().unwrap_or(path).to_path_buf();
        Self::from_source(Box::new(file), Arc::new(Neighbours::Folder(folder)), Version::default())
    }

    /// Writing keeps every byte outside the replaced objects, so a file rebuilds exactly as long as each object
    /// has one id and bytes of its own.
    pub(crate) fn from_source(source: Box<dyn Source>, neighbours: Arc<Neighbours>, outer: Version) -> Result<Self> {
        let mut metadata = Metadata::read(source.as_ref())?;
        // A bundle can be built with the version stripped from its entries.
        if metadata.version == Version::default() {
            metadata.version = outer;
        }
        let object = |index: &u32| &metadata.objects[*index as usize];

        let mut by_id: Vec<u32> = (0..metadata.objects.len() as u32).collect();
        let mut by_offset = by_id.clone();
        by_id.sort_unstable_by_key(|index| object(index).path_id);
        by_offset.sort_unstable_by_key(|index| (object(index).offset, object(index).size));

        if let Some(pair) = by_id.windows(2).find(|pair| object(&pair[0]).path_id == object(&pair[1]).path_id) {
            return Err(Error::Damaged(Damage::ObjectTwice { id: object(&pair[0]).path_id.to_string() }));
        }
        for pair in by_offset.windows(2) {
            let (first, second) = (object(&pair[0]), object(&pair[1]));
            if first.offset + u64::from(first.size) > second.offset {
                let (first, second) = (first.path_id.to_string(), second.path_id.to_string());
                return Err(Error::Damaged(Damage::ObjectsOverlap { first, second }));
            }
        }
        Ok(Self { source, neighbours, metadata, by_id, by_offset, referenced: OnceLock::new() })
    }

    /// The Unity release that built the file.
    pub fn version(&self) -> Version {
        self.metadata.version
    }

    /// The files that this one refers to. A PPtr's file index 1 is the first; 0 is this file.
    pub fn externals(&self) -> &[String] {
        &self.metadata.externals
    }

    /// In the order of the table.
    pub fn objects(&self) -> &[Object] {
        &self.metadata.objects
    }

    pub fn of_class(&self, class_id: i32) -> impl Iterator<Item = &Object> {
        self.objects().iter().filter(move |object| object.class_id == class_id)
    }

    pub fn object(&self, path_id: i64) -> Option<&Object> {
        let objects = self.objects();
        let found = self.by_id.binary_search_by_key(&path_id, |&index| objects[index as usize].path_id).ok()?;
        Some(&objects[self.by_id[found] as usize])
    }

    pub fn read(&self, object: &Object) -> Result<Vec<u8>> {
        self.source.read(object.offset, object.size.into())
    }

    /// Visits the wanted objects in stored order. Those that lie close together are read at once, into one buffer.
    pub fn read_each(
        &self,
        mut wanted: impl FnMut(&Object) -> bool,
        mut visit: impl FnMut(&Object, &[u8]) -> Result<()>,
    ) -> Result<()> {
        /// Reading this much for nothing costs about as much as another call to the system.
        const GAP: u64 = 8 << 10;
        const RUN: u64 = 128 << 10;

        let end = |object: &Object| object.offset + u64::from(object.size);
        let stored = self.by_offset.iter().map(|&index| &self.objects()[index as usize]);
        let objects: Vec<&Object> = stored.filter(|object| wanted(object)).collect();
        let mut buffer = Vec::new();
        for run in objects.chunk_by(|a, b| b.offset - end(a) <= GAP && a.offset / RUN == b.offset / RUN) {
            let start = run[0].offset;
            let length = (end(run[run.len() - 1]) - start) as usize;
            buffer.resize(buffer.len().max(length), 0);
            self.source.fill(start, &mut buffer[..length])?;
            for object in run {
                visit(object, &buffer[(object.offset - start) as usize..][..object.size as usize])?;
            }
        }
        Ok(())
    }

    /// At most the first `length` bytes of an object.
    pub fn read_head(&self, object: &Object, length: usize) -> Result<Vec<u8>> {
        self.source.read(object.offset, u64::from(object.size).min(length as u64))
    }

    pub(crate) fn read_range(&self, object: &Object, range: Range<u64>) -> Result<Vec<u8>> {
        self.source.read(object.offset + range.start, range.end - range.start)
    }

    pub(crate) fn read_stream(&self, path: &str, offset: u64, length: u64) -> Result<Vec<u8>> {
        self.neighbours.read(path, offset, length)
    }

    /// Whether an object consists of exactly these bytes. It is compared piece by piece, never held whole.
    pub fn holds(&self, path_id: i64, bytes: &[u8]) -> Result<bool> {
        const PIECE: usize = 2 << 20;

        let object = self.object(path_id).ok_or_else(|| Error::NoObject { id: path_id.to_string() })?;
        if object.size as usize != bytes.len() {
            return Ok(false);
        }
        let mut buffer = vec![0; bytes.len().min(PIECE)];
        for (index, expected) in bytes.chunks(PIECE).enumerate() {
            let found = &mut buffer[..expected.len()];
            self.source.fill(object.offset + (index * PIECE) as u64, found)?;
            if found != expected {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `None` for a class with no name at a known place, and for an object that holds none there.
    pub fn name(&self, object: &Object) -> Result<Option<String>> {
        /// Room for nearly every name, so that one read is enough.
        const USUAL: usize = 128;
        const LONGEST: u32 = 4096;

        if object.class_id == class::GAME_OBJECT {
            return Ok(GameObject::parse(&self.read(object)?, self.version()).ok().map(|object| object.name));
        }
        let Some(offset) = class::name_offset(object.class_id) else { return Ok(None) };
        let mut head = self.read_head(object, offset + USUAL)?;
        let Ok(length @ ..=LONGEST) = Cursor::at(&head, offset).u32() else { return Ok(None) };
        let name = offset + 4..offset + 4 + length as usize;
        if name.end > head.len() {
            head = self.read_head(object, name.end)?;
        }
        Ok(head.get(name).map(|name| String::from_utf8_lossy(name).into_owned()))
    }
}
