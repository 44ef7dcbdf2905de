//! Any Unity game that has no profile of its own.

mod sample;

use sova_engine::Game;
use sova_engine::literals::Literals;
use sova_engine::pictures::Pictures;
use sova_engine::text::{Text, markup};
use sova_fonts::Fonts;
use sova_fonts::labels::Labels;

pub const FONTS: Fonts = Fonts { drawn: markup::without_tags, ..Fonts::ANY };
const LABELS: Labels = Labels { text: &Text::Everything, fonts: &FONTS, titles_from: None };
const LITERALS: Literals = Literals { labels: &[], patcher: None };

pub static GAME: Game = Game {
    name: "unity",
    title: "The Lighthouse Keeper",
    steam_app: 0,
    data_folders: &["Lighthouse_Data"],
    text_file: "",
    patched_folders: &[],
    has_bitmap_font: false,
    tags: markup::tags,
    parts: &[&Text::Everything, &LITERALS, &FONTS, &Pictures { with_words: &[] }, &LABELS],
    sample: sample::files,
    fragments: None,
};
