//! TextMeshPro's fonts: glyphs baked into an atlas, mostly as distance fields.
//!
//! Reading a game keeps each font's [table] as facts. From those alone, [`FontSet`] decides which letters to add and lays
//! out text. Only a build goes back to the game, to bake the letters into the [atlas].

mod asset;
mod atlas;
mod bake;
mod find;
mod fit;
mod font;
mod layout;
mod materials;
mod preview;
mod rich;
pub mod sample;
mod stored;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use sova_engine::assets::Asset;
use sova_engine::{Build, Stock};
use sova_glyphs::{CharSet, Face, Origin};
use sova_model::{Catalog, Facts, Records, Result, Task};

pub use fit::FontSet;
pub use rich::{Case, Style};

use self::font::{Addition, Drawing, Listed, Listing};
use super::{Backend, Fitted, FontKind, Fonts, Needs};

/// Why no letters can be added to a font.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TmpReason {
    FontLayoutUnknown,
    FontTextureMissing,
    FontTextureFormat { format: i32 },
    FontTextureScaled,
}

sova_model::messages!(TmpReason);

pub struct TextMeshPro;

/// What a font and its fallbacks draw as they are, with the font itself. `None` if that is not known.
fn drawn(font: &str, facts: &Facts, records: &Records) -> Option<(CharSet, Listed)> {
    let listing = Listing::read(facts);
    let first = listing.fonts.iter().position(|it| it.asset.id == font)?;
    let mut drawn = CharSet::from_iter(fit::BUILT_IN.chars());
    for asked in listing.chain(first).0.into_iter().map(|it| &listing.fonts[it]) {
        match asked.drawing {
            Drawing::Never => {}
            Drawing::FromSource => drawn.extend(asked.face(facts, records)?.characters()),
            Drawing::FromElsewhere => return None,
        }
        if !asked.is_stale(records) {
            drawn.extend(asked.table(facts)?.letters.into_keys());
        }
    }
    Some((drawn, listing.fonts[first].clone()))
}

impl Backend for TextMeshPro {
    fn kind(&self) -> FontKind {
        FontKind::Field
    }

    fn scan(&self, _profile: &Fonts, stock: &Stock, catalog: &mut Catalog, _task: &Task) -> Result<()> {
        find::keep(stock, catalog)
    }

    fn list(&self, _profile: &Fonts, facts: &Facts) -> Vec<Asset> {
        Listing::read(facts).fonts.into_iter().map(|font| font.asset).collect()
    }

    fn sources(&self, facts: &Facts) -> Vec<(String, Asset)> {
        let dynamic = Listing::read(facts).fonts.into_iter().filter(|font| font.drawing == Drawing::FromSource);
        dynamic.filter_map(|font| Some((font.source?.id, font.asset))).collect()
    }

    fn own(&self, _profile: &Fonts, font: &str, facts: &Facts, records: &Records) -> Option<CharSet> {
        Some(drawn(font, facts, records)?.0)
    }

    fn covers(&self, font: &str, needs: &Needs) -> Option<CharSet> {
        let (mut covered, font) = drawn(font, needs.facts, needs.records)?;
        if let Some(offer) = needs.offer().filter(|_| font.atlas.is_some()) {
            // Twins are made of the font's own letters, and not of its fallbacks'.
            let mut own = CharSet::from_iter(font.table(needs.facts)?.letters.into_keys());
            let source = font.face(needs.facts, needs.records).as_ref().map(Face::characters).unwrap_or_default();
            own.extend(source.iter().copied());
            covered.extend(offer.reach(&own).chain(source));
        }
        Some(covered)
    }

    fn lacking(&self, needs: &Needs) -> BTreeMap<String, BTreeSet<char>> {
        FontSet::lacking_by_id(needs)
    }

    fn typeface(&self, font: &str, size: f32, needs: &Needs) -> Option<Fitted> {
        let place = Listing::read(needs.facts).fonts.iter().position(|it| it.asset.id == font)?;
        let set = FontSet::new(needs);
        let origin = |(&letter, addition): (&char, &Addition)| match addition {
            Addition::Own => (letter, Origin::Source),
            Addition::Made(made) => (letter, made.origin.clone()),
        };
        let added = set.fonts.get(place)?.added.iter().map(origin).collect();
        Some(Fitted { font: Box::new(preview::AtSize { set, font: place, size }), added })
    }

    fn add_letters(&self, needs: &Needs, stock: &Stock, build: &mut Build) -> Result<()> {
        atlas::write(&FontSet::new(needs), stock, build)
    }
}
