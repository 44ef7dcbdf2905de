//! The table of types. Their trees are only located when a file is opened, and are parsed when first asked for.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::{Object, SerializedFile};
use crate::layout::tree;
use crate::{Cursor, Error, Field, Layout, PPtr, Result, class};

/// The format from which a tree has a length before it, and may be left out.
pub(crate) const SIZED_TREES: u32 = 23;

pub(super) struct Type {
    pub class_id: i32,
    /// Into the file's table of scripts.
    script: Option<usize>,
    hash: [u8; 16],
    /// Within the tables.
    tree: Option<Range<usize>>,
    layout: OnceLock<Option<Layout>>,
}

/// The layouts of the classes that registries hold, by name, each with its namespace and assembly.
pub(super) type Referenced = HashMap<String, Vec<(String, String, Layout)>>;

impl Type {
    /// A row of the table of objects' types, or of the classes that registries hold. More follows a row with a tree.
    pub fn read(cursor: &mut Cursor, format: u32, has_trees: bool, is_referenced: bool) -> Result<Self> {
        let class_id = cursor.i32()?;
        cursor.take(usize::from(format >= 16))?; // whether it is stripped
        let script = if format >= 17 { usize::try_from(cursor.u16()?.cast_signed()).ok() } else { None };
        let is_script = if format == 15 { class_id < 0 } else { class_id == class::MONO_BEHAVIOUR };
        if is_script || is_referenced && script.is_some() {
            cursor.take(16)?; // a hash of the script's name
        }
        let hash = cursor.array()?;
        let tree = if has_trees { locate_tree(cursor, format)? } else { None };
        Ok(Self { class_id, script, hash, tree, layout: OnceLock::new() })
    }
}

fn locate_tree(cursor: &mut Cursor, format: u32) -> Result<Option<Range<usize>>> {
    let start = cursor.position();
    if format < SIZED_TREES {
        tree::take(cursor, format)?;
        return Ok(Some(start..cursor.position()));
    }
    cursor.take(16)?; // a hash, by which a build may keep the tree in another file
    let size = cursor.count(1)?;
    cursor.take(size)?;
    // It starts with a signature and a version.
    Ok(size.checked_sub(8).map(|rest| cursor.position() - rest..cursor.position()))
}

impl SerializedFile {
    fn type_of(&self, object: &Object) -> Option<&Type> {
        self.metadata.types.get(object.type_index as usize)
    }

    /// A hash of the fields of the object's class, which files keep even without type trees.
    pub fn type_hash(&self, object: &Object) -> [u8; 16] {
        self.type_of(object).map(|kind| kind.hash).unwrap_or_default()
    }

    /// The MonoScript of a script object, if the tables name it. The object itself always does.
    pub fn script(&self, object: &Object) -> Option<PPtr> {
        self.metadata.scripts.get(self.type_of(object)?.script?).copied()
    }

    /// The layout that the file gives the object. Bundles usually have them, and a player's own files do not.
    pub fn tree(&self, object: &Object) -> Result<Option<Layout>> {
        let Some(Type { tree: Some(range), layout, .. }) = self.type_of(object) else { return Ok(None) };
        let layout = layout.get_or_init(|| {
            let (layout, has_registry) = tree::parse(self.metadata.bytes.get(range.clone())?, self.metadata.format)?;
            Some(if has_registry { layout.with(self.registry()) } else { layout })
        });
        layout.clone().map(Some).ok_or(Error::BadLayout { offset: range.start })
    }

    fn registry(&self) -> Field {
        // Where that table is damaged, objects with empty registries can still be read.
        let classes = self.referenced.get_or_init(|| Arc::new(self.read_referenced().unwrap_or_default())).clone();
        Field::registry(move |class| {
            let mut namesakes = classes.get(class.name)?.iter();
            namesakes.find(|it| it.0 == class.namespace && it.1 == class.assembly).map(|it| it.2.clone())
        })
    }

    fn read_referenced(&self) -> Result<Referenced> {
        let (bytes, format) = (&self.metadata.bytes, self.metadata.format);
        let mut cursor = Cursor::at(bytes, self.metadata.referenced_at);
        let mut classes = Referenced::new();
        for _ in 0..if format >= 21 { cursor.count(23)? } else { 0 } {
            let kind = Type::read(&mut cursor, format, true, true)?;
            let mut name = || cursor.c_string().map(|name| String::from_utf8_lossy(name).into_owned());
            let (name, namespace, assembly) = (name()?, name()?, name()?);
            if let Some((layout, _)) = kind.tree.and_then(|range| tree::parse(bytes.get(range)?, format)) {
                classes.entry(name).or_default().push((namespace, assembly, layout));
            }
        }
        Ok(classes)
    }
}
