//! Respacing, and changes to single glyphs. Each is one step of undo.

use serde::{Deserialize, Serialize};
use sova_fonts::bitmap::{GlyphEdit, Respace};
use sova_model::{Error, Key, Record, Result, Value};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use super::{GlyphError, Metrics, named};

#[derive(Clone, Debug, Default, Serialize)]
pub struct GlyphsRemoved {
    /// Added or replaced by hand, and now as they would be without that.
    pub withdrawn: String,
    /// The game's own, or font fit's, and now kept out of the font.
    pub banished: String,
    /// Stock glyphs that were named beside added ones, and stay.
    pub spared: String,
}

/// The metrics to set. Those left out stay as they are.
#[derive(Clone, Copy, Debug, Default, Deserialize, Type)]
#[serde(default)]
pub struct MetricsEdit {
    pub left: Option<i32>,
    pub top: Option<i32>,
    pub advance: Option<i32>,
}

fn no_such_glyph(font: &str, characters: String) -> Error {
    GlyphError::NoSuchGlyph { font: font.into(), characters }.into()
}

pub(crate) fn store_glyphs(
    project: &mut Project,
    values: impl IntoIterator<Item = (Key, Option<Value>)>,
) -> Result<Option<Change>> {
    project.change(ChangeKind::Glyphs, |draft| {
        values.into_iter().for_each(|(key, value)| draft.put(key, value));
        Ok(())
    })
}

/// Respaces all of a font's full-width letters, whatever the translation uses and whether or not font fit is on.
pub fn set_respacing(project: &mut Project, font: &str, on: bool) -> Result<Option<Change>> {
    super::stock_font(project, font)?;
    store_glyphs(project, [(Respace::key(font), on.then(|| Value::of(&Respace {})))])
}

/// As a pack would leave them now.
pub fn glyph_metrics(project: &Project, font: &str, character: char) -> Result<Metrics> {
    super::packed_font(project, font)?.font.metrics(character).ok_or_else(|| no_such_glyph(font, character.into()))
}

pub fn set_glyph_metrics(
    project: &mut Project,
    font: &str,
    character: char,
    edit: MetricsEdit,
) -> Result<Option<Change>> {
    named(&character.to_string())?;
    project.change(ChangeKind::Glyphs, |draft| {
        let old = glyph_metrics(draft.project, font, character)?;
        let (left, top) = (edit.left.unwrap_or(old.left), edit.top.unwrap_or(old.top));
        let metrics = Metrics { left, top, advance: edit.advance.unwrap_or(old.advance) };
        if !metrics.is_within_limits() {
            return Err(GlyphError::GlyphMetricsOutOfRange { character }.into());
        }
        let value = super::packed_font(draft.project, font)?.with_metrics(character, metrics);
        let value = value.filter(|_| !character.is_control());
        let value = value.ok_or_else(|| no_such_glyph(font, character.into()))?;
        draft.put(GlyphEdit::key_of(font, character), Some(value));
        Ok(())
    })
}

/// Forgets whatever was set by hand for these characters, a removal included.
pub fn reset_glyphs(project: &mut Project, font: &str, characters: &str) -> Result<Option<Change>> {
    super::stock_font(project, font)?;
    store_glyphs(project, named(characters)?.into_iter().map(|character| (GlyphEdit::key_of(font, character), None)))
}

/// Takes added glyphs back, or else keeps stock glyphs out of the font.
///
/// Adding a phrase passes over the letters that the font has, so removing the same phrase spares them too.
pub fn remove_glyphs(project: &mut Project, font: &str, characters: &str) -> Result<(GlyphsRemoved, Option<Change>)> {
    let (stock, packed) = (super::stock_font(project, font)?, super::packed_font(project, font)?);
    let (mut removed, mut absent) = (GlyphsRemoved::default(), String::new());
    for character in named(characters)? {
        match project.records().get(&GlyphEdit::key_of(font, character)) {
            Some(GlyphEdit::Removed) => continue,
            Some(GlyphEdit::Shared { of, .. }) if of == character => &mut removed.banished,
            Some(_) => &mut removed.withdrawn,
            None if packed.font.has(character) => &mut removed.banished,
            None => &mut absent,
        }
        .push(character);
    }
    if !absent.is_empty() {
        return Err(no_such_glyph(font, absent));
    }
    if !removed.withdrawn.is_empty() {
        (removed.spared, removed.banished) = removed.banished.chars().partition(|&it| stock.has(it));
    }
    let withdrawn = removed.withdrawn.chars().map(|it| (it, None));
    let banished = removed.banished.chars().map(|it| (it, Some(Value::of(&GlyphEdit::Removed))));

    let change =
        store_glyphs(project, withdrawn.chain(banished).map(|(it, value)| (GlyphEdit::key_of(font, it), value)))?;
    Ok((removed, change))
}
