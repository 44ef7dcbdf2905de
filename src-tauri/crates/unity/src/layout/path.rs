//! Where a value lies among an object's fields.

use std::fmt::{self, Write};

use super::{ClassName, Field};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    Field(&'a str),
    Index(usize),
}

/// Displays as `m_list[3].m_text[1]`. It is a chain on the stack of the walk, so it costs nothing until it is asked.
#[derive(Clone, Copy, Debug)]
pub struct Path<'a> {
    /// The path before the last step, and that step. The object itself has none.
    last: Option<(&'a Path<'a>, Step<'a>)>,
    key: u64,
    class: Option<&'a ClassName<'a>>,
}

impl<'a> Path<'a> {
    pub(super) const ROOT: Self = Self { last: None, key: 0, class: None };

    pub(super) fn field(&'a self, field: &'a Field) -> Self {
        self.then(Step::Field(&field.name), field.hash)
    }

    pub(super) fn index(&'a self, index: usize) -> Self {
        self.then(Step::Index(index), 1)
    }

    pub(super) fn within(self, class: &'a ClassName<'a>) -> Self {
        Self { class: Some(class), ..self }
    }

    fn then(&'a self, step: Step<'a>, hash: u64) -> Self {
        let key = (self.key.rotate_left(23) ^ hash).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Self { last: Some((self, step)), key, class: self.class }
    }

    fn backwards(&self) -> impl Iterator<Item = Step<'a>> + use<'a> {
        std::iter::successors(self.last, |(before, _)| before.last).map(|(_, step)| step)
    }

    pub fn steps(&self) -> Vec<Step<'a>> {
        let mut steps: Vec<_> = self.backwards().collect();
        steps.reverse();
        steps
    }

    /// The innermost field.
    pub fn name(&self) -> &'a str {
        self.backwards().find_map(|step| if let Step::Field(name) = step { Some(name) } else { None }).unwrap_or("")
    }

    /// The place in each array, outermost first.
    pub fn indices(&self) -> Vec<usize> {
        let index = |step| if let Step::Index(index) = step { Some(index) } else { None };
        let mut indices: Vec<_> = self.backwards().filter_map(index).collect();
        indices.reverse();
        indices
    }

    /// The path without its indices: `m_list[].m_text[]`.
    pub fn pattern(&self) -> String {
        let mut pattern = String::new();
        let _ = self.write(&mut pattern, false);
        pattern
    }

    /// A hash of the pattern, to group by. It is not for storing.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The class of the registry's entry that the value is part of.
    pub fn class(&self) -> Option<ClassName<'a>> {
        self.class.copied()
    }

    fn write(&self, out: &mut impl Write, with_indices: bool) -> fmt::Result {
        let Some((before, step)) = self.last else { return Ok(()) };
        before.write(out, with_indices)?;
        match step {
            Step::Field(name) if before.last.is_none() => out.write_str(name),
            Step::Field(name) => out.write_char('.').and_then(|()| out.write_str(name)),
            Step::Index(index) if with_indices => write!(out, "[{index}]"),
            Step::Index(_) => out.write_str("[]"),
        }
    }
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(f, true)
    }
}

/// The steps of a path as it displays. `[]` is an index that no array has.
pub(super) fn parse(path: &str) -> impl Iterator<Item = Step<'_>> {
    path.split(['.', '[']).filter(|part| !part.is_empty()).map(|part| match part.strip_suffix(']') {
        Some(index) => Step::Index(index.parse().unwrap_or(usize::MAX)),
        None => Step::Field(part),
    })
}
