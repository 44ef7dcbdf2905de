//! New scripts, for the sample game and for tests.

use super::{MAGIC, RECORD, RECORDS_AT, Run, packed, set_word};

/// A message to compose.
#[derive(Clone, Debug, Default)]
pub struct Said<'a> {
    pub runs: Vec<Run<'a>>,
    pub speaker: i8,
    /// Which of the voice keys it has.
    pub voice: Option<usize>,
}

/// A script whose messages have one run each.
pub fn compose(base: u32, texts: &[&str], unused: &[&str], voices: &[&str], late_table: bool) -> Vec<u8> {
    let messages: Vec<_> = texts.iter().map(|text| Said { runs: vec![Run::plain(text)], ..Said::default() }).collect();
    compose_runs(base, &messages, unused, voices, late_table)
}

/// Runs with equal texts share a string, and `unused` strings have no run.
pub fn compose_runs(base: u32, messages: &[Said], unused: &[&str], voices: &[&str], late_table: bool) -> Vec<u8> {
    let (mut out, mut texts, mut runs) = (MAGIC.to_vec(), Vec::<&str>::new(), Vec::new());
    out.resize(RECORDS_AT, 0);
    for message in messages {
        let mut record = [0; RECORD];
        set_word(&mut record, 4, runs.len());
        set_word(&mut record, 8, message.runs.len());
        set_word(&mut record, 0x0C, message.voice.unwrap_or(usize::MAX));
        record[0x14] = message.speaker as u8;
        out.extend(record);
        for run in &message.runs {
            runs.push(run.stored(texts.iter().position(|known| *known == run.string).unwrap_or_else(|| {
                texts.push(run.string);
                texts.len() - 1
            })));
        }
    }
    texts.extend(unused);
    let counts = [messages.len(), messages.len(), 0, runs.len(), texts.len(), voices.len(), base as usize];
    (0x20..).step_by(4).zip(counts).for_each(|(field, value)| set_word(&mut out, field, value));

    let enums = (0..messages.len() as u32).flat_map(u32::to_le_bytes).collect();
    let ((table1, blob1), (table2, blob2)) = (packed(&texts), packed(voices));
    // Each part: the header field that points at it, its bytes, and what its length is padded to.
    let mut parts = vec![(0x04, enums, 16), (0x08, Vec::new(), 1), (0x0C, runs.concat(), 16), (0x10, table1, 16)];
    parts.extend(if late_table {
        [(0x14, blob1, 4), (0x18, table2, 4)]
    } else {
        [(0x18, table2, 16), (0x14, blob1, 16)]
    });
    parts.push((0x1C, blob2, 1));
    for (field, bytes, padding) in parts {
        let start = out.len();
        set_word(&mut out, field, start);
        out.extend(&bytes);
        out.resize(start + bytes.len().next_multiple_of(padding), 0);
    }
    out
}
