//! Strings in bytes that no layout describes: at a multiple of four, a count, that much text, and zeros as padding.

use std::ops::Range;

/// A single letter is too often a `true` with a small number after it.
const SHORTEST: usize = 2;
/// A count below this has a zero byte, which no text has. So checking one candidate never reads past the next.
const LONGEST: usize = (1 << 24) - 1;

/// Each string from `start` on, with the range of its count, bytes and padding.
pub(super) fn strings(bytes: &[u8], start: usize) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut next = start.next_multiple_of(4);
    std::iter::from_fn(move || {
        loop {
            let at = next;
            let (count, rest) = bytes.get(at..)?.split_first_chunk()?;
            next += 4;
            let length = u32::from_le_bytes(*count) as usize;
            if (SHORTEST..=LONGEST).contains(&length)
                && let Some(padded) = rest.get(..length.next_multiple_of(4))
                && let Some(text) = text(padded, length)
            {
                next += padded.len();
                return Some((at..next, text));
            }
        }
    })
}

fn text(padded: &[u8], length: usize) -> Option<&str> {
    let (text, padding) = padded.split_at(length);
    if text.contains(&0) || padding.iter().any(|&byte| byte != 0) || is_float(text) {
        return None;
    }
    // Some games mark pauses and colours with control codes, but short runs of them are numbers.
    let controls = text.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    if controls > length / 8 { None } else { str::from_utf8(text).ok() }
}

/// Tenths such as 0.7 and 0.9 are stored as `333?` and `fff?`, and often follow a setting whose value is 4.
fn is_float(text: &[u8]) -> bool {
    matches!(text, [b'3', b'3', _, b'='..=b'F'] | [b'f', b'f', _, b'='..=b'F'])
}
