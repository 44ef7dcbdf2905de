//! PostScript outlines. Every offset in a CFF table counts from its start, so the table is taken apart and laid out again.

use std::collections::BTreeMap;

use kurbo::{PathEl, Point, QuadBez};

use super::{NewGlyph, name_of, word};

const CHARSET: u16 = 15;
const ENCODING: u16 = 16;
const CHAR_STRINGS: u16 = 17;
const PRIVATE: u16 = 18;
const SUBROUTINES: u16 = 19;
const NOMINAL_WIDTH: u16 = 21;
const CID_COUNT: u16 = 0xC22;
const FD_ARRAY: u16 = 0xC24;
const FD_SELECT: u16 = 0xC25;
/// Strings below this number are built into every reader.
const STANDARD_STRINGS: usize = 391;

/// A list of byte strings, and where it ends.
fn index(cff: &[u8], at: usize) -> Option<(Vec<&[u8]>, usize)> {
    let count = usize::from(word(cff, at)?);
    if count == 0 {
        return Some((Vec::new(), at + 2));
    }
    let size = usize::from(*cff.get(at + 2).filter(|size| (1..=4).contains(*size))?);
    let base = at + 2 + (count + 1) * size;
    let offset = |bytes: &[u8]| base + bytes.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
    let offsets: Vec<usize> = cff.get(at + 3..=base)?.chunks(size).map(offset).collect();
    Some((offsets.windows(2).map(|pair| cff.get(pair[0]..pair[1])).collect::<Option<_>>()?, offsets[count]))
}

fn write_index(items: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let mut out = (items.len() as u16).to_be_bytes().to_vec();
    if !items.is_empty() {
        let mut offset = 1u32;
        out.extend([4, 0, 0, 0, 1]);
        for item in items {
            offset += item.as_ref().len() as u32;
            out.extend(offset.to_be_bytes());
        }
        items.iter().for_each(|item| out.extend_from_slice(item.as_ref()));
    }
    out
}

/// Operators in their order, each with the bytes of its operands and their whole numbers.
struct Dict(Vec<(u16, Vec<u8>, Vec<i32>)>);

impl Dict {
    fn read(bytes: &[u8]) -> Option<Self> {
        let (mut entries, mut numbers, mut start, mut at) = (Vec::new(), Vec::new(), 0, 0);
        while let Some(&first) = bytes.get(at) {
            let (rest, lead) = (&bytes[at + 1..], i32::from(first));
            let (number, length) = match first {
                28 => (i32::from(word(rest, 0)? as i16), 3),
                29 => (i32::from_be_bytes(*rest.first_chunk()?), 5),
                30 => (0, rest.iter().position(|digits| digits & 15 == 15)? + 2),
                32..=246 => (lead - 139, 1),
                247..=250 => ((lead - 247) * 256 + i32::from(*rest.first()?) + 108, 2),
                251..=254 => (-(lead - 251) * 256 - i32::from(*rest.first()?) - 108, 2),
                _ => {
                    let (operator, length) = if first == 12 { (word(bytes, at)?, 2) } else { (first.into(), 1) };
                    entries.push((operator, bytes[start..at].to_vec(), std::mem::take(&mut numbers)));
                    (start, at) = (at + length, at + length);
                    continue;
                }
            };
            numbers.push(number);
            at += length;
        }
        Some(Self(entries))
    }

    fn get(&self, operator: u16, operand: usize) -> Option<i32> {
        self.0.iter().find(|entry| entry.0 == operator)?.2.get(operand).copied()
    }

    fn offset(&self, operator: u16, operand: usize) -> Option<usize> {
        self.get(operator, operand)?.try_into().ok()
    }

    /// In five bytes each, so that a dictionary's size does not depend on the offsets in it.
    fn set(&mut self, operator: u16, numbers: &[usize]) {
        let bytes = numbers.iter().flat_map(|&number| [29].into_iter().chain((number as u32).to_be_bytes())).collect();
        self.0.retain(|entry| entry.0 != operator);
        self.0.push((operator, bytes, Vec::new()));
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut out = Vec::new();
        for (operator, operands, _) in &self.0 {
            out.extend(operands);
            out.extend(&operator.to_be_bytes()[usize::from(*operator < 256)..]);
        }
        out
    }
}

