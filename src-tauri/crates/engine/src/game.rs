//! A game's profile, and the parts that it lists.

use std::any::Any;
use std::path::Path;

use rayon::prelude::*;
use sova_model::{
    Catalog, Error, Facts, Fragments, Key, Lens, Line, LineKind, MAX_LINES, Records, Result, Rules, Tag, Task, Value,
};

use crate::{Build, Intent, Stock};

/// Each file's path under the data folder, and its bytes.
pub type Sample = Vec<(&'static str, Vec<u8>)>;

pub type Fragmenter = for<'a> fn(&[Line], &'a Facts) -> Fragments<'a>;

/// Where a game's files are, its markup, and its parts.
pub struct Game {
    /// What projects, patches and the command line call it.
    pub name: &'static str,
    pub title: &'static str,
    pub steam_app: u32,
    /// Where the data folder may be, under the install folder.
    pub data_folders: &'static [&'static str],
    /// The file that holds the text, under the data folder. The profile for any game has "", and its title and data
    /// folder are only its sample's.
    pub text_file: &'static str,
    /// The folders, under the data folder, in which a translation changes files. "" is the data folder itself.
    pub patched_folders: &'static [&'static str],
    /// Whether the game draws from a baked atlas, with no other font to fall back on.
    pub has_bitmap_font: bool,
    pub tags: for<'a> fn(&'a str) -> Vec<Tag<'a>>,
    pub parts: &'static [&'static dyn Part],
    /// Makes a small made-up install.
    pub sample: fn() -> Result<Sample>,
    pub fragments: Option<Fragmenter>,
}

/// One translatable aspect of a game: its messages, its boxes, its font.
pub trait Part: Any + Sync {
    /// Reads this part's lines and facts. Opening a game waits for it, so it must be quick.
    fn read(&self, _stock: &Stock, _catalog: &mut Catalog) -> Result<()> {
        Ok(())
    }

    /// Adds what depends on the lines of other parts, which `catalog` has by now.
    fn read_more(&self, _stock: &Stock, _catalog: &mut Catalog) -> Result<()> {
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

    /// As much of one of those records as a player needs to build the same bytes, if any.
    fn for_players(&self, _intent: &Intent, _key: &Key, value: &Value) -> Option<Value> {
        Some(value.clone())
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

impl Rules for Game {
    fn name(&self) -> &'static str {
        self.name
    }

    fn title(&self) -> &'static str {
        self.title
    }

    fn tags<'a>(&self, text: &'a str) -> Vec<Tag<'a>> {
        (self.tags)(text)
    }

    fn draws_astral(&self) -> bool {
        !self.has_bitmap_font
    }

    fn record_kinds(&self) -> Vec<&'static str> {
        self.parts.iter().flat_map(|part| part.record_kinds()).copied().collect()
    }

    fn lenses(&self, lines: &[Line], facts: &Facts, records: &Records) -> Vec<Box<dyn Lens>> {
        self.parts.iter().filter_map(|part| part.lens(lines, facts, records)).collect()
    }

    fn fragments<'a>(&self, lines: &[Line], facts: &'a Facts) -> Fragments<'a> {
        self.fragments.map(|of| of(lines, facts)).unwrap_or_default()
    }
}

impl Game {
    /// Whether this is the profile for the games that have none of their own.
    pub fn is_for_any(&self) -> bool {
        self.text_file.is_empty()
    }

    /// The profile's part of this type, if it has one.
    pub fn part<P: Part>(&self) -> Option<&'static P> {
        self.parts.iter().find_map(|&part| (part as &dyn Any).downcast_ref())
    }

    /// The game file that holds a line.
    pub fn file_of<'a>(&self, line: &'a Line) -> &'a str {
        match (&line.context, line.kind) {
            (Some(context), _) => &context.holder.at.file,
            (_, LineKind::Literal) => crate::literals::FILE,
            (_, LineKind::Label) => &line.file,
            _ => self.text_file,
        }
    }

    /// Reads every part, on all cores.
    pub fn read(&self, stock: &Stock) -> Result<Catalog> {
        let read = |part: &&dyn Part| {
            let mut catalog = Catalog::default();
            part.read(stock, &mut catalog).map(|()| catalog)
        };
        let mut all = Catalog::default();
        for catalog in self.parts.par_iter().map(read).collect::<Vec<_>>() {
            all.append(catalog?);
        }
        if all.lines.len() > MAX_LINES {
            return Err(Error::too_many_lines(stock.unwatched_path(self.text_file)));
        }
        self.parts.iter().try_for_each(|part| part.read_more(stock, &mut all))?;
        Ok(all)
    }

    pub fn scan(&self, stock: &Stock, task: &Task) -> Result<Catalog> {
        let mut catalog = Catalog::default();
        self.parts.iter().try_for_each(|part| part.scan(stock, &mut catalog, task))?;
        Ok(catalog)
    }

    /// The records that a patch carries.
    pub fn released<'a>(&self, intent: &Intent<'a>) -> Vec<(&'a Key, Value)> {
        let mut released = Vec::new();
        for part in self.parts {
            let records = part.record_kinds().iter().flat_map(|kind| intent.records.of_kind(kind));
            released.extend(records.filter_map(|(key, value)| Some((key, part.for_players(intent, key, value)?))));
        }
        released
    }

    pub fn build(&self, intent: &Intent, stock: &Stock) -> Result<Build> {
        let mut build = Build::default();
        self.parts.iter().try_for_each(|part| part.build(intent, stock, &mut build))?;
        build.finish(stock)
    }
}
