//! The translator's workbench and the reviewer's dashboard.

mod bulk;
mod checks;
mod figures;
mod glossary;
mod history;
mod language;
mod memory;
mod search;
mod spelling;
mod style;

use std::ops::{Deref, DerefMut};

use sova_desk::checks::Check;
use sova_desk::query::{self, ProblemFilter, Query};
use sova_model::Task;
use sova_project::{Project, Settings};
use sova_workbench::projects;

use crate::desk::{Desk, GOOD_LIFE, problems};

impl Deref for Desk {
    type Target = Project;

    fn deref(&self) -> &Project {
        &self.project
    }
}

impl DerefMut for Desk {
    fn deref_mut(&mut self) -> &mut Project {
        &mut self.project
    }
}

impl Desk {
    /// A game of The Good Life whose records are `sources`.
    pub fn new(sources: &[&str]) -> Self {
        let mut loc = (sources.len() as u32).to_le_bytes().to_vec();
        for (key, source) in (0u64..).zip(sources) {
            assert!(source.len() < 128, "the length has to fit one byte");
            loc.extend([&key.to_le_bytes()[..], &[source.len() as u8], source.as_bytes()].concat());
        }
        Self::with(GOOD_LIFE, &[("loc/English", loc)])
    }

    fn in_language(language: &str, sources: &[&str]) -> Self {
        let desk = Self::new(sources);
        Self { project: desk.another_project(language, language), ..desk }
    }

    fn another_project(&self, name: &str, language: &str) -> Project {
        projects::create(&self.machine, &self.path(name), &self.game, language, &Task::default()).unwrap()
    }

    fn translated(pairs: &[(&str, &str)]) -> Self {
        let mut desk = Self::new(&pairs.iter().map(|pair| pair.0).collect::<Vec<_>>());
        pairs.iter().enumerate().for_each(|(at, pair)| desk.write(at, pair.1));
        desk
    }

    pub fn id(&self, position: usize) -> String {
        self.lines()[position].id.clone()
    }

    pub fn write(&mut self, position: usize, text: &str) {
        let id = self.id(position);
        self.set_text(&id, Some(text)).unwrap();
    }

    pub fn texts(&self) -> Vec<&str> {
        self.project.work().iter().map(|work| work.text.as_deref().unwrap_or("∅")).collect()
    }

    fn sign_as(&self, author: &str) {
        self.machine().save_settings(&Settings { author: Some(author.into()) }).unwrap();
    }

    fn failing(&self, check: Check) -> Vec<u32> {
        query::find(&self.project, &Query { problem: Some(ProblemFilter::Check(check)), ..Query::default() }).unwrap()
    }

    /// The checks that `text` would fail as the line's translation, the font's aside.
    fn fails(&self, position: usize, text: &str) -> Vec<Check> {
        let checks = problems(self, position, text).into_iter().map(|problem| problem.check);
        checks.filter(|check| *check != Check::Glyphs).collect()
    }
}