/// A font's hinting values, followed by its subroutines.
struct Private {
    bytes: Vec<u8>,
    length: usize,
    nominal_width: i32,
}

impl Private {
    fn of(font: &Dict, cff: &[u8]) -> Option<Self> {
        let (length, at) = (font.offset(PRIVATE, 0)?, font.offset(PRIVATE, 1)?);
        let (mut dict, mut subroutines) = (Dict::read(cff.get(at..)?.get(..length)?)?, &[][..]);
        if let Some(start) = dict.offset(SUBROUTINES, 0).map(|offset| at + offset) {
            subroutines = cff.get(start..index(cff, start)?.1)?;
            dict.set(SUBROUTINES, &[0]);
            dict.set(SUBROUTINES, &[dict.to_bytes().len()]);
        }
        let (bytes, nominal_width) = (dict.to_bytes(), dict.get(NOMINAL_WIDTH, 0).unwrap_or(0));
        Some(Self { length: bytes.len(), bytes: [&bytes, subroutines].concat(), nominal_width })
    }
}

/// The name or the CID of each glyph but the first.
fn charset(cff: &[u8], mut at: usize, count: usize) -> Option<Vec<u16>> {
    if at <= 2 {
        return (at == 0).then(|| (1..count as u16).collect());
    }
    let (format, mut names) = (usize::from(*cff.get(at)?), Vec::new());
    while names.len() + 1 < count {
        let more = match format {
            0 => 0,
            1 => u16::from(*cff.get(at + 3)?),
            _ => word(cff, at + 3)?,
        };
        let first = word(cff, at + 1)?;
        names.extend(first..=first.checked_add(more)?);
        at += 2 + format;
    }
    names.truncate(count - 1);
    Some(names)
}

/// Which of a CID font's parts each glyph belongs to.
fn parts(cff: &[u8], at: usize, count: usize) -> Option<Vec<u8>> {
    if *cff.get(at)? == 0 {
        return Some(cff.get(at + 1..at + 1 + count)?.to_vec());
    }
    let mut parts = Vec::new();
    for range in (0..word(cff, at + 1)?).map(|index| at + 3 + 3 * usize::from(index)) {
        parts.resize(word(cff, range + 3)?.into(), *cff.get(range + 2)?);
    }
    parts.resize(count, 0);
    Some(parts)
}

