//! Adds letters to a font file. Its own glyphs keep their numbers and their bytes, so its hints and kerning hold, and so
//! do its line's metrics.

mod cff;
pub(crate) mod cmap;
mod glyf;

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Affine, BezPath};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use write_fonts::FontBuilder;

use crate::filled::FIT_SIZE;
use crate::outline::bounds;
use crate::{Face, Letter};

/// A signature no longer holds, and engines draw a variable font's default, which needs none of the rest.
const DROPPED: [&[u8; 4]; 9] = [b"DSIG", b"fvar", b"gvar", b"avar", b"cvar", b"HVAR", b"MVAR", b"VVAR", b"STAT"];

/// In the font's units.
struct NewGlyph {
    /// With its base's contours.
    outline: BezPath,
    advance: u16,
    /// Glyphs and their shifts that draw the same. TrueType stores these instead, and so keeps the base's hints.
    components: Vec<(u16, i16)>,
}

impl NewGlyph {
    /// Left, bottom, right and top.
    fn edges(&self) -> [i16; 4] {
        let frame = self.outline.control_box().round();
        [frame.x0, frame.y0, frame.x1, frame.y1].map(|edge| edge as i16)
    }
}

type Tables = BTreeMap<Tag, Vec<u8>>;

fn table<'a>(font: &FontRef<'a>, tag: &[u8; 4]) -> Option<&'a [u8]> {
    Some(font.table_data(Tag::new(tag))?.as_bytes())
}

pub(crate) fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}

