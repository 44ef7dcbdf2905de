//! Writing a file so that it is never seen half written.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use sova_games::FileContext;

use crate::Result;

/// Writes through a temporary file beside `path`, so that a failure leaves an existing file as it was.
pub fn write_whole(path: &Path, write: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let path = std::path::absolute(path).in_file(path)?;
    let folder = path.parent().unwrap_or(&path);
    let create = |temporary: &Path| File::options().read(true).write(true).create_new(true).open(temporary);
    let mut temporary = tempfile::Builder::new().prefix(".sova-").make_in(folder, create).in_file(&path)?;
    write(temporary.as_file_mut())?;
    temporary.as_file().sync_all().in_file(&path)?;
    temporary.persist(&path).map_err(|failure| failure.error).in_file(&path)?;
    Ok(())
}

pub(crate) fn write_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    write_whole(path, |file| Ok(file.write_all(bytes).in_file(path)?))
}

/// A path as errors and the window show it.
pub(crate) fn shown(path: &Path) -> String {
    dunce::simplified(path).display().to_string()
}
