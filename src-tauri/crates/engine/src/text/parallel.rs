//! Finding the strings that say one thing in several languages: fields, objects and files that are named for their
//! language, records that name their own, and slots of a list, columns and twin objects whose text alone shows it.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;
use sova_documents::names::{is_one_of, words};
use sova_documents::split_language;
use sova_model::Result;
use sova_model::language::same_language;

use super::TextError;
use super::found::{Field, Form, Version};
use super::pool::{Pool, group};
use super::scanned::{LANGUAGES, Run, WIDEST, end_of};
use super::shape::Shape;
use super::tongue::{self, Guess};
use crate::index::digest;

pub(super) fn find_versions(pool: &mut Pool) {
    for pass in [by_field_name, by_tag, by_scanned_tag, by_holder_name, by_scanned_slot, by_slot, by_twin, by_column] {
        let is_open = |&item: &usize| {
            pool.items[item].version.is_none() && matches!(pool.field(item).known, None | Some(super::Why::Prose))
        };
        let open = Vec::from_iter((0..pool.items.len()).filter(is_open));
        pass(pool, open);
    }
}

fn set(pool: &mut Pool, item: usize, language: &str, row: u64) {
    pool.items[item].version = Some(Version { language: language.to_owned(), row });
}

/// `Hi` and `It` are words too, but no game has only such languages.
fn are_languages(tags: &HashSet<&str>) -> bool {
    let is_common =
        |tag: &&str| ["en", "ja", "zh", "ko", "ru", "es", "fr", "pt", "pl"].iter().any(|it| same_language(it, tag));
    tags.len() > 1 && tags.iter().any(is_common)
}

/// The language that a string names and nothing else.
pub(super) fn tag_of(pool: &Pool, item: usize) -> Option<&'static str> {
    let (tag, rest) = Some(pool.text(item)).filter(|text| text.len() <= 24).and_then(split_language)?;
    rest.is_empty().then_some(tag)
}

/// For each name, its language and its family: the names that differ from it in their language alone.
fn families(names: &[String]) -> Vec<Option<(u64, &'static str)>> {
    let readings = |name: &String| {
        let parts = Vec::from_iter(name.split(['/', '.', '|']).map(|part| (part, split_language(part))));
        let without = |language| {
            digest(&Vec::from_iter(parts.iter().map(|(part, named)| match named {
                Some((tag, rest)) if *tag == language => rest.as_str(),
                _ => *part,
            })))
        };
        Vec::from_iter(parts.iter().rev().filter_map(|(_, named)| named.as_ref()).map(|(tag, _)| (without(*tag), *tag)))
    };
    let readings: Vec<_> = names.par_iter().with_min_len(256).map(readings).collect();
    let mut languages: HashMap<u64, HashSet<&str>> = HashMap::new();
    for (family, language) in readings.iter().flatten() {
        languages.entry(*family).or_default().insert(language);
    }
    let is_family = |(family, _): &(u64, &str)| are_languages(&languages[family]);
    readings.iter().map(|readings| readings.iter().copied().find(is_family)).collect()
}

/// `text_en` beside `text_fr`.
fn by_field_name(pool: &mut Pool, open: Vec<usize>) {
    let fields = group(open, |&item| (pool.field(item).form == Form::Named).then_some(pool.items[item].field));
    let name =
        |field: usize| format!("{:x}|{}", digest(&pool.fields[field].owner), pool.fields[field].path.replace("[]", ""));
    let families = families(&Vec::from_iter(fields.iter().map(|(field, _)| name(*field))));
    for ((_, items), (family, language)) in
        fields.into_iter().zip(families).filter_map(|(it, family)| Some((it, family?)))
    {
        for item in items {
            set(pool, item, language, digest(&(family, pool.items[item].site, &pool.items[item].found.indices)));
        }
    }
}

/// `{ language: "en", text }` beside `{ language: "fr", text }`, as the elements of a list or as whole objects.
fn by_tag(pool: &mut Pool, open: Vec<usize>) {
    const TELLING: &str = "code lang langs language languages locale locales culture i18n localizations translations";
    let is_telling = Vec::from_iter(pool.fields.iter().map(|field| {
        field.form == Form::Named
            && !field.path.ends_with("[]")
            && words(&field.path).iter().any(|it| is_one_of(it, TELLING))
    }));
    for (field, items) in group(open.iter().copied(), |&item| Some(pool.items[item].field).filter(|it| is_telling[*it]))
    {
        let tags: Option<Vec<_>> = items.iter().map(|&item| tag_of(pool, item)).collect();
        let Some(tags) = tags.filter(|tags| are_languages(&tags.iter().copied().collect())) else { continue };
        let Field { owner, path, .. } = pool.fields[field].clone();
        let (record, depth) = (&path[..path.rfind('.').map_or(0, |at| at + 1)], path.matches("[]").count());
        let place = |item: usize| (pool.items[item].site, pool.items[item].found.indices.get(..depth));
        let languages: HashMap<_, _> = items.iter().map(|&item| place(item)).zip(tags).collect();
        let version = |&item: &usize| {
            let (it, own) = (&pool.items[item], pool.field(item));
            let is_inside = it.field != field && own.owner == owner && own.path.starts_with(record);
            let language = *languages.get(&place(item)).filter(|_| is_inside)?;
            let (outer, inner) = it.found.indices.split_at(depth);
            let around = outer.split_last().map(|(_, outer)| (it.site, outer));
            let within = it.found.key.as_ref().filter(|_| !inner.is_empty()).ok_or(inner);
            Some((item, language, digest(&(it.field, around, within))))
        };
        for (item, language, row) in Vec::from_iter(open.iter().filter_map(version)) {
            set(pool, item, language, row);
        }
    }
}

