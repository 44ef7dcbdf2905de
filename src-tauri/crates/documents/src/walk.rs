//! From a tree to its values. All the nodes at one path are looked at together, because only together do they show
//! whether their names are fields or keys, which field is the id, and which are languages.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::tree::Node;
use crate::{Error, MAX_VALUES, Result, Role, Value, language, names};

/// So many names that appear once each are keys, whatever they are called.
const MANY_NAMES: usize = 16;
/// Longer keys and paths are cut, since every value beneath would hold a copy.
const LONGEST_NAME: usize = 200;

/// A node, and what it has from the nodes above it.
#[derive(Clone)]
struct Visit<'t> {
    node: &'t Node<'t>,
    indices: Vec<u32>,
    key: Option<Arc<str>>,
    language: Option<&'static str>,
    speaker: Option<Arc<str>>,
    field: Option<(u32, Arc<str>)>,
    meaning: u64,
    /// Its position, which joins `meaning` unless the node has an id.
    position: u32,
}

impl<'t> Visit<'t> {
    fn child(&self, node: &'t Node<'t>, step: &str, position: u32) -> Self {
        Self { node, field: None, meaning: mix(self.meaning, (self.position, step)), position, ..self.clone() }
    }

    fn add_key(&mut self, key: &str) {
        self.key = Some(self.key.as_ref().map_or(cut(key).into(), |outer| cut(&format!("{outer}.{key}")).into()));
    }

    fn word(&self, field: &str) -> Option<&'t str> {
        self.node.member(field)?.word()
    }
}

fn cut(name: &str) -> &str {
    &name[..name.floor_char_boundary(LONGEST_NAME)]
}

pub(crate) fn mix(before: u64, step: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    (before, step).hash(&mut hasher);
    hasher.finish()
}

/// `separator` joins the names on a path.
pub(crate) fn values<'t>(root: &'t Node<'t>, separator: &'static str) -> Result<Vec<Value>> {
    let mut walk = Walk { separator, values: Vec::new(), records: 0 };
    let (key, language, speaker, field) = (None, None, None, None);
    let root = Visit { node: root, indices: Vec::new(), key, language, speaker, field, meaning: 0, position: 0 };
    walk.nodes(vec![root], "", Role::Unknown)?;
    Ok(walk.values)
}

struct Walk {
    separator: &'static str,
    values: Vec<Value>,
    records: u32,
}

impl Walk {
    fn join(&self, path: &str, name: &str) -> String {
        let separator = if path.is_empty() || name.is_empty() { "" } else { self.separator };
        cut(&[path, separator, name].concat()).to_owned()
    }

    fn nodes(&mut self, visits: Vec<Visit>, path: &str, role: Role) -> Result<()> {
        let (shared, mut items, mut objects) = (Arc::<str>::from(path), Vec::new(), Vec::new());
        let mut are_rows = false;
        for visit in visits {
            match visit.node {
                Node::Text(leaf) if !leaf.text.trim().is_empty() => {
                    if self.values.len() == MAX_VALUES {
                        return Err(Error::TooMany);
                    }
                    let Visit { indices, key, language, speaker, field, .. } = visit;
                    let meaning = mix(visit.meaning, visit.position);
                    let value = Value::new(&leaf.text, shared.clone(), role, leaf.span.clone(), leaf.quoting);
                    self.values.push(Value { indices, key, language, speaker, field, meaning, ..value });
                }
                Node::Text(_) | Node::Scalar(_) => {}
                Node::List(list) => items.extend(list.iter().map(|(position, node)| {
                    are_rows = matches!(node, Node::Row(_));
                    let mut item = visit.child(node, "", *position);
                    item.indices.push(*position);
                    item
                })),
                Node::Object(_) | Node::Row(_) => objects.push(visit),
            }
        }
        if !items.is_empty() {
            self.nodes(items, &if are_rows { path.to_owned() } else { format!("{path}[]") }, role)?;
        }
        if objects.is_empty() { Ok(()) } else { self.by_language(objects, path) }
    }

