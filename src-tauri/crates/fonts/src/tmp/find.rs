//! Finds a game's fonts, their fallbacks and their sources, and keeps them as facts.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;
use sova_engine::Stock;
use sova_engine::assets::{self, Asset, AssetFile};
use sova_engine::index::digest;
use sova_glyphs::{Face, Hinting, Native};
use sova_model::{Catalog, Result, Skipped};
use sova_unity::{MonoBehaviour, MonoScript, Object, PPtr, class};

use super::TmpReason;
use super::asset::{Entry, FontAsset, Population};
use super::bake::measure;
use super::font::{Drawing, LISTING_FACT, Listed, Listing, Source, samples_fact, table_fact};
use super::stored::{Located, Place, Stored};
use super::table::{self, Table};
use crate::outline;

/// A letter's box and advance may be off by this many pixels on average, in a font of the same typeface. Another
/// weight of the family is several times further.
const SAME_FACE: f32 = 0.3;

/// UI Toolkit's fonts are TextMeshPro's under another name.
fn is_font(script: &MonoScript) -> bool {
    matches!(
        (&*script.namespace, &*script.class_name),
        ("TMPro", "TMP_FontAsset" | "TextMeshProFont") | ("UnityEngine.TextCore.Text", "FontAsset")
    )
}

fn is_settings(script: &MonoScript) -> bool {
    (&*script.namespace, &*script.class_name) == ("TMPro", "TMP_Settings")
}

/// What `look` makes of each instance of a script, in the game's order and on all cores.
fn each<T: Send>(stock: &Stock, wanted: fn(&MonoScript) -> bool, look: impl Fn(Located) -> T + Sync) -> Result<Vec<T>> {
    let index = stock.index()?;
    let in_entry = |entry: &sova_engine::index::Entry| -> Result<Vec<T>> {
        let file = AssetFile::at(stock, &entry.file, &entry.name)?;
        let script = |object: &Object| {
            let head = || MonoBehaviour::parse(&file.assets.read_head(object, MonoBehaviour::HEAD).ok()?).ok();
            file.assets.script(object).or_else(|| Some(head()?.script))
        };
        let is_wanted = |object: &&Object| script(object).and_then(|it| index.script(entry, it)).is_some_and(wanted);
        let mut objects = Vec::from_iter(file.assets.of_class(class::MONO_BEHAVIOUR).filter(is_wanted).copied());
        objects.sort_unstable_by_key(|object| object.path_id);
        Ok(objects.into_par_iter().map(|object| look(Located { file: file.clone(), object })).collect())
    };
    index.using(wanted).try_fold(Vec::new(), |mut all, entry| {
        all.extend(in_entry(entry)?);
        Ok(all)
    })
}

/// What is kept of one font, with its references yet to be numbered.
struct Found {
    listed: Listed,
    fallbacks: Vec<Place>,
    variants: Vec<(usize, bool, Place)>,
    table: Table,
    samples: Vec<u8>,
    unwritable: Option<TmpReason>,
}

pub(super) fn keep(stock: &Stock, catalog: &mut Catalog) -> Result<()> {
    if stock.index()?.using(is_font).next().is_none() {
        return Ok(());
    }
    let with_face = |asset: Asset| outline::stock_face(&asset.id, &catalog.facts).map(|face| (asset, face));
    let (faces, mut found) =
        (Vec::from_iter(outline::list(&catalog.facts).into_iter().filter_map(with_face)), Vec::new());
    let named = |at: Located| (at.file.assets.name(&at.object).ok().flatten(), at.place(), look(stock, &at, &faces));
    for (name, place, font) in each(stock, is_font, named)? {
        if let Some(reason) = font.as_ref().map_or(Some(TmpReason::FontLayoutUnknown), |it| it.unwritable.clone()) {
            assets::skip(catalog, Skipped::new(&name.unwrap_or_default(), reason));
        }
        found.extend(font.map(|font| (place, font)));
    }

    let numbers: HashMap<Place, usize> = found.iter().map(|(place, _)| place.clone()).zip(0..).collect();
    let (mut listing, mut ids) = (Listing::default(), HashSet::new());
    for (_, Found { mut listed, fallbacks, variants, table, samples, .. }) in found {
        let id = listed.asset.id.clone();
        let mut names = [id.clone()].into_iter().chain((2..).map(|repeat| format!("{id}#{repeat}")));
        listed.asset.id = names.find(|name| ids.insert(name.clone())).unwrap_or_default();
        listed.fallbacks = fallbacks.iter().filter_map(|place| numbers.get(place).copied()).collect();
        listed.variants =
            variants.iter().filter_map(|(weight, italic, it)| Some((*weight, *italic, *numbers.get(it)?))).collect();
        catalog.facts.set_json(&table_fact(&listed.content), &table);
        catalog.facts.set(&samples_fact(&listed.content), samples);
        listing.fonts.push(listed);
    }

    // The game loads the one among its resources, and the player's own files come first.
    if let Some(at) = each(stock, is_settings, |at| at)?.first()
        && let Some(settings) = at.reading(stock).and_then(|(layout, bytes)| layout.read(&bytes).ok())
    {
        let number = |pointer: Option<PPtr>| numbers.get(&at.follow(stock, pointer?)?.place()).copied();
        let shared = settings.items("m_fallbackFontAssets").unwrap_or_default();
        listing.shared = shared.iter().filter_map(|it| number(it.pointer(""))).collect();
        listing.default = number(settings.pointer("m_defaultFontAsset"));
    }
    catalog.facts.set_json(LISTING_FACT, &listing);
    Ok(())
}

