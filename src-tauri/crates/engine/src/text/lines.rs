//! Making lines of the strings.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use rayon::prelude::*;
use sova_model::{Address, Catalog, Context, Holder, Line, LineKind, MAX_LINES, Reference, Spot};

use super::found::Form;
use super::judge::{Group, Judgement};
use super::pool::{Pool, Site, group};
use super::shape::Shape;
use super::siblings::TABLE_KEY;
use super::{Source, SourceKind, Sources, Why};
use crate::index::digest;

/// A project is read into memory whole, so it keeps only so many lines that hardly anyone will want.
const MOST_UNWANTED: usize = 50_000;

pub(super) fn of_game(pool: &Pool, judgement: Judgement, catalog: &mut Catalog) {
    let Judgement { mut groups, language, flagged } = judgement;
    groups.sort_by(|a, b| (!a.why.is_on(), b.items.len(), &a.name).cmp(&(!b.why.is_on(), a.items.len(), &b.name)));
    let mut taken = HashSet::new();
    for group in &mut groups {
        while !taken.insert(group.name.clone()) {
            group.name.push('+');
        }
    }
    let listed = listed(&groups);
    let described = |(group, listed): (&Group, &bool)| Source { listed: *listed, ..source(pool, group, &flagged) };
    Sources { language: Some(language), list: groups.iter().zip(&listed).map(described).collect() }
        .keep(&mut catalog.facts);

    let names = Vec::from_iter(groups.iter().map(|group| Arc::<str>::from(&*group.name)));
    let chosen = groups.iter().enumerate().filter(|(number, _)| listed[*number]);
    let mut chosen =
        Vec::from_iter(chosen.flat_map(|(number, group)| group.items.iter().map(move |&item| (item, number))));
    chosen.sort_unstable();
    let mut files = group(chosen, |(item, _)| Some(heading(pool, *item)));
    files.sort_by_cached_key(|(_, items)| {
        (
            !items.iter().any(|(_, number)| groups[*number].why.is_on()),
            pool.sites[pool.items[items[0].0].site].scene().is_empty(),
        )
    });

    let (ids, references, keys) = (ids(pool), references(pool, &groups), table_keys(pool));
    let mut maker = Maker::new(pool);
    catalog.lines.reserve(files.iter().map(|(_, items)| items.len()).sum());
    for (file, (item, number)) in files.iter().flat_map(|(file, items)| items.iter().map(move |it| (file, *it))) {
        let (it, why) = (&pool.items[item], groups[number].why);
        let id = format!("{}:{:012x}", if it.found.key.is_some() { "key" } else { "text" }, ids[item]);
        let mut line = maker.line(item, id, file, &names[number], why.is_on());
        // No label that is left out for having no words, or for being overwritten, can be a key.
        let is_harmless = pool.field(item).known == Some(Why::Label) && matches!(why, Why::NoWords | Why::Overwritten);
        if let Some(version) = it.version.as_ref().filter(|_| why != Why::OtherLanguage) {
            line.references = references.get(&version.row).cloned().unwrap_or_default();
        }
        if let Some(context) = &mut line.context {
            let named = it.found.key.as_deref().and_then(|id| keys.get(&(pool.field(item).owner.as_str(), id)));
            context.key = named.map(|key| key.to_string()).or(context.key.take());
            (context.also_key, context.is_key) = (flagged.contains(&item), !why.is_on() && !is_harmless);
        }
        catalog.lines.push(line);
    }
}

