//! THE MISSING: J.J. Macfield and the Island of Memories. Unity 2017.2, Mono.

pub mod assembly;
pub mod assets;
pub mod boxes;
pub mod fonts;
pub mod fragments;
pub mod labels;
pub mod messages;
pub mod msg;
pub mod pictures;
mod sample;
mod sample_assets;

use std::sync::LazyLock;

use regex::Regex;
use sova_engine::{Game, Part};
use sova_model::{Result, Role, Tag};

/// Holds the messages, the boxes, the fonts and most of the pictures.
pub const RESOURCES: &str = "resources.assets";

pub struct Missing;

impl Game for Missing {
    fn name(&self) -> &'static str {
        "missing"
    }

    fn title(&self) -> &'static str {
        "THE MISSING"
    }

    fn steam_app(&self) -> u32 {
        842_910
    }

    fn data_folders(&self) -> &'static [&'static str] {
        &["TheMISSING_Data", "TheMISSING_Demo_Data"]
    }

    fn text_file(&self) -> &'static str {
        RESOURCES
    }

    fn patched_folders(&self) -> &'static [&'static str] {
        &["", "Managed"]
    }

    fn has_bitmap_font(&self) -> bool {
        false
    }

    fn tags<'a>(&self, text: &'a str) -> Vec<Tag<'a>> {
        static TAG: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"</?[a-z][^<>]*>|\{[0-9]+([,:][^{}]*)?\}").expect("a valid pattern"));
        if memchr::memchr2(b'<', b'{', text.as_bytes()).is_none() {
            return Vec::new();
        }
        TAG.find_iter(text)
            .map(|found| match found.as_str().as_bytes()[0] {
                b'<' => Tag::bracketed(found, Role::Single),
                _ => Tag::whole(found, Role::Placeholder),
            })
            .collect()
    }

    fn parts(&self) -> &'static [&'static dyn Part] {
        &[&messages::Messages, &boxes::Boxes, &assembly::Code, &fonts::Fonts, &pictures::Pictures, &labels::Labels]
    }

    fn sample(&self) -> Result<Vec<(&'static str, Vec<u8>)>> {
        sample::files()
    }
}
