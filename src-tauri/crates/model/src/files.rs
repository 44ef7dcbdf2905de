//! Writing a file so that it is never seen half written, and the forms of a path that Windows needs.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf, Prefix};

use serde::Serialize;
use specta::Type;

use crate::{FileContext, FileError, Result};

/// A kind of file that is written under a name of the user's choosing.
#[derive(Clone, Copy, Debug, Serialize, Type)]
#[serde(rename = "ExportedKind", rename_all = "camelCase")]
pub enum Export {
    Png,
    Font,
}

impl Export {
    /// An export overwrites only a file of its own kind, so that a slip cannot destroy a project or a game file.
    pub fn guard(self, path: &Path) -> Result<()> {
        let signatures: &[&[u8; 4]] = match self {
            Self::Png => &[b"\x89PNG"],
            Self::Font => &[b"\0\x01\0\0", b"OTTO", b"ttcf", b"true"],
        };
        let mut start = [0; 4];
        let has_content = path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
        if has_content && !signatures.contains(&&start) {
            return Err(FileError::OtherKindOfFile { file: shown(path), kind: self }.into());
        }
        Ok(())
    }
}

/// Writes through a temporary file beside `path`, so that a failure leaves an existing file as it was.
pub fn write_whole(path: &Path, write: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let path = std::path::absolute(path).in_file(path)?;
    let target = unlimited(&path)?;
    let folder = target.parent().unwrap_or(&target);
    let create = |temporary: &Path| File::options().read(true).write(true).create_new(true).open(temporary);
    let mut temporary = tempfile::Builder::new().prefix(".sova-").make_in(folder, create).in_file(&path)?;
    write(temporary.as_file_mut())?;
    temporary.as_file().sync_all().in_file(&path)?;
    temporary.persist(&target).map_err(|failure| why_not_replaced(&path, failure.error)).in_file(&path)?;
    Ok(())
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    write_whole(path, |file| file.write_all(bytes).in_file(path))
}

/// Windows denies access both to a read-only file and to an open one, which have different remedies.
pub fn why_not_replaced(file: &Path, error: io::Error) -> io::Error {
    let writable = || fs::metadata(file).is_ok_and(|it| it.is_file() && !it.permissions().readonly());
    let open = cfg!(windows) && error.kind() == ErrorKind::PermissionDenied && writable();
    if open { ErrorKind::ResourceBusy.into() } else { error }
}

/// An absolute path that Windows takes past 260 characters. The standard library adds this prefix itself, but SQLite
/// and `tempfile` do not.
pub fn unlimited(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path).in_file(path)?;
    let mut parts = path.components();
    let Some(Component::Prefix(prefix)) = parts.next() else { return Ok(path) };
    let root = match prefix.kind() {
        Prefix::Disk(_) => OsString::from_iter([r"\\?\".as_ref(), prefix.as_os_str()]),
        Prefix::UNC(server, share) => OsString::from_iter([r"\\?\UNC\".as_ref(), server, r"\".as_ref(), share]),
        _ => return Ok(path),
    };
    Ok(Path::new(&root).components().chain(parts).collect())
}

/// One name for a folder, however it was reached. Some of Windows' drivers for virtual disks cannot give the real
/// one, and there the absolute path has to do.
pub fn identity(folder: &Path) -> Result<PathBuf> {
    dunce::canonicalize(folder).or_else(|_| std::path::absolute(folder)).in_file(folder)
}

/// A path as errors and the window show it.
pub fn shown(path: &Path) -> String {
    dunce::simplified(path).display().to_string()
}

/// In lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