/// A known game's labels keep the ids that its translators and its older tools have: the file and the path id.
pub(super) fn of_labels(pool: &Pool, shown: &[&str], catalog: &mut Catalog) {
    let mut labels = Vec::new();
    for (_, items) in group(0..pool.items.len(), |&item| Some(pool.items[item].site)) {
        let may_be_text = |item: &&usize| pool.field(**item).known.is_none() && pool.items[**item].shape <= Shape::Word;
        let own = items.iter().find(|&&item| pool.field(item).form == Form::Label);
        labels.extend(own.or(items.iter().find(may_be_text)).copied());
    }
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
    let shown = Vec::from_iter(shown.iter().map(|text| letters(text)));
    let kind = |&item: &usize| Some((pool.field(item).owner.as_str(), shown.contains(&letters(pool.text(item)))));
    let (mut list, mut sources) = (Vec::new(), HashMap::new());
    for ((class, is_shown), items) in group(labels.iter().copied(), kind) {
        let (name, why) =
            if is_shown { (format!("{class} (shown)"), Why::Label) } else { (class.into(), Why::Overwritten) };
        let shared = Arc::<str>::from(&*name);
        sources.extend(items.iter().map(|&item| (item, (shared.clone(), is_shown))));
        list.push(Source { kind: SourceKind::Label, ..source(pool, &Group::new(name, why, items), &HashSet::new()) });
    }
    Sources { language: None, list }.keep(&mut catalog.facts);

    let mut maker = Maker::new(pool);
    for item in labels {
        let (Site { file, holder, .. }, (source, is_shown)) = (&pool.sites[pool.items[item].site], &sources[&item]);
        let line = maker.line(item, format!("ui:{file}:{}", holder.path_id), file, source, *is_shown);
        catalog.lines.push(Line { kind: LineKind::Label, ..line });
    }
}

/// Makes lines that share what they have in common.
struct Maker<'a> {
    pool: &'a Pool<'a>,
    /// The last line's holder, with its number.
    last: Option<(usize, Arc<Holder>)>,
}

impl<'a> Maker<'a> {
    fn new(pool: &'a Pool<'a>) -> Self {
        Self { pool, last: None }
    }

    fn line(&mut self, item: usize, id: String, file: &str, source: &Arc<str>, counted: bool) -> Line {
        let (it, form) = (&self.pool.items[item], self.pool.field(item).form);
        let (_, holder) = self.last.take().filter(|last| last.0 == it.site).unwrap_or_else(|| {
            let site @ Site { file, holder, .. } = &self.pool.sites[it.site];
            let at = Address { file: file.to_string(), entry: holder.entry.clone(), path_id: holder.path_id };
            (it.site, Arc::new(Holder { at, scene: site.scene().into(), object: holder.name.clone() }))
        });
        self.last = Some((it.site, holder.clone()));
        let spot = if form == Form::Document { Spot::Value(it.found.spot) } else { Spot::Byte(it.found.spot) };
        let (key, speaker) = (it.found.key.clone(), it.speaker.map(str::to_owned));
        let context = Context { source: source.clone(), holder, spot, key, speaker, also_key: false, is_key: false };
        let kind = if form == Form::Label { LineKind::Label } else { LineKind::Text };
        Line { context: Some(Box::new(context)), ..Line::new(id, file, kind, it.found.text.clone(), counted) }
    }
}

fn source(pool: &Pool, group: &Group, flagged: &HashSet<usize>) -> Source {
    let kind = match pool.field(group.items[0]) {
        field if field.known == Some(Why::Label) => SourceKind::Label,
        _ if group.items.iter().any(|&it| pool.sites[pool.items[it].site].holder.is_script) => SourceKind::Script,
        _ if group.language.is_some() => SourceKind::Table,
        field if field.form == Form::Document => SourceKind::Document,
        _ => SourceKind::Field,
    };
    let texts = Vec::from_iter(group.items.iter().map(|&item| pool.text(item)));
    let flagged = group.items.iter().filter(|item| flagged.contains(*item)).count() as u32;
    Source { language: group.language.clone(), flagged, ..Source::new(group.name.clone(), kind, group.why, &texts) }
}

