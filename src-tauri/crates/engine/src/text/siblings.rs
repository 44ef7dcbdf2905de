//! What the other fields of a script object say about a string: its key, its speaker, its language, its meaning.

use hashbrown::{HashMap, HashSet};
use sova_documents::language_tag;
use sova_documents::names::{is_id, is_one_of, is_own_id, is_speaker, is_speech, words};
use sova_unity::{Item, Layout, Want};

use super::Why;
use super::found::{Field, Form, Found, Harvest, Holder, Version};
use crate::index::digest;

/// The two lists of Unity Localization, which share their ids.
pub(super) const TABLE_TEXT: &str = "m_TableData[].m_Localized";
pub(super) const TABLE_KEY: &str = "m_Entries[].m_Key";
const TOOLKIT_PROPERTIES: &str = "m_VisualElementAssets[].m_Properties[]";
const TOOLKIT_TEXTS: &str = "text label tooltip title placeholder-text placeholderText";

type Fields = HashMap<u32, Field>;

/// What the names of one class's fields say. It is worked out once for all the objects that have the same fields.
#[derive(Default)]
pub(super) struct Siblings {
    /// By the numbers of the fields.
    kinds: HashMap<Vec<u32>, Kind>,
    /// The paths of the whole numbers that matter, by their keys.
    numbers: HashMap<u64, Option<String>>,
}

struct Kind {
    fields: Fields,
    /// Whether each field is its record's key, and whether it is its speaker.
    roles: HashMap<u32, (bool, bool)>,
    /// The values in records of a name and a value.
    values: Vec<u32>,
    /// The records that are actions of Unity's Input System. Only its bindings show that a record is one.
    actions: HashSet<String>,
}

impl Kind {
    fn of(numbers: &[u32], harvest: &Harvest) -> Self {
        let fields: Fields = numbers.iter().map(|&it| (it, harvest.fields[it as usize].clone())).collect();
        let has_speech = |record: &str| {
            is_speech(split(record).1)
                || fields.values().map(|it| split(&it.path)).any(|it| it.0 == record && is_speech(it.1))
        };
        let role = |field: &Field| {
            let (record, name) = split(&field.path);
            let is_texts_id =
                is_id(name) && words(name).iter().any(|it| is_one_of(it, "text line string message msg loc"));
            let says = is_speaker(name) || (name.eq_ignore_ascii_case("name") && has_speech(record));
            let is_single = !field.path.ends_with("[]");
            (is_single && (is_own_id(name) || is_texts_id), is_single && says)
        };
        let is_value = |number: &u32| {
            let (record, name) = split(&fields[number].path);
            name.eq_ignore_ascii_case("value") && record.ends_with("[]")
        };
        let action = |field: &Field| Some(field.path.split_once(".m_SingletonActionBindings")?.0.to_owned());
        Self {
            roles: fields.iter().map(|(number, field)| (*number, role(field))).collect(),
            values: numbers.iter().copied().filter(is_value).collect(),
            actions: fields.values().filter_map(action).collect(),
            fields,
        }
    }
}

impl Siblings {
    pub fn relate(
        &mut self,
        layout: &Layout,
        bytes: &[u8],
        holder: &mut Holder,
        harvest: &mut Harvest,
    ) -> sova_unity::Result<()> {
        let mut present = Vec::from_iter(holder.strings.iter().map(|found| found.field));
        present.sort_unstable();
        present.dedup();
        let kind = &*self.kinds.entry(present).or_insert_with_key(|present| Kind::of(present, harvest));
        let fields = &kind.fields;
        let has = |end: &str| fields.values().any(|field| field.path.ends_with(end));
        if has("m_FullTypeName") {
            toolkit(holder, fields, harvest);
        } else if has(TABLE_TEXT) || has(TABLE_KEY) || fields.values().any(|field| field.known.is_none()) {
            let numbers = numbers_of(layout, bytes, &mut self.numbers)?;
            give_keys(holder, kind, &numbers);
            if has(TABLE_TEXT) {
                unity_table(holder, fields, harvest);
            } else if has("mTerms[].Term") {
                i2_table(holder, fields, &numbers, harvest);
            } else {
                input_actions(holder, kind, harvest);
                named_values(holder, kind, harvest);
            }
        }
        Ok(())
    }
}

/// A path as the record that it is in and its own name.
fn split(path: &str) -> (&str, &str) {
    let (record, name) = path.rsplit_once('.').unwrap_or(("", path));
    (record, name.trim_end_matches("[]"))
}

