use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use crate::bundle::{Bundle, SIGNATURE};
use crate::source::{Disk, Source};
use crate::{Error, Replacements, Result, SerializedFile};

/// A file on disk that holds objects: a loose asset file or a bundle.
pub struct Container(Kind);

enum Kind {
    Loose(Arc<SerializedFile>),
    Bundle(Bundle),
}

impl Container {
    pub fn open(path: &Path) -> Result<Self> {
        let file = Disk::open(path)?;
        Ok(Self(if file.read(0, file.size().min(8))? == SIGNATURE {
            Kind::Bundle(Bundle::open(file)?)
        } else {
            Kind::Loose(Arc::new(SerializedFile::from_disk(file, path)?))
        }))
    }

    /// The asset files inside. A loose file has the one entry "".
    pub fn entries(&self) -> Vec<&str> {
        match &self.0 {
            Kind::Loose(_) => vec![""],
            Kind::Bundle(bundle) => bundle.asset_entries().collect(),
        }
    }

    pub fn assets(&self, entry: &str) -> Result<Arc<SerializedFile>> {
        match &self.0 {
            Kind::Loose(assets) if entry.is_empty() => Ok(assets.clone()),
            Kind::Loose(_) => Err(Error::NoEntry { name: entry.into() }),
            Kind::Bundle(bundle) => bundle.assets(entry).cloned(),
        }
    }

    /// The checksum by which Unity verifies a bundle. A loose file has none, which Unity writes as 0.
    pub fn crc(&self) -> Result<u32> {
        match &self.0 {
            Kind::Loose(_) => Ok(0),
            Kind::Bundle(bundle) => bundle.crc(),
        }
    }

    /// Writes the file with some objects of some entries replaced. The caller syncs `out`.
    pub fn write(&self, edits: &BTreeMap<String, Replacements>, out: &mut File) -> Result<()> {
        edits.keys().try_for_each(|entry| self.assets(entry).map(drop))?;
        match &self.0 {
            Kind::Loose(assets) => assets.write(edits.get("").unwrap_or(&Replacements::new()), out),
            Kind::Bundle(bundle) => bundle.write(edits, out),
        }
    }
}