    /// Objects such as `<text lang="fr">` make a path for each language.
    fn by_language(&mut self, objects: Vec<Visit>, path: &str) -> Result<()> {
        let tag = |visit: &Visit, field: &str| visit.word(field).and_then(language::whole);
        let names_language = |field: &&str| {
            let may =
                || names::is_just(field, "name id code key") && (objects.len() > 1 || names::is_language_field(path));
            (names::is_language_field(field) && objects.iter().any(|it| tag(it, field).is_some()))
                || (may() && objects.iter().all(|it| tag(it, field).is_some()))
        };
        let fields = objects[0].node.members().iter().take(MANY_NAMES).map(|member| &*member.0);
        let Some(field) = fields.filter(|_| objects[0].language.is_none()).find(names_language) else {
            return self.objects(objects, path, None);
        };
        let (mut groups, mut counts) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, u32>::new());
        for mut visit in objects {
            visit.language = tag(&visit, field);
            let count = counts.entry((visit.meaning, visit.language)).or_default();
            visit.position = *count;
            *count += 1;
            groups.entry(visit.language).or_default().push(visit);
        }
        let are_several = groups.len() > 1;
        groups.into_iter().try_for_each(|(tag, group)| {
            let own = tag.filter(|_| are_several).map(|tag| format!("{}[{tag}]", path.trim_end_matches("[]")));
            self.objects(group, own.as_deref().unwrap_or(path), Some(field))
        })
    }

    fn objects(&mut self, objects: Vec<Visit>, path: &str, language_field: Option<&str>) -> Result<()> {
        let mut seen = HashSet::new();
        let members = || objects.iter().flat_map(|visit| visit.node.members());
        let fields: Vec<&str> = members().map(|member| &*member.0).filter(|name| seen.insert(*name)).collect();
        let repeat = matches!(objects[0].node, Node::Row(_)) || 2 * members().count() >= 3 * fields.len();
        let languages = if objects[0].language.is_none() { languages(&fields, repeat) } else { HashMap::new() };
        if !languages.is_empty() || repeat || !is_dictionary(&objects, &fields) {
            return self.records(objects, path, &fields, &languages, language_field);
        }
        let (mut entries, mut own) = (Vec::new(), Vec::new());
        for visit in &objects {
            for (position, (name, node)) in (0..).zip(visit.node.members()) {
                let mut entry = visit.child(node, name, 0);
                if name.starts_with('@') || language_field == Some(name) {
                    own.push((name, entry));
                } else {
                    entry.indices.push(position);
                    entry.add_key(name);
                    entries.push(entry);
                }
            }
        }
        for (name, entry) in own {
            self.nodes(vec![entry], &self.join(path, name), Role::Key)?;
        }
        self.nodes(entries, &self.join(path, "*"), Role::Unknown)
    }

    fn records(
        &mut self,
        objects: Vec<Visit>,
        path: &str,
        fields: &[&str],
        languages: &Languages,
        language_field: Option<&str>,
    ) -> Result<()> {
        let plain = || fields.iter().copied().filter(|it| !languages.contains_key(it) && Some(*it) != language_field);
        let id = id_field(&objects, &plain().collect::<Vec<_>>(), !languages.is_empty());
        let speaker = plain()
            .find(|name| names::is_speaker(name))
            .or_else(|| plain().find(|name| names::is_just(name, "name")).filter(|_| plain().any(names::is_speech)));

        let mut columns: HashMap<&str, (Arc<str>, Vec<Visit>)> =
            fields.iter().map(|&name| (name, (name.into(), Vec::new()))).collect();
        for mut visit in objects {
            self.records += 1;
            if let Some(id) = id.and_then(|field| visit.word(field)) {
                visit.add_key(id);
                (visit.meaning, visit.position) = (mix(visit.meaning, id), 0);
            }
            visit.speaker = speaker.and_then(|field| visit.word(field)).map(Arc::from).or(visit.speaker);
            for (name, node) in visit.node.members().iter().filter(|it| !matches!(it.1, Node::Scalar(_))) {
                let Some((shared, column)) = columns.get_mut(&**name) else { continue };
                let language = languages.get(&**name);
                // XML repeats a name where JSON has a list.
                let before = column.last().filter(|it| it.field.as_ref().is_some_and(|it| it.0 == self.records));
                let position = before.map_or(0, |it| it.position + 1);
                let mut child = visit.child(node, language.map_or(&**name, |it| &it.1), position);
                if position > 0 || (self.separator == "/" && !name.is_empty() && !name.starts_with('@')) {
                    child.indices.push(position);
                }
                child.language = language.map(|it| it.0).or(visit.language);
                child.field = Some((self.records, shared.clone()));
                column.push(child);
            }
        }
        for name in fields {
            let is_key =
                [id, language_field].contains(&Some(name)) || (names::is_id(name) && !languages.contains_key(name));
            let column = columns.remove(name).map(|it| it.1).unwrap_or_default();
            self.nodes(column, &self.join(path, name), if is_key { Role::Key } else { Role::Unknown })?;
        }
        Ok(())
    }
}

