use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use crate::{Error, Replacements, Result, SerializedFile};

/// A file on disk that holds objects.
pub struct Container(Arc<SerializedFile>);

impl Container {
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self(Arc::new(SerializedFile::open(path)?)))
    }

    /// The asset files inside. A loose file has the one entry "".
    pub fn entries(&self) -> Vec<&str> {
        vec![""]
    }

    pub fn assets(&self, entry: &str) -> Result<Arc<SerializedFile>> {
        if entry.is_empty() { Ok(self.0.clone()) } else { Err(Error::NoEntry(entry.into())) }
    }

    /// Writes the file with some objects of some entries replaced. The caller syncs `out`.
    pub fn write(&self, edits: &BTreeMap<String, Replacements>, out: &mut File) -> Result<()> {
        edits.keys().try_for_each(|entry| self.assets(entry).map(drop))?;
        self.0.write(edits.get("").unwrap_or(&Replacements::new()), out)
    }
}
