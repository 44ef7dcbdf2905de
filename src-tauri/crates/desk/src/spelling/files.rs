//! Finding dictionaries, reading them from disk, and the form in which a project keeps one.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

use sova_model::files::shown;
use sova_model::language::base_language;
use sova_model::{FileContext, Flaw, Message, Result};
use sova_project::Machine;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Speller, SpellingError, Unusable};

/// Several times the largest dictionary that LibreOffice ships.
const MOST_BYTES: u64 = 128 << 20;

/// Hunspell's rules, then its words.
const EXTENSIONS: [&str; 2] = ["aff", "dic"];

type Pair = [Vec<u8>; 2];

/// The dictionaries for a language that this computer has, with the one of its region first.
pub fn installed_dictionaries(machine: &Machine, language: &str) -> Vec<PathBuf> {
    let base = base_language(language);
    let list = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    // LibreOffice has a folder for each language.
    let own = |folder: &PathBuf| {
        [folder.clone(), folder.join(format!("dict-{base}")), folder.join(format!("dict-{language}"))]
    };
    let files = machine.dictionaries.iter().flat_map(own).flat_map(|folder| list(&folder).collect::<Vec<_>>());
    let mut found: Vec<_> = files.filter(|file| is_for(file, &base) && file.with_extension("aff").is_file()).collect();
    let regions = [language.replace('-', "_"), format!("{base}_{base}")].map(|it| it.to_lowercase());
    found.sort_by_cached_key(|file| {
        let name = name(file).to_lowercase().replace('-', "_");
        (regions.each_ref().map(|region| !(region.contains('_') && name.starts_with(region))), file.clone())
    });
    found.dedup();
    found
}

pub fn name(words: &Path) -> String {
    words.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_for(words: &Path, language: &str) -> bool {
    let stem = words.file_stem().unwrap_or_default().to_string_lossy();
    words.extension().is_some_and(|it| it == "dic") && base_language(&stem) == language
}

fn refusal(file: &Path, error: io::Error) -> SpellingError {
    let reason = error.downcast::<Unusable>().map_or_else(|other| Message::new(Flaw::library(other)), Message::new);
    SpellingError::BadDictionary { file: shown(file), reason }
}

/// A dictionary's name, and its files packed for the project. It is refused unless it loads.
pub fn read(file: &Path, language: &str) -> Result<(String, Vec<u8>)> {
    let (words, pair) = read_pair(file, language)?;
    Speller::new(&pair[0], &pair[1]).map_err(|error| refusal(file, error))?;
    Ok((name(&words), pack(&pair).in_file(file)?))
}

pub fn load(file: &Path, language: &str) -> Option<Speller> {
    let (_, [rules, words]) = read_pair(file, language).ok()?;
    Speller::new(&rules, &words).ok()
}

fn read_pair(file: &Path, language: &str) -> Result<(PathBuf, Pair)> {
    let bad = |error| refusal(file, error);
    let opened = File::open(file).in_file(file)?;
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    Ok(if EXTENSIONS.contains(&extension.as_str()) {
        let [rules, words] = EXTENSIONS.map(|extension| -> Result<_> {
            let half = file.with_extension(extension);
            let opened = File::open(&half).map_err(|_| SpellingError::HalfADictionary { file: shown(&half) })?;
            let size = opened.metadata().in_file(&half)?.len();
            Ok(whole(opened, size).map_err(bad)?)
        });
        (file.to_owned(), [rules?, words?])
    } else {
        from_archive(opened, &base_language(language)).map_err(bad)?
    })
}

pub fn unpack(packed: &[u8]) -> Option<Speller> {
    let (_, [rules, words]) = from_archive(Cursor::new(packed), "").ok()?;
    Speller::new(&rules, &words).ok()
}

fn whole(reader: impl Read, size: u64) -> io::Result<Vec<u8>> {
    if size > MOST_BYTES {
        return Err(io::Error::other(Unusable::DictionaryTooLarge));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    reader.take(size).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// An archive may hold several dictionaries, and hyphenation patterns that are `.dic` files with no `.aff`.
fn from_archive(reader: impl Read + Seek, language: &str) -> io::Result<(PathBuf, Pair)> {
    let mut archive = ZipArchive::new(reader)?;
    let names = (0..archive.len()).map(|index| Ok(archive.by_index_raw(index)?.enclosed_name()));
    let names: Vec<Option<PathBuf>> = names.collect::<io::Result<_>>()?;
    let index_of = |name: PathBuf| names.iter().position(|it| it.as_ref() == Some(&name));
    let pairs = names.iter().flatten().filter_map(|name| {
        let [rules, words] = EXTENSIONS.map(|extension| index_of(name.with_extension(extension)));
        Some((name, [rules?, words?]))
    });
    let chosen = pairs.min_by_key(|(name, _)| !is_for(name, language));
    let (name, indexes) = chosen.ok_or_else(|| io::Error::other(Unusable::NoDictionaryPair))?;
    let [rules, words] = indexes.map(|index| {
        let entry = archive.by_index(index)?;
        let size = entry.size();
        whole(entry, size)
    });
    Ok((name.clone(), [rules?, words?]))
}

fn pack(pair: &Pair) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (extension, bytes) in EXTENSIONS.iter().zip(pair) {
        archive.start_file(format!("dictionary.{extension}"), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
