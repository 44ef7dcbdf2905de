//! Units as rows. Only a unit's own source and target count: tools keep matches and old versions beside them.

use std::collections::HashMap;

use sova_model::State;

use super::origin::is_machines;
use crate::codecs::inline::{Content, restore};
use crate::codecs::po;
use crate::codecs::xlsx::{open, part};
use crate::codecs::xml::{self, Element, Walker};
use crate::{Base, Given, Input, Place, Reader, Reason, Result, Row};

/// What the two versions say of a unit in their different ways.
#[derive(Default)]
struct Unit {
    source: Content,
    target: Content,
    keeps_space: bool,
    state: Option<State>,
    /// One of its segments has a source and no translation.
    has_gap: bool,
}

/// The comments of a Trados file, which come before the units that refer to them.
type Remarks = HashMap<String, Vec<String>>;

/// memoQ's bundle, a ZIP with the document beside its skeleton.
pub fn read_zipped(input: &Input, reader: &Reader) -> Result<Given> {
    let bytes = part(input, &mut open(input)?, "document.mqxliff")?.into_bytes();
    read(&Input { file: input.file.clone(), bytes }, reader)
}

pub fn read(input: &Input, reader: &Reader) -> Result<Given> {
    let text = xml::decode(input)?;
    let mut xml = Walker::new(input, &text);
    reader.check_language(&input.file, xml.root("xliff")?.get("trgLang").unwrap_or_default())?;
    let (mut given, mut from_po, mut remarks) = (Given::default(), false, Remarks::new());
    while let Some(element) = xml.advance()? {
        match element.name() {
            "file" => {
                reader.check_language(&input.file, element.get("target-language").unwrap_or_default())?;
                from_po = element.get("datatype") == Some("po");
            }
            "cmt-def" => {
                let thread = xml.fill(element)?;
                let texts = thread.within("Comment").into_iter().map(Element::text).collect();
                remarks.insert(thread.get("id").unwrap_or_default().to_owned(), texts);
            }
            "trans-unit" | "unit" => {
                let place = Place::row(xml.line());
                let element = xml.fill(element)?;
                let is_header = element.get("restype") == Some("x-gettext-domain-header");
                let of_po = |group: &Element| group.get("name").is_some_and(|name| name.starts_with("po-"));
                from_po |= is_header || element.all("context-group").any(of_po);
                if given.rows.is_empty() {
                    let language = element.first("target").and_then(|it| it.get("lang"));
                    reader.check_language(&input.file, language.unwrap_or_default())?;
                }
                if !is_header {
                    input.push(&mut given.rows, Row { place, ..row(reader, &element, from_po, &mut remarks) })?;
                }
            }
            _ => {}
        }
    }
    Ok(given)
}

fn row(reader: &Reader, element: &Element, from_po: bool, remarks: &mut Remarks) -> Row {
    let Unit { mut source, mut target, keeps_space, state, has_gap } =
        if element.name() == "unit" { segmented(element) } else { whole(element) };
    let contexts = element.all("context-group").flat_map(Element::elements);
    let contexts: Vec<_> = contexts.map(|it| (it.get("context-type"), it.text())).collect();
    let notes = element.all("note").chain(element.all("notes").flat_map(Element::elements));
    let notes: Vec<_> =
        notes.map(|it| (it.get("from").or(it.get("category")).unwrap_or_default(), it.text())).collect();

    let ids = ["resname", "name", "id"].into_iter().filter_map(|name| element.get(name));
    // An id such as `msg:12` that was a PO reference has become a file and a line in it.
    let places = element.all("context-group").map(|it| Vec::from_iter(it.elements().map(Element::text)).join(":"));
    let places = Vec::from_iter(places);
    let id = reader.best_id(ids.chain(contexts.iter().map(|(_, text)| text).chain(&places).map(String::as_str)));
    let named = id.as_deref().and_then(|id| reader.line(id)).map(|line| line.source.as_str());
    if !keeps_space {
        let alike = || source.literal().contains('\n').then(|| reader.sources_like(&source.literal()).pop())?;
        let model = named.or_else(alike);
        source.unindent(model.unwrap_or_default());
        target.unindent(model.unwrap_or(&source.literal()));
    }
    let (mut fault, has_source) = (target.fault.take(), !source.is_blank() || element.first("source").is_some());
    let [source, mut translation] = restore(reader, named, &source, &target).unwrap_or_else(|reason| {
        fault.get_or_insert(reason);
        [source.literal(), target.literal()]
    });
    match (has_gap, !target.has_words()) {
        (true, true) => translation.clear(),
        (true, false) => fault = Some(Reason::Unfinished),
        _ => {}
    }

    let noted = notes.iter().find_map(|(_, text)| Base::among(text));
    let base = element.get("extradata").and_then(Base::parse);
    // An export has only the developer's note, so any other is someone's comment.
    let is_exported = base.is_some();
    let is_comment = |from: &str| {
        (is_exported && from != "developer")
            || ["translator", "reviewer"].iter().any(|who| from.to_lowercase().contains(who))
    };
    let of_tools = tool_comments(element, remarks);
    let comments = notes.iter().filter(|(from, _)| is_comment(from)).map(|(_, text)| text);
    let comments = comments.chain(&of_tools).flat_map(|text| text.lines());
    // A PO file knows only fuzzy or not, and its converter writes "not" as approved.
    let state = match from_po || noted.is_some() {
        true => {
            Some(po::state(noted.as_ref(), state < Some(State::Review) || is_fuzzy(element), &source, &translation))
        }
        false if is_machines(element, &target) && !is_confirmed(element, state, base.as_ref()) => Some(State::Machine),
        false => state,
    };
    Row {
        id,
        source: has_source.then_some(source),
        translation,
        state,
        base: base.or(noted),
        file: contexts.iter().find(|(kind, _)| *kind == Some("sourcefile")).map(|(_, text)| text.clone()),
        comment: Vec::from_iter(comments.filter(|line| Base::among(line).is_none())).join("\n"),
        in_order: true,
        fault,
        ..Row::default()
    }
}

