//! A file on its way in: its size limits, and the one place where its bytes become text.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use sova_model::files::shown;
use sova_model::words::Worded;
use sova_model::{FileContext, MAX_LINES, Message};

use crate::error::Result;
use crate::{ExchangeError, count};

pub const MAX_BYTES: u64 = 256 << 20;

pub struct Input {
    pub file: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn open(path: &Path) -> sova_model::Result<Self> {
        let mut input = Self { file: shown(path), bytes: Vec::new() };
        let file = File::open(path).in_file(path)?;
        input.check_size(file.metadata().in_file(path)?.len())?;
        file.take(MAX_BYTES + 1).read_to_end(&mut input.bytes).in_file(path)?;
        input.check_size(input.bytes.len() as u64)?;
        if input.bytes.is_empty() {
            return Err(ExchangeError::ImportEmpty { file: input.file }.into());
        }
        Ok(input)
    }

    /// The encoding that a file declares.
    pub fn encoding(&self, label: Option<&str>) -> Result<&'static Encoding> {
        let label = label.unwrap_or("utf-8").to_ascii_lowercase();
        let known = match label.as_str() {
            "ascii" | "us-ascii" => "utf-8",
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "cp874" => "windows-874",
            label => label,
        };
        // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
        let encoding = Encoding::for_label_no_replacement(known.as_bytes()).map(Encoding::output_encoding);
        encoding.ok_or_else(|| ExchangeError::UnknownCharset { file: self.file.clone(), charset: label.clone() })
    }

    /// UTF-8, or whatever a byte order mark announces.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        self.text_in(UTF_8).map_err(|error| match error {
            ExchangeError::NotInCharset { file, .. } => ExchangeError::NotUnicode { file },
            error => error,
        })
    }

    /// A byte order mark overrules the encoding.
    pub fn text_in(&self, encoding: &'static Encoding) -> Result<Cow<'_, str>> {
        let (text, used, malformed) = encoding.decode(&self.bytes);
        // UTF-16 without its mark can pass as UTF-8, with a NUL in every other place.
        if malformed || text.bytes().take(2).any(|byte| byte == 0) {
            return Err(ExchangeError::NotInCharset { file: self.file.clone(), charset: used.name().into() });
        }
        let mut markers = memchr::memmem::find_iter(text.as_bytes(), "<<<<<<< ");
        match markers.find(|&at| at == 0 || text[..at].ends_with('\n')) {
            Some(at) if text[at..].contains("\n>>>>>>> ") => {
                Err(ExchangeError::GitConflict { file: self.file.clone(), line: line_at(&text, at) })
            }
            _ => Ok(text),
        }
    }

    pub fn check_size(&self, bytes: u64) -> Result<()> {
        if bytes > MAX_BYTES {
            return Err(ExchangeError::ImportTooLarge { file: self.file.clone(), mebibytes: (MAX_BYTES >> 20) as u32 });
        }
        Ok(())
    }

    /// Adds to a list of rows, unless it is full.
    pub fn push<T>(&self, rows: &mut Vec<T>, row: T) -> Result<()> {
        if rows.len() >= MAX_LINES {
            return Err(ExchangeError::ImportTooLong { file: self.file.clone(), limit: count(MAX_LINES) });
        }
        rows.push(row);
        Ok(())
    }

    pub fn malformed(&self, line: u32, reason: impl Worded) -> ExchangeError {
        ExchangeError::ImportMalformed { file: self.file.clone(), line, reason: Message::new(reason) }
    }
}

/// The number, from 1, of the line that holds a byte offset.
fn line_at(text: &str, offset: usize) -> u32 {
    count(memchr::memchr_iter(b'\n', &text.as_bytes()[..offset.min(text.len())]).count() + 1)
}
