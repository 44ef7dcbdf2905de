//! Sorting a game's strings into sources, and deciding which are on.
//!
//! A wrong "on" can break a game, and a wrong "off" only leaves some text untranslated until it is seen. So a source is
//! on only if something speaks for it, and a short string that also serves as a name is left out of a doubtful one.

use hashbrown::{HashMap, HashSet};
use sova_model::Result;
use sova_model::language::same_language;

use super::found::Form;
use super::naming::{self, Naming};
use super::pool::{Pool, group};
use super::shape::{Shape, is_whole_sentence};
use super::{Why, parallel, scanned, tongue};
use crate::index::digest;

/// The scanned words that come before a sentence.
const NAMES: &str = "names";

/// Strings that are turned on and off together.
pub(super) struct Group {
    pub name: String,
    pub why: Why,
    pub language: Option<String>,
    pub items: Vec<usize>,
    /// Whether it is on for its looks alone, with no word from the engine, a format or its field's name.
    is_doubtful: bool,
}

/// What a game uses as names, besides its strings.
pub(super) struct Names<'a> {
    /// Scenes, tags, layers and the literals in its code.
    pub keys: HashSet<&'a str>,
    /// The hashes of its objects' names.
    pub objects: HashSet<u64>,
}

pub(super) struct Judgement {
    pub groups: Vec<Group>,
    pub language: String,
    /// The items that also serve as a name or a key elsewhere.
    pub flagged: HashSet<usize>,
}

pub(super) fn judge(pool: &Pool, mut names: Names, asked: Option<&str>) -> Result<Judgement> {
    let (scanned, varied) = (scanned_kinds(pool), varied_rows(pool));
    let key = |&item: &usize| {
        let it = &pool.items[item];
        let is_debug =
            pool.field(item).known == Some(Why::Label) && naming::is_in_debug_menu(&pool.sites[it.site].holder.name);
        let part = if is_debug { "debug" } else { scanned.get(&item).copied().unwrap_or_default() };
        Some((it.field, it.version.as_ref().map(|it| it.language.as_str()), part))
    };
    let (mut groups, mut merged) = (Vec::<Group>::new(), HashMap::new());
    for ((field, language, part), items) in group(0..pool.items.len(), key) {
        let field = &pool.fields[field];
        let varies = |item: &&usize| pool.items[**item].version.as_ref().is_some_and(|it| varied.contains(&it.row));
        let (why, is_doubtful) = match field.known {
            _ if part == "debug" => (Why::Debug, false),
            Some(why) => (why, false),
            None => match weigh(pool, &items, &names, items.iter().filter(varies).count() * 5 > items.len()) {
                (Why::SingleWords, _) if part == NAMES => (Why::Prose, true),
                verdict => verdict,
            },
        };
        let path = if field.path.starts_with('@') { "strings" } else { &field.path };
        let joint = if path.is_empty() {
            ""
        } else if field.form == Form::Document {
            ":"
        } else {
            "."
        };
        // Keys are the same in every language.
        let language = language.filter(|_| why.is_on());
        let notes = language.into_iter().chain(Some(part).filter(|it| !it.is_empty()));
        let name = notes.fold(format!("{}{joint}{path}", field.owner), |name, note| format!("{name} ({note})"));
        let number = *merged.entry((name.clone(), why)).or_insert(groups.len());
        match groups.get_mut(number) {
            Some(same) => same.items.extend(items),
            None => groups.push(Group { name, why, language: language.map(str::to_owned), items, is_doubtful }),
        }
    }

    take_sentences(pool, &mut groups);

    let is_single = |it: &&Group| it.why.is_on() && it.language.is_none();
    let single = Vec::from_iter(groups.iter().filter(is_single).flat_map(|it| pool.words(&it.items)));
    let language = parallel::source_language(pool, &single, asked)?;
    leave_other_languages(pool, &mut groups, &language);

    // The values of the game's own keys, and what its events pass to methods.
    let is_keys = |it: &&Group| match pool.field(it.items[0]) {
        field if field.known.is_some() => {
            field.path.ends_with(naming::ARGUMENT) || (field.form == Form::Document && it.why == Why::Key)
        }
        field => matches!(it.why, Why::Key | Why::Name) && field.path != "m_Name",
    };
    let keys = Vec::from_iter(groups.iter().filter(is_keys).flat_map(|it| &it.items).map(|&item| pool.text(item)));
    let mut names = Names { keys: names.keys.drain().chain(keys).collect(), objects: names.objects };
    names.keys.extend(shared_by_doubtful(pool, &groups));
    let flagged = set_aside(pool, &mut groups, &names);
    Ok(Judgement { groups, language, flagged })
}

