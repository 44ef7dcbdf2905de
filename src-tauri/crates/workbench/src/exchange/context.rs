//! What an export tells a translator who works in another tool, and so cannot see the line in Sova.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rayon::prelude::*;
use sova_desk::glossary;
use sova_exchange::Document;
use sova_exchange::codecs::columns::Column;
use sova_model::Line;
use sova_project::{Project, Term, import};

/// The lines at some positions with their context. What no line has is left out, save for the place for comments.
pub fn document<'a>(project: &'a Project, positions: &[usize]) -> Document<'a> {
    let lines: Vec<&Line> = positions.iter().map(|&at| &project.lines()[at]).collect();
    let each = |text: &(dyn Fn(&'a Line) -> Cow<'a, str> + Sync)| -> Vec<_> {
        lines.par_iter().with_min_len(1024).map(|line| text(line)).collect()
    };
    let terms = glossary::finder(project);
    let mut columns = vec![
        (
            "game key".to_owned(),
            each(&|line| line.context.as_ref().and_then(|it| it.key.as_deref()).unwrap_or("").into()),
        ),
        ("speaker".to_owned(), each(&speaker)),
        ("scene".to_owned(), each(&scene)),
        ("terms".to_owned(), each(&|line| Vec::from_iter(terms(&line.source).iter().map(term)).join("\n").into())),
    ];
    for language in BTreeSet::from_iter(lines.iter().flat_map(|line| &line.references).map(|it| &it.language)) {
        let same = |line: &'a Line| line.references.iter().find(|it| it.language == *language);
        // Indonesian is `id`.
        let name = Column::named(language).map_or_else(|| language.clone(), |_| format!("text ({language})"));
        columns.push((name, each(&|line| same(line).map_or("", |it| &it.text).into())));
    }
    columns.retain(|(_, texts)| texts.iter().any(|text| !text.is_empty()));
    columns.push(("comment".to_owned(), each(&|line| import::quoted_comments(project, &line.id).into())));

    let mut document = import::document(project, positions);
    for (name, texts) in columns {
        document.context.push(name);
        document.entries.iter_mut().zip(texts).for_each(|(entry, text)| entry.context.push(text));
    }
    document
}

fn speaker(line: &Line) -> Cow<'_, str> {
    let number = line.speech.as_ref().map(|speech| speech.speaker).filter(|number| *number >= 0);
    number.map_or("".into(), |number| number.to_string().into())
}

fn scene(line: &Line) -> Cow<'_, str> {
    line.speech.as_ref().map_or("", |_| &line.file).into()
}

fn term(Term { source, target, note, .. }: &Term) -> String {
    let note = if note.is_empty() { String::new() } else { format!(" ({note})") };
    format!("{source} = {target}{note}")
}
