//! Sets a text as TextMeshPro does: its widths, and where its lines break.

use super::fit::{BUILT_IN, FontSet};
use super::font::Sort;
use super::rich::{self, Piece, SPRITE, Style};
use crate::setting::{Placed, SetLine, Setting};

const SOFT_HYPHEN: char = '\u{AD}';
const UNBREAKABLE: &str = "\u{A0}\u{2007}\u{202F}";
/// In Chinese and Japanese, no line ends with one of the first or starts with one of the second.
const OPENING: &str = "([｛〔〈《「『【〘〖〝‘“｟«（［";
const CLOSING: &str =
    ")]｝〕〉》」』】〙〗〟’”｠»ヽヾーァィゥェォッャュョヮぁぃぅぇぉっゃゅょゎ々‐〜?!・、%,.:;。！？］）：；，．";

/// A piece with the glyph that draws it.
pub(super) struct Found<'a> {
    piece: Piece<'a>,
    pub font: usize,
    sort: Sort,
    pub scale: f32,
    /// Whether the font is a true bold or italic. Otherwise the game thickens and slants its letters.
    is_variant: bool,
    pub is_missing: bool,
}

impl Found<'_> {
    pub fn has_ink(&self) -> bool {
        let character = self.piece.character;
        character == '\t' || !(character.is_whitespace() || character == '\u{200B}' || character == SOFT_HYPHEN)
    }

    fn ends_line(&self) -> bool {
        matches!(self.piece.character, '\n' | '\u{B}' | '\u{2028}' | '\u{2029}')
    }

    fn may_break_before(&self, next: Option<&Self>) -> bool {
        let character = self.piece.character;
        let is_ideograph = matches!(character, '\u{1101}'..'\u{11FF}' | '\u{2E81}'..'\u{9FFF}' | '\u{AC01}'..='\u{D7FF}'
            | '\u{F901}'..'\u{FAFF}' | '\u{FE31}'..'\u{FE4F}' | '\u{FF01}'..'\u{FFEF}');
        let is_bound =
            || OPENING.contains(character) || next.is_some_and(|next| CLOSING.contains(next.piece.character));
        let is_gap = character.is_whitespace() || matches!(character, '\u{200B}' | '-' | SOFT_HYPHEN);
        !self.piece.look.unbroken && !UNBREAKABLE.contains(character) && (is_gap || is_ideograph && !is_bound())
    }
}

