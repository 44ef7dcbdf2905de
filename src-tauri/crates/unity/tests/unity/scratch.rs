//! Containers on disk.

use std::collections::BTreeMap;
use std::fs::{self, File};

use sova_unity::{Container, Replacements, Result, SerializedFile};
use tempfile::TempDir;

pub const UNITY: &str = "2017.2.1p3";

/// Bytes that LZ4 shrinks by about half, and that differ from seed to seed.
pub fn filler(seed: u32, length: usize) -> Vec<u8> {
    (0..length as u32).map(|at| ((at / 2 + seed).wrapping_mul(2_654_435_761) >> 29) as u8 + seed as u8 % 200).collect()
}

pub struct OnDisk {
    pub container: Container,
    pub folder: TempDir,
}

impl OnDisk {
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("in"), bytes).unwrap();
        Ok(Self { container: Container::open(&folder.path().join("in"))?, folder })
    }

    pub fn rewrite(&self, entry: &str, replacements: &[(i64, Vec<u8>)]) -> Result<Vec<u8>> {
        let edits = BTreeMap::from([(entry.to_owned(), Replacements::from_iter(replacements.to_vec()))]);
        let path = self.folder.path().join("out");
        self.container.write(&edits, &mut File::create(&path).unwrap())?;
        Ok(fs::read(path).unwrap())
    }

    pub fn contents(&self, entry: &str) -> BTreeMap<i64, Vec<u8>> {
        contents(&self.container.assets(entry).unwrap()).unwrap()
    }
}

pub fn contents(assets: &SerializedFile) -> Result<BTreeMap<i64, Vec<u8>>> {
    assets.objects().iter().map(|object| Ok((object.path_id, assets.read(object)?))).collect()
}

/// Does everything that a caller can with a file, for tests that only ask that nothing panics.
pub fn exercise(bytes: &[u8]) -> Result<()> {
    let file = OnDisk::open(bytes)?;
    for entry in file.container.entries() {
        let assets = file.container.assets(entry)?;
        contents(&assets)?;
        assets.objects().iter().try_for_each(|object| assets.name(object).map(drop))?;
        assert_eq!(file.rewrite(entry, &[])?, bytes);
        if let Some(object) = assets.objects().first() {
            let grown = OnDisk::open(&file.rewrite(entry, &[(object.path_id, vec![7; 45])])?)?;
            assert!(grown.container.assets(entry)?.holds(object.path_id, &[7; 45])?);
        }
    }
    Ok(())
}