fn depth(path: &str) -> usize {
    path.matches("[]").count()
}

/// A whole number that may be its record's id or kind: its path, its indices and its value.
type Number = (String, Vec<u32>, i64);

fn numbers_of(
    layout: &Layout,
    bytes: &[u8],
    wanted: &mut HashMap<u64, Option<String>>,
) -> sova_unity::Result<Vec<Number>> {
    let mut numbers = Vec::new();
    layout.walk(bytes, Want::All, |hit| {
        let Item::Int(value) = hit.item else { return };
        let is_wanted = || is_own_id(hit.path.name()) || hit.path.name() == "TermType";
        if let Some(path) = wanted.entry(hit.path.key()).or_insert_with(|| is_wanted().then(|| hit.path.pattern())) {
            numbers.push((path.clone(), hit.path.indices().into_iter().map(|it| it as u32).collect(), value));
        }
    })?;
    Ok(numbers)
}

/// A string takes the key and the speaker of the nearest record around it that has one.
fn give_keys(holder: &mut Holder, Kind { fields, roles, .. }: &Kind, numbers: &[Number]) {
    /// By the digest of a record's path and indices.
    type Marks = HashMap<u64, (u8, String)>;
    fn mark(marks: &mut Marks, path: &str, indices: &[u32], rank: u8, value: &str) {
        let known = marks.entry(digest(&(split(path).0, indices))).or_default();
        if known.0 < rank {
            *known = (rank, value.to_owned());
        }
    }
    let (mut keys, mut speakers) = (Marks::new(), Marks::new());
    // Unity Localization's ids join its two lists, whatever else they have.
    let rank = if fields.values().any(|field| field.path == TABLE_KEY) { 3 } else { 1 };
    for (path, indices, value) in numbers.iter().filter(|(path, ..)| is_own_id(split(path).1)) {
        mark(&mut keys, path, indices, rank, &value.to_string());
    }
    for found in &holder.strings {
        match (roles[&found.field], &fields[&found.field].path) {
            ((true, _), path) => mark(&mut keys, path, &found.indices, 2, &found.text),
            ((_, true), path) => mark(&mut speakers, path, &found.indices, 1, &found.text),
            _ => {}
        }
    }
    if keys.is_empty() && speakers.is_empty() {
        return;
    }
    for found in &mut holder.strings {
        let path = fields[&found.field].path.as_str();
        let nearest = |marks: &Marks| {
            let records = path.rmatch_indices('.').map(|(at, _)| &path[..at]).chain([""]);
            records.filter(|_| !marks.is_empty()).find_map(|record| {
                let indices = found.indices.get(..depth(record))?;
                Some((indices.len(), marks.get(&digest(&(record, indices)))?.1.clone()))
            })
        };
        let (key, speaker) = (nearest(&keys), nearest(&speakers));
        found.speaker = speaker.filter(|_| roles[&found.field] == (false, false)).map(|it| it.1);
        if let Some((depth, key)) = key {
            (found.place, found.key) = (digest(&(&key, &found.indices[depth..])), Some(key));
        }
    }
}

/// Moves a string to a field of its own.
fn refile(found: &mut Found, like: &Field, path: String, known: Option<Why>, harvest: &mut Harvest) {
    found.field = harvest.number(Field { owner: like.owner.clone(), path, form: Form::Named, known });
}

/// UI Toolkit lists each element's properties as name, value, name, value. Unity 6 has a field for each as well.
fn toolkit(holder: &mut Holder, fields: &Fields, harvest: &mut Harvest) {
    let mut name = (Vec::new(), String::new());
    for found in &mut holder.strings {
        let field = &fields[&found.field];
        let property = match found.indices[..] {
            [element, at] if field.path == TOOLKIT_PROPERTIES && at % 2 == 0 => {
                name = (vec![element, at + 1], found.text.clone());
                ""
            }
            _ if field.path == TOOLKIT_PROPERTIES && found.indices == name.0 => &name.1,
            _ if field.path.starts_with("references.") => split(&field.path).1,
            _ => "",
        };
        match is_one_of(property, TOOLKIT_TEXTS) {
            true => {
                let like = Field { owner: "UnityEngine.UIElements.VisualTreeAsset".into(), ..field.clone() };
                refile(found, &like, property.to_owned(), Some(Why::Label), harvest);
            }
            false if field.known.is_none() => refile(found, field, field.path.clone(), Some(Why::Engine), harvest),
            false => {}
        }
    }
}

