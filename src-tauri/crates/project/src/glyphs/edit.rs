//! The font-fit switch, respacing, and changes to single glyphs. Each is one step of undo.

use serde::{Deserialize, Serialize};
use sova_engine::fonts::bitmap::{FitDonor, GlyphEdit, Respace};
use sova_model::{Error, Key, Record, Result, Task, Value};
use specta::Type;

use super::{DonorFile, FontFit, GlyphError, MAIN_FONT, Metrics, donor, named};
use crate::{Change, ChangeKind, Project};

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

/// The switches to set. One left out stays as it is.
#[derive(Clone, Copy, Debug, Default, Deserialize, Type)]
#[serde(default)]
pub struct FontFitEdit {
    pub on: Option<bool>,
    pub twins: Option<bool>,
}

fn no_such_glyph(font: &str, characters: String) -> Error {
    GlyphError::NoSuchGlyph { font: font.into(), characters }.into()
}

impl Project {
    pub(super) fn store_glyphs(
        &mut self,
        values: impl IntoIterator<Item = (Key, Option<Value>)>,
    ) -> Result<Option<Change>> {
        self.change(ChangeKind::Glyphs, |draft| {
            values.into_iter().for_each(|(key, value)| draft.put(key, value));
            Ok(())
        })
    }

    pub fn font_fit(&self) -> FontFit {
        self.records().single()
    }

    pub fn set_font_fit(&mut self, edit: FontFitEdit) -> Result<Option<Change>> {
        self.bitmap_font_names()?;
        self.change(ChangeKind::Glyphs, |draft| {
            let old = draft.project.font_fit();
            let fit = FontFit { on: edit.on.unwrap_or(old.on), twins: edit.twins.unwrap_or(old.twins) };
            draft.put(FontFit::key(""), (fit != FontFit::default()).then(|| Value::of(&fit)));
            Ok(())
        })
    }

    /// Has font fit try a font file before the shipped font, or with `None` the shipped font alone.
    pub fn set_fit_donor(&mut self, file: Option<&DonorFile>, task: &Task) -> Result<Option<Change>> {
        let stock = self.stock_font(MAIN_FONT)?;
        let value = match file {
            Some(_) => Some(FitDonor::draw(&donor::open(file)?, &stock, task)?),
            None => None,
        };
        self.store_glyphs([(FitDonor::key(""), value)])
    }

    /// Respaces all of a font's full-width letters, whatever the translation uses and whether or not font fit is on.
    pub fn set_respacing(&mut self, font: &str, on: bool) -> Result<Option<Change>> {
        self.stock_font(font)?;
        self.store_glyphs([(Respace::key(font), on.then(|| Value::of(&Respace {})))])
    }

    /// As a pack would leave them now.
    pub fn glyph_metrics(&self, font: &str, character: char) -> Result<Metrics> {
        self.packed_font(font)?.font.metrics(character).ok_or_else(|| no_such_glyph(font, character.into()))
    }

    pub fn set_glyph_metrics(&mut self, font: &str, character: char, edit: MetricsEdit) -> Result<Option<Change>> {
        named(&character.to_string())?;
        self.change(ChangeKind::Glyphs, |draft| {
            let old = draft.project.glyph_metrics(font, character)?;
            let (left, top) = (edit.left.unwrap_or(old.left), edit.top.unwrap_or(old.top));
            let metrics = Metrics { left, top, advance: edit.advance.unwrap_or(old.advance) };
            if !metrics.is_within_limits() {
                return Err(GlyphError::GlyphMetricsOutOfRange { character }.into());
            }
            let value = draft.project.packed_font(font)?.with_metrics(character, metrics);
            let value = value.filter(|_| !character.is_control());
            let value = value.ok_or_else(|| no_such_glyph(font, character.into()))?;
            draft.put(GlyphEdit::key_of(font, character), Some(value));
            Ok(())
        })
    }

    /// Forgets whatever was set by hand for these characters, a removal included.
    pub fn reset_glyphs(&mut self, font: &str, characters: &str) -> Result<Option<Change>> {
        self.stock_font(font)?;
        self.store_glyphs(named(characters)?.into_iter().map(|character| (GlyphEdit::key_of(font, character), None)))
    }

    /// Takes added glyphs back, or else keeps stock glyphs out of the font.
    ///
    /// Adding a phrase passes over the letters that the font has, so removing the same phrase spares them too.
    pub fn remove_glyphs(&mut self, font: &str, characters: &str) -> Result<(GlyphsRemoved, Option<Change>)> {
        let (stock, packed) = (self.stock_font(font)?, self.packed_font(font)?);
        let (mut removed, mut absent) = (GlyphsRemoved::default(), String::new());
        for character in named(characters)? {
            match self.records().get(&GlyphEdit::key_of(font, character)) {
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
            self.store_glyphs(withdrawn.chain(banished).map(|(it, value)| (GlyphEdit::key_of(font, it), value)))?;
        Ok((removed, change))
    }
}
