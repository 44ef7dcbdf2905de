//! Scripts and their instances, as far as they can be read with no type tree.

use crate::{Cursor, Result};

/// A reference to an object. File 0 is the one that holds the reference; the others are its externals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PPtr {
    pub file: i32,
    pub path_id: i64,
}

impl PPtr {
    pub(crate) fn read(cursor: &mut Cursor) -> Result<Self> {
        Ok(Self { file: cursor.i32()?, path_id: cursor.i64()? })
    }

    pub(crate) fn write(self, out: &mut Vec<u8>) {
        out.extend(self.file.to_le_bytes());
        out.extend(self.path_id.to_le_bytes());
    }
}

/// The class that a MonoBehaviour is an instance of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MonoScript {
    pub class_name: String,
    pub namespace: String,
    /// Without the `.dll` that some versions add.
    pub assembly: String,
}

impl MonoScript {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes);
        cursor.string()?;
        cursor.take(20)?; // execution order and hash
        let (class_name, namespace, assembly) = (cursor.name()?, cursor.name()?, cursor.name()?);
        Ok(Self { class_name, namespace, assembly: assembly.strip_suffix(".dll").unwrap_or(&assembly).into() })
    }

    /// The class with its namespace, as in `TMPro.TextMeshProUGUI`.
    pub fn full_name(&self) -> String {
        if self.namespace.is_empty() { self.class_name.clone() } else { [&*self.namespace, &self.class_name].join(".") }
    }
}

/// What every MonoBehaviour starts with.
#[derive(Debug)]
pub struct MonoBehaviour {
    /// Null in a ScriptableObject.
    pub game_object: PPtr,
    pub script: PPtr,
}

impl MonoBehaviour {
    /// The bytes that [`Self::parse`] needs.
    pub const HEAD: usize = 28;

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        // The enabled flag lies between them.
        Ok(Self { game_object: PPtr::read(&mut Cursor::new(bytes))?, script: PPtr::read(&mut Cursor::at(bytes, 16))? })
    }
}