/// The same with no layout, where a language's code comes right before its text.
fn by_scanned_tag(pool: &mut Pool, open: Vec<usize>) {
    let tagged = |&item: &usize| {
        let (before, it) = (&pool.items[item.checked_sub(1)?], &pool.items[item]);
        let follows = before.site == it.site && end_of(before.found) == it.found.spot as usize;
        let is_text = follows && pool.field(item).form == Form::Scanned && it.shape <= Shape::Word;
        Some((item, is_text.then(|| tag_of(pool, item - 1).filter(|_| tag_of(pool, item).is_none()))??))
    };
    for (site, tagged) in group(Vec::from_iter(open.iter().filter_map(tagged)), |it| Some(pool.items[it.0].site)) {
        if !are_languages(&tagged.iter().map(|it| it.1).collect()) {
            continue;
        }
        let (mut row, mut seen) = (0, HashSet::new());
        for &(item, language) in &tagged {
            if !seen.insert(language) {
                (row, seen) = (row + 1, HashSet::from([language]));
            }
            set(pool, item, language, digest(&(site, row, "tagged")));
        }
    }
}

/// `Menu_EN` beside `Menu_FR`, and `en/menu.json` beside `fr/menu.json`. The fullest name that has a family counts.
fn by_holder_name(pool: &mut Pool, open: Vec<usize>) {
    let mut sites = group(open, |&item| Some(pool.items[item].site));
    for fullness in (0..3).rev() {
        let name = |site: usize| {
            let (site, is_hash) =
                (&pool.sites[site], |part: &&str| part.len() >= 16 && part.bytes().all(|it| it.is_ascii_hexdigit()));
            let path = site.entry.and_then(|entry| entry.path_of(site.holder.path_id)).unwrap_or_default();
            let file = Vec::from_iter(site.file.split(['_', '.']).filter(|part| !is_hash(part))).join(".");
            [site.holder.name.as_str(), path, &file][..=fullness].join("|")
        };
        let mut families = families(&Vec::from_iter(sites.iter().map(|(site, _)| name(*site)))).into_iter();
        sites.retain(|(_, items)| {
            let Some((family, language)) = families.next().flatten() else { return true };
            for &item in items {
                set(pool, item, language, digest(&(family, &pool.field(item).path, pool.items[item].found.place)));
            }
            false
        });
    }
}

/// The language of each column, if their text shows that they are versions of one another.
fn languages_of(pool: &Pool, columns: &[&[usize]]) -> Option<Vec<String>> {
    // Where slots are miscounted, ids and paths fall among the words.
    let technical = columns.iter().copied().flatten().filter(|&&item| pool.items[item].shape.is_id_or_path()).count();
    let is_scanned = columns.iter().copied().flatten().any(|&item| pool.field(item).form == Form::Scanned);
    if is_scanned && technical * 5 > columns.iter().map(|column| column.len()).sum::<usize>() * 2 {
        return None;
    }
    let mut guesses: Vec<Option<Guess>> = Vec::new();
    for column in columns {
        guesses.push(tongue::guess(&pool.words(column)));
        // Most lists are plainly in one language, and need not be weighed to their end.
        let sure = Vec::from_iter(guesses.iter().flatten().filter(|it| it.is_sure()));
        if sure.len() > 3 && sure.iter().all(|it| it.language == sure[0].language) {
            return None;
        }
    }
    let sure = Vec::from_iter(guesses.iter().flatten().filter(|it| it.is_sure()).map(|it| it.language));
    let commonest = sure.iter().map(|one| sure.iter().filter(|other| *other == one).count()).max()?;
    let is_english_among_others = sure == ["en"] && guesses.iter().flatten().any(|it| it.is_unlike_english);
    // With few strings to a column, a stray line in another language must not turn all the others into references.
    let is_thin = columns.iter().all(|column| column.len() < 3) && sure.len() * 2 < columns.len();
    if is_thin || (commonest * 2 > sure.len() && !is_english_among_others) {
        return None;
    }
    // An unfinished language repeats another's text, so each language goes to the first column that is surely in it.
    let weight =
        |at: usize| guesses[at].map_or(0.0, |it| if it.is_sure() && it.language != "en" { 0.8 } else { it.confidence });
    let language = |(at, guess): (usize, &Option<Guess>)| {
        let is_rival = |other: &usize| guesses[*other].map(|it| it.language) == guess.map(|it| it.language);
        let best = (0..guesses.len()).filter(is_rival).rev().max_by(|a, b| weight(*a).total_cmp(&weight(*b)));
        guess.filter(|_| best == Some(at)).map_or_else(|| format!("#{}", at + 1), |it| it.language.to_owned())
    };
    Some(guesses.iter().enumerate().map(language).collect())
}

