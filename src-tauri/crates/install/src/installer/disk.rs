//! The installer's file operations: locking, linking, renaming with retries, and syncing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use sova_model::files::{shown, why_not_replaced};
use sova_model::{FileContext, IoCause, Result, Stage, Task};

use super::InstallError;

const ATTEMPTS: usize = 30;
const PAUSE: Duration = Duration::from_millis(500);

/// Repeats `attempt` while another program holds `path`. `None` when it never let go.
fn patiently<T>(path: &Path, task: &Task, mut attempt: impl FnMut() -> io::Result<T>) -> Result<Option<T>> {
    for retry in 0..=ATTEMPTS {
        if retry > 0 {
            task.step(Stage::Waiting, &shown(path), retry, ATTEMPTS)?;
            std::thread::sleep(PAUSE);
        }
        match attempt() {
            Err(error) if IoCause::of(&error) == IoCause::Locked => {}
            other => return Ok(Some(other.in_file(path)?)),
        }
    }
    Ok(None)
}

/// Takes the game's lock, which the system releases however the process ends, and which leaves no file behind.
#[cfg(unix)]
pub fn try_lock(data: &Path) -> io::Result<File> {
    let folder = File::open(data)?;
    match folder.try_lock() {
        Ok(()) => Ok(folder),
        Err(fs::TryLockError::WouldBlock) => Err(ErrorKind::ResourceBusy.into()),
        Err(fs::TryLockError::Error(error)) => Err(error),
    }
}

/// Takes the game's lock, which the system releases however the process ends, and which leaves no file behind.
#[cfg(windows)]
pub fn try_lock(data: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    options.open(data.join("sova.lock"))
}

pub fn lock(data: &Path, task: &Task) -> Result<File> {
    patiently(data, task, || try_lock(data))?.ok_or_else(|| InstallError::GameBusy { folder: shown(data) }.into())
}

/// Replaces `to`, waiting while the game or a virus scanner has it open.
pub fn rename(from: &Path, to: &Path, task: &Task) -> Result<()> {
    let attempt = || fs::rename(from, to).map_err(|error| why_not_replaced(to, error));
    patiently(to, task, attempt)?.ok_or_else(|| InstallError::GameRunning { file: shown(to) }.into())
}

/// Windows does not replace a read-only file. Finding that out first spares a job that would have to be undone.
pub fn check_replaceable(file: &Path) -> Result<()> {
    if cfg!(windows) && fs::metadata(file).is_ok_and(|it| it.permissions().readonly()) {
        Err(io::Error::from(ErrorKind::PermissionDenied)).in_file(file)?;
    }
    Ok(())
}

/// Gives a file a second name: by hard link where the disk allows, else by a copy.
pub fn duplicate(from: &Path, to: &Path) -> Result<()> {
    if fs::hard_link(from, to).is_err() {
        let mut source = File::open(from).in_file(from)?;
        let copied = File::create(to).and_then(|mut copy| {
            io::copy(&mut source, &mut copy)?;
            copy.set_modified(source.metadata()?.modified()?)?;
            copy.sync_all()
        });
        copied.in_file(from)?;
    }
    Ok(())
}

/// Replaces a small file whole. The temporary file is in `staging`, where a crash leaves nothing for long.
pub fn write_through(staging: &Path, path: &Path, bytes: &[u8]) -> Result<()> {
    let temporary = staging.join("ledger.new");
    let written = fs::create_dir_all(staging).and_then(|()| {
        let mut file = File::create(&temporary)?;
        file.write_all(bytes)?;
        file.sync_all()
    });
    written.in_file(path)?;
    rename(&temporary, path, &Task::default())
}

pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => Ok(other.in_file(path)?),
    }
}

/// Makes the names in a folder survive a power cut. NTFS journals them in order, and has no such call.
pub fn sync_folder(folder: &Path) -> Result<()> {
    if cfg!(unix) {
        File::open(folder).and_then(|folder| folder.sync_all()).in_file(folder)?;
    }
    Ok(())
}