/// For a field, its language and the rest of its name.
type Languages<'a> = HashMap<&'a str, (&'static str, String)>;

fn languages<'a>(fields: &[&'a str], repeat: bool) -> Languages<'a> {
    let candidates = fields.iter().take(if repeat { usize::MAX } else { 4 * MANY_NAMES });
    let named: Vec<_> = candidates.filter_map(|&name| Some((name, language::split(name)?))).collect();
    // A dictionary may well have `english` and `french` among its keys, for the menu of languages.
    if !repeat && 2 * named.len() < fields.len() {
        return Languages::new();
    }
    let mut stems = HashMap::<&str, usize>::new();
    named.iter().for_each(|(_, (_, rest))| *stems.entry(rest).or_default() += 1);
    let mut found: Languages = named
        .iter()
        .filter(|(_, (named, rest))| stems[rest.as_str()] > 1 || (named.is_sure && (repeat || rest.is_empty())))
        .map(|(name, (named, rest))| (*name, (named.tag, rest.clone())))
        .collect();
    if found.len() > 1 {
        let later: Vec<_> = fields.iter().skip_while(|name| !found.contains_key(*name)).collect();
        let has_id = fields.first().is_some_and(|first| !found.contains_key(first));
        for name in later.into_iter().filter(|name| has_id || !names::is_own_id(name)) {
            found.extend(language::bare_tag(name).map(|tag| (*name, (tag, String::new()))));
        }
    }
    found
}

/// Whether names that do not repeat are keys. In doubt they are fields, which only makes more paths.
fn is_dictionary(objects: &[Visit], fields: &[&str]) -> bool {
    let members = objects.iter().flat_map(|visit| visit.node.members());
    let nodes: Vec<&Node> = members.filter(|it| !it.0.starts_with('@')).map(|it| &it.1).collect();
    let is_text = |node: &Node| match node {
        Node::List(items) => items.iter().all(|item| matches!(item.1, Node::Text(_))),
        _ => matches!(node, Node::Text(_)),
    };
    let is_like_first = |node: &&Node| {
        let shared = nodes[0].members().iter().take(MANY_NAMES).filter(|it| node.member(&it.0).is_some()).count();
        2 * shared > nodes[0].members().len().min(MANY_NAMES)
    };
    let scalars = nodes.iter().filter(|node| matches!(node, Node::Scalar(_))).count();
    if nodes.len() >= MANY_NAMES {
        return 4 * scalars < nodes.len();
    }
    let are_texts = nodes.iter().all(|node| is_text(node))
        && !fields.iter().any(|name| !name.starts_with('@') && names::is_field(name));
    nodes.len() >= 2 && (are_texts || nodes.iter().all(is_like_first))
}

/// The field that tells these records apart. `fields` has no languages.
fn id_field<'a>(objects: &[Visit], fields: &[&'a str], has_languages: bool) -> Option<&'a str> {
    let first = *fields.first()?;
    let is_distinct = |field: &&str| {
        let words: Vec<_> = objects.iter().filter_map(|it| Some((it.meaning, it.word(field)?))).collect();
        !words.is_empty() && 10 * words.iter().collect::<HashSet<_>>().len() >= 9 * words.len()
    };
    // In `<string name="quit">Quit</string>` the name is all that the text can be found by.
    let names_a_value =
        names::is_just(first, "name") && fields[1..].iter().any(|it| it.is_empty() || names::is_just(it, "value"));
    let may_be_id = names::is_id(first) || names_a_value || (has_languages && !names::is_speaker(first));
    let own = fields.iter().copied().find(|name| names::is_own_id(name));
    own.or(Some(first).filter(|_| may_be_id).filter(is_distinct))
}
