//! Finding a Unity game in a folder, and listing its files.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use sova_model::{FileContext, FileError, Result};
use sova_unity::Container;
use walkdir::{DirEntry, WalkDir};

/// How many folders above or below the chosen one a game's data folder may be. On macOS it is four down.
const REACH: usize = 5;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum FolderError {
    SeveralGames { folder: String, games: Vec<String> },
}

sova_model::failures!(FolderError);

/// Where a game is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    /// The install folder. Nothing outside it is read or written.
    pub root: PathBuf,
    /// The folder that every file's name is relative to. It is the same whichever of the game's folders was chosen.
    pub data: PathBuf,
}

impl Folders {
    /// Finds the one game in `chosen`: its install folder, its program, or any folder that holds its files.
    pub fn locate(chosen: &Path) -> Result<Self> {
        let chosen = std::path::absolute(chosen).in_file(chosen)?;
        let is_file = fs::metadata(&chosen).in_file(&chosen)?.is_file();
        let folder = chosen.parent().filter(|_| is_file).unwrap_or(&chosen);
        let name = || folder.display().to_string();

        let mut found = data_folders_under(folder, REACH);
        // A launcher or a server may be tucked away in a game's folder, beside the game's own program.
        if let [own] = &Vec::from_iter(found.iter().filter(|data| install_of(data) == folder).cloned())[..] {
            found = vec![own.clone()];
        }
        let above = || folder.ancestors().take(REACH).find(|it| is_player(it) || holds_streaming_assets(it, folder));
        match &found[..] {
            [data] if data != folder => {
                let root = Some(install_of(data)).filter(|root| root != data).unwrap_or(folder);
                Ok(Self { root: root.to_owned(), data: data.clone() })
            }
            [] | [_] => match above().or(found.first().map(PathBuf::as_path)) {
                Some(data) => Ok(Self { root: install_of(data).to_owned(), data: data.to_owned() }),
                None if files_under(folder).any(|file| Container::open(file.path()).is_ok()) => {
                    Ok(Self { root: folder.to_owned(), data: folder.to_owned() })
                }
                None => Err(FileError::NotAGame { folder: name() }.into()),
            },
            _ => {
                let games = found.iter().map(|data| relative(folder, data)).collect();
                Err(FolderError::SeveralGames { folder: name(), games }.into())
            }
        }
    }

    /// What the game calls itself, or else what its folder is called.
    pub fn title(&self) -> String {
        let info = fs::read_to_string(self.data.join("app.info")).unwrap_or_default();
        let folders = self.data.ancestors().filter_map(|folder| folder.file_name()?.to_str());
        let folders = folders.map(|name| name.trim_end_matches("_Data").trim_end_matches(".app"));
        let mut names = info.lines().skip(1).take(1).chain(folders).map(str::trim);
        let title = names.find(|name| !["", "Data", "Resources", "Contents", "StreamingAssets"].contains(name));
        title.unwrap_or("Unity").chars().filter(|c| !c.is_control()).take(100).collect()
    }

    /// Whether a file's name, which may come from a teammate or a ledger, stays inside the install folder.
    pub fn holds(&self, file: &str) -> bool {
        let depth = self.data.strip_prefix(&self.root).map_or(0, |below| below.components().count());
        let inside = file.trim_start_matches("../");
        let is_plain = |part| matches!(part, std::path::Component::Normal(_));
        (file.len() - inside.len()) / 3 <= depth && Path::new(inside).components().all(is_plain)
    }

    /// The folders that have files, relative to the data folder.
    pub fn with_files(&self) -> Vec<String> {
        let folder = |file: &String| file.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned();
        Vec::from_iter(std::collections::BTreeSet::from_iter(self.files().iter().map(folder)))
    }

    /// Every file that may be the game's own, with `level2` before `level10`.
    pub(super) fn files(&self) -> Vec<String> {
        let mut files: Vec<String> = files_under(&self.data).map(|it| relative(&self.data, it.path())).collect();
        for (up, pair) in Vec::from_iter(self.data.ancestors()).windows(2).enumerate() {
            let (inner, outer) = (pair[0], pair[1]);
            if !outer.starts_with(&self.root) {
                break;
            }
            let is_apart = |it: &DirEntry| it.depth() > 0 && (it.path() == inner || is_player(it.path()));
            let beside = WalkDir::new(outer).into_iter().filter_entry(|it| is_wanted(it) && !is_apart(it));
            let beside = beside.flatten().filter(is_file);
            files.extend(beside.map(|it| "../".repeat(up + 1) + &relative(outer, it.path())));
        }
        files.sort_by_cached_key(|name| (name.starts_with("../"), name.contains('/'), natural(name)));
        files
    }
}