/// A list of commands, a state machine's variables or an event's argument is mostly keys, with some messages among them.
fn take_sentences(pool: &Pool, groups: &mut Vec<Group>) {
    let mut taken = Vec::new();
    for whole in groups.iter_mut().filter(|it| !it.why.is_on()) {
        let field = pool.field(whole.items[0]);
        let is_mixed = match field.known {
            Some(_) => field.path.ends_with(naming::ARGUMENT),
            None => !matches!(Naming::of_field(field), Naming::Never(_)),
        };
        let is_message = |item: &mut usize| {
            is_mixed && pool.items[*item].shape == Shape::Sentence && is_whole_sentence(pool.text(*item))
        };
        let items = Vec::from_iter(whole.items.extract_if(.., is_message));
        for (language, items) in group(items, |&item| Some(pool.items[item].version.as_ref().map(|it| &it.language))) {
            let name = format!("{} ({})", whole.name, language.map_or("sentences", String::as_str));
            taken.push(Group { name, why: Why::Prose, language: language.cloned(), items, is_doubtful: true });
        }
    }
    groups.extend(taken);
    groups.retain(|group| !group.items.is_empty());
}

/// The rows whose versions differ. An id is repeated in every language.
fn varied_rows(pool: &Pool) -> HashSet<u64> {
    let (mut first, mut varied) = (HashMap::new(), HashSet::new());
    for (version, text) in pool.items.iter().filter_map(|it| Some((it.version.as_ref()?, &it.found.text))) {
        if *first.entry(version.row).or_insert(text) != text {
            varied.insert(version.row);
        }
    }
    varied
}

/// Strings with no field are told apart by their looks. A word goes with prose if it is in a list of sentences or
/// stands where the other objects of its class have prose. It is a name if a sentence mostly comes right after it, as an
/// item's description does.
fn scanned_kinds(pool: &Pool) -> HashMap<usize, &'static str> {
    let is_scanned = |&item: &usize| pool.field(item).path.starts_with('@') && pool.field(item).known.is_none();
    let mut kinds = HashMap::new();
    let run = |item: usize| scanned::Run::of(pool.items[item].found);
    let lists = group((0..pool.items.len()).filter(is_scanned), |&it| Some((pool.items[it].site, run(it)?.number)));
    let is_speech = |items: &Vec<usize>| {
        items.last().and_then(|&item| run(item)).is_some_and(|last| last.position + 1 == last.length)
            && items.iter().any(|&item| pool.items[item].shape == Shape::Sentence)
    };
    let spoken: HashSet<usize> = lists.into_iter().map(|(_, items)| items).filter(is_speech).flatten().collect();
    let slot = |&item: &usize| Some((pool.items[item].field, pool.items[item].found.place));
    for (_, items) in group((0..pool.items.len()).filter(is_scanned), slot) {
        let prose: HashSet<&str> =
            items.iter().filter(|&&it| pool.items[it].shape.is_prose()).map(|&it| pool.text(it)).collect();
        let all: HashSet<&str> = items.iter().map(|&item| pool.text(item)).collect();
        let is_described = |item: &&usize| {
            let (it, next) = (&pool.items[**item], pool.items.get(**item + 1));
            next.is_some_and(|next| {
                next.site == it.site
                    && next.shape == Shape::Sentence
                    && scanned::end_of(it.found) + 16 >= next.found.spot as usize
            })
        };
        let are_names = items.iter().filter(is_described).count() * 2 > items.len();
        for item in items {
            let kind = match pool.items[item].shape {
                Shape::Sentence => "sentences",
                Shape::Word if spoken.contains(&item) => "sentences",
                Shape::Phrase => "",
                Shape::Word if prose.len() > 1 && prose.len() * 2 >= all.len() => "",
                Shape::Word if are_names => NAMES,
                Shape::Word => "words",
                _ => "ids",
            };
            kinds.insert(item, kind);
        }
    }
    kinds
}

