//! The two traits that a game implements, and finding a game on disk.

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Build, Catalog, Error, Facts, FileContext, Intent, Line, MAX_LINES, Records, Result, Stock, Tag, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Missing,
    GoodLife,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Missing, Self::GoodLife];

    pub fn game(self) -> &'static dyn Game {
        match self {
            Self::Missing => &crate::missing::Missing,
            Self::GoodLife => &crate::good_life::GoodLife,
        }
    }

    /// The game that a user means by `missing`, `The Good Life` and the like.
    pub fn named(name: &str) -> Option<Self> {
        let letters: String = name.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase();
        Self::ALL.into_iter().find(|kind| letters.trim_start_matches("the") == kind.game().name())
    }
}

pub trait Game: Sync {
    /// The game's name on the command line.
    fn name(&self) -> &'static str;
    fn title(&self) -> &'static str;
    fn steam_app(&self) -> u32;
    /// Where the data folder may be, under the install folder.
    fn data_folders(&self) -> &'static [&'static str];
    /// The file that holds the text, under the data folder.
    fn text_file(&self) -> &'static str;
    /// The folders, under the data folder, in which a translation changes files. "" is the data folder itself.
    fn patched_folders(&self) -> &'static [&'static str];
    /// Whether the game draws from a baked atlas, with no other font to fall back on.
    fn has_bitmap_font(&self) -> bool;
    /// A bitmap font cannot index characters above U+FFFF.
    fn draws_astral(&self) -> bool {
        !self.has_bitmap_font()
    }
    fn tags<'a>(&self, text: &'a str) -> Vec<Tag<'a>>;
    fn parts(&self) -> &'static [&'static dyn Part];
    /// A small made-up install: each file's path under the data folder, and its bytes.
    fn sample(&self) -> Result<Vec<(&'static str, Vec<u8>)>>;
}

/// One translatable aspect of a game: its messages, its boxes, its font.
pub trait Part: Sync {
    /// Reads this part's lines and facts. Opening a game waits for it, so it must be quick.
    fn read(&self, _stock: &Stock, _catalog: &mut Catalog) -> Result<()> {
        Ok(())
    }

    /// Reads what is too slow for [`Self::read`], when it is first needed.
    fn scan(&self, _stock: &Stock, _catalog: &mut Catalog, _task: &Task) -> Result<()> {
        Ok(())
    }

    /// Adds what differs from stock. With nothing to change it adds nothing.
    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()>;

    /// The kinds of record that [`Self::build`] reads. A patch carries these and no others.
    fn record_kinds(&self) -> &'static [&'static str] {
        &[]
    }

    /// Recovers records from a game that another tool patched. `stock` reads that tool's `.bak` files, and the same
    /// files as `patched` where it left none. The text of lines is recovered by the caller.
    fn salvage(&self, _patched: &Stock, _stock: &Stock, _records: &mut Records) -> Result<()> {
        Ok(())
    }

    /// Whether the game file `file`, now at `path`, has a change that only a translation makes, and so is not stock.
    fn is_patched(&self, _file: &str, _path: &Path) -> bool {
        false
    }

    /// Tells the checks how a text will draw, without the game.
    fn lens(&self, _lines: &[Line], _facts: &Facts, _records: &Records) -> Option<Box<dyn Lens>> {
        None
    }

    /// What `sova doctor` prints, as label and value: layouts and counts, and none of the game's text.
    fn describe(&self, _stock: &Stock) -> Result<Vec<(String, String)>> {
        Ok(Vec::new())
    }
}

/// By how much a text overflows its box, in the game's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Overflow {
    pub needed: [u32; 2],
    pub available: [u32; 2],
}

/// How the packed game will draw a text.
pub trait Lens: Send + Sync {
    /// The characters that will not draw, each once.
    fn missing(&self, _line: &Line, _text: &str) -> Vec<char> {
        Vec::new()
    }

    fn overflow(&self, _line: &Line, _text: &str) -> Option<Overflow> {
        None
    }
}

impl dyn Game + '_ {
    /// Reads every part, on all cores.
    pub fn read(&self, stock: &Stock) -> Result<Catalog> {
        let read = |part: &&dyn Part| {
            let mut catalog = Catalog::default();
            part.read(stock, &mut catalog).map(|()| catalog)
        };
        let mut all = Catalog::default();
        for catalog in self.parts().par_iter().map(read).collect::<Vec<_>>() {
            all.append(catalog?);
        }
        if all.lines.len() > MAX_LINES {
            return Err(Error::too_many_lines(stock.path(self.text_file())));
        }
        Ok(all)
    }

    pub fn scan(&self, stock: &Stock, task: &Task) -> Result<Catalog> {
        let mut catalog = Catalog::default();
        self.parts().iter().try_for_each(|part| part.scan(stock, &mut catalog, task))?;
        Ok(catalog)
    }

    pub fn build(&self, intent: &Intent, stock: &Stock) -> Result<Build> {
        let mut build = Build::default();
        self.parts().iter().try_for_each(|part| part.build(intent, stock, &mut build))?;
        Ok(build)
    }
}

/// A game on this machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Install {
    pub kind: GameKind,
    /// The install folder.
    pub root: PathBuf,
    /// The folder that every game file's name is relative to.
    pub data: PathBuf,
}

impl Install {
    /// Finds the game in `folder`. People also pick the data folder or the game's `.exe`, so those work too.
    pub fn locate(folder: &Path) -> Result<Self> {
        let folder = std::path::absolute(folder).in_file(folder)?;
        fs::metadata(&folder).in_file(&folder)?;
        let beside_file = folder.parent().filter(|_| folder.is_file());
        folder
            .ancestors()
            .take(4)
            .filter_map(Self::at)
            .find(|it| it.root == folder || Some(&*it.root) == beside_file || it.holds(&folder))
            .ok_or_else(|| Error::NotAGame { folder: folder.display().to_string() })
    }

    pub fn game(&self) -> &'static dyn Game {
        self.kind.game()
    }

    fn holds(&self, path: &Path) -> bool {
        // Windows finds the data folder in whatever case its name was typed.
        let [path, data] = [path, &self.data].map(|it| PathBuf::from(it.as_os_str().to_ascii_lowercase()));
        path.starts_with(&data) || data.starts_with(&path)
    }

    fn at(root: &Path) -> Option<Self> {
        GameKind::ALL.into_iter().find_map(|kind| {
            let data = kind.game().data_folders().iter().map(|name| root.join(name)).find(|data| data.is_dir())?;
            // Every 64-bit Unity game can have such a data folder, but not the folder of the text in it.
            data.join(kind.game().text_file()).parent()?.is_dir().then(|| Self { kind, root: root.to_owned(), data })
        })
    }
}
