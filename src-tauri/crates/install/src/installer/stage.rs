//! Writing a built file beside the game, and reading it back.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use serde_json::to_vec;
use sova_engine::{Content, Stock};
use sova_model::files::shown;
use sova_model::{FileContext, Fingerprint, Result};
use sova_unity::{Container, Replacements};
use xxhash_rust::xxh3::xxh3_128;

use super::InstallError;
use super::ledger::ObjectHashes;

fn hash(bytes: &[u8]) -> String {
    format!("{:032x}", xxh3_128(bytes))
}

/// A digest of `content`, and the hash of each object in it. Equal digests on one stock file give equal files.
pub fn digest(content: &Content) -> (String, ObjectHashes) {
    match content {
        Content::Whole(bytes) => (hash(bytes), ObjectHashes::new()),
        Content::Objects(entries) => {
            let hashes = |objects: &Replacements| objects.iter().map(|(id, bytes)| (*id, hash(bytes))).collect();
            let objects = entries.iter().map(|(entry, objects)| (entry.clone(), hashes(objects))).collect();
            (hash(&to_vec(&objects).unwrap_or_default()), objects)
        }
    }
}

/// Whether `live` has any of these objects where `stock` has other bytes. A file that cannot be read has none.
pub fn holds_any(objects: &ObjectHashes, live: &Path, stock: &Path) -> bool {
    let (Ok(live), Ok(stock)) = (Container::open(live), Container::open(stock)) else { return false };
    objects.iter().any(|(entry, hashes)| {
        let (Ok(live), Ok(stock)) = (live.assets(entry), stock.assets(entry)) else { return false };
        hashes.iter().any(|(path_id, written)| {
            let bytes = live.object(*path_id).and_then(|object| live.read(object).ok());
            bytes.is_some_and(|bytes| hash(&bytes) == *written && stock.holds(*path_id, &bytes).is_ok_and(|same| !same))
        })
    })
}

/// Writes `content` to `staged`, durably. Errors name `live`, the file that the user knows.
/// Gives its fingerprint and, for a bundle that `is_checked` by a catalog, its CRC.
pub fn write(
    stock: &Stock,
    file: &str,
    content: &Content,
    is_checked: bool,
    (staged, live): (&Path, &Path),
    while_syncing: impl FnOnce(),
) -> Result<(Fingerprint, Option<u32>)> {
    let mut out = File::create(staged).in_file(live)?;
    match content {
        Content::Whole(bytes) => out.write_all(bytes).in_file(live)?,
        Content::Objects(edits) => stock.container(file)?.write(edits, &mut out).in_file(live)?,
    }
    // Reading back costs processor time and syncing costs disk time, so they overlap.
    let (synced, (agrees, fingerprint, crc)) = std::thread::scope(|scope| {
        let syncing = scope.spawn(|| out.sync_all());
        let read = (reads_back(content, staged), Fingerprint::of(staged), is_checked.then(|| crc(staged)));
        while_syncing();
        (syncing.join().expect("syncing does not panic"), read)
    });
    synced.in_file(live)?;
    if !agrees? {
        return Err(InstallError::ReadBack { file: shown(live) }.into());
    }
    Ok((fingerprint?, crc.transpose()?))
}

pub fn crc(bundle: &Path) -> Result<u32> {
    Container::open(bundle).and_then(|it| it.crc()).in_file(bundle)
}

fn reads_back(content: &Content, staged: &Path) -> Result<bool> {
    let edits = match content {
        Content::Whole(bytes) => return Ok(std::fs::read(staged).in_file(staged)? == *bytes),
        Content::Objects(edits) => edits,
    };
    let container = Container::open(staged).in_file(staged)?;
    for (entry, objects) in edits {
        let assets = container.assets(entry).in_file(staged)?;
        for (path_id, bytes) in objects {
            if !assets.holds(*path_id, bytes).in_file(staged)? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}
