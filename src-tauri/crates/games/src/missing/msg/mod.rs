//! The `MSG.` script in a message TextAsset: its layout and its reader.
//!
//! | Offset | Field |
//! |---|---|
//! | 0x04, 0x24 | offset and length of the enum table: an `i32` record number for each msgEnum from `base * 10000` |
//! | 0x08 | offset of the branch tree, which is passed through |
//! | 0x0C, 0x2C | offset and number of the [runs](Run) |
//! | 0x10, 0x14, 0x30 | offset table, strings and count of section 1, the text |
//! | 0x18, 0x1C, 0x34 | the same for section 2, the voice keys |
//! | 0x38 | the base |
//! | 0x40 | 48-byte records: +4 first run, +8 number of runs, +0x0C voice key, +0x14 speaker, +0x17 emotion |

mod compose;
mod runs;
mod write;

use std::ops::Range;

pub use compose::{Said, compose, compose_runs};
pub use runs::{Run, command, flag, spoken};
use sova_unity::Cursor;

const MAGIC: &[u8] = b"MSG.";
const OFFSET_FIELDS: Range<usize> = 0x04..0x20;
const RECORDS_AT: usize = 0x40;
const RECORD: usize = 48;
const RUN: usize = 16;
/// How many msgEnums a base has.
const ENUMS: u32 = 10_000;

#[derive(Debug, serde::Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum MsgError {
    NotMsg,
    MsgShort {
        table: &'static str,
        declared: usize,
        held: usize,
    },
    MsgOverlap,
    StringOutOfPlace {
        number: usize,
    },
    StringUnterminated {
        number: usize,
    },
    StringNotUtf8 {
        number: usize,
    },
    RunOutside {
        number: usize,
    },
    MessageOutside {
        number: usize,
    },
    MsgInflated,
    MsgUnstorable,
    NoScripts,
    NameTaken,
    SharesText {
        other: String,
    },
    OtherLines,
    #[serde(untagged)]
    Truncated(sova_unity::Error),
}

sova_model::messages!(MsgError);

impl From<sova_unity::Error> for MsgError {
    fn from(error: sova_unity::Error) -> Self {
        Self::Truncated(error)
    }
}

struct Section {
    /// Which of [`Script::strings`] are here.
    strings: Range<usize>,
    table: usize,
    /// The strings' bytes, without the padding after them.
    blob: Range<usize>,
}

/// What the game shows for one msgEnum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub msg_enum: u32,
    pub speaker: i8,
    pub emotion: i8,
    /// Which of [`Script::strings`] is its voice key.
    pub voice: Option<usize>,
    /// Which of [`Script::runs`] it is made of.
    pub runs: Range<usize>,
    /// Where its record is. Two enums can name one.
    record: usize,
}

/// Something in a script that can be translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// One of [`Script::messages`].
    Message(usize),
    /// One of [`Script::strings`] that no run uses.
    Loose(usize),
}

pub struct Script<'a> {
    bytes: &'a [u8],
    runs_at: usize,
    sections: [Section; 2],
    pub base: u32,
    /// In the order of their enums.
    pub messages: Vec<Message>,
    /// Each with the index of its string.
    pub runs: Vec<(usize, Run<'a>)>,
    /// Section 1, then section 2.
    pub strings: Vec<&'a str>,
}