pub(super) fn extend(cff: &[u8], glyphs: &BTreeMap<u16, NewGlyph>) -> Option<Vec<u8>> {
    let names_end = index(cff, usize::from(*cff.get(2)?))?.1;
    let (tops, tops_end) = index(cff, names_end)?;
    let (strings, strings_end) = index(cff, tops_end)?;
    let shared = cff.get(strings_end..index(cff, strings_end)?.1)?;
    let mut top = Dict::read(tops.first().filter(|_| tops.len() == 1)?)?;
    let mut programs = index(cff, top.offset(CHAR_STRINGS, 0)?).filter(|(programs, _)| !programs.is_empty())?.0;
    let mut names = charset(cff, top.offset(CHARSET, 0).unwrap_or(0), programs.len())?;

    let is_cid = top.offset(FD_ARRAY, 0).is_some();
    let (mut fonts, mut parts) = match top.offset(FD_ARRAY, 0) {
        Some(at) => {
            let fonts = index(cff, at)?.0.into_iter().take(256).map(Dict::read).collect::<Option<Vec<_>>>()?;
            (fonts, parts(cff, top.offset(FD_SELECT, 0)?, programs.len())?)
        }
        None => (Vec::new(), vec![0; programs.len()]),
    };
    let (mut privates, mut size) = (Vec::new(), 0);
    for font in if is_cid { &fonts[..] } else { std::slice::from_ref(&top) } {
        privates.push(Private::of(font, cff)?);
        // Parts that share their subroutines would each get a copy.
        size = Some(size + privates.last()?.bytes.len()).filter(|&size| size <= 4 * cff.len())?;
    }

    let (mut strings, mut drawn) = (Vec::from_iter(strings.into_iter().map(<[u8]>::to_vec)), Vec::new());
    let taken = std::collections::BTreeSet::from_iter(names.iter().copied());
    let mut free_cids = (1..u16::MAX).filter(|cid| !taken.contains(cid));
    for (&id, glyph) in glyphs {
        if usize::from(id) >= parts.len() {
            parts.push(0);
            names.push(if is_cid { free_cids.next()? } else { (STANDARD_STRINGS + strings.len()).try_into().ok()? });
            strings.extend((!is_cid).then(|| name_of(id).into_bytes()));
        }
        let private = privates.get(usize::from(*parts.get(usize::from(id))?))?;
        drawn.push((usize::from(id), program(glyph, private.nominal_width)));
    }
    programs.resize(parts.len(), &[]);
    for (id, program) in &drawn {
        programs[*id] = program;
    }

    // The font's own cmap says which glyph draws what.
    top.0.retain(|entry| entry.0 != ENCODING);
    if is_cid {
        top.set(CID_COUNT, &[usize::from(*names.iter().max()?) + 1]);
    }
    let (strings, programs) = (write_index(&strings), write_index(&programs));
    let charset: Vec<u8> = [0].into_iter().chain(names.into_iter().flat_map(u16::to_be_bytes)).collect();
    // Twice: the first time settles how long the top dictionary is.
    let mut out = Vec::new();
    for _ in 0..2 {
        out = [&cff[..names_end], &write_index(&[top.to_bytes()]), &strings, shared].concat();
        let (top_at, mut put) = (names_end, |bytes: &[u8]| {
            out.extend_from_slice(bytes);
            out.len() - bytes.len()
        });
        top.set(CHARSET, &[put(&charset)]);
        top.set(CHAR_STRINGS, &[put(&programs)]);
        for (font, private) in
            if is_cid { &mut fonts[..] } else { std::slice::from_mut(&mut top) }.iter_mut().zip(&privates)
        {
            font.set(PRIVATE, &[private.length, put(&private.bytes)]);
        }
        if is_cid {
            top.set(FD_SELECT, &[put(&[&[0], &parts[..]].concat())]);
            top.set(FD_ARRAY, &[put(&write_index(&Vec::from_iter(fonts.iter().map(Dict::to_bytes))))]);
        }
        let settled = write_index(&[top.to_bytes()]);
        out.get_mut(top_at..top_at + settled.len())?.copy_from_slice(&settled);
    }
    Some(out)
}

/// A Type 2 charstring.
fn program(glyph: &NewGlyph, nominal_width: i32) -> Vec<u8> {
    const LINE: u8 = 5;
    const CURVE: u8 = 8;
    const END: u8 = 14;
    const MOVE: u8 = 21;
    let number = |number: f64| [28].into_iter().chain((number as i16).to_be_bytes());

    let (mut out, mut pen) = (Vec::from_iter(number(f64::from(glyph.advance) - f64::from(nominal_width))), Point::ZERO);
    // PostScript contours run the other way round.
    for element in glyph.outline.reverse_subpaths() {
        let (points, operator) = match element {
            PathEl::MoveTo(to) => (vec![to], MOVE),
            PathEl::LineTo(to) => (vec![to], LINE),
            PathEl::QuadTo(control, to) => {
                let cubic = QuadBez::new(pen, control, to).raise();
                (vec![cubic.p1, cubic.p2, to], CURVE)
            }
            PathEl::CurveTo(first, second, to) => (vec![first, second, to], CURVE),
            PathEl::ClosePath => continue,
        };
        for point in points.into_iter().map(Point::round) {
            out.extend(number(point.x - pen.x).chain(number(point.y - pen.y)));
            pen = point;
        }
        out.push(operator);
    }
    out.push(END);
    out
}