pub(crate) fn long(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

fn update(bytes: &mut [u8], at: usize, change: impl FnOnce(u16) -> u16) -> Option<()> {
    let field: &mut [u8; 2] = bytes.get_mut(at..)?.first_chunk_mut()?;
    *field = change(u16::from_be_bytes(*field)).to_be_bytes();
    Some(())
}

impl Face {
    /// Whether [`Self::extended`] knows how its outlines are stored.
    pub(crate) fn is_extensible(&self) -> bool {
        [b"glyf", b"CFF "].into_iter().any(|tag| table(&self.font(), tag).is_some())
    }

    /// The font file with these letters in it. Of a collection, the first font gets them. `None` if its tables are
    /// damaged, or it has no glyph numbers left.
    pub(crate) fn extended(&self, letters: &BTreeMap<char, Letter>) -> Option<Vec<u8>> {
        let (font, sized) = (self.font(), self.at(FIT_SIZE));
        let (old_count, is_glyf) = (font.maxp().ok()?.num_glyphs(), table(&font, b"glyf").is_some());
        let mut map: BTreeMap<u32, u16> =
            font.charmap().mappings().map(|(code, id)| (code, id.to_u32() as u16)).collect();
        if font.charmap().is_symbol() {
            map.extend((0..=0xFFu32).filter_map(|code| Some((code, font.charmap().map(code)?.to_u32() as u16))));
        }

        // A CJK font may use every number. Unity never substitutes glyphs, so it cannot miss one that no character has.
        let reused = std::iter::once_with(|| {
            let used: BTreeSet<u16> = map.values().copied().chain(glyf::components(&font)).collect();
            (1..old_count).rev().filter(move |id| !used.contains(id))
        });
        let mut numbers = (old_count..u16::MAX).chain(reused.flatten());

        // FreeType makes up the hints of a font that has none, by each glyph's alphabet. Shared with a Greek twin, the
        // font's own o would be hinted as Greek.
        let can_share = !is_glyf || table(&font, b"fpgm").is_some();
        let units = f32::from(self.units_per_em()) / FIT_SIZE;
        let (mut glyphs, mut added) = (BTreeMap::new(), Vec::new());
        for (&character, letter) in letters {
            let mut add = |outline: BezPath, components| {
                let (id, advance) = (numbers.next()?, (letter.advance * units).round() as u16);
                glyphs.insert(id, NewGlyph { outline: Affine::scale(units.into()) * outline, advance, components });
                Some(id)
            };
            let base = letter.base.and_then(|base| sized.id(base)).map(|id| id.to_u32() as u16);
            let id = match base {
                Some(base) if letter.twin().is_some() && can_share => base,
                Some(base) if is_glyf => {
                    let mut components = vec![(base, (letter.shift * units).round() as i16)];
                    if bounds(&letter.ink).is_some() {
                        components.push((add(letter.ink.clone(), Vec::new())?, 0));
                    }
                    add(letter.outline(&sized), components)?
                }
                _ => add(letter.outline(&sized), Vec::new())?,
            };
            added.push((u32::from(character), id));
        }
        drop(numbers);
        map.extend(added);

        let count = glyphs.keys().last().map_or(old_count, |&last| old_count.max(last + 1));
        let mut tables = metrics(&font, &glyphs, old_count, count)?;
        tables.insert(Tag::new(b"cmap"), cmap::write(&map, table(&font, b"cmap")));
        match is_glyf {
            true => glyf::extend(&font, &glyphs, count, &mut tables)?,
            false => drop(tables.insert(Tag::new(b"CFF "), cff::extend(table(&font, b"CFF ")?, &glyphs)?)),
        }
        assemble(self, tables)
    }
}

/// The tables that hold something for each glyph, or for all of them.
fn metrics(font: &FontRef, glyphs: &BTreeMap<u16, NewGlyph>, old_count: u16, count: u16) -> Option<Tables> {
    let copy = |tag| table(font, tag).map(<[u8]>::to_vec);
    let (mut head, mut hhea, mut maxp, old) = (copy(b"head")?, copy(b"hhea")?, copy(b"maxp")?, font.hmtx().ok()?);
    let mut hmtx = Vec::with_capacity(usize::from(count) * 4);
    for id in 0..count {
        let kept = || (old.advance(GlyphId::from(id)).unwrap_or(0), old.side_bearing(GlyphId::from(id)).unwrap_or(0));
        let (advance, left) = glyphs.get(&id).map_or_else(kept, |glyph| (glyph.advance, glyph.edges()[0]));
        hmtx.extend([advance.to_be_bytes(), left.to_be_bytes()].as_flattened());
    }
    for glyph in glyphs.values() {
        for (index, edge) in glyph.edges().into_iter().enumerate() {
            update(
                &mut head,
                36 + 2 * index,
                |old| if index < 2 { edge.min(old as i16) } else { edge.max(old as i16) } as u16,
            )?;
        }
        update(&mut hhea, 10, |widest| widest.max(glyph.advance))?;
    }
    update(&mut hhea, 34, |_| count)?;
    update(&mut maxp, 4, |_| count)?;

    let (appended, old_count) = (glyphs.range(old_count..), usize::from(old_count));
    let more = usize::from(count) - old_count;
    let vmtx = copy(b"vmtx").map(|table| [table, vec![0; 2 * more]].concat());
    // From what size each glyph scales linearly: an unhinted one always does.
    let ltsh = table(font, b"LTSH")
        .and_then(|it| Some([it.get(..2)?, &count.to_be_bytes(), it.get(4..4 + old_count)?, &vec![1; more]].concat()));
    let hdmx = table(font, b"hdmx").and_then(|it| {
        let (size, em) = ((usize::from(count) + 2).next_multiple_of(4), f32::from(word(&head, 18)?));
        let mut table = [it.get(..4)?, &(size as u32).to_be_bytes()].concat();
        for record in it.get(8..)?.chunks(long(it, 4)?.max(1)).take(word(it, 2)?.into()) {
            let end = table.len() + size;
            table.extend(record.get(..old_count + 2)?);
            table.extend(
                appended.clone().map(|(_, glyph)| (f32::from(glyph.advance) * f32::from(record[0]) / em).round() as u8),
            );
            table.resize(end, 0);
        }
        Some(table)
    });
    let post = table(font, b"post").filter(|it| word(it, 0) == Some(2)).and_then(|it| names(it, old_count, count));
    let tables = [(b"head", Some(head)), (b"hhea", Some(hhea)), (b"maxp", Some(maxp)), (b"hmtx", Some(hmtx))];
    let tables = tables.into_iter().chain([(b"vmtx", vmtx), (b"LTSH", ltsh), (b"hdmx", hdmx), (b"post", post)]);
    Some(tables.filter_map(|(tag, bytes)| Some((Tag::new(tag), bytes?))).collect())
}

fn name_of(id: u16) -> String {
    format!("added{id}")
}

/// A `post` table that names each glyph, with names for the new ones.
fn names(post: &[u8], old_count: usize, count: u16) -> Option<Vec<u8>> {
    /// Numbers below this stand for names that every reader knows.
    const STANDARD: u16 = 258;

    let (numbers, strings) = post.get(34..)?.split_at_checked(2 * old_count)?;
    let (mut end, mut next) = (0, STANDARD);
    while let Some(length) = strings.get(end).map(|&it| usize::from(it)).filter(|length| end + length < strings.len()) {
        (end, next) = (end + 1 + length, next.checked_add(1)?);
    }
    let (mut table, mut strings) = ([&post[..32], &count.to_be_bytes(), numbers].concat(), strings[..end].to_vec());
    for id in old_count as u16..count {
        table.extend(next.checked_add(id - old_count as u16)?.to_be_bytes());
        strings.push(name_of(id).len() as u8);
        strings.extend(name_of(id).bytes());
    }
    Some([table, strings].concat())
}

fn assemble(face: &Face, tables: Tables) -> Option<Vec<u8>> {
    let (font, mut builder) = (face.font(), FontBuilder::new());
    for tag in font.table_directory().table_records().iter().map(|record| record.tag()) {
        if let Some(data) = font.table_data(tag).filter(|_| !DROPPED.contains(&&tag.to_be_bytes())) {
            builder.add_raw(tag, data.as_bytes());
        }
    }
    for (tag, bytes) in tables {
        builder.add_raw(tag, bytes);
    }
    let mut single = builder.build();
    if !face.bytes().starts_with(b"ttcf") {
        return Some(single);
    }
    // The other fonts of a collection share the first one's tables, so the new font goes after them all.
    let mut file = face.bytes().to_vec();
    file.resize(file.len().next_multiple_of(4), 0);
    let start = file.len();
    for at in (0..word(&single, 4)?).map(|index| 20 + 16 * usize::from(index)) {
        let offset = u32::try_from(start + long(&single, at)?).ok()?;
        single[at..at + 4].copy_from_slice(&offset.to_be_bytes());
    }
    file.get_mut(12..16)?.copy_from_slice(&u32::try_from(start).ok()?.to_be_bytes());
    file.extend(single);
    Some(file)
}