/// What people have written in memoQ or in Trados. memoQ also keeps the notes that it imported among its comments.
fn tool_comments(unit: &Element, remarks: &mut Remarks) -> Vec<String> {
    let is_note = |text: &String| unit.all("note").any(|note| note.text() == *text);
    let of_memoq = unit.all("comments").flat_map(Element::elements).filter(|it| it.get("deleted") != Some("true"));
    let mut comments = Vec::from_iter(of_memoq.map(Element::text).filter(|text| !is_note(text)));
    let mut marks = Vec::from_iter(unit.all("target"));
    while let Some(mark) = marks.pop() {
        comments.extend(mark.get("cid").and_then(|id| remarks.remove(id)).unwrap_or_default());
        marks.extend(mark.elements());
    }
    comments
}

/// Whether a person has vouched for a machine's text. Programs call their own output translated, so that word counts only
/// where it is not what Sova exported.
fn is_confirmed(unit: &Element, state: Option<State>, base: Option<&Base>) -> bool {
    let is_standard = unit.name() == "unit" || unit.first("target").is_some_and(|it| it.get("state").is_some());
    let was_machines = base.is_some_and(|base| base.state == State::Machine);
    match state {
        Some(State::Review) => !is_standard || (was_machines && !is_fuzzy(unit)),
        state => state == Some(State::Approved),
    }
}

fn is_fuzzy(unit: &Element) -> bool {
    unit.first("target").and_then(|it| it.get("state")).is_some_and(|state| state.starts_with("needs-"))
}

/// A `trans-unit` of version 1, whose segments are marks inside its texts.
fn whole(unit: &Element) -> Unit {
    let (source, target) = (unit.first("source"), unit.first("target"));
    let worded = |text: Option<&Element>| {
        let marks = text.map(|it| it.within("mrk")).unwrap_or_default();
        let segments = Vec::from_iter(marks.into_iter().filter(|it| it.get("mtype") == Some("seg")));
        (segments.iter().filter(|it| !Content::of(it).is_blank()).count(), segments.len())
    };
    let (done, all) = worded(target);
    let wanted = unit.first("seg-source").map_or(all, |it| worded(Some(it)).0);

    let approved = unit.get("approved").map(|answer| answer == "yes");
    let of_trados = || unit.first("seg-defs")?.elements().map(|it| it.get("conf").and_then(tool_state)).min()?;
    let of_phrase = || unit.get("confirmed").filter(|level| *level != "0").map(|_| State::Review);
    let state = state(target.and_then(|it| it.get("state")), approved);
    Unit {
        source: source.map(Content::of).unwrap_or_default(),
        target: target.map(Content::of).unwrap_or_default(),
        keeps_space: target.or(source).is_some_and(|it| it.keeps_space),
        state: state.or_else(|| tool_state(unit.get("status")?)).or_else(of_trados).or_else(of_phrase),
        has_gap: all > 0 && done < wanted,
    }
}

/// A `unit` of version 2.
fn segmented(element: &Element) -> Unit {
    let (mut unit, data) = (Unit::default(), element.first("originalData"));
    let (mut targets, mut states) = (Vec::new(), Vec::new());
    for (place, part) in (1..).zip(element.elements().filter(|it| matches!(it.name(), "segment" | "ignorable"))) {
        let (source, target) = (part.first("source"), part.first("target"));
        let is_worded = |text: Option<&Element>| text.is_some_and(|it| !Content::of(it).is_blank());
        source.into_iter().for_each(|it| unit.source.add(it, data));
        unit.keeps_space |= target.or(source).is_some_and(|it| it.keeps_space);
        if part.name() == "segment" {
            states.push(part.get("state").and_then(tool_state));
            unit.has_gap |= is_worded(source) && !is_worded(target);
        }
        let order = target.and_then(|it| it.get("order")?.parse().ok()).unwrap_or(place);
        targets.extend(target.or(source.filter(|_| part.name() == "ignorable")).map(|it| (order, it)));
    }
    targets.sort_by_key(|(order, _): &(u32, _)| *order);
    // What stands between the segments is no translation by itself.
    if element.all("segment").filter_map(|it| it.first("target")).any(|it| !it.children.is_empty()) {
        targets.into_iter().for_each(|(_, target)| unit.target.add(target, data));
    }
    Unit { state: states.into_iter().min().flatten(), ..unit }
}

/// Tools change one of the two marks and leave the other, so approval stands only when neither denies it.
fn state(word: Option<&str>, approved: Option<bool>) -> Option<State> {
    match (word, approved) {
        (Some("new" | "needs-translation" | "needs-l10n" | "needs-adaptation"), _) => Some(State::Draft),
        (Some(word), _) if word.starts_with("needs-review") => Some(State::Review),
        (_, Some(true)) | (Some("final" | "signed-off"), None) => Some(State::Approved),
        (Some("translated" | "final" | "signed-off"), _) => Some(State::Review),
        _ => None,
    }
}

/// The states of XLIFF 2, of memoQ and of Trados.
fn tool_state(word: &str) -> Option<State> {
    match word {
        "initial" | "Rejected" | "RejectedTranslation" | "RejectedSignOff" => Some(State::Draft),
        "translated" | "ManuallyConfirmed" | "Translated" => Some(State::Review),
        "reviewed" | "final" | "Reviewer1Confirmed" | "Proofread" | "ApprovedTranslation" | "ApprovedSignOff" => {
            Some(State::Approved)
        }
        _ => None,
    }
}