impl<'a> Script<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, MsgError> {
        if !bytes.starts_with(MAGIC) {
            return Err(MsgError::NotMsg);
        }
        let field = |at: usize| word(bytes, at);
        let enums = table(bytes, "messages", field(0x04)?, field(0x24)?, 4)?;
        let runs = table(bytes, "runs", field(0x0C)?, field(0x2C)?, RUN)?;
        let mut strings = Vec::new();
        let sections = [
            section(bytes, field(0x10)?, field(0x14)?, field(0x30)?, &mut strings)?,
            section(bytes, field(0x18)?, field(0x1C)?, field(0x34)?, &mut strings)?,
        ];
        let run = |(number, stored): (usize, &[u8; RUN])| {
            Run::read(stored, &strings[sections[0].strings.clone()]).ok_or(MsgError::RunOutside { number })
        };
        let read = bytes.get(runs.clone()).unwrap_or_default().as_chunks().0.iter().enumerate().map(run);
        let (runs_read, base) = (read.collect::<Result<_, _>>()?, field(0x38)? as u32);
        let mut script =
            Self { bytes, runs_at: runs.start, sections, base, messages: vec![], runs: runs_read, strings };
        for (number, at) in enums.clone().step_by(4).enumerate() {
            // A negative number leaves its enum without a message.
            if field(at)? <= i32::MAX as usize {
                let message = script.message(number, field(at)?)?;
                script.messages.push(message.ok_or(MsgError::MessageOutside { number })?);
            }
        }
        script.check_layout([enums, runs])?;
        script.check_size()?;
        Ok(script)
    }

    fn message(&self, number: usize, record: usize) -> Result<Option<Message>, MsgError> {
        let record = RECORDS_AT + RECORD * record;
        let Some(fields) = self.bytes.get(record..record + RECORD) else { return Ok(None) };
        let (first, count, voice) = (word(fields, 4)?, word(fields, 8)?, word(fields, 0x0C)?);
        let msg_enum = self.numbered(number).filter(|_| number < ENUMS as usize && first + count <= self.runs.len());
        Ok(msg_enum.map(|msg_enum| Message {
            msg_enum,
            speaker: fields[0x14] as i8,
            emotion: fields[0x17] as i8,
            voice: self.sections[1].strings.clone().nth(voice),
            runs: first..first + count,
            record,
        }))
    }

    fn check_layout(&self, tables: [Range<usize>; 2]) -> Result<(), MsgError> {
        let records = self.messages.iter().map(|it| it.record + RECORD).max().unwrap_or(RECORDS_AT);
        let sections = self.sections.iter().flat_map(|it| [it.table..it.table + 4 * it.strings.len(), it.blob.clone()]);
        let mut regions: Vec<_> = tables.into_iter().chain(sections).chain(Some(0..records)).collect();
        regions.retain(|region| !region.is_empty());
        regions.sort_by_key(|region| region.start);
        // An offset into the middle of a part has no place once that part's length changes.
        for at in OFFSET_FIELDS.step_by(4) {
            let offset = word(self.bytes, at)?;
            if regions[1..].iter().any(|region| region.start < offset && offset < region.end) {
                return Err(MsgError::MsgOverlap);
            }
        }
        if regions.windows(2).any(|pair| pair[0].end > pair[1].start) { Err(MsgError::MsgOverlap) } else { Ok(()) }
    }

    /// Messages can share runs and runs can share strings, so a small script could spell out gigabytes.
    fn check_size(&self) -> Result<(), MsgError> {
        let mut left = (1 << 20) + 64 * self.bytes.len();
        for (_, run) in self.messages.iter().flat_map(|message| &self.runs[message.runs.clone()]) {
            left = left.checked_sub(RUN + run.string.len()).ok_or(MsgError::MsgInflated)?;
        }
        Ok(())
    }

    /// `base * 10000 + number`: the enum of a message, and what the older toolkit calls a run.
    pub fn numbered(&self, number: usize) -> Option<u32> {
        self.base.checked_mul(ENUMS)?.checked_add(u32::try_from(number).ok()?)
    }

    /// The messages, then the strings that no run uses, the voice keys last.
    pub fn items(&self) -> Vec<Item> {
        let mut used = vec![false; self.strings.len()];
        self.runs.iter().for_each(|(string, _)| used[*string] = true);
        let loose = (0..used.len()).filter(|string| !used[*string]).map(Item::Loose);
        (0..self.messages.len()).map(Item::Message).chain(loose).collect()
    }

    /// The runs of an item, which a loose string has none of.
    pub fn runs_of(&self, item: Item) -> &[(usize, Run<'a>)] {
        match item {
            Item::Message(at) => &self.runs[self.messages[at].runs.clone()],
            Item::Loose(_) => &[],
        }
    }

    /// The strings that an item is made of, in order.
    pub fn strings_of(&self, item: Item) -> Vec<usize> {
        match item {
            Item::Message(_) => self.runs_of(item).iter().map(|(string, _)| *string).collect(),
            Item::Loose(string) => vec![string],
        }
    }

    pub fn text(&self, item: Item) -> String {
        self.text_with(item, |_| None)
    }

    /// What an item would read as, were some of the script's strings `replaced` and its runs left as they are.
    pub fn text_with<'b>(&self, item: Item, replaced: impl Fn(usize) -> Option<&'b str>) -> String {
        let run = |(string, run): &(usize, Run<'a>)| replaced(*string).map_or(*run, |text| run.holding(text));
        match item {
            Item::Message(_) => spoken(self.runs_of(item).iter().map(run)),
            Item::Loose(string) => replaced(string).map_or_else(|| self.strings[string].to_owned(), str::to_owned),
        }
    }

    /// Where an item is stored, which is the same for enums that name one record.
    pub fn place(&self, item: Item) -> usize {
        match item {
            Item::Message(at) => self.messages[at].record,
            Item::Loose(string) => self.offset_of(string),
        }
    }

    pub fn unknown_commands(&self) -> usize {
        self.runs.iter().filter(|(_, run)| !run.is_understood()).count()
    }

    /// How many of [`Self::strings`] are in section 1.
    pub fn text_count(&self) -> usize {
        self.sections[0].strings.len()
    }

    /// Whether section 2's offset table lies after the text of section 1, rather than before it.
    pub fn has_late_table(&self) -> bool {
        self.sections[1].table > self.sections[0].blob.start
    }

    /// Where a string starts in the script.
    pub fn offset_of(&self, index: usize) -> usize {
        self.strings[index].as_ptr().addr() - self.bytes.as_ptr().addr()
    }
}

