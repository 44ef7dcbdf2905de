//! Finding the lists, events and input bindings among the strings of an object whose layout is unknown.
//!
//! A list is a count and then its elements. Where those are all strings, they follow one another with nothing between
//! them, and so each string's position can be told even though the empty ones cannot be seen.

use std::ops::RangeInclusive;

use sova_unity::Cursor;

use super::Why;
use super::found::Found;
use super::naming::ARGUMENT;
use super::shape::Shape;

/// How many languages a game may have.
pub(super) const LANGUAGES: RangeInclusive<u32> = 2..=40;
/// The most strings in one element that are looked for.
pub(super) const WIDEST: u32 = 4;

/// A scanned string's place in a list.
#[derive(Clone, Copy)]
pub(super) struct Run {
    /// Which of the object's lists it is.
    pub number: u32,
    /// The list's count.
    pub length: u32,
    /// How many strings come between the count and this one. It may lie past the list's end.
    pub position: u32,
}

impl Run {
    pub fn of(found: &Found) -> Option<Self> {
        let [number, length, position] = found.indices[..] else { return None };
        Some(Self { number, length, position })
    }
}

pub(super) fn end_of(found: &Found) -> usize {
    found.spot as usize + 4 + found.text.len().next_multiple_of(4)
}

/// The strings that belong to the engine's own records inside a game's object, each with a name and what it is.
pub(super) fn engine_parts(strings: &[Found]) -> Vec<(usize, &'static str, Why)> {
    let mut parts = Vec::new();
    // A call is its method, a mode and a pointer, its argument's type, two numbers and a string.
    for (at, kind) in strings.iter().enumerate().filter(|(_, it)| it.text.contains(", UnityEngine")) {
        let method = at.checked_sub(1).filter(|&before| end_of(&strings[before]) + 16 == kind.spot as usize);
        parts.extend(method.map(|at| (at, "m_MethodName", Why::Event)));
        let argument = strings.get(at + 1).filter(|next| next.spot as usize == end_of(kind) + 8);
        parts.extend(argument.map(|_| (at + 1, ARGUMENT, Why::Event)));
    }
    // An input action and each of its bindings have a name and then a GUID. A binding goes on with a control's path,
    // its processors, its groups and its action.
    if strings.iter().any(|it| it.text.starts_with('<') && it.text.contains(">/") && !it.text.contains(' ')) {
        let is_guid = |it: &Found| it.text.len() == 36 && it.text.matches('-').count() == 4;
        let mut first = 0;
        for run in strings.chunk_by(|a, b| end_of(a) + 16 >= b.spot as usize) {
            let is_prose = |at: &usize| Shape::of(&strings[*at].text) == Shape::Sentence;
            let from = run.iter().position(is_guid).map_or(run.len(), |guid| guid.saturating_sub(1));
            let numbers = (first + from..first + run.len()).filter(|at| !is_prose(at));
            parts.extend(numbers.map(|at| (at, "m_Bindings", Why::Input)));
            first += run.len();
        }
    }
    parts
}

/// Gives a [`Run`] to those of an object's scanned strings that follow a count, and the id before the count as a key.
pub(super) fn mark_lists(bytes: &[u8], strings: &mut [Found]) {
    let (mut next, mut number) = (0, 0);
    while next < strings.len() {
        let (before, first) = (next.checked_sub(1).map(|at| &strings[at]), next);
        let floor = before.map_or(0, end_of);
        let words = (floor..strings[next].spot as usize).step_by(4).rev().take(*LANGUAGES.end() as usize);
        let count = words.map(|at| (at, Cursor::at(bytes, at).u32().unwrap_or(0))).find(|(_, word)| *word != 0);
        if let Some((at, length)) = count.filter(|(_, word)| LANGUAGES.contains(word)) {
            let is_key = |it: &&Found| at - floor <= 12 && matches!(Shape::of(&it.text), Shape::Id | Shape::Token);
            let key = before.filter(is_key).map(|it| it.text.clone());
            let mut cursor = Cursor::at(bytes, at + 4);
            for position in 0..length * WIDEST {
                let spot = cursor.position();
                let is_text = |it: &[u8]| it.iter().all(|byte| *byte >= b' ' || byte.is_ascii_whitespace());
                if !cursor.string().is_ok_and(is_text) {
                    break;
                }
                if let Some(found) = strings.get_mut(next).filter(|found| found.spot as usize == spot) {
                    (found.indices, found.key) = (vec![number, length, position], key.clone());
                    next += 1;
                }
            }
            number += 1;
        }
        next = next.max(first + 1);
    }
}
