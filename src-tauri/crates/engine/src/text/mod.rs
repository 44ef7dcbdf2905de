//! The text that any Unity game keeps in its script objects, its TextAssets and its loose files.
//!
//! Each file is read by itself into a [`found::Harvest`]. The strings of all files are then pooled, matched with their
//! versions in other languages, and sorted into [`Source`]s that are on or off. Every string becomes a line, which
//! counts while its source is on. A line remembers where its string starts, so a build needs no layout and no index.

mod documents;
mod found;
mod judge;
mod lines;
pub mod markup;
mod naming;
mod objects;
mod parallel;
mod pool;
mod scanned;
mod shape;
mod siblings;
mod source;
pub mod tongue;
mod write;

use std::collections::BTreeMap;

use found::{Harvest, Holder};
use judge::Names;
use pool::Pool;
use serde::Serialize;
pub use source::{Source, SourceKind, Sources, Why};
use sova_cil::Assembly;
use sova_model::{Catalog, Record, Result, Skipped, Switch};
use sova_unity::{MonoScript, class};

use crate::index::{Index, Seen, digest, natural, stamp};
use crate::{Build, Intent, Part, Stock, literals};

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TextError {
    NoSuchLanguage { language: String, languages: Vec<String> },
    NoSuchSource { name: String },
    SourceNotListed { name: String },
    StringMoved,
}

sova_model::failures!(TextError);

/// The part that reads and writes a game's strings.
pub enum Text {
    Everything,
    /// For a game whose text is known to be elsewhere: the labels of some classes, most of which it overwrites at run
    /// time. Only those that read as one of the `shown` texts count.
    Labels {
        classes: &'static [&'static str],
        shown: &'static [&'static str],
    },
}

impl Text {
    fn takes(&self, script: Option<&MonoScript>) -> bool {
        match self {
            Self::Everything => true,
            Self::Labels { classes, .. } => script.is_some_and(|script| classes.contains(&&*script.class_name)),
        }
    }

    /// The files that may hold its strings.
    fn files<'a>(&self, index: &'a Index) -> Vec<&'a str> {
        let mut files: Vec<&str> = match self {
            Self::Labels { .. } => index.using(|it| self.takes(Some(it))).map(|entry| entry.file.as_str()).collect(),
            Self::Everything => {
                let classes = [class::MONO_BEHAVIOUR, class::TEXT_ASSET, objects::TEXT_MESH];
                let entries = index.entries.iter().filter(|it| classes.iter().any(|id| it.classes.contains(id)));
                let loose = index.loose.iter().filter(|file| documents::is_candidate(file, index.has_player()));
                entries.map(|entry| &entry.file).chain(loose).map(String::as_str).collect()
            }
        };
        files.dedup();
        files
    }

    fn harvest(&self, stock: &Stock, index: &Index, file: &str) -> Result<Harvest> {
        let (mut harvest, entries) = (Harvest::default(), index.entries_in(file));
        if entries.is_empty() {
            let mut holder = Holder { name: file.trim_start_matches("../").to_owned(), ..Holder::default() };
            documents::read(&stock.reference_bytes(file)?, &mut holder, &mut harvest);
            harvest.add(holder);
        }
        for entry in entries {
            let first = harvest.holders.len();
            harvest.append(objects::read(stock, index, self, entry)?);
            match self {
                Self::Everything => {
                    harvest.holders[first..].sort_by_cached_key(|it| (it.rank, natural(&it.name), it.path_id))
                }
                Self::Labels { .. } => harvest.holders[first..].sort_by_key(|it| it.path_id),
            }
        }
        Ok(harvest)
    }

    fn harvests(&self, stock: &Stock, index: &Index, files: &[&str]) -> Result<Seen<Harvest>> {
        let assemblies = stock.list("Managed").unwrap_or_default();
        let code =
            digest(&Vec::from_iter(assemblies.iter().map(|it| stamp(&stock.unwatched_path(&format!("Managed/{it}"))))));
        let salt = |file: &str| {
            let scripts = index.entries_in(file).iter().flat_map(|entry| index.scripts_of(entry));
            scripts.fold(code, |salt, it| digest(&(salt, &it.namespace, &it.class_name)))
        };
        stock.remembered("text", files, salt, |it| self.harvest(stock, index, it))
    }

    fn make_lines(
        &self,
        stock: &Stock,
        index: &Index,
        harvests: &[(&str, &Harvest)],
        literals: &[String],
        catalog: &mut Catalog,
    ) -> Result<()> {
        let mut pool = Pool::new(index, harvests);
        if let Self::Labels { shown, .. } = self {
            lines::of_labels(&pool, shown, catalog);
            return Ok(());
        }
        parallel::find_versions(&mut pool);
        let keys = index.names.iter().chain(literals).map(String::as_str).collect();
        let assets = pool.sites.iter().map(|site| digest(&site.holder.name.as_str()));
        let objects = harvests.iter().flat_map(|(_, harvest)| harvest.names.iter().copied()).chain(assets).collect();
        let judgement = judge::judge(&pool, Names { keys, objects }, stock.source_language())?;
        lines::of_game(&pool, judgement, catalog);
        watch(stock, index, catalog);
        Ok(())
    }
}

