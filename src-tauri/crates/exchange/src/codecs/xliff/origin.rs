//! Whether a unit says that its target is a machine's. Each tool has a place of its own for that.

use crate::codecs::inline::Content;
use crate::codecs::xml::Element;

const ATTRIBUTES: [&str; 6] = ["state-qualifier", "subState", "origin", "trans-origin", "status", "type"];
const WORDS: [&str; 6] = ["mt", "nmt", "amt", "machine", "machinetranslated", "machinetranslation"];

fn names_machine(value: &str) -> bool {
    value.split(|c: char| !c.is_alphanumeric()).any(|word| WORDS.iter().any(|it| word.eq_ignore_ascii_case(it)))
}

fn says_machine(element: &Element) -> bool {
    ATTRIBUTES.iter().filter_map(|name| element.get(name)).any(names_machine)
}

fn target_says_machine(part: &Element) -> bool {
    says_machine(part) || part.first("target").is_some_and(says_machine)
}

/// Of a unit in several segments, every one must be.
pub fn is_machines(unit: &Element, target: &Content) -> bool {
    let of_trados = unit.all("seg-defs").flat_map(Element::elements);
    let mut segments = unit.all("segment").chain(of_trados).peekable();
    let matches = unit.all("matches").flat_map(Element::elements);
    let mut suggestions = unit.all("alt-trans").chain(unit.all("insertedmatch")).chain(matches);
    let is_taken = |it: &Element| {
        (says_machine(it) || it.get("source").is_some_and(names_machine))
            && it.first("target").is_some_and(|text| Content::of(text).literal() == target.literal())
    };
    target_says_machine(unit)
        || (segments.peek().is_some() && segments.all(target_says_machine))
        || suggestions.any(is_taken)
}
