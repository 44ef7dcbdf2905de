//! Scripts and their instances, as far as they can be read with no type tree.

use crate::{Cursor, Damage, Error, Result, write_string};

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

    pub fn is_ui_text(&self) -> bool {
        self.class_name == "Text" && self.namespace == "UnityEngine.UI"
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

/// An instance of `UnityEngine.UI.Text`.
#[derive(Debug)]
pub struct UiText<'a> {
    pub text: &'a str,
    pub font: PPtr,
    head: &'a [u8],
}

impl<'a> UiText<'a> {
    const FONT_DATA: usize = 56;
    /// The name, material, colour, raycast flag and call array that every version has.
    const SHORTEST_GRAPHIC: usize = MonoBehaviour::HEAD + 4 + 12 + 16 + 4 + 4;

    /// The fields before the text vary by version, so it is found from the end. Only one string without a NUL can
    /// end the object: an earlier one would take in the zero bytes of the text's own length.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let found = (Self::SHORTEST_GRAPHIC + Self::FONT_DATA..bytes.len()).step_by(4).find_map(|start| {
            let mut cursor = Cursor::at(bytes, start);
            let text = cursor.string().ok().filter(|text| cursor.remaining() == 0 && !text.contains(&0))?;
            Some((start, str::from_utf8(text).ok()?))
        });
        let (start, text) = found.ok_or(Error::Damaged(Damage::LabelEnd))?;
        let font = PPtr::read(&mut Cursor::at(bytes, start - Self::FONT_DATA))?;
        Ok(Self { text, font, head: &bytes[..start] })
    }

    /// The whole object with another text.
    pub fn with_text(&self, text: &str) -> Vec<u8> {
        let mut out = self.head.to_vec();
        write_string(&mut out, text.as_bytes());
        out
    }
}
