//! The ZIP that a team posts.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use sova_install::patch::{BESIDE_INSTALLER, Patch};
use sova_model::files::write_whole;
use sova_model::{FileContext, Result};
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use super::log::Release;
use super::{System, leaflets};

/// Whether a file is an archive that [`write`] made.
pub(super) fn is_release(file: &Path) -> bool {
    let zip = File::open(file).ok().and_then(|file| ZipArchive::new(file).ok());
    zip.is_some_and(|zip| zip.file_names().flatten().any(|name| name.ends_with(BESIDE_INSTALLER)))
}

/// `releases` are newest first. Returns the file's size.
pub(super) fn write(file: &Path, patch: &Patch, releases: &[&Release]) -> Result<u64> {
    const PROGRAM: u32 = 0o755;
    const DATA: u32 = 0o644;

    let installers = Vec::from_iter(System::ALL.into_iter().filter_map(|it| Some((it, it.installer()?))));
    let systems = Vec::from_iter(installers.iter().map(|(system, _)| *system));
    let changes = releases.iter().map(|it| leaflets::announcement(&patch.info.language, patch.game_title(), it));
    let mut entries = vec![
        ("README.txt", for_notepad(&leaflets::read_me(patch, &systems)), DATA),
        ("CHANGES.txt", for_notepad(&Vec::from_iter(changes).join("\n\n\n")), DATA),
        (BESIDE_INSTALLER, patch.to_bytes(file)?, DATA),
    ];
    for (system, path) in &installers {
        entries.push((system.released_as(), fs::read(path).in_file(path)?, PROGRAM));
    }
    // The installers hold Sova's fonts.
    entries.extend((!installers.is_empty()).then(|| ("Fonts-LICENSE.txt", sova_glyphs::FONT_LICENCE.into(), DATA)));

    // One folder holds it all, so that unpacking it into a game replaces none of the game's files.
    let folder =
        file.file_stem().unwrap_or_default().to_string_lossy().replace(['\\', ':', '*', '?', '"', '<', '>', '|'], "_");
    let options = SimpleFileOptions::default().last_modified_time(now().unwrap_or_default());
    let zipped = |file: &mut File| -> io::Result<()> {
        let mut zip = ZipWriter::new(file);
        for (name, bytes, mode) in &entries {
            zip.start_file(format!("{folder}/{name}"), options.system(zip::System::Unix).unix_permissions(*mode))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish().map(drop)?)
    };
    write_whole(file, |out| zipped(out).in_file(file))?;
    Ok(fs::metadata(file).in_file(file)?.len())
}

fn now() -> Option<DateTime> {
    let now = jiff::ZonedDateTime::now();
    let [month, day, hour, minute] = [now.month(), now.day(), now.hour(), now.minute()].map(i8::cast_unsigned);
    DateTime::from_date_and_time(now.year().cast_unsigned(), month, day, hour, minute, 0).ok()
}

/// With the mark of UTF-8, and Windows' line breaks.
fn for_notepad(text: &str) -> Vec<u8> {
    format!("\u{feff}{}\n", sova_model::with_lf(text)).replace('\n', "\r\n").into_bytes()
}