/// Whether a string is the name of an object other than the one that has it.
fn names_an_object(pool: &Pool, item: usize, names: &Names) -> bool {
    let (text, own) = (pool.text(item), &pool.sites[pool.items[item].site].holder.name);
    names.objects.contains(&digest(&text)) && !own.split('/').any(|name| name == text)
}

/// Judges a field by its name and by its distinct values. Gives also whether the verdict is doubtful.
fn weigh(pool: &Pool, items: &[usize], names: &Names, is_translated: bool) -> (Why, bool) {
    let mut seen = HashSet::new();
    let distinct =
        items.iter().copied().filter(|&item| pool.items[item].shape != Shape::NoWords && seen.insert(pool.text(item)));
    let distinct = Vec::from_iter(distinct);
    let count = |test: &dyn Fn(Shape) -> bool| distinct.iter().filter(|&&item| test(pool.items[item].shape)).count();
    let is_most = |count: usize| count * 2 > distinct.len();
    let is_name = |item: &&usize| names.keys.contains(pool.text(**item)) || names_an_object(pool, **item, names);
    let (sentences, prose) = (count(&|it| it == Shape::Sentence), count(&Shape::is_prose));

    let why = match Naming::of_field(pool.field(items[0])) {
        _ if distinct.is_empty() => Why::NoWords,
        // A table's `password` is "Password" in English and something else in French.
        Naming::Never(why) if why == Why::Debug || !is_translated || !is_most(count(&|it| it <= Shape::Word)) => why,
        _ if distinct.iter().all(|&item| parallel::tag_of(pool, item).is_some()) => Why::Key,
        _ if has_few_letters(distinct.iter().map(|&item| pool.text(item))) => Why::Data,
        _ if is_most(count(&Shape::is_technical)) => {
            let kinds = [Shape::Id, Shape::Path, Shape::TypeName, Shape::Code, Shape::Data];
            kinds.into_iter().max_by_key(|kind| count(&|it| it == *kind)).map_or(Why::Id, Why::of)
        }
        _ if is_translated => return (Why::Table, false),
        Naming::Thing if !is_most(sentences) => Why::Key,
        _ if is_most(count(&|it| it >= Shape::Token)) && sentences * 4 < distinct.len() => Why::Id,
        Naming::Text => return (Why::NamedAsText, false),
        _ if sentences * 4 >= distinct.len() => Why::Prose,
        _ if is_most(distinct.iter().filter(is_name).count()) => Why::Name,
        _ if prose * 3 >= distinct.len() => Why::Prose,
        Naming::Name => Why::NamedAsText,
        _ => Why::SingleWords,
    };
    (why, true)
}

/// A level's map is long and has a handful of letters. Any language has more.
fn has_few_letters<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let (mut seen, mut total) = (HashSet::new(), 0);
    let mut letters = texts.flat_map(str::chars).filter(|it| it.is_alphabetic()).inspect(|_| total += 1);
    letters.all(|letter| !seen.insert(letter) || seen.len() < 10) && total >= 40
}

fn leave_other_languages(pool: &Pool, groups: &mut [Group], language: &str) {
    let has_versions = groups.iter().any(|it| it.why.is_on() && it.language.is_some());
    // A table that lacks `en-GB` has `en` in its place.
    let table = |group: &Group| pool.items[group.items[0]].version.as_ref().map(|it| it.row);
    let is_exact = |group: &&Group| group.language.as_deref() == Some(language);
    let rows =
        groups.iter().filter(is_exact).flat_map(|it| &it.items).filter_map(|&it| pool.items[it].version.as_ref());
    let exact: HashSet<u64> = rows.map(|version| version.row).collect();
    for group in groups.iter_mut().filter(|it| it.why.is_on()) {
        let is_other = match &group.language {
            Some(own) => {
                own != language
                    && (!same_language(own, language) || table(group).is_some_and(|row| exact.contains(&row)))
            }
            // A label is seen whatever its language, and so is all the text of a game that has no choice of language.
            None if group.why == Why::Label || !has_versions => false,
            None => tongue::guess(&pool.words(&group.items))
                .is_some_and(|it| it.is_sure() && !same_language(it.language, language)),
        };
        if is_other {
            group.why = Why::OtherLanguage;
        }
    }
}