/// Whether a folder is a Unity game's install folder. It looks at names alone, so it suits a whole Steam library.
pub fn holds_a_game(folder: &Path) -> bool {
    !data_folders_under(folder, if cfg!(target_os = "macos") { REACH } else { 2 }).is_empty()
}

fn is_player(folder: &Path) -> bool {
    ["globalgamemanagers", "data.unity3d", "globalgamemanagers.assets", "resources.assets", "sharedassets0.assets"]
        .iter()
        .any(|name| folder.join(name).is_file())
}

fn holds_streaming_assets(data: &Path, chosen: &Path) -> bool {
    chosen.starts_with(data.join("StreamingAssets"))
}

fn data_folders_under(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter();
    let (mut walk, mut found) = (walk.filter_entry(|it| !it.file_type().is_file() && is_wanted(it)), Vec::new());
    while let Some(entry) = walk.next() {
        let Ok(entry) = entry else { continue };
        if is_player(entry.path()) || entry.path().join("StreamingAssets").is_dir() {
            // A link is not walked into, so skipping it would skip the rest of its parent.
            if entry.file_type().is_dir() {
                walk.skip_current_dir();
            }
            found.push(entry.into_path());
        }
    }
    found
}

/// The folder with the game's program. A data folder that stands alone may be among anything, so it is its own.
fn install_of(data: &Path) -> &Path {
    let (Some(parent), Some(name)) = (data.parent(), data.file_name().and_then(|name| name.to_str())) else {
        return data;
    };
    let has_program =
        |game: &str| [".exe", ".x86_64", ".x86", ""].iter().any(|kind| parent.join(format!("{game}{kind}")).is_file());
    if name.strip_suffix("_Data").is_some_and(has_program) { parent } else { data }
}

fn files_under(folder: &Path) -> impl Iterator<Item = DirEntry> {
    WalkDir::new(folder).into_iter().filter_entry(is_wanted).flatten().filter(is_file)
}

fn is_file(entry: &DirEntry) -> bool {
    entry.file_type().is_file() || (entry.path_is_symlink() && entry.path().is_file())
}

/// Leaves out backups, Sova's own files, mod loaders, and what is the same in every game.
fn is_wanted(entry: &DirEntry) -> bool {
    const FOLDERS: &[&str] = &[
        "backup",
        "backups",
        "bepinex",
        "il2cpp_data",
        "il2cppdata",
        "managed",
        "melonloader",
        "monobleedingedge",
        "sova-staging",
    ];
    if entry.depth() == 0 {
        return true;
    }
    let Some(name) = entry.file_name().to_str().map(str::to_lowercase) else { return false };
    let is_unwanted = match entry.file_type().is_dir() {
        true => FOLDERS.contains(&&*name) || is_leftover(&name),
        false => name.starts_with("sova-install.") || is_built_in(&name),
    };
    let holds = |file: &str| entry.file_type().is_dir() && entry.path().join(file).exists();
    // A player may unpack a release into the game's folder.
    let is_release = || holds("translation.sova") && holds("CHANGES.txt") && !is_player(entry.path());
    !(is_unwanted || name.starts_with('.') || is_backup(&name) || holds("project.sqlite") || is_release())
}

/// What Unity leaves beside a build for its developer.
fn is_leftover(name: &str) -> bool {
    name.ends_with("_donotship") || name.ends_with("_butdontshipitwithyourgame")
}

/// The files of the engine's own scripts, shaders and skins.
pub(super) fn is_built_in(name: &str) -> bool {
    ["unity default resources", "unity_default_resources", "unity_builtin_extra"].contains(&name)
}

/// `x.bak` is Sova's and most tools', `x.bak.earlier-1` is one set aside, and `x.bak0001` is UABEA's.
fn is_backup(name: &str) -> bool {
    let last = name.rsplit_once('.').map_or("", |(_, last)| last.trim_end_matches(|c: char| c.is_ascii_digit()));
    ["bak", "backup", "old", "orig", "original"].contains(&last)
        || name.contains(".bak.")
        || name.contains(" - copy")
        || name.ends_with('~')
}

fn relative(folder: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy());
    Vec::from_iter(parts).join("/")
}

/// A key that sorts the numbers in names by their value.
pub(crate) fn natural(name: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(name.len() + 4);
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend([b'0', run.len().min(255) as u8]);
        }
        key.extend(run);
    }
    key
}
