//! Addressables lists each bundle's checksum and size in a catalog, and refuses to load one that differs.
//!
//! Both are known only once a bundle is written. So the installer asks which [`Catalog`]s list the files of a build,
//! stages those files, and then stages each catalog with their [`Checksum`]s.

mod binary;
mod json;
pub mod sample;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde::Serialize;
use sova_model::{FileContext, FileError, Result};
use sova_unity::{TextAsset, class};

use crate::{Build, Content, Stock};

const HOME: &str = "StreamingAssets/aa";

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum CatalogError {
    CatalogUnreadable { file: String },
}

sova_model::failures!(CatalogError);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum {
    pub crc: u32,
    pub size: u64,
}

/// A bundle as a catalog lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// A path or an address, which may start with a `{placeholder}`.
    pub id: String,
    pub checksum: Checksum,
    /// Where its record is.
    at: usize,
}

/// The bundles in the bytes of a catalog of either kind, or `None` if it cannot be read.
pub fn read(catalog: &[u8]) -> Option<Vec<Listed>> {
    if binary::is_catalog(catalog) { binary::read(catalog) } else { json::read(catalog) }
}

/// The catalog with new checksums for some of the bundles that [`read`] found in it.
pub fn write<'a>(catalog: &[u8], changes: impl IntoIterator<Item = (&'a Listed, Checksum)>) -> Option<Vec<u8>> {
    // A zero is the developer's choice to have no check, which saves unpacking the bundle at every load.
    let kept_off =
        |bundle: &Listed, new: Checksum| if bundle.checksum.crc == 0 { Checksum { crc: 0, ..new } } else { new };
    let changes = changes.into_iter().map(|(bundle, new)| (bundle.at, kept_off(bundle, new))).collect();
    if binary::is_catalog(catalog) { binary::write(catalog, &changes) } else { json::write(catalog, &changes) }
}

/// A catalog that lists some of a build's files.
pub struct Catalog {
    pub file: String,
    bytes: Vec<u8>,
    wrapper: Option<Wrapper>,
    /// Each with its file in the game.
    bundles: Vec<(String, Listed)>,
}

/// The TextAsset of a `catalog.bundle`.
struct Wrapper {
    entry: String,
    path_id: i64,
    object: Vec<u8>,
}

impl Catalog {
    /// The catalogs that `build` outdates. One is in Addressables' own folder, and add-ons keep theirs in or above
    /// the folder of their bundles.
    pub fn outdated_by(build: &Build, stock: &Stock) -> Result<Vec<Self>> {
        let is_bundle = |content: &Content| matches!(content, Content::Objects(entries) if !entries.contains_key(""));
        let (mut by_name, mut folders) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        for (file, _) in build.files.iter().filter(|(file, content)| *file != "data.unity3d" && is_bundle(content)) {
            by_name.entry(name_of(file).to_lowercase()).or_default().push(file.as_str());
            folders.extend(file.match_indices('/').map(|(at, _)| &file[..at]).chain(["", HOME]));
        }
        let mut catalogs = Vec::new();
        for folder in folders {
            for name in stock.list(folder).unwrap_or_default().iter().filter(|name| may_be_catalog(name)) {
                let file = within(folder, name);
                let Some((bytes, wrapper)) = unwrapped(stock, &file)? else { continue };
                let listed = read(&bytes).ok_or_else(|| unreadable(&file))?;
                let mut bundles = Vec::new();
                for bundle in listed {
                    let namesakes = by_name.get(&name_of(&bundle.id).to_lowercase()).into_iter().flatten();
                    let files = namesakes.filter(|file| is_listed(stock, folder, &bundle, file));
                    bundles.extend(files.map(|file| (file.to_string(), bundle.clone())));
                }
                if !bundles.is_empty() {
                    if build.files.contains_key(&file) {
                        let (first, second) = (name.clone(), bundles.swap_remove(0).0);
                        return Err(FileError::Overlap { file, first, second }.into());
                    }
                    catalogs.push(Self { file, bytes, wrapper, bundles });
                }
            }
        }
        Ok(catalogs)
    }

    /// The files whose CRC this catalog checks.
    pub fn checked(&self) -> impl Iterator<Item = &str> {
        self.bundles.iter().filter(|(_, bundle)| bundle.checksum.crc != 0).map(|(file, _)| file.as_str())
    }

    /// The catalog with the checksums of the staged files, or `None` if it has them already.
    pub fn updated(&self, staged: &BTreeMap<&str, Checksum>) -> Result<Option<Content>> {
        let changes = self.bundles.iter().filter_map(|(file, bundle)| Some((bundle, *staged.get(file.as_str())?)));
        let bytes = write(&self.bytes, changes).ok_or_else(|| unreadable(&self.file))?;
        if bytes == self.bytes {
            return Ok(None);
        }
        let Some(Wrapper { entry, path_id, object }) = &self.wrapper else { return Ok(Some(Content::Whole(bytes))) };
        let object = TextAsset::parse(object).in_file(&self.file)?.with_script(&bytes);
        Ok(Some(Content::Objects([(entry.clone(), [(*path_id, object)].into())].into())))
    }
}

fn unreadable(file: &str) -> CatalogError {
    CatalogError::CatalogUnreadable { file: file.to_owned() }
}

fn name_of(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn within(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

/// A content update's catalog has a date or a version in its name.
fn may_be_catalog(name: &str) -> bool {
    let name = name.to_lowercase();
    name.contains("catalog") && (name.ends_with(".json") || name.ends_with(".bin") || name == "catalog.bundle")
}

/// The bytes of the catalog in a file. A shop's `catalog.json` is none.
fn unwrapped(stock: &Stock, file: &str) -> Result<Option<(Vec<u8>, Option<Wrapper>)>> {
    let is_catalog = |bytes: &[u8]| binary::is_catalog(bytes) || json::is_catalog(bytes);
    if !file.ends_with(".bundle") {
        return Ok(Some((stock.bytes(file)?, None)).filter(|(bytes, _)| is_catalog(bytes)));
    }
    let container = stock.container(file)?;
    for entry in container.entries() {
        let assets = container.assets(entry).in_file(file)?;
        for asset in assets.of_class(class::TEXT_ASSET) {
            let object = assets.read(asset).in_file(file)?;
            let bytes = TextAsset::parse(&object).in_file(file)?.script.to_vec();
            if is_catalog(&bytes) {
                return Ok(Some((bytes, Some(Wrapper { entry: entry.to_owned(), path_id: asset.path_id, object }))));
            }
        }
    }
    Ok(None)
}

/// Whether `file`, which has the bundle's name, is that bundle. A placeholder usually stands for the catalog's own
/// folder. Where it does not, only the game's code knows the path, and the size has to tell.
fn is_listed(stock: &Stock, folder: &str, bundle: &Listed, file: &str) -> bool {
    let below = bundle.id.rsplit_once('}').map(|(_, below)| below.replace('\\', "/"));
    let own = below.map(|below| within(folder, below.trim_start_matches('/')));
    match own {
        Some(own) if own.eq_ignore_ascii_case(file) => true,
        Some(own) if stock.exists(&own) => false,
        _ => fs::metadata(stock.path(file)).is_ok_and(|it| it.len() == bundle.checksum.size),
    }
}
