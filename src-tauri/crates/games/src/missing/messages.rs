//! The `msgNNNNen` assets as lines. An asset's lines are its [items](Script::items), in order.

use std::collections::{BTreeMap, HashMap, HashSet};

use rayon::prelude::*;
use sova_engine::{Build, Intent, Part, Stock, Target};
use sova_model::{
    Catalog, Error, Facts, FileContext, Flaw, Line, LineKind, MAX_LINES, Reference, Result, Skipped, Speech,
};
use sova_unity::{TextAsset, class};

use super::RESOURCES;
use super::msg::{self, Item, MsgError, Script};

/// Starts the name of the fact that holds a stock script. Files that number runs are read against it.
const SCRIPT_FACT: &str = "script/";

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

    /// The object with other texts. It is read back before it is returned, and no other message may have changed.
    pub fn with_texts(&self, texts: &[(Item, &str)]) -> Result<Vec<u8>> {
        let rebuilt = || -> Result<Option<Vec<u8>>, MsgError> {
            let stock = self.script()?;
            let object = TextAsset::parse(&self.bytes)?.with_script(&stock.rebuild(texts)?);
            let written = Script::parse(TextAsset::parse(&object)?.script)?;
            let wanted: HashMap<_, _> = texts.iter().map(|&(item, text)| (stock.place(item), text)).collect();
            let agrees = |(before, after): (Item, Item)| match wanted.get(&stock.place(before)) {
                Some(text) => without_asides(text) == without_asides(&written.text(after)),
                None => stock.text(before) == written.text(after),
            };
            let (before, after) = (stock.items(), written.items());
            Ok((before.len() == after.len() && before.into_iter().zip(after).all(agrees)).then_some(object))
        };
        rebuilt()
            .map_err(|error| Error::bad_file(&self.name, error))?
            .ok_or_else(|| Error::bad_file(&self.name, Flaw::ReadBackDiffers))
    }

    /// The sample games that Sova 0.1.0 wrote have runs and no messages. Each run stands for one.
    fn with_messages(self) -> Self {
        let complete = |script: Script| {
            let texts: Vec<&str> = script.runs.iter().map(|(_, run)| run.string).collect();
            let loose: Vec<&str> =
                script.items().iter().map(|&item| script.strings[script.strings_of(item)[0]]).collect();
            let (unused, voices) = loose.split_at(loose.len() + script.text_count() - script.strings.len());
            let whole = msg::compose(script.base, &texts, unused, voices, script.has_late_table());
            Some(TextAsset::parse(&self.bytes).ok()?.with_script(&whole))
        };
        let counts_none = TextAsset::parse(&self.bytes).is_ok_and(|it| it.script.get(0x20..0x2C) == Some(&[0; 12]));
        let bare = counts_none.then(|| self.script().ok()).flatten().filter(|script| !script.runs.is_empty());
        match bare.and_then(complete) {
            Some(bytes) => Self { bytes, ..self },
            None => self,
        }
    }
}

/// An aside's marks are not stored, and an empty or unclosed one reads back otherwise.
fn without_asides(text: &str) -> String {
    text.replace("<aside>", "").replace("</aside>", "")
}

/// The stock scripts that a project keeps, by name.
pub(crate) fn scripts(facts: &Facts) -> BTreeMap<&str, Script<'_>> {
    facts.iter().filter_map(|(name, it)| Some((name.strip_prefix(SCRIPT_FACT)?, Script::parse(it).ok()?))).collect()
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
            let bytes = file.read(object).in_file(&path)?;
            found.push(MessageAsset { name, path_id: object.path_id, bytes }.with_messages());
        }
    }
    found.sort_by(|a, b| (&a.name, a.path_id).cmp(&(&b.name, b.path_id)));
    Ok(found)
}

/// Whether a string is empty, a stand-in such as `NO_TEXT_en`, or a voice key such as `V_EM_001`.
pub(super) fn is_technical(text: &str) -> bool {
    let shouted = |part: &str| part.bytes().all(|b| b.is_ascii_uppercase() || b.is_ascii_digit() || b == b'_');
    let voice = matches!(text.as_bytes(), [b'V', b'_', b'A'..=b'Z', b'A'..=b'Z', b'_', number @ ..]
        if number.len() == 3 && number.iter().all(u8::is_ascii_digit));
    text.is_empty() || voice || text.strip_suffix("_en").is_some_and(|stem| !stem.is_empty() && shouted(stem))
}

pub(super) fn loose_id(name: &str, script: &Script, string: usize) -> (String, LineKind) {
    match string.checked_sub(script.text_count()) {
        Some(slot) => (format!("voice:{name}#{slot}"), LineKind::Voice),
        None => (format!("msg:{name}#{string}"), LineKind::Message),
    }
}

fn lines_of(name: &str, script: &Script, others: &[(&str, Script)]) -> Vec<Line> {
    let line = |item: Item| {
        let source = script.text(item);
        let at = match item {
            Item::Message(at) => at,
            Item::Loose(string) => {
                let (id, kind) = loose_id(name, script, string);
                let counted = kind == LineKind::Message && !is_technical(&source);
                return Line::new(id, name, kind, source, counted);
            }
        };
        let msg::Message { msg_enum, speaker, emotion, voice, .. } = script.messages[at];
        let reference = |(language, other): &(&str, Script)| {
            let at = other.messages.binary_search_by_key(&msg_enum, |it| it.msg_enum).ok()?;
            Some(Reference { language: (*language).to_owned(), text: other.text(Item::Message(at)) })
        };
        let speech = Some(Speech { msg_enum, speaker, emotion, voice: voice.map(|it| script.strings[it].to_owned()) });
        let (references, counted) = (others.iter().filter_map(reference).collect(), !is_technical(&source));
        Line { references, speech, ..Line::new(format!("msg:{msg_enum}"), name, LineKind::Message, source, counted) }
    };
    script.items().into_iter().map(line).collect()
}