fn word(bytes: &[u8], at: usize) -> Result<usize, MsgError> {
    Ok(Cursor::at(bytes, at).u32()? as usize)
}

fn set_word(bytes: &mut [u8], at: usize, value: usize) {
    bytes[at..at + 4].copy_from_slice(&(value as u32).to_le_bytes());
}

/// The first offset in the header at or past `at`, or the script's end.
fn part_end(bytes: &[u8], at: usize) -> Result<usize, MsgError> {
    OFFSET_FIELDS.step_by(4).try_fold(bytes.len(), |end, field| {
        let offset = word(bytes, field)?;
        Ok(if offset >= at { end.min(offset) } else { end })
    })
}

/// A table's bytes, which must end before the next part of the script starts.
fn table(bytes: &[u8], what: &'static str, at: usize, count: usize, each: usize) -> Result<Range<usize>, MsgError> {
    let held = part_end(bytes, at + 1)?.saturating_sub(at) / each;
    if count > held {
        return Err(MsgError::MsgShort { table: what, declared: count, held });
    }
    Ok(at..at + count * each)
}

fn section<'a>(
    bytes: &'a [u8],
    table_at: usize,
    blob_at: usize,
    count: usize,
    strings: &mut Vec<&'a str>,
) -> Result<Section, MsgError> {
    let (first, mut end) = (strings.len(), blob_at);
    for at in table(bytes, "strings", table_at, count, 4)?.step_by(4) {
        let index = strings.len();
        if blob_at + word(bytes, at)? != end {
            return Err(MsgError::StringOutOfPlace { number: index });
        }
        let rest = bytes.get(end..).unwrap_or_default();
        let text = &rest[..memchr::memchr(0, rest).ok_or(MsgError::StringUnterminated { number: index })?];
        strings.push(str::from_utf8(text).map_err(|_| MsgError::StringNotUtf8 { number: index })?);
        end += text.len() + 1;
    }
    Ok(Section { strings: first..strings.len(), table: table_at, blob: blob_at..end })
}

/// The offset table and the blob of a section.
fn packed(strings: &[&str]) -> (Vec<u8>, Vec<u8>) {
    let (mut table, mut blob) = (Vec::new(), Vec::new());
    for text in strings {
        table.extend((blob.len() as u32).to_le_bytes());
        blob.extend(text.bytes().chain([0]));
    }
    (table, blob)
}
