//! The texts of UI.Text objects, as lines. The game overwrites most of them at run time.

use std::collections::{BTreeMap, HashMap};

use sova_engine::{Build, Intent, Part, Stock};
use sova_model::{Catalog, Facts, FileContext, Line, LineKind, Result, Skipped, Task};
use sova_unity::{MonoBehaviour, MonoScript, PPtr, SerializedFile, UiText, class};

use super::assets;

/// The id of each label's font, by line id.
const FONTS_FACT: &str = "labels/fonts";

pub struct Labels;

pub(super) fn fonts(facts: &Facts) -> BTreeMap<String, String> {
    facts.json(FONTS_FACT).unwrap_or_default()
}

/// The labels that are known to stay on screen as they are.
fn is_shown(text: &str) -> bool {
    ["YES", "NO"].iter().any(|word| text.trim().eq_ignore_ascii_case(word))
}

/// Follows references from one file into the others, each target once.
struct Links<'a> {
    stock: &'a Stock,
    files: &'a [String],
    file: &'a str,
    assets: &'a SerializedFile,
    is_text: HashMap<PPtr, bool>,
    font_ids: HashMap<PPtr, Option<String>>,
}

impl<'a> Links<'a> {
    fn new(stock: &'a Stock, files: &'a [String], file: &'a str, assets: &'a SerializedFile) -> Self {
        let (is_text, font_ids) = Default::default();
        Self { stock, files, file, assets, is_text, font_ids }
    }

    fn file_of(&self, pointer: PPtr) -> Option<&'a str> {
        assets::file_of(pointer, self.file, self.assets, self.files)
    }

    fn is_text(&mut self, script: PPtr) -> bool {
        let (stock, file) = (self.stock, self.file_of(script));
        let parse = || {
            let assets = stock.assets(file?).ok()?;
            let object = assets.object(script.path_id).filter(|object| object.class_id == class::MONO_SCRIPT)?;
            MonoScript::parse(&assets.read(object).ok()?).ok()
        };
        *self.is_text.entry(script).or_insert_with(|| parse().is_some_and(|script| script.is_ui_text()))
    }

    fn font_id(&mut self, font: PPtr) -> Option<String> {
        let (stock, file) = (self.stock, self.file_of(font));
        let find = || {
            let fonts = assets::named(file?, &*stock.assets(file?).ok()?, class::FONT).ok()?;
            fonts.into_iter().find(|(asset, _)| asset.path_id == font.path_id).map(|(asset, _)| asset.id)
        };
        self.font_ids.entry(font).or_insert_with(find).clone()
    }
}

impl Part for Labels {
    fn scan(&self, stock: &Stock, catalog: &mut Catalog, task: &Task) -> Result<()> {
        let (files, mut fonts) = (assets::files(stock)?, BTreeMap::new());
        assets::scan(stock, catalog, task, |file, assets, catalog| {
            let mut links = Links::new(stock, &files, file, assets);
            let mut objects: Vec<_> = assets.of_class(class::MONO_BEHAVIOUR).collect();
            objects.sort_unstable_by_key(|object| object.path_id);
            for object in objects {
                let head = MonoBehaviour::parse(&assets.read_head(object, MonoBehaviour::HEAD)?);
                if !head.is_ok_and(|head| links.is_text(head.script)) {
                    continue;
                }
                let (id, bytes) = (format!("ui:{file}:{}", object.path_id), assets.read(object)?);
                match UiText::parse(&bytes) {
                    Ok(label) => {
                        fonts.extend(links.font_id(label.font).map(|font| (id.clone(), font)));
                        catalog.lines.push(Line::new(
                            id,
                            file,
                            LineKind::Label,
                            label.text.into(),
                            is_shown(label.text),
                        ));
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
        let edits: Vec<_> = intent.translated(LineKind::Label).filter(|(line, text)| line.source != *text).collect();
        let files = if edits.is_empty() { Vec::new() } else { assets::files(stock)? };
        for (line, text) in edits {
            match edited(stock, &files, line, text)? {
                Some((path_id, bytes)) => build.replace_object(&line.file, "", path_id, bytes),
                None => build.skipped.push(Skipped::new(&line.id, "the game no longer has this label")),
            }
        }
        Ok(())
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        let mut catalog = Catalog::default();
        self.scan(stock, &mut catalog, &Task::default())?;
        let counted = catalog.lines.iter().filter(|line| line.counted).count();
        Ok(vec![
            ("Labels".into(), format!("{}, of which {counted} are YES or NO", catalog.lines.len())),
            ("Unreadable labels and asset files".into(), catalog.skipped.len().to_string()),
        ])
    }
}

/// The label's path id and new bytes, if it still reads as it did when it was translated.
fn edited(stock: &Stock, files: &[String], line: &Line, text: &str) -> Result<Option<(i64, Vec<u8>)>> {
    let path_id = line.id.rsplit_once(':').and_then(|(_, path_id)| path_id.parse().ok());
    let Some(path_id) = path_id.filter(|_| files.contains(&line.file)) else { return Ok(None) };
    let assets = stock.assets(&line.file)?;
    let Some(object) = assets.object(path_id).filter(|object| object.class_id == class::MONO_BEHAVIOUR) else {
        return Ok(None);
    };
    let bytes = assets.read(object).in_file(stock.path(&line.file))?;
    let mut links = Links::new(stock, files, &line.file, &assets);
    let is_label = MonoBehaviour::parse(&bytes).is_ok_and(|head| links.is_text(head.script));
    let label = UiText::parse(&bytes).ok().filter(|label| is_label && label.text == line.source);
    Ok(label.map(|label| (path_id, label.with_text(text))))
}