/// Reads the languages of one script.
fn read_group(group: &[MessageAsset]) -> Catalog {
    let mut catalog = Catalog::default();
    let (english, others): (Vec<_>, Vec<_>) = group.iter().partition(|asset| asset.language() == "en");
    let others: Vec<_> = others.iter().filter_map(|it| Some((it.language(), it.script().ok()?))).collect();
    let Some((asset, twins)) = english.split_first() else { return catalog };
    catalog.skipped.extend(twins.iter().map(|twin| Skipped::new(&twin.name, MsgError::NameTaken)));
    let rebuilds = |script: &Script| {
        let (object, same) = (TextAsset::parse(&asset.bytes).ok()?, script.rebuild(&[]).ok()?);
        (object.with_script(&same) == asset.bytes).then_some(same)
    };
    match asset.script().map(|script| (rebuilds(&script), script)) {
        Ok((Some(bytes), script)) => {
            catalog.lines = lines_of(&asset.name, &script, &others);
            catalog.facts.set(&format!("{SCRIPT_FACT}{}", asset.name), bytes);
        }
        Ok(_) => catalog.skipped.push(Skipped::new(&asset.name, Flaw::RebuildDiffers)),
        Err(reason) => catalog.skipped.push(Skipped::new(&asset.name, reason)),
    }
    catalog
}

/// The texts that change in a script, given its lines and what they ship. Enums that name one record can only have one
/// text: the first is taken, and the lines that want another are `skipped`.
pub fn changes<'a>(
    script: &Script,
    rows: &[(&Line, Option<&'a str>)],
    skipped: &mut Vec<Skipped>,
) -> Option<Vec<(Item, &'a str)>> {
    let (items, mut taken, mut texts) = (script.items(), HashMap::new(), Vec::new());
    if items.len() != rows.len() {
        return None;
    }
    for (item, &(line, text)) in items.into_iter().zip(rows) {
        let Some(text) = text.filter(|text| *text != line.source) else { continue };
        match *taken.entry(script.place(item)).or_insert((item, &line.id, text)) {
            (first, ..) if first == item => texts.push((item, text)),
            (_, other, theirs) if theirs != text => {
                skipped.push(Skipped::new(&line.id, MsgError::SharesText { other: other.to_string() }));
            }
            _ => {}
        }
    }
    Some(texts)
}

impl Part for Messages {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        let (all, mut taken) = (assets(stock, |language| !language.is_empty())?, HashSet::new());
        let groups: Vec<_> = all.chunk_by(|a, b| a.stem() == b.stem()).collect();
        // A few at a time, so that a game past the limit is refused before it is all in memory.
        for groups in groups.chunks(32) {
            for mut found in groups.par_iter().copied().map(read_group).collect::<Vec<_>>() {
                // Two scripts that claim one base must not share ids.
                for line in found.lines.iter_mut().filter(|line| line.msg_enum().is_some_and(|it| !taken.insert(it))) {
                    line.id = format!("{}@{}", line.id, line.file);
                }
                catalog.append(found);
            }
            if catalog.lines.len() > MAX_LINES {
                return Err(Error::too_many_lines(stock.path(RESOURCES)));
            }
        }
        if catalog.lines.is_empty() {
            return Err(Error::bad_file(stock.path(RESOURCES), MsgError::NoScripts));
        }
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        let mut wanted: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for row in intent.rows().filter(|(line, _)| line.kind.family() == LineKind::Message) {
            wanted.entry(&row.0.file).or_default().push(row);
        }
        wanted.retain(|_, rows| rows.iter().any(|(_, text)| text.is_some()));
        if wanted.is_empty() {
            return Ok(());
        }
        let assets = english(stock)?;
        let edited: Vec<_> = assets.iter().filter_map(|it| Some((it, wanted.remove(it.name.as_str())?))).collect();
        let rebuild = |(asset, rows): &(&MessageAsset, Vec<_>)| {
            let (script, mut skipped) = (asset.script().map_err(|error| Error::bad_file(&asset.name, error))?, vec![]);
            let texts = changes(&script, rows, &mut skipped)
                .ok_or_else(|| Error::bad_file(&asset.name, MsgError::OtherLines))?;
            Ok((
                (asset.name.clone(), asset.path_id),
                (!texts.is_empty()).then(|| asset.with_texts(&texts)).transpose()?,
                skipped,
            ))
        };
        for ((name, path_id), bytes, skipped) in edited.par_iter().map(rebuild).collect::<Result<Vec<_>>>()? {
            bytes.into_iter().for_each(|bytes| build.replace(&name, Target::object(RESOURCES, "", path_id), bytes));
            build.skipped.extend(skipped);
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
            ("Messages".into(), sum(|it| it.messages.len())),
            ("Messages of several runs".into(), sum(|it| it.messages.iter().filter(|it| it.runs.len() > 1).count())),
            ("Runs".into(), sum(|it| it.runs.len())),
            ("Runs with a command of unknown meaning".into(), sum(|it| it.unknown_commands())),
            ("Strings in section 1".into(), sum(|it| it.text_count())),
            ("Strings in section 2".into(), sum(|it| it.strings.len() - it.text_count())),
        ])
    }
}
