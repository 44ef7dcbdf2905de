//! The `msgNNNNen` assets as lines. An asset's lines are its strings, in order: section 1, then section 2.

use std::collections::{BTreeMap, HashSet};

use sova_unity::{TextAsset, class};

use super::RESOURCES;
use super::msg::{MsgError, Script};
use crate::{
    Build, Catalog, Error, FileContext, Intent, Line, LineKind, MAX_LINES, Part, Reference, Result, Skipped, Stock,
};

pub struct Messages;

/// A message TextAsset in one language.
pub struct MessageAsset {
    pub name: String,
    pub path_id: i64,
    /// The whole object.
    pub bytes: Vec<u8>,
}

impl MessageAsset {
    /// `msgNNNN`, which the languages of one script share.
    fn stem(&self) -> &str {
        &self.name[..7]
    }

    fn language(&self) -> &str {
        &self.name[7..]
    }

    pub fn script(&self) -> Result<Script<'_>, MsgError> {
        Script::parse(TextAsset::parse(&self.bytes)?.script)
    }

    /// The object with other strings, which are read back before it is returned.
    pub fn with_strings(&self, strings: &[&str]) -> Result<Vec<u8>> {
        let rebuilt = || -> Result<Option<Vec<u8>>, MsgError> {
            let object = TextAsset::parse(&self.bytes)?.with_script(&self.script()?.rebuild(strings)?);
            let agrees = Script::parse(TextAsset::parse(&object)?.script)?.strings == strings;
            Ok(agrees.then_some(object))
        };
        rebuilt()
            .map_err(|error| Error::bad_file(&self.name, error))?
            .ok_or_else(|| Error::bad_file(&self.name, "it does not read back as it was written"))
    }
}

/// The English message assets, by name.
pub fn english(stock: &Stock) -> Result<Vec<MessageAsset>> {
    assets(stock, |language| language == "en")
}

fn assets(stock: &Stock, wanted: impl Fn(&str) -> bool) -> Result<Vec<MessageAsset>> {
    let (file, path) = (stock.assets(RESOURCES)?, stock.path(RESOURCES));
    let mut found = Vec::new();
    for object in file.of_class(class::TEXT_ASSET) {
        let Some(name) = file.name(object).in_file(&path)? else { continue };
        let parts = name.strip_prefix("msg").and_then(|rest| rest.split_at_checked(4));
        if parts.is_some_and(|(number, language)| number.bytes().all(|b| b.is_ascii_digit()) && wanted(language)) {
            found.push(MessageAsset { name, path_id: object.path_id, bytes: file.read(object).in_file(&path)? });
        }
    }
    found.sort_by(|a, b| (&a.name, a.path_id).cmp(&(&b.name, b.path_id)));
    Ok(found)
}

/// Whether a string is an empty row, a stand-in such as `NO_TEXT_en`, or a voice key such as `V_EM_001`.
fn is_technical(text: &str) -> bool {
    let shouted = |part: &str| part.bytes().all(|b| b.is_ascii_uppercase() || b.is_ascii_digit() || b == b'_');
    let voice = matches!(text.as_bytes(), [b'V', b'_', b'A'..=b'Z', b'A'..=b'Z', b'_', number @ ..]
        if number.len() == 3 && number.iter().all(u8::is_ascii_digit));
    text.is_empty() || voice || text.strip_suffix("_en").is_some_and(|stem| !stem.is_empty() && shouted(stem))
}