/// Which sources become lines: all that are on, and of the others the smallest first.
fn listed(groups: &[Group]) -> Vec<bool> {
    let mut left =
        (MAX_LINES / 2).saturating_sub(groups.iter().filter(|it| it.why.is_on()).map(|it| it.items.len()).sum());
    let mut unwanted = MOST_UNWANTED;
    let fits = |group: &Group| {
        let may_be_text =
            matches!(group.why, Why::AlsoKey | Why::SingleWords | Why::Key | Why::Debug | Why::Overwritten);
        let room = if may_be_text { &mut left } else { &mut unwanted };
        group.why.is_on() || room.checked_sub(group.items.len()).inspect(|rest| *room = *rest).is_some()
    };
    let mut listed = Vec::from_iter(groups.iter().rev().map(fits));
    listed.reverse();
    listed
}

/// What a line is listed under: its scene, its prefab, its table or file, or its class.
fn heading<'a>(pool: &'a Pool, item: usize) -> &'a str {
    let (site, field) = (&pool.sites[pool.items[item].site], pool.field(item));
    match site.holder.name.split('/').next() {
        _ if !site.scene().is_empty() => site.scene(),
        Some(prefab) if site.holder.rank.is_some() && !prefab.is_empty() => prefab,
        _ if field.form == Form::Document || field.path.is_empty() => &field.owner,
        _ => field.owner.rsplit('.').next().unwrap_or(&field.owner),
    }
}

/// An id is made of names and keys, and never of a file's name or an object's number, which an update changes. Where
/// those are the same for several strings, their texts tell them apart, and then their order.
fn ids(pool: &Pool) -> Vec<u64> {
    let places = Vec::from_par_iter(pool.items.par_iter().with_min_len(1024).map(|it| {
        let (site, field) = (&pool.sites[it.site], &pool.fields[it.field]);
        digest(&(
            site.scene(),
            &site.holder.name,
            &field.owner,
            &field.path,
            it.found.place,
            it.version.as_ref().map(|it| &it.language),
        ))
    }));
    let mut counts: HashMap<u64, u32> = HashMap::with_capacity(places.len());
    places.iter().for_each(|place| *counts.entry(*place).or_default() += 1);
    let (mut repeats, mut taken) = (HashMap::<u64, u32>::new(), HashSet::with_capacity(places.len()));
    let id = |(item, &place): (usize, &u64)| {
        let mut id = place;
        if counts[&place] > 1 {
            id = digest(&(place, pool.text(item)));
            id = digest(&(id, *repeats.entry(id).and_modify(|count| *count += 1).or_default()));
        }
        while !taken.insert(id >> 16) {
            id = digest(&id);
        }
        id >> 16
    };
    places.iter().enumerate().map(id).collect()
}

/// Each text's versions in the other languages, by its row.
fn references(pool: &Pool, groups: &[Group]) -> HashMap<u64, Vec<Reference>> {
    let mut items = Vec::from_iter(groups.iter().filter(|it| it.why == Why::OtherLanguage).flat_map(|it| &it.items));
    items.sort_unstable();
    let mut references: HashMap<u64, Vec<Reference>> = HashMap::new();
    for (version, &item) in items.into_iter().filter_map(|item| Some((pool.items[*item].version.as_ref()?, item))) {
        let row = references.entry(version.row).or_default();
        if row.iter().all(|it| it.language != version.language) {
            row.push(Reference { language: version.language.clone(), text: pool.text(item).to_owned() });
        }
    }
    references
}

/// Unity Localization's keys, by collection and id.
fn table_keys<'a>(pool: &'a Pool) -> HashMap<(&'a str, &'a str), &'a str> {
    let is = |path: &'static str| move |&item: &usize| pool.field(item).path == path;
    let names =
        (0..pool.items.len()).filter(is("m_TableCollectionName")).map(|it| (pool.items[it].site, pool.text(it)));
    let names: HashMap<usize, &str> = names.collect();
    let key = |item: usize| {
        Some(((*names.get(&pool.items[item].site)?, pool.items[item].found.key.as_deref()?), pool.text(item)))
    };
    (0..pool.items.len()).filter(is(TABLE_KEY)).filter_map(key).collect()
}