/// The short strings that two doubtful fields have. One may look the other up, as a door does its key.
fn shared_by_doubtful<'a>(pool: &Pool<'a>, groups: &[Group]) -> Vec<&'a str> {
    let (mut first, mut shared) = (HashMap::new(), Vec::new());
    let is_weighed = |it: &&Group| it.is_doubtful && it.why.is_on() && pool.field(it.items[0]).form != Form::Scanned;
    for (number, group) in groups.iter().filter(is_weighed).enumerate() {
        for &item in group.items.iter().filter(|&&item| pool.items[item].shape != Shape::Sentence) {
            if *first.entry(pool.text(item)).or_insert(number) != number {
                shared.push(pool.text(item));
            }
        }
    }
    shared
}

/// Takes what is not for translation out of the sources that are on, into sources of its own. Gives the flagged items.
fn set_aside(pool: &Pool, groups: &mut Vec<Group>, names: &Names) -> HashSet<usize> {
    // I2, like many a game's own code, looks a label up in a table by the label's text.
    let terms: HashSet<&str> =
        pool.items.iter().filter(|it| it.version.is_some()).filter_map(|it| it.found.key.as_deref()).collect();
    let (mut flagged, mut others) = (HashSet::new(), Vec::new());
    for whole in groups.iter_mut().filter(|it| it.why.is_on()) {
        let mut verdict = |item: usize| {
            let (text, shape) = (pool.text(item), pool.items[item].shape);
            let is_own_key = pool.items[item].found.key.as_deref() == Some(text);
            let is_key =
                shape != Shape::Sentence && names.keys.contains(text) && !(is_own_key && whole.why == Why::Table);
            let is_term = whole.why == Why::Label && terms.contains(text);
            if is_key
                || is_term
                || (whole.is_doubtful && shape != Shape::Sentence && names_an_object(pool, item, names))
            {
                flagged.insert(item);
            }
            // Where the game surely draws a string, only a lone word can be taken for something else.
            let is_drawn =
                matches!(whole.why, Why::Label | Why::Table) && (text.trim().contains(' ') || shape == Shape::Code);
            match shape {
                Shape::NoWords => Some((Why::NoWords, "no words")),
                _ if is_term || (is_key && whole.is_doubtful) => Some((Why::AlsoKey, "also keys")),
                _ if shape.is_technical() && !is_drawn => Some((Why::Id, "ids")),
                Shape::Token if whole.is_doubtful => Some((Why::Id, "ids")),
                _ if whole.why == Why::Label && is_filler(text) => Some((Why::Overwritten, "filler")),
                _ => None,
            }
        };
        let verdicts = Vec::from_iter(whole.items.drain(..).map(|item| (item, verdict(item))));
        for (verdict, items) in group(verdicts, |it| Some(it.1)) {
            let items = items.into_iter().map(|it| it.0).collect();
            match verdict {
                None => whole.items = items,
                Some((why, note)) => {
                    let (name, language) = (format!("{} ({note})", whole.name), whole.language.clone());
                    others.push(Group { name, why, language, items, is_doubtful: false });
                }
            }
        }
    }
    groups.retain(|group| !group.items.is_empty());
    groups.extend(others);
    flagged
}

/// What Unity's editor, or a designer, puts in a label until the game does.
fn is_filler(text: &str) -> bool {
    text == "New Text" || text.get(..11).is_some_and(|start| start.eq_ignore_ascii_case("lorem ipsum"))
}

impl Group {
    pub fn new(name: String, why: Why, items: Vec<usize>) -> Self {
        Self { name, why, language: None, items, is_doubtful: false }
    }
}

impl Why {
    fn of(shape: Shape) -> Self {
        match shape {
            Shape::Path => Self::Path,
            Shape::TypeName => Self::TypeName,
            Shape::Code => Self::Code,
            Shape::Data => Self::Data,
            _ => Self::Id,
        }
    }
}