/// `taken` holds the enums that already name a line: two scripts that claim one base must not share ids.
fn lines_of(name: &str, script: &Script, others: &[(&str, Script)], taken: &mut HashSet<u32>) -> Vec<Line> {
    let mut rows_of = vec![Vec::new(); script.strings.len()];
    for (row, index) in script.rows.iter().enumerate() {
        if let Some(index) = index {
            rows_of[*index].push(row);
        }
    }
    let line = |(index, (text, rows)): (usize, (&&str, Vec<usize>))| {
        let enum_of = |row: &usize| script.base.checked_mul(10_000)?.checked_add(*row as u32);
        let enums: Vec<u32> = rows.iter().filter_map(enum_of).collect();
        let (id, kind) = match (index.checked_sub(script.text_count()), enums.first()) {
            (Some(slot), _) => (format!("voice:{name}#{slot}"), LineKind::Voice),
            (None, Some(first)) if taken.insert(*first) => (format!("msg:{first}"), LineKind::Message),
            (None, _) => (format!("msg:{name}#{index}"), LineKind::Message),
        };
        let reference = |(language, other): &(&str, Script)| {
            let text = other.strings[(*other.rows.get(*rows.first()?)?)?];
            Some(Reference { language: (*language).to_owned(), text: text.to_owned() })
        };
        let counted = kind == LineKind::Message && !is_technical(text);
        let references = others.iter().filter_map(reference).collect();
        Line { references, enums, ..Line::new(id, name, kind, (*text).to_owned(), counted) }
    };
    script.strings.iter().zip(rows_of).enumerate().map(line).collect()
}

impl Part for Messages {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        let (all, mut taken) = (assets(stock, |language| !language.is_empty())?, HashSet::new());
        for group in all.chunk_by(|a, b| a.stem() == b.stem()) {
            let (english, others): (Vec<_>, Vec<_>) = group.iter().partition(|asset| asset.language() == "en");
            let others: Vec<_> = others.iter().filter_map(|it| Some((it.language(), it.script().ok()?))).collect();
            let Some((asset, twins)) = english.split_first() else { continue };
            catalog.skipped.extend(twins.iter().map(|twin| Skipped::new(&twin.name, "an earlier asset has its name")));
            match asset.script() {
                Ok(script) if catalog.lines.len() + script.strings.len() > MAX_LINES => {
                    return Err(Error::too_many_lines(stock.path(RESOURCES)));
                }
                Ok(script) if asset.with_strings(&script.strings).is_ok_and(|same| same == asset.bytes) => {
                    catalog.lines.extend(lines_of(&asset.name, &script, &others, &mut taken));
                }
                Ok(_) => catalog.skipped.push(Skipped::new(&asset.name, "rebuilding it unedited changes its bytes")),
                Err(reason) => catalog.skipped.push(Skipped::new(&asset.name, reason)),
            }
        }
        if catalog.lines.is_empty() {
            return Err(Error::bad_file(stock.path(RESOURCES), "it holds no readable msgNNNNen asset"));
        }
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        let is_ours = |line: &Line| matches!(line.kind, LineKind::Message | LineKind::Voice);
        if !intent.rows().any(|(line, text)| text.is_some() && is_ours(line)) {
            return Ok(());
        }
        let mut wanted: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (line, text) in intent.rows().filter(|(line, _)| is_ours(line)) {
            wanted.entry(&line.file).or_default().push(text.unwrap_or(&line.source));
        }
        for asset in english(stock)? {
            let Some(strings) = wanted.remove(asset.name.as_str()) else { continue };
            let script = asset.script().map_err(|error| Error::bad_file(&asset.name, error))?;
            if strings.len() != script.strings.len() {
                return Err(Error::bad_file(&asset.name, "it has other lines than the project"));
            }
            if strings != script.strings {
                build.replace_object(RESOURCES, "", asset.path_id, asset.with_strings(&strings)?);
            }
        }
        Ok(())
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        let all = assets(stock, |language| !language.is_empty())?;
        let mut languages: Vec<&str> = all.iter().map(MessageAsset::language).collect();
        languages.sort_unstable();
        languages.dedup();
        let english = all.iter().filter(|asset| asset.language() == "en");
        let scripts: Vec<Script> = english.clone().filter_map(|asset| asset.script().ok()).collect();
        let sum = |count: fn(&Script) -> usize| scripts.iter().map(count).sum::<usize>().to_string();
        Ok(vec![
            ("Message assets".into(), format!("{} readable of {}", scripts.len(), english.count())),
            ("Message languages".into(), languages.join(", ")),
            ("Assets with section 2's table after the text".into(), sum(|it| it.has_late_table().into())),
            ("Rows".into(), sum(|it| it.rows.len())),
            ("Strings in section 1".into(), sum(|it| it.text_count())),
            ("Strings in section 2".into(), sum(|it| it.strings.len() - it.text_count())),
        ])
    }
}