impl Part for Text {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        let index = stock.index()?;
        let read_literals = || matches!(self, Self::Everything).then(|| literals_in_methods(stock)).flatten();
        let files = self.files(&index);
        let (seen, literals) = rayon::join(|| self.harvests(stock, &index, &files), read_literals);
        let (seen, literals, mut harvests) = (seen?, literals.unwrap_or_default(), Vec::new());
        catalog.skipped.extend(index.unreadable.iter().cloned());
        for (&file, harvest) in files.iter().zip(&seen.all) {
            match harvest {
                Ok(harvest) => {
                    catalog.skipped.extend(harvest.unreadable.iter().cloned());
                    harvests.push((file, harvest));
                }
                Err(error) => catalog.skipped.push(Skipped::unreadable(file, error)),
            }
        }
        rayon::join(|| self.make_lines(stock, &index, &harvests, &literals, catalog), || seen.note()).0?;
        // Nobody need wait while every string is freed.
        rayon::spawn(|| drop(seen));
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        write::build(intent, stock, build)
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[Switch::KIND]
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        let (index, mut catalog) = (stock.index()?, Catalog::default());
        self.read(stock, &mut catalog)?;
        let (sources, mut reasons) = (Sources::of(&catalog.facts), BTreeMap::new());
        sources.list.iter().for_each(|it| *reasons.entry(format!("{:?}", it.why)).or_insert(0) += it.count);
        let versions = Vec::from_iter(std::collections::BTreeSet::from_iter(index.entries.iter().map(|it| it.version)));
        let bundled = index.entries.iter().filter(|entry| !entry.name.is_empty()).count();
        let on = sources.list.iter().filter(|source| source.why.is_on()).count();
        Ok(vec![
            ("Unity".into(), Vec::from_iter(versions.iter().map(ToString::to_string)).join(", ")),
            ("Asset files".into(), format!("{}, of which {bundled} are in bundles", index.entries.len())),
            ("Sources of text".into(), format!("{}, of which {on} are on by default", sources.list.len())),
            ("Strings".into(), Vec::from_iter(reasons.iter().map(|(why, count)| format!("{why} {count}"))).join(", ")),
            ("Unreadable files".into(), catalog.skipped.len().to_string()),
        ])
    }
}

/// What a Mono game's code may compare a string with. A constructor only holds the first values of fields.
fn literals_in_methods(stock: &Stock) -> Option<Vec<String>> {
    let bytes = stock.reference_bytes(literals::FILE).ok()?;
    let assembly = Assembly::parse(&bytes).ok()?;
    let methods = assembly.methods().ok()?.into_iter().filter(|method| method.name != ".ctor");
    Some(methods.flat_map(|method| assembly.literals(&method).unwrap_or_default()).map(|it| it.text()).collect())
}

/// Marks the files that tell one build from another: the lists of its contents, and those with text.
fn watch(stock: &Stock, index: &Index, catalog: &Catalog) {
    let is_list =
        |file: &&str| ["aa/catalog.json", "aa/catalog.bin", "globalgamemanagers"].iter().any(|it| file.ends_with(it));
    let lists = index.loose.iter().map(String::as_str).chain(index.files()).filter(is_list);
    let counted = catalog.lines.iter().filter(|line| line.counted).filter_map(|line| line.context.as_ref());
    let files: hashbrown::HashSet<&str> = counted.map(|it| it.holder.at.file.as_str()).chain(lists).collect();
    for file in files.iter().copied().chain(index.files().take(usize::from(files.is_empty()))) {
        stock.path(file);
    }
}
