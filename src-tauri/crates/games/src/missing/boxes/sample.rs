//! The sample game's boxes: one for each message of its phone chat, with English in slot 1.

use sova_glyphs::Face;

use super::measure::Ruler;
use super::table;
use crate::missing::sample::SCENES;

const CHAT: u32 = 601;

/// The shipped font on a larger em, so that its letters are on average half an em wide, as in the game's phone font.
pub fn phone_font() -> Face {
    const UNITS_PER_EM_AT: usize = 18;

    let mut file = Face::shipped().bytes().to_vec();
    // After a 12-byte header, each table is listed with its tag, checksum, offset and length.
    let head = file[12..].as_chunks::<16>().0.iter().find(|table| table.starts_with(b"head")).expect("a whole font");
    let at = u32::from_be_bytes(head.as_chunks().0[2]) as usize + UNITS_PER_EM_AT;
    let units = u16::from_be_bytes([file[at], file[at + 1]]);
    file[at..at + 2].copy_from_slice(&(units / 8 * 9).to_be_bytes());
    Face::new(file).expect("a whole font")
}

pub fn object() -> Vec<u8> {
    let ruler = Ruler::new(Some(phone_font()));
    let rows = SCENES.iter().filter(|scene| scene.base == CHAT).flat_map(|scene| scene.rows);
    let sized = |(msg_enum, (english, japanese)): (u32, &(&str, &str))| {
        // Japanese has no spaces to wrap at. Slots 2 and 3 stand for languages that run shorter.
        let clauses = japanese.replace('。', "。 ").replace('、', "、 ");
        let texts = [clauses.trim_end(), english, &english[english.len() / 3..], &english[english.len() / 2..]];
        (msg_enum, texts.map(|text| ruler.bubble(msg_enum, text).size))
    };
    table::compose(&(CHAT * 10_000..).zip(rows).map(sized).collect::<Vec<_>>())
}