/// The language of each slot, if the slots' text shows them.
fn slot_languages(pool: &Pool, items: &[usize], slot: impl Fn(usize) -> u32) -> Option<Vec<String>> {
    let count = items.iter().map(|&item| slot(item) + 1).max().filter(|count| LANGUAGES.contains(count))?;
    let mut columns = vec![Vec::new(); count as usize];
    items.iter().for_each(|&item| columns[slot(item) as usize].push(item));
    languages_of(pool, &Vec::from_iter(columns.iter().map(Vec::as_slice)))
}

/// `m_text[6]`, or `languages[3].entries[]`. All the fields under one list share its slots.
fn by_slot(pool: &mut Pool, open: Vec<usize>) {
    let deepest = open.iter().map(|&item| pool.items[item].found.indices.len()).max().unwrap_or(0);
    for level in (0..deepest).rev() {
        let list = |&item: &usize| {
            let (field, it) = (pool.field(item), &pool.items[item]);
            let is_listed = field.form != Form::Scanned && it.version.is_none() && level < it.found.indices.len();
            let (end, _) = field.path.match_indices("[]").nth(level).filter(|_| is_listed)?;
            Some(digest(&(&field.owner, &field.path[..end])))
        };
        let weigh = |(_, items): (u64, Vec<usize>)| {
            Some((slot_languages(pool, &items, |item| pool.items[item].found.indices[level])?, items))
        };
        for (languages, items) in
            Vec::from_par_iter(group(open.iter().copied(), list).into_par_iter().filter_map(weigh))
        {
            for item in items {
                let (it, indices) = (&pool.items[item], &pool.items[item].found.indices);
                let row = digest(&(it.site, it.field, &indices[..level], &indices[level + 1..]));
                set(pool, item, &languages[indices[level] as usize], row);
            }
        }
    }
}

/// The same with no layout, where it must be told how many strings each slot has.
fn by_scanned_slot(pool: &mut Pool, open: Vec<usize>) {
    let run =
        |pool: &Pool, item: usize| Run::of(pool.items[item].found).filter(|_| pool.field(item).form == Form::Scanned);
    let position = |pool: &Pool, item: usize| run(pool, item).map_or(0, |run| run.position);
    let row = |pool: &Pool, item: usize| (pool.items[item].site, run(pool, item).map(|run| run.number));
    for ((_, length), items) in group(open, |&item| Some((pool.items[item].field, run(pool, item)?.length))) {
        // What follows a list may be a string too, but is seldom prose.
        let mut reach =
            Vec::from_iter(items.iter().filter(|&&it| pool.items[it].shape.is_prose()).map(|&it| position(pool, it)));
        reach.sort_unstable();
        let widest = reach.get(reach.len() * 19 / 20).map_or(1, |last| last / length + 1).min(WIDEST);
        for width in (1..=widest).rev() {
            let inside = Vec::from_iter(items.iter().copied().filter(|&item| position(pool, item) < length * width));
            let Some(languages) = slot_languages(pool, &inside, |item| position(pool, item) / width) else { continue };
            for &item in &inside {
                let (slot, part) = (position(pool, item) / width, position(pool, item) % width);
                set(pool, item, &languages[slot as usize], digest(&(row(pool, item), part)));
            }
            let parts = group(inside, |&item| Some(position(pool, item) % width));
            let first = parts.iter().find(|(part, _)| *part == 0 && width > 1).map_or(&[][..], |(_, items)| items);
            // A short string that keeps coming back before a longer one names who says it.
            let repeats = first.iter().map(|&item| pool.text(item)).collect::<HashSet<_>>().len() * 2 <= first.len();
            let slot = |pool: &Pool, item| (row(pool, item), position(pool, item) / width);
            let speakers: HashMap<_, _> =
                first.iter().filter(|_| repeats).map(|&it| (slot(pool, it), pool.text(it))).collect();
            for (part, items) in &parts {
                for &item in items.iter().filter(|_| *part > 0) {
                    pool.items[item].speaker = speakers.get(&slot(pool, item)).copied();
                }
                pool.refile(items, format!("list{length}x{width}.{}", part + 1));
            }
            break;
        }
    }
}

