//! The Good Life. Unity 2020.1, IL2CPP.

pub mod loc;
mod sample;
pub mod sample_fonts;
mod text;

use std::sync::LazyLock;

use regex::Regex;
use sova_engine::Game;
use sova_engine::pictures::Pictures;
use sova_engine::text::Text;
use sova_fonts::Fonts;
use sova_fonts::labels::Labels;
use sova_model::{Role, Tag, replace_tags};

/// The language file that a translation replaces.
pub const ENGLISH: &str = "loc/English";

pub const FONT_BUNDLE: &str = "c0718fc478f6943d";

/// The font that draws the English text, and so the translation.
pub const MAIN_FONT: &str = "ChiaroStd-B";

pub const FONTS: Fonts = Fonts {
    home: Some(FONT_BUNDLE),
    known: &[MAIN_FONT],
    baked: true,
    never_stock: "ЄєІіЇїҐґ’",
    drawn: |text| replace_tags(text, &tags(text), |_| ""),
    ..Fonts::ANY
};

const LABEL_TEXT: Text = Text::Labels { classes: &["BufferedText"], shown: &["Now Loading…", "PRESS ANY KEY"] };
const LABELS: Labels = Labels { text: &LABEL_TEXT, fonts: &FONTS, titles_from: None };

const MARKUP: &str = concat!(
    r#"\[c="[^"\]]*"\]|\[/c\]"#,
    r"|\[/?(b|i|f[1-5]|randx|randy|hop|distort|stretch|fade|wavex|blink)\]",
    r#"|\[(shop|fragrance|control)="[^"\]]*" ?/\]"#,
    r"|\[Job\]|\\control\{[^{}]*\}|\{[0-9]+([,:][^{}]*)?\}",
);

pub static GAME: Game = Game {
    name: "goodlife",
    title: "The Good Life",
    steam_app: 1_452_500,
    data_folders: &["StandaloneWindows64_Data/StreamingAssets"],
    text_file: ENGLISH,
    patched_folders: &["", "loc"],
    has_bitmap_font: true,
    tags,
    parts: &[&text::Text, &FONTS, &Pictures { with_words: &[] }, &LABEL_TEXT, &LABELS],
    sample: sample::files,
    fragments: None,
};

fn tags(text: &str) -> Vec<Tag<'_>> {
    static TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new(MARKUP).expect("a valid pattern"));
    if memchr::memchr2(b'[', b'{', text.as_bytes()).is_none() {
        return Vec::new();
    }
    TAG.find_iter(text)
        .map(|found| match found.as_str() {
            "[Job]" => Tag::whole(found, Role::Job),
            tag if tag.starts_with('[') => Tag::bracketed(found, Role::Placeholder),
            _ => Tag::whole(found, Role::Placeholder),
        })
        .collect()
}
