//! Where a game's text was found, and which of it is offered.

use std::collections::HashMap;
use std::path::PathBuf;

use clap::Args;
use sova_model::Result;
use sova_model::words::Language;
use sova_workbench::seen::{self, Sighting};
use sova_workbench::sources::{self, SourceRow};

use crate::arguments::Switch;
use crate::output::{Console, count};
use crate::project::warn_of_skipped;

/// List where the game's text was found, or turn sources on or off
#[derive(Args)]
pub struct Sources {
    project: PathBuf,
    #[arg(value_name = "on|off", hide_possible_values = true, requires = "names")]
    switch: Option<Switch>,
    /// As the list gives them
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Find the sources of words that you saw in the game
    #[arg(long, value_name = "WORDS", conflicts_with = "switch")]
    seen: Option<String>,
}

fn state(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

fn excerpt(text: &str) -> String {
    let flat = Vec::from_iter(text.split_whitespace()).join(" ");
    flat.char_indices().nth(70).map_or_else(|| flat.clone(), |(at, _)| format!("{}…", &flat[..at]))
}

fn described(source: &SourceRow) -> String {
    let why = serde_json::json!(source.why);
    let why = Language::En.label(&format!("why-{}", why.as_str().unwrap_or_default()));
    let flagged = if source.flagged > 0 { format!("; {} also a name or key", source.flagged) } else { String::new() };
    let samples = Vec::from_iter(source.samples.iter().take(2).map(|text| format!("\"{}\"", excerpt(text))));
    let (state, lines) = (state(source.on), count(source.count, "line"));
    format!("{state:<4}{}\n      {lines}, {why}{flagged}: {}\n", source.name, samples.join(", "))
}

impl Sources {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        if let Some(switch) = self.switch {
            sources::set_sources(&mut project, &self.names, switch == Switch::On)?;
        }
        let found = sources::sources(&project);
        if let Some(words) = self.seen {
            let on: HashMap<&str, bool> = found.sources.iter().map(|it| (it.name.as_str(), it.on)).collect();
            let hit = |it: &Sighting| {
                let source = it.source.as_deref().unwrap_or("the game's own text");
                let (state, flag) =
                    (state(on.get(source) != Some(&false)), it.flagged.then_some(" (also a name or key)"));
                format!(
                    "{state:<4}{source}\n      {}: \"{}\"{}\n",
                    it.line,
                    excerpt(&it.text),
                    flag.unwrap_or_default()
                )
            };
            console.print(&seen::seen(&project, &words)?, |hits| match hits.total as usize - hits.first.len() {
                0 if hits.first.is_empty() => "No text in the game's files has these words".into(),
                0 => hits.first.iter().map(hit).collect(),
                more => format!("{}and {more} more", String::from_iter(hits.first.iter().map(hit))),
            });
            return Ok(());
        }
        if self.switch.is_none() {
            warn_of_skipped(console, &found.unreadable);
        }
        console.print(&found, |found| {
            let listed = found.sources.iter().filter(|it| self.names.is_empty() || self.names.contains(&it.name));
            let on = Vec::from_iter(found.sources.iter().filter(|it| it.on).map(|it| it.count));
            let (all, lines) = (count(found.sources.len(), "source"), count(on.iter().sum::<u32>(), "line"));
            format!(
                "{}{} of {all} on, with {lines} in {}",
                String::from_iter(listed.map(described)),
                on.len(),
                found.language
            )
        });
        Ok(())
    }
}
