//! Lets a debug build take the interface from the folder in `SOVA_UI`, so that a change to it needs no relinking.

use std::{borrow::Cow, fs, iter, path::PathBuf};

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};

pub struct FolderAssets(pub PathBuf);

impl tauri::Assets<tauri::Wry> for FolderAssets {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        fs::read(self.0.join(key.as_ref().trim_start_matches('/'))).ok().map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}
