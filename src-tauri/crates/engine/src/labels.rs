//! The texts of UI.Text objects, as lines. A game overwrites most of them at run time.

use std::collections::{BTreeMap, HashMap};

use sova_model::{Catalog, Facts, FileContext, Line, LineKind, Result, Skipped, Task};
use sova_unity::{MonoBehaviour, MonoScript, PPtr, UiText, class};

use crate::assets::{self, AssetFile};
use crate::{Build, Intent, Part, PartReason, Stock, Target};

/// The id of each label's font, by line id.
const FONTS_FACT: &str = "labels/fonts";

pub struct Labels {
    /// The texts that are known to stay on screen as they are, in any case. Only their labels count.
    pub shown: &'static [&'static str],
}

pub(crate) fn fonts(facts: &Facts) -> BTreeMap<String, String> {
    facts.json(FONTS_FACT).unwrap_or_default()
}

fn is_text(stock: &Stock, file: &AssetFile, script: PPtr) -> bool {
    let parse = || {
        let assets = file.follow(stock, script)?.assets;
        let object = assets.object(script.path_id).filter(|object| object.class_id == class::MONO_SCRIPT)?;
        MonoScript::parse(&assets.read(object).ok()?).ok()
    };
    parse().is_some_and(|script| script.is_ui_text())
}

fn font_id(stock: &Stock, file: &AssetFile, font: PPtr) -> Option<String> {
    let fonts = file.follow(stock, font)?.named(class::FONT).ok()?;
    fonts.into_iter().find(|(asset, _)| asset.path_id == font.path_id).map(|(asset, _)| asset.id)
}

impl Part for Labels {
    fn scan(&self, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()> {
        let mut fonts = BTreeMap::new();
        assets::scan(stock, catalog, task, |file, catalog| {
            let (mut scripts, mut font_ids) = (HashMap::new(), HashMap::new());
            let mut objects: Vec<_> = file.assets.of_class(class::MONO_BEHAVIOUR).collect();
            objects.sort_unstable_by_key(|object| object.path_id);
            for object in objects {
                let head = MonoBehaviour::parse(&file.assets.read_head(object, MonoBehaviour::HEAD)?);
                if !head.is_ok_and(|it| *scripts.entry(it.script).or_insert_with(|| is_text(stock, file, it.script))) {
                    continue;
                }
                let (id, bytes) = (format!("ui:{}:{}", file.name, object.path_id), file.assets.read(object)?);
                match UiText::parse(&bytes) {
                    Ok(label) => {
                        let font = font_ids.entry(label.font).or_insert_with(|| font_id(stock, file, label.font));
                        fonts.extend(font.clone().map(|font| (id.clone(), font)));
                        let counted = self.shown.iter().any(|word| label.text.trim().eq_ignore_ascii_case(word));
                        catalog.lines.push(Line::new(id, &file.name, LineKind::Label, label.text.into(), counted));
                    }
                    Err(reason) => catalog.skipped.push(Skipped::new(&id, reason)),
                }
            }
            Ok(())
        })?;
        catalog.facts.set_json(FONTS_FACT, &fonts);
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        for (line, text) in intent.translated(LineKind::Label).filter(|(line, text)| line.source != *text) {
            match edited(stock, line, text)? {
                Some((target, bytes)) => build.replace(&line.id, target, bytes),
                None => build.skipped.push(Skipped::new(&line.id, PartReason::LabelGone)),
            }
        }
        Ok(())
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        let mut catalog = Catalog::default();
        self.scan(stock, &mut catalog, &Task::default())?;
        let (counted, shown) = (catalog.lines.iter().filter(|line| line.counted).count(), self.shown.join(" or "));
        Ok(vec![
            ("Labels".into(), format!("{}, of which {counted} are {shown}", catalog.lines.len())),
            ("Unreadable labels and asset files".into(), catalog.skipped.len().to_string()),
        ])
    }
}

/// The label's new bytes, if it still reads as it did when it was translated.
fn edited(stock: &Stock, line: &Line, text: &str) -> Result<Option<(Target, Vec<u8>)>> {
    let path_id = line.id.rsplit_once(':').and_then(|(_, path_id)| path_id.parse().ok());
    let Some((path_id, file)) = path_id.zip(AssetFile::open(stock, &line.file)?) else { return Ok(None) };
    let Some(object) = file.assets.object(path_id).filter(|object| object.class_id == class::MONO_BEHAVIOUR) else {
        return Ok(None);
    };
    let bytes = file.assets.read(object).in_file(stock.path(&file.file))?;
    let is_label = MonoBehaviour::parse(&bytes).is_ok_and(|head| is_text(stock, &file, head.script));
    let label = UiText::parse(&bytes).ok().filter(|label| is_label && label.text == line.source);
    Ok(label.map(|label| (file.target(path_id), label.with_text(text))))
}
