//! A file on its way out.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;
use sova_model::files::write_whole;
use sova_model::{FileContext, Result};
use specta::Type;

#[derive(Clone, Debug, Default, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Exported {
    /// How many lines, terms or pairs were written.
    pub rows: u32,
    /// Lines whose translations the format cannot hold.
    pub left_out: Vec<String>,
}

pub fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    write_whole(path, |file| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        content(&mut out).and_then(|()| out.flush()).in_file(path)
    })
}
