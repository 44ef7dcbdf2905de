//! The table that maps characters to glyphs.

use std::collections::BTreeMap;

use super::{long, word};

/// A platform and an encoding.
type Place = (u16, u16);

/// Writes `map` for Unicode, and keeps what the `old` table has for anything else.
pub(crate) fn write(map: &BTreeMap<u32, u16>, old: Option<&[u8]>) -> Vec<u8> {
    let pairs: Vec<(u32, u16)> = map.iter().map(|(&code, &id)| (code, id)).collect();
    let mut subtables: Vec<(Vec<Place>, Vec<u8>)> = old.and_then(others).unwrap_or_default();
    let basic = basic(&pairs[..pairs.partition_point(|&(code, _)| code < 0xFFFF)]);
    if basic.is_none() || pairs.last().is_some_and(|&(code, _)| code > 0xFFFF) {
        subtables.push((vec![(0, 4), (3, 10)], full(&pairs)));
    }
    subtables.extend(basic.map(|basic| (vec![(0, 3), (3, 1)], basic)));

    let count: usize = subtables.iter().map(|(places, _)| places.len()).sum();
    let (mut offsets, mut body) = (BTreeMap::new(), Vec::new());
    for (places, subtable) in subtables {
        offsets.extend(places.into_iter().map(|place| (place, (4 + 8 * count + body.len()) as u32)));
        body.extend(subtable);
    }
    let mut table = words([0, count as u16]);
    for ((platform, encoding), offset) in offsets {
        table.extend(words([platform, encoding]));
        table.extend(offset.to_be_bytes());
    }
    [table, body].concat()
}

fn words(words: impl IntoIterator<Item = u16>) -> Vec<u8> {
    words.into_iter().flat_map(u16::to_be_bytes).collect()
}

/// Variation sequences, and the Macintosh's encoding.
fn others(cmap: &[u8]) -> Option<Vec<(Vec<Place>, Vec<u8>)>> {
    let mut kept = BTreeMap::new();
    for at in (0..word(cmap, 2)?).map(|index| 4 + 8 * usize::from(index)) {
        let (place, subtable) = ((word(cmap, at)?, word(cmap, at + 2)?), cmap.get(long(cmap, at + 4)?..)?);
        match (place, word(subtable, 0)?) {
            ((0, 5), 14) => kept.insert(place, subtable.get(..long(subtable, 2)?)?),
            ((1, 0), 0 | 6) => kept.insert(place, subtable.get(..word(subtable, 2)?.into())?),
            _ => None,
        };
    }
    Some(kept.into_iter().map(|(place, subtable)| (vec![place], subtable.to_vec())).collect())
}

fn runs(pairs: &[(u32, u16)]) -> impl Iterator<Item = &[(u32, u16)]> {
    pairs.chunk_by(|a, b| a.0 + 1 == b.0 && a.1.checked_add(1) == Some(b.1))
}

/// Format 4. `None` if it would pass its limit of 64 KiB.
fn basic(pairs: &[(u32, u16)]) -> Option<Vec<u8>> {
    let runs: Vec<_> = runs(pairs).chain([&[(0xFFFF, 0)][..]]).collect();
    let length = u16::try_from(16 + 8 * runs.len()).ok()?;
    let (count, power) = (runs.len() as u16, runs.len().ilog2() as u16);
    let head = [4, length, 0, 2 * count, 2 << power, power, 2 * count - (2 << power)];
    let ends = runs.iter().map(|run| run[run.len() - 1].0 as u16);
    let starts = runs.iter().map(|run| run[0].0 as u16);
    let deltas = runs.iter().map(|run| run[0].1.wrapping_sub(run[0].0 as u16));
    Some(words(head.into_iter().chain(ends).chain([0]).chain(starts).chain(deltas).chain(runs.iter().map(|_| 0))))
}

/// Format 12.
fn full(pairs: &[(u32, u16)]) -> Vec<u8> {
    let groups: Vec<[u32; 3]> = runs(pairs).map(|run| [run[0].0, run[run.len() - 1].0, run[0].1.into()]).collect();
    let head = [12 << 16, 16 + 12 * groups.len() as u32, 0, groups.len() as u32];
    head.into_iter().chain(groups.into_iter().flatten()).flat_map(u32::to_be_bytes).collect()
}
