//! THE MISSING: J.J. Macfield and the Island of Memories. Unity 2017.2, Mono.

pub mod boxes;
pub mod dialog_fix;
pub mod fragments;
pub mod messages;
pub mod msg;
mod sample;
mod sample_assets;

use std::sync::LazyLock;

use regex::Regex;
use sova_engine::Game;
use sova_engine::literals::{Label, Literals};
use sova_engine::pictures::Pictures;
use sova_engine::text::Text;
use sova_fonts::Fonts;
use sova_fonts::labels::Labels;
use sova_model::{Role, Tag};

/// Holds the messages, the boxes, the fonts and most of the pictures.
pub const RESOURCES: &str = "resources.assets";

pub const SUBTITLES: &str = "TT_NewCinemaB-D";
pub const PHONE: &str = "mplus-1m-regular";

/// A message with a box is a chat bubble on the phone.
pub const FONTS: Fonts = Fonts {
    home: Some(RESOURCES),
    known: &[SUBTITLES, PHONE],
    in_second: |facts| {
        boxes::stock_table(facts).iter().flat_map(|table| table.entries()).map(|it| it.msg_enum).collect()
    },
    ..Fonts::ANY
};

/// From the published modding notes.
const PICTURES: Pictures = Pictures {
    with_words: &["load", "save", "window", "photo_06", "new_01", "NPC05_signboard_al", "OBJ_Graffiti_01", "stamp*"],
};

const LITERALS: Literals = Literals {
    labels: &[
        ("TheMISSING.GameMainData.OptionData::.cctor", OPTION_DATA),
        ("TheMISSING.Menu.Option.OptionBasis::AdaptVibration", OPTION_SWITCH),
        ("TheMISSING.Menu.Option.OptionBasis::AdaptAntiAliasing", OPTION_SWITCH),
        ("TheMISSING.Menu.Option.OptionBasis::AdaptFullScreen", OPTION_SWITCH),
        ("TheMISSING.Menu.Title.OptionBasis::AdaptVibration", TITLE_SWITCH),
        ("TheMISSING.Menu.Title.OptionBasis::AdaptFullScreen", TITLE_SWITCH),
    ],
    patcher: Some(&dialog_fix::Fix),
};
const OPTION_DATA: &[Label] = &[
    (0x08, "Fantastic", "Фантастична"),
    (0x10, "Beautiful", "Прекрасна"),
    (0x18, "Good", "Гарна"),
    (0x20, "Simple", "Проста"),
    (0x28, "Fastest", "Швидка"),
    (0x30, "Fastest+", "Найшвидша"),
    (0xA8, "English", "Українська"),
];
const OPTION_SWITCH: &[Label] = &[(0x37, "ON", "УВІМК."), (0x41, "OFF", "ВИМК.")];
const TITLE_SWITCH: &[Label] = &[(0x33, "ON", "УВІМК."), (0x3D, "OFF", "ВИМК.")];

const LABEL_TEXT: Text = Text::Labels { classes: &["Text", "TextEx"], shown: &["YES", "NO"] };
/// The size of its menu titles is that from which the older toolkit offers to fit a label.
const LABELS: Labels = Labels { text: &LABEL_TEXT, fonts: &FONTS, titles_from: Some(40.0) };

pub static GAME: Game = Game {
    name: "missing",
    title: "THE MISSING",
    steam_app: 842_910,
    data_folders: &["TheMISSING_Data", "TheMISSING_Demo_Data"],
    text_file: RESOURCES,
    patched_folders: &["", "Managed"],
    has_bitmap_font: false,
    tags,
    parts: &[&messages::Messages, &boxes::Boxes, &LITERALS, &dialog_fix::Fix, &FONTS, &PICTURES, &LABEL_TEXT, &LABELS],
    sample: sample::files,
    fragments: Some(fragments::of),
};

fn tags(text: &str) -> Vec<Tag<'_>> {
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
