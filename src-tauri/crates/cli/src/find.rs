//! Finding lines by what a player saw.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use sova_desk::query::{self, Query};
use sova_model::{Reference, Result};
use sova_project::text::Search;

use crate::output::{Console, count};

/// Find lines as a player sees them: through tags, breaks and placeholders, with the words in any order
#[derive(Args)]
pub struct Find {
    project: PathBuf,
    /// Words of the source or the translation, an id, or the number that a play-test pack shows
    #[arg(required = true)]
    words: Vec<String>,
    /// Also list the lines that are not for translation
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Found<'a> {
    id: &'a str,
    number: u32,
    file: &'a str,
    source: &'a str,
    translation: Option<&'a str>,
    key: Option<&'a str>,
    speaker: Option<&'a str>,
    references: &'a [Reference],
}

impl Find {
    pub fn run(self, console: &Console) -> Result<()> {
        let project = console.open(&self.project)?;
        let search = Search { text: self.words.join(" "), ..Search::default() };
        let mut found = query::find(&project, &Query { search, uncounted: true, ..Query::default() })?;
        let matches = found.len();
        found.retain(|&at| self.all || project.lines()[at as usize].counted);
        let row = |&at: &u32| {
            let (line, work) = (&project.lines()[at as usize], &project.work()[at as usize]);
            Found {
                id: &line.id,
                number: at + 1,
                file: &line.file,
                source: &line.source,
                translation: work.text.as_deref(),
                key: line.context.as_ref().and_then(|it| it.key.as_deref()),
                speaker: line.context.as_ref().and_then(|it| it.speaker.as_deref()),
                references: &line.references,
            }
        };
        let listed = |rows: &Vec<Found>| {
            let flat = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
            let row = |it: &Found| {
                format!("{}\t#{}\t{}\t{}", it.id, it.number, flat(it.source), flat(it.translation.unwrap_or_default()))
            };
            rows.iter().map(row).collect::<Vec<_>>().join("\n")
        };
        console.print(&found.iter().map(row).collect(), listed);
        match matches - found.len() {
            0 if found.is_empty() => console.warn("no line has these words"),
            0 => {}
            hidden => {
                console.warn(format!("also found in {} not for translation; --all lists them", count(hidden, "line")))
            }
        }
        Ok(())
    }
}