/// Objects or files that have the same fields, keys and counts, whatever they are called.
fn by_twin(pool: &mut Pool, open: Vec<usize>) {
    let sites = group(open, |&item| Some(pool.items[item].site));
    let skeleton = |(_, items): &(usize, Vec<usize>)| {
        let bones = items.iter().map(|&item| (&pool.field(item).path, pool.items[item].found.place));
        (items.len() > 2).then(|| digest(&Vec::from_iter(bones)))
    };
    let weigh = |(family, twins): (u64, Vec<(usize, Vec<usize>)>)| {
        let columns = Vec::from_iter(twins.iter().map(|(_, items)| &items[..]));
        let languages = LANGUAGES.contains(&(twins.len() as u32)).then(|| languages_of(pool, &columns))??;
        // The items of one shop are twins too, so here it takes more than two that differ.
        let is_sure = |items: &&&[usize]| tongue::guess(&pool.words(items)).is_some_and(|it| it.is_sure());
        (columns.iter().filter(is_sure).count() * 3 >= columns.len() * 2).then_some((family, twins, languages))
    };
    for (family, twins, languages) in Vec::from_par_iter(group(sites, skeleton).into_par_iter().filter_map(weigh)) {
        for ((_, items), language) in twins.iter().zip(languages) {
            items.iter().enumerate().for_each(|(at, &item)| set(pool, item, &language, digest(&(family, at))));
        }
    }
}

/// Columns and neighbouring fields whose names say nothing. Others may stand among them, so each must be sure.
fn by_column(pool: &mut Pool, open: Vec<usize>) {
    let columns = group(open, |&item| (pool.field(item).form != Form::Scanned).then_some(pool.items[item].field));
    let record = |(field, _): &(usize, Vec<usize>)| {
        let field = &pool.fields[*field];
        Some(digest(&(&field.owner, field.path.rsplit_once(['.', '/']).map(|(record, _)| record))))
    };
    let sure = |(_, items): (usize, Vec<usize>)| {
        let words = Some(pool.words(&items)).filter(|words| words.len() > 2)?;
        Some((tongue::guess(&words).filter(Guess::is_sure)?.language, items))
    };
    let records = group(columns, record).into_par_iter().filter(|(_, columns)| columns.len() > 1);
    let records = records.map(|(record, columns)| (record, Vec::from_iter(columns.into_iter().filter_map(sure))));
    for (record, sure) in Vec::from_par_iter(records) {
        if sure.len() > 1 && sure.iter().map(|it| it.0).collect::<HashSet<_>>().len() == sure.len() {
            for (language, item) in
                sure.iter().flat_map(|(language, items)| items.iter().map(move |item| (language, *item)))
            {
                set(pool, item, language, digest(&(record, pool.items[item].site, &pool.items[item].found.indices)));
            }
        }
    }
}

/// The language to translate from. Of several it is English, which most translators read, unless that is unfinished.
/// Failing that it is the language of the labels and of the other text that comes in one version.
pub(super) fn source_language(pool: &Pool, single: &[&str], asked: Option<&str>) -> Result<String> {
    let versions = group(pool.items.iter().filter_map(|item| item.version.as_ref()), |it| Some(it.language.as_str()));
    let mut counts = Vec::from_iter(versions.iter().filter(|it| !it.0.starts_with('#')).map(|it| (it.0, it.1.len())));
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    let find = |wanted: &str, least: usize| {
        let exact = counts.iter().find(|(language, _)| language.eq_ignore_ascii_case(wanted));
        let found = exact.or(counts.iter().find(|(language, _)| same_language(language, wanted)));
        found.filter(|(_, count)| *count >= least).map(|(language, _)| *language)
    };
    let own = || tongue::likeliest(single);
    let language = match (asked, counts.first()) {
        (Some(asked), None) => asked,
        (Some(asked), Some(_)) => match find(asked, 0) {
            Some(found) => found,
            None if own().is_some_and(|it| same_language(it.language, asked)) => asked,
            None => {
                let languages = counts.iter().map(|(language, _)| language.to_string()).collect();
                return Err(TextError::NoSuchLanguage { language: asked.to_owned(), languages }.into());
            }
        },
        (None, None) => own().map_or("en", |it| it.language),
        (None, Some(&(fullest, most))) => match (find("en", most / 3), own()) {
            // A plugin's few strings in other languages say nothing about the game.
            (_, Some(own)) if own.is_sure() && single.len() > most * 4 => find(own.language, 0).unwrap_or(own.language),
            (Some(english), _) => english,
            (None, own) => own.and_then(|it| find(it.language, most / 2)).unwrap_or(fullest),
        },
    };
    Ok(language.to_owned())
}