/// A StringTable is one language of a collection, and is named for both.
fn unity_table(holder: &mut Holder, fields: &Fields, harvest: &mut Harvest) {
    let code = holder.strings.iter().find(|found| fields[&found.field].path == "m_LocaleId.m_Code");
    let Some(code) = code.map(|found| found.text.clone()) else { return };
    let collection = holder.name.strip_suffix(&format!("_{code}")).unwrap_or(&holder.name).to_owned();
    // The same class lists a collection's pictures and sounds, by GUID.
    let is_text = |field: &Field| field.path == TABLE_TEXT && !field.owner.ends_with("AssetTable");
    let table = Field { owner: collection.clone(), path: String::new(), form: Form::Named, known: Some(Why::Table) };
    let table = harvest.number(table);
    for found in holder.strings.iter_mut().filter(|found| is_text(&fields[&found.field])) {
        found.field = table;
        found.version = Some(Version { language: code.clone(), row: digest(&(&collection, found.place)) });
    }
}

/// I2's terms each have a string for every language that the source lists. A term may also name a font or a sprite.
fn i2_table(holder: &mut Holder, fields: &Fields, numbers: &[Number], harvest: &mut Harvest) {
    let mut languages: HashMap<u32, String> = HashMap::new();
    for found in &holder.strings {
        let (path, Some(&slot)) = (&fields[&found.field].path, found.indices.first()) else { continue };
        if path.ends_with("mLanguages[].Name") {
            languages.insert(slot, language_tag(&found.text).unwrap_or(&found.text).to_owned());
        } else if path.ends_with("mLanguages[].Code") {
            languages.insert(slot, found.text.clone());
        }
    }
    let is_asset = |(path, _, kind): &&Number| path.ends_with("TermType") && *kind != 0;
    let assets: HashSet<&[u32]> = numbers.iter().filter(is_asset).map(|(_, term, _)| &term[..]).collect();
    for found in &mut holder.strings {
        let field = &fields[&found.field];
        match found.indices[..] {
            [term, slot] if field.path.ends_with("mTerms[].Languages[]") && !assets.contains(&[term][..]) => {
                let language = languages.get(&slot).cloned().unwrap_or_else(|| format!("#{}", slot + 1));
                found.place = digest(&found.key);
                found.version = Some(Version { language, row: digest(&(&holder.name, found.place)) });
                refile(found, field, "mTerms".into(), Some(Why::Table), harvest);
            }
            _ if field.known.is_some() => {}
            _ if field.path.ends_with("mTerms[].Term") => {
                refile(found, field, field.path.clone(), Some(Why::Key), harvest)
            }
            _ => refile(found, field, field.path.clone(), Some(Why::Engine), harvest),
        }
    }
}

/// An action of Unity's Input System may be a field of a game's own class.
fn input_actions(holder: &mut Holder, Kind { fields, actions, .. }: &Kind, harvest: &mut Harvest) {
    for found in holder.strings.iter_mut().filter(|_| !actions.is_empty()) {
        let field = &fields[&found.field];
        if actions.contains(split(&field.path).0) {
            refile(found, field, field.path.clone(), Some(Why::Input), harvest);
        }
    }
}

/// Where records of a name and a value stand in for fields, as in a dialogue database, the name is a key. If names
/// repeat, each makes a field of its own.
fn named_values(holder: &mut Holder, Kind { fields, values, .. }: &Kind, harvest: &mut Harvest) {
    for value in values.iter().map(|number| &fields[number]) {
        let record = split(&value.path).0;
        let is_name =
            |field: &Field| split(&field.path).0 == record && is_one_of(split(&field.path).1, "title name key");
        let is = |found: &Found, test: &dyn Fn(&Field) -> bool| fields.get(&found.field).is_some_and(test);
        let named = holder.strings.iter().filter(|found| is(found, &is_name));
        let names: HashMap<Vec<u32>, String> = named.map(|found| (found.indices.clone(), found.text.clone())).collect();
        let repeat = names.values().collect::<HashSet<_>>().len() * 2 <= names.len();
        for found in &mut holder.strings {
            if is(found, &is_name) {
                let field = &fields[&found.field];
                refile(found, field, field.path.clone(), Some(Why::Key), harvest);
            } else if let Some(name) = names.get(&found.indices).filter(|_| repeat && is(found, &|it| it == value)) {
                refile(found, value, format!("{}.{name}", record.trim_end_matches("[]")), None, harvest);
                found.indices.pop();
            }
        }
    }
}
