use crate::{Cursor, Result, write_string};

/// A named blob. The script is binary, whatever the class is called.
#[derive(Debug)]
pub struct TextAsset<'a> {
    pub script: &'a [u8],
    /// The name.
    head: &'a [u8],
    /// Before Unity 2017.1, a third string.
    tail: &'a [u8],
}

impl<'a> TextAsset<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes);
        cursor.string()?;
        let head = &bytes[..cursor.position()];
        Ok(Self { head, script: cursor.string()?, tail: cursor.rest() })
    }

    /// The whole object with another script.
    pub fn with_script(&self, script: &[u8]) -> Vec<u8> {
        let mut out = Vec::with_capacity(self.head.len() + script.len() + self.tail.len() + 8);
        out.extend_from_slice(self.head);
        write_string(&mut out, script);
        out.extend_from_slice(self.tail);
        out
    }
}
