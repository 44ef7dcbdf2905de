//! What the game says about how each label is drawn. Their texts are the [text part](crate::text)'s.

use std::collections::{BTreeMap, HashMap};

use sova_model::{Address, Catalog, Facts, LineKind, Result};
use sova_unity::{Item, MonoBehaviour, PPtr, Want};

use crate::assets::AssetFile;
use crate::index::digest;
use crate::{Build, Intent, Part, Stock};

const FONTS_FACT: &str = "labels/fonts";

pub struct Labels;

/// The id of each label's font, by line id.
pub fn fonts(facts: &Facts) -> BTreeMap<String, String> {
    facts.json(FONTS_FACT).unwrap_or_default()
}

fn font_of(stock: &Stock, label: &Address) -> Option<Address> {
    let (index, assets) = (stock.index().ok()?, stock.entry(&label.file, &label.entry).ok()?);
    let (entry, object) = (index.entry(&label.file, &label.entry)?, assets.object(label.path_id)?);
    let bytes = assets.read(object).ok()?;
    let script = index.script(entry, MonoBehaviour::parse(&bytes).ok()?.script);
    let mut font = None::<PPtr>;
    let walked = stock.layouts().of(&assets, object, script, &bytes).layout.walk(&bytes, Want::All, |hit| {
        if let (Item::Pointer(pointer), "m_Font" | "m_fontAsset" | "mTrueTypeFont") = (hit.item, hit.path.name()) {
            font = Some(pointer);
        }
    });
    index.follow(entry, walked.ok().and(font)?)
}

fn id_of(stock: &Stock, font: &Address) -> Option<String> {
    let file = AssetFile::at(stock, &font.file, &font.entry).ok()?;
    let named = file.named(file.assets.object(font.path_id)?.class_id).ok()?;
    named.into_iter().find(|(asset, _)| asset.path_id == font.path_id).map(|(asset, _)| asset.id)
}

impl Part for Labels {
    fn read_more(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        let mut labels: BTreeMap<&str, Vec<(&str, &Address)>> = BTreeMap::new();
        for line in catalog.lines.iter().filter(|line| line.kind == LineKind::Label) {
            let Some(context) = &line.context else { continue };
            labels.entry(&context.holder.at.file).or_default().push((&line.id, &context.holder.at));
        }
        let files = Vec::from_iter(labels.keys().copied());
        let look = |file: &str| Ok(Vec::from_iter(labels[file].iter().map(|(_, at)| font_of(stock, at))));
        let found = stock.remembered("labels", &files, |file| digest(&labels[file]), look)?;

        let (mut ids, mut fonts) = (HashMap::new(), BTreeMap::new());
        for (labels, found) in labels.values().zip(found) {
            for ((line, _), font) in labels.iter().zip(found?) {
                let id = font.and_then(|font| ids.entry(font).or_insert_with_key(|font| id_of(stock, font)).clone());
                fonts.extend(id.map(|id| (line.to_string(), id)));
            }
        }
        catalog.facts.set_json(FONTS_FACT, &fonts);
        Ok(())
    }

    fn build(&self, _intent: &Intent, _stock: &Stock, _build: &mut Build) -> Result<()> {
        Ok(())
    }
}