fn look(stock: &Stock, at: &Located, faces: &[(Asset, Face)]) -> Option<Found> {
    let stored = Stored::read(stock, at.clone())?;
    // A change to this file outdates what is kept of the font.
    stock.path(&at.file.file);
    let (font, table) = (&stored.asset, Table::of(&stored.asset));
    let (pages, unwritable) =
        stored.pages(stock).map_or_else(|reason| (Vec::new(), Some(reason)), |pages| (pages, None));
    let samples = table::pack(&table::samples(font, &stored.raster(stock, &pages), &pages, table.zoom()));

    let place = |pointer| Some(at.follow(stock, pointer)?.place());
    let (source, drawing) = match font.population() {
        Population::Static => (same_face(font, faces), Drawing::Never),
        Population::System => (None, Drawing::FromElsewhere),
        Population::Dynamic(pointer) => {
            let source = place(pointer)
                .and_then(|place| faces.iter().find(|(it, _)| (&it.file, it.path_id) == (&place.0, place.1)));
            let hinting = if font.is_hinted() { Hinting::Full } else { Hinting::None };
            let source = source.map(|(asset, _)| Source { id: asset.id.clone(), hinting });
            let drawing = if source.is_some() { Drawing::FromSource } else { Drawing::FromElsewhere };
            (source, drawing)
        }
    };
    let (file, name) = (at.file.name.clone(), font.name().to_owned());
    let listed = Listed {
        asset: Asset { id: format!("{file}:{name}"), file, name, path_id: at.object.path_id },
        content: format!("{:016x}", digest(&(serde_json::to_vec(&table).ok(), &samples))),
        fallbacks: Vec::new(),
        variants: Vec::new(),
        source,
        drawing,
        atlas: pages.first().map(|page| page.at.place()),
    };
    let fallbacks = font.fallbacks().into_iter().filter_map(place).collect();
    let variants = font.variants().filter_map(|(weight, italic, it)| Some((weight, italic, place(it)?))).collect();
    Some(Found { listed, fallbacks, variants, table, samples, unwritable })
}

/// The outline font that a static font was made from, and how it was hinted. A static font forgets its source, but the
/// game often ships it for a fallback or an older label. It is told by its name, and by its letters measuring the same.
fn same_face(font: &FontAsset, faces: &[(Asset, Face)]) -> Option<Source> {
    let letters = Vec::from_iter(font.letters.iter().filter(|(letter, _)| letter.is_alphanumeric()).take(80));
    let difference = |native: &Native| {
        let of_letter = |&(&letter, entry): &(&char, &Entry)| {
            let theirs = measure(native, letter)?.1.numbers();
            Some(theirs.iter().zip(entry.metrics.numbers()).map(|(a, b)| (a - b).abs().min(4.0)).sum::<f32>() / 5.0)
        };
        letters.iter().map(|letter| of_letter(letter).unwrap_or(4.0)).sum::<f32>() / letters.len() as f32
    };
    let hintings =
        if font.is_hinted() || font.is_old() && font.is_bitmap() { &Hinting::ALL[..] } else { &[Hinting::None] };
    let kin = faces.iter().filter(|(_, face)| Native::new(face, 1.0, Hinting::None).is_family(font.family()));
    let tried = kin.flat_map(|(asset, face)| {
        hintings.iter().map(move |&hinting| (difference(&Native::new(face, font.size(), hinting)), asset, hinting))
    });
    let (_, asset, hinting) =
        tried.filter(|(difference, ..)| *difference < SAME_FACE).min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(Source { id: asset.id.clone(), hinting })
}
