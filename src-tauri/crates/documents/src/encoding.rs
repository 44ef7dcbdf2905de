//! Bytes to text, in such a way that the text turns back into the same bytes.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, MAX_SIZE, Result, xml};

/// How much of a file is looked at to tell text from binary data, and one legacy encoding from another.
const SAMPLE: usize = 64 << 10;

/// A byte order mark stays in the text as its first character.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// `None` for binary data.
    pub fn decode(bytes: &[u8]) -> Result<Option<(String, Self)>> {
        let sample = &bytes[..bytes.len().min(SAMPLE)];
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let unicode = marked.or_else(|| unmarked_utf16(sample));
        if is_binary(&unicode.unwrap_or(UTF_8).decode_without_bom_handling(sample).0) {
            return Ok(None);
        }
        if bytes.len() > MAX_SIZE {
            return Err(Error::TooLarge { size: bytes.len() });
        }
        let encoding = unicode.unwrap_or(UTF_8);
        if let Some(text) = encoding.decode_without_bom_handling_and_without_replacement(bytes) {
            return Ok(Some((text.into_owned(), Self(encoding))));
        }
        if marked.is_some() {
            let text = encoding.decode_without_bom_handling(bytes).0;
            return Err(Error::malformed(&*text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0)));
        }
        Ok(if unicode.is_none() { legacy(bytes, sample) } else { None })
    }

    pub fn is_legacy(self) -> bool {
        ![UTF_8, UTF_16LE, UTF_16BE].contains(&self.0)
    }

    pub fn encode(self, text: String) -> Result<Vec<u8>> {
        if self.0 == UTF_8 {
            return Ok(text.into_bytes());
        }
        if !self.is_legacy() {
            let unit = if self.0 == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return Ok(text.encode_utf16().flat_map(unit).collect());
        }
        let (bytes, _, lossy) = self.0.encode(&text);
        let lacks = |letter: &char| self.0.encode(letter.encode_utf8(&mut [0; 4])).2;
        match lossy.then(|| text.chars().find(lacks)).flatten() {
            Some(letter) => Err(Error::Unencodable { letter, encoding: self.0.name() }),
            None => Ok(bytes.into_owned()),
        }
    }
}

/// UTF-16 in a Latin script has a zero in every other byte.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let mostly_zero = |first: usize| {
        let units = sample.chunks_exact(2).take(256);
        units.len() >= 4 && units.len() < 2 * units.filter(|unit| unit[first] == 0 && unit[1 - first] != 0).count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|it| mostly_zero(it.0)).map(|it| it.1)
}

fn is_binary(sample: &str) -> bool {
    let is_control = |byte: u8| byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1a | 0x1b);
    sample.trim_end_matches('\0').bytes().any(is_control)
}

/// The first of the declared, the likeliest and the Western encoding that gives the same bytes back.
fn legacy(bytes: &[u8], sample: &[u8]) -> Option<(String, Encoding)> {
    let declared = xml::declared_encoding(&String::from_utf8_lossy(sample))
        .and_then(|label| encoding_rs::Encoding::for_label(label.as_bytes()));
    let foreign = &bytes[encoding_rs::Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&foreign[..foreign.len().min(SAMPLE)], foreign.len() <= SAMPLE);
    declared.into_iter().chain([detector.guess(None, Utf8Detection::Deny), WINDOWS_1252]).find_map(|encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        let is_exact = encoding.encode(&text).0 == bytes;
        is_exact.then(|| (text.into_owned(), Encoding(encoding)))
    })
}
