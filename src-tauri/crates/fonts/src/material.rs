//! The few properties of a Material that tie it to an atlas. Every release stores a property as its name and then its
//! value, so they are found by name and the rest of the layout does not matter.

use memchr::memmem;
use sova_unity::{Cursor, PPtr, write_string};

pub(super) struct Material<'a>(pub &'a [u8]);

impl Material<'_> {
    pub fn value_at(&self, name: &str) -> Option<usize> {
        let mut stored = Vec::new();
        write_string(&mut stored, name.as_bytes());
        // From the end, since the material's own name comes first and could be anything.
        memmem::rfind_iter(self.0, &stored).find(|at| at % 4 == 0).map(|at| at + stored.len())
    }

    pub fn main_texture(&self) -> Option<PPtr> {
        let mut cursor = Cursor::at(self.0, self.value_at("_MainTex")?);
        Some(PPtr { file: cursor.i32().ok()?, path_id: cursor.i64().ok()? })
    }

    pub fn float(&self, name: &str) -> Option<f32> {
        Cursor::at(self.0, self.value_at(name)?).f32().ok()
    }
}
