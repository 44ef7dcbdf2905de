//! Writing a built file beside the game, and reading it back.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use sova_games::{Content, FileContext, Stock};
use sova_unity::Container;
use xxhash_rust::xxh3::Xxh3Default;

use super::{Fingerprint, InstallError};
use crate::Result;
use crate::files::shown;

/// Equal digests on one stock file give equal files.
pub fn digest(content: &Content) -> String {
    let mut hasher = Xxh3Default::new();
    match content {
        Content::Whole(bytes) => hasher.update(bytes),
        Content::Objects(entries) => {
            for (entry, objects) in entries {
                for (path_id, bytes) in objects {
                    hasher.update(format!("{entry}\0{path_id}\0{}\0", bytes.len()).as_bytes());
                    hasher.update(bytes);
                }
            }
        }
    }
    format!("{:032x}", hasher.digest128())
}

/// Writes `content` to `staged`, durably. Errors name `live`, the file that the user knows.
pub fn write(stock: &Stock, file: &str, content: &Content, staged: &Path, live: &Path) -> Result<Fingerprint> {
    let mut out = File::create(staged).in_file(live)?;
    match content {
        Content::Whole(bytes) => out.write_all(bytes).in_file(live)?,
        Content::Objects(edits) => stock.container(file)?.write(edits, &mut out).in_file(live)?,
    }
    // Reading back costs processor time and syncing costs disk time, so they overlap.
    let (synced, (agrees, fingerprint)) = std::thread::scope(|scope| {
        let syncing = scope.spawn(|| out.sync_all());
        let read = (reads_back(content, staged), Fingerprint::of(staged));
        (syncing.join().expect("syncing does not panic"), read)
    });
    synced.in_file(live)?;
    if !agrees? {
        return Err(InstallError::ReadBack { file: shown(live) }.into());
    }
    fingerprint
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
