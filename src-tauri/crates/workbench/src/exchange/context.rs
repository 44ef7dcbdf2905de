//! What an export tells a translator who works in another tool, and so cannot see the line in Sova.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rayon::prelude::*;
use sova_desk::speakers::{self, Gender, Portrait};
use sova_desk::{glossary, scenes};
use sova_exchange::Document;
use sova_exchange::codecs::columns::Column;
use sova_project::{Project, Term, import};

/// The lines at some positions with their context. What no line has is left out, save for the place for comments.
pub fn document<'a>(project: &'a Project, positions: &[usize]) -> Document<'a> {
    let each = |text: &(dyn Fn(usize) -> Option<Cow<'a, str>> + Sync)| -> Vec<_> {
        positions.par_iter().with_min_len(1024).map(|&at| text(at).unwrap_or_default()).collect()
    };
    let (lines, terms) = (project.lines(), glossary::finder(project));
    let (cast, scenes) = (speakers::cast(project), scenes::scenes(project));
    let named = [
        ("game key", each(&|at| Some(lines[at].context.as_ref()?.key.as_deref()?.into()))),
        ("speaker", each(&|at| Some(cast.of(at)?.portrait.name.clone().into()))),
        ("about the speaker", each(&|at| Some(about(&cast.of(at)?.portrait).into()))),
        ("scene", each(&|at| Some(scenes.of(at)?.to_owned().into()))),
        ("terms", each(&|at| Some(Vec::from_iter(terms(&lines[at].source).iter().map(term)).join("\n").into()))),
    ];
    let mut columns = Vec::from(named.map(|(name, texts)| (name.to_owned(), texts)));
    let references = positions.iter().flat_map(|&at| &lines[at].references);
    for language in references.map(|it| &it.language).collect::<BTreeSet<_>>() {
        let same = |at: usize| lines[at].references.iter().find(|it| it.language == *language);
        // Indonesian is `id`.
        let name = Column::named(language).map_or_else(|| language.clone(), |_| format!("text ({language})"));
        columns.push((name, each(&|at| Some(same(at)?.text.as_str().into()))));
    }
    columns.retain(|(_, texts)| texts.iter().any(|text| !text.is_empty()));
    columns.push(("comment".to_owned(), each(&|at| Some(import::quoted_comments(project, &lines[at].id).into()))));

    let mut document = import::document(project, positions);
    for (name, texts) in columns {
        document.context.push(name);
        document.entries.iter_mut().zip(texts).for_each(|(entry, text)| entry.context.push(text));
    }
    document
}

fn about(Portrait { gender, address, note, .. }: &Portrait) -> String {
    let gender = gender.map_or("", |gender| match gender {
        Gender::Female => "female",
        Gender::Male => "male",
        Gender::Neuter => "neuter",
        Gender::Plural => "plural",
        Gender::Either => "either gender",
    });
    Vec::from_iter([gender, address, note].into_iter().filter(|it| !it.is_empty())).join("; ")
}

fn term(Term { source, target, note, .. }: &Term) -> String {
    let note = if note.is_empty() { String::new() } else { format!(" ({note})") };
    format!("{source} = {target}{note}")
}
