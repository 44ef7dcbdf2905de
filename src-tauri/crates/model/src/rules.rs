//! All that a project knows of its game.

use std::any::Any;

use crate::{Facts, Fragments, Lens, Line, Records, Tag};

pub trait Rules: Any + Send + Sync {
    /// What projects, patches and the command line call the game.
    fn name(&self) -> &'static str;
    fn title(&self) -> &'static str;
    fn tags<'a>(&self, text: &'a str) -> Vec<Tag<'a>>;
    /// A bitmap font cannot index characters above U+FFFF.
    fn draws_astral(&self) -> bool;
    /// The kinds of record that a build reads. A patch carries these and no others.
    fn record_kinds(&self) -> Vec<&'static str>;
    fn lenses(&self, lines: &[Line], facts: &Facts, records: &Records) -> Vec<Box<dyn Lens>>;
    /// Most games have none.
    fn fragments<'a>(&self, lines: &[Line], facts: &'a Facts) -> Fragments<'a>;
}
