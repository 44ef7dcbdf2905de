//! The Good Life's font workshop. The project stores switches and glyphs; the game's font part turns them into a
//! font, for a preview as for a pack.

mod add;
mod donor;
mod edit;
mod error;
mod pictures;
mod sheet;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use sova_engine::fonts::bitmap::{self as font, BitmapFont, Fitted};
use sova_model::Result;

use crate::{Depends, Project};

pub use add::{GlyphPlan, GlyphRecipe};
pub use donor::{DonorFile, donor_names};
pub use edit::{FontFitEdit, GlyphsRemoved, MetricsEdit};
pub use error::GlyphError;
pub use pictures::{AtlasTile, Specimen, SpecimenFont};
pub use sheet::{FontWorkshop, GlyphSheet};
pub use sova_engine::fonts::bitmap::{Change as GlyphChange, FontFit, Metrics};
pub use sova_games::good_life::MAIN_FONT;
pub use sova_glyphs::{Bitmap, Drawing, Gap, Look};

/// The font that was last worked out, with its name and the number of line edits that it has seen.
#[derive(Default)]
struct LastFitted(Mutex<Option<(String, usize, Arc<Fitted>)>>);

impl Project {
    fn bitmap_font_names(&self) -> Result<Vec<String>> {
        let names = font::font_names(self.facts());
        if names.is_empty() {
            return Err(GlyphError::NoBitmapFonts { game: self.game().title().into() }.into());
        }
        Ok(names)
    }

    fn stock_font(&self, name: &str) -> Result<BitmapFont> {
        let fonts = self.bitmap_font_names()?.join(", ");
        Ok(font::stock_font(self.facts(), name).ok_or(GlyphError::NoSuchBitmapFont { font: name.into(), fonts })?)
    }

    /// The characters of the translation that could call for a change to `font`.
    fn used_characters(&self, font: &BitmapFont) -> BTreeSet<char> {
        font::used_characters(&sova_games::good_life::FONTS, font, self.shipped(false).into_iter().flatten())
    }

    /// A font as a pack would leave it now.
    fn packed_font(&self, name: &str) -> Result<Arc<Fitted>> {
        let last = self.cached(Depends::Records, LastFitted::default);
        let mut last = last.0.lock().unwrap_or_else(PoisonError::into_inner);
        let edits = self.edited().len();
        if let Some((.., fitted)) = last.as_ref().filter(|(font, seen, _)| font == name && *seen == edits) {
            return Ok(fitted.clone());
        }
        let stock = self.stock_font(name)?;
        let used = self.used_characters(&stock);
        let fitted = Arc::new(font::fit(stock, self.records(), &used)?);
        *last = Some((name.to_owned(), edits, fitted.clone()));
        Ok(fitted)
    }
}

/// The characters that a user named, each once and in the order given.
fn named(text: &str) -> Result<Vec<char>> {
    // Spaces between letters only separate them.
    let separator = |character: char| character.is_control() || (character == ' ' && !text.trim().is_empty());
    let mut seen = BTreeSet::new();
    let characters: Vec<char> = text.chars().filter(|&it| !separator(it) && seen.insert(it)).collect();
    let astral: String = characters.iter().filter(|&&it| !font::is_drawn(it)).collect();
    if astral.is_empty() { Ok(characters) } else { Err(GlyphError::GlyphAboveBmp { characters: astral }.into()) }
}
