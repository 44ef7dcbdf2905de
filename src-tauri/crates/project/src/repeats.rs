//! Lines that share a source.

use std::collections::HashMap;
use std::sync::Arc;

use sova_model::with_lf;

use crate::Project;

/// Groups of two or more lines for translation with one source. Other lines are left out on purpose: the literal `ON`
/// is a label in one place and a key of the saved settings in another.
pub struct Repeats {
    group_of: Vec<Option<u32>>,
    members: Vec<Vec<usize>>,
}

impl Repeats {
    pub fn group_of(&self, position: usize) -> Option<usize> {
        self.group_of[position].map(|group| group as usize)
    }

    pub fn groups(&self) -> usize {
        self.members.len()
    }

    pub fn members(&self, group: usize) -> &[usize] {
        &self.members[group]
    }

    /// The other lines with the source of the one at `position`.
    pub fn of(&self, position: usize) -> impl Iterator<Item = usize> {
        let members = self.group_of(position).map_or(&[][..], |group| self.members(group));
        members.iter().copied().filter(move |&member| member != position)
    }
}

pub fn repeats(project: &Project) -> Arc<Repeats> {
    project.cached((), || {
        let mut repeats = Repeats { group_of: vec![None; project.lines().len()], members: Vec::new() };
        let mut first_with = HashMap::with_capacity(project.lines().len());
        for (position, line) in project.lines().iter().enumerate().filter(|(_, it)| it.counted && !it.source_pending())
        {
            let first =
                *first_with.entry(xxhash_rust::xxh3::xxh3_128(with_lf(&line.source).as_bytes())).or_insert(position);
            if first != position {
                let group = *repeats.group_of[first].get_or_insert_with(|| {
                    repeats.members.push(vec![first]);
                    repeats.members.len() as u32 - 1
                });
                repeats.group_of[position] = Some(group);
                repeats.members[group as usize].push(position);
            }
        }
        repeats
    })
}