impl FontSet {
    pub(super) fn find<'a>(&self, label: usize, piece: Piece<'a>) -> Found<'a> {
        let look = piece.look;
        let named = |name| self.fonts.iter().position(|it| it.listed.asset.name.eq_ignore_ascii_case(name));
        let first = look.font.and_then(named).unwrap_or(label);
        let search = |letter: char| {
            self.chain(first).iter().chain(self.chain(label)).find_map(|&font| {
                let variants = self.fonts[font].listed.variants.iter();
                let variant = variants.filter(|it| (it.0, it.1) == (look.weight, look.italic)).map(|it| it.2);
                let drawer = variant.chain([font]).find(|&it| self.fonts.get(it).is_some_and(|it| it.draws(letter)))?;
                // Half an em is a guess, for a font of the player's system.
                let unknown = Sort { index: None, advance: self.fonts[drawer].table.size / 2.0 };
                Some((drawer, self.fonts[drawer].sort(letter).unwrap_or(unknown), drawer != font))
            })
        };
        let blank = |advance| (first, Sort { index: None, advance }, false);
        let found = match piece.character {
            SPRITE => Some(blank(self.fonts[first].table.spacing.ascent)),
            letter if BUILT_IN.contains(letter) => Some(blank(0.0)),
            SOFT_HYPHEN => search('-'),
            letter => search(letter),
        };
        let (font, sort, is_variant) = found.or_else(|| search('□')).or_else(|| search(' ')).unwrap_or(blank(0.0));
        let table = &self.fonts[font].table;
        let scale = look.size * look.shrink / table.size * table.spacing.scale;
        Found { piece, font, sort, scale, is_variant, is_missing: found.is_none() }
    }

    /// Where the pen goes after a glyph at `x`.
    pub(super) fn step(&self, x: f32, glyph: &Found, next: Option<&Found>, style: &Style) -> f32 {
        let (font, Piece { character, look, .. }) = (&self.fonts[glyph.font], glyph.piece);
        let spacing = &font.table.spacing;
        if character == '\t' && spacing.tab * glyph.scale > 0.0 {
            return ((x / (spacing.tab * glyph.scale)).floor() + 1.0) * spacing.tab * glyph.scale;
        }
        let pair = glyph.sort.index.zip(next.and_then(|next| next.sort.index)).filter(|_| style.kerning);
        let kerning = pair.and_then(|(first, second)| font.kerning(first, second)).unwrap_or(0.0);
        let advance = if character == SOFT_HYPHEN { 0.0 } else { glyph.sort.advance };
        let (unit, bold_unit) = match spacing.in_ems {
            true => (style.size / 100.0, style.size / 100.0),
            false => (glyph.scale, advance * glyph.scale / 100.0),
        };
        let bold = if look.bold && !glyph.is_variant { spacing.bold * bold_unit } else { 0.0 };
        let word = if character.is_whitespace() || character == '\u{200B}' { style.word_spacing } else { 0.0 };
        let own = look.monospace.unwrap_or((advance + kerning) * glyph.scale + bold);
        x + own + (spacing.normal + style.letter_spacing + word) * unit + look.spacing
    }

    /// The pen at each glyph that fits a line from `x` on, and whether the line ends inside a word.
    fn fill_line(&self, glyphs: &[Found], mut x: f32, style: &Style) -> (Vec<f32>, bool) {
        let (mut pens, mut last_break, mut last_space) = (Vec::new(), None, None);
        for (place, glyph) in glyphs.iter().enumerate() {
            let Piece { character, look, jump, .. } = glyph.piece;
            x = jump.0.unwrap_or(x) + jump.1;
            let room =
                style.width.map(|width| (width - look.margins.0 - look.margins.1).min(look.width.unwrap_or(width)));
            let slack = if style.justified { 1.05 } else { 1.0 };
            let overflows = room.is_some_and(|room| x + glyph.sort.advance * glyph.scale > room * slack + 0.0001);
            if overflows && glyph.has_ink() && place > 0 {
                let end = last_break.or(last_space);
                pens.truncate(end.unwrap_or(place));
                return (pens, end.is_none());
            }
            pens.push(x);
            if glyph.ends_line() {
                break;
            }
            let next = glyphs.get(place + 1);
            x = if character == '\r' { look.indent } else { self.step(x, glyph, next, style) };
            if glyph.may_break_before(next) && !(overflows && character == SOFT_HYPHEN) {
                last_break = Some(place + 1);
            } else if character.is_whitespace() {
                last_space = Some(place + 1);
            }
        }
        (pens, false)
    }

    /// How a label in the font of this id shows `text`, with its tags. `None` if there is no such font.
    pub fn lay_out(&self, id: &str, text: &str, style: &Style) -> Option<Setting> {
        let label = self.place_of(id)?;
        let glyphs = Vec::from_iter(rich::pieces(text, style).into_iter().map(|piece| self.find(label, piece)));
        let (table, spacing) = (&self.fonts[label].table, self.fonts[label].table.spacing);
        let scale = style.size / table.size * spacing.scale;
        let unit = if spacing.in_ems { style.size / 100.0 } else { scale };
        let gap = (spacing.line_height - spacing.ascent + spacing.descent) * scale;

        let (mut setting, mut rest, mut above) = (Setting::default(), &glyphs[..], None::<&Found>);
        while let Some(first) = rest.first() {
            let (look, is_paragraph) = (first.piece.look, above.is_none_or(Found::ends_line));
            let indent = look.indent + if is_paragraph && first.piece.jump.1 == 0.0 { look.first_indent } else { 0.0 };
            let (pens, splits) = self.fill_line(rest, indent, style);
            let line;
            (line, rest) = rest.split_at(pens.len());

            let (mut width, mut ascent, mut descent) = (0.0, f32::MIN, f32::MAX);
            for (place, (glyph, &x)) in line.iter().zip(&pens).enumerate() {
                let Piece { character, look, .. } = glyph.piece;
                let is_hyphen = character == SOFT_HYPHEN && place + 1 == line.len() && !rest.is_empty();
                if place == 0 || !character.is_whitespace() {
                    let (own, full) = (&self.fonts[glyph.font].table.spacing, glyph.scale / look.shrink);
                    ascent = ascent.max(own.ascent * full).max(own.ascent * glyph.scale + look.rise);
                    descent = descent.min(own.descent * full).min(own.descent * glyph.scale + look.rise);
                }
                if glyph.has_ink() || is_hyphen {
                    width = x + glyph.sort.advance * glyph.scale + look.margins.0 + look.margins.1;
                    setting.placed.extend((character != '\t').then_some(Placed {
                        character: if is_hyphen { '-' } else { character },
                        font: Some(glyph.font).filter(|_| !glyph.is_missing),
                        size: look.size * look.shrink,
                        scale: glyph.scale,
                        is_emboldened: look.bold && !glyph.is_variant,
                        is_slanted: look.italic && !glyph.is_variant,
                        x: x + look.margins.0,
                        rise: look.rise,
                        line: setting.lines.len(),
                    }));
                }
            }

            let baseline = above.zip(setting.lines.last()).map_or(ascent, |(end, above)| {
                let extra = (style.line_spacing + if is_paragraph { style.paragraph_spacing } else { 0.0 }) * unit;
                let fixed = end
                    .piece
                    .look
                    .line_height
                    .map(|it| it.pixels(end.piece.look.size, spacing.line_height * end.scale));
                fixed.map_or(setting.height + gap + ascent, |height| above.baseline + height) + extra
            });
            setting.lines.push(SetLine { start: first.piece.at, width, baseline, bottom: baseline - descent });
            (setting.width, setting.height) = (setting.width.max(width), baseline - descent);
            setting.splits_a_word |= splits;
            above = line.last();
        }
        Some(setting)
    }
}
