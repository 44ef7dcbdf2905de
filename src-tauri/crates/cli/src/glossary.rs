//! The glossary and the house style.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde::de::DeserializeOwned;
use sova_desk::glossary::{self, Candidate, Term, TermEntry};
use sova_desk::style::{self, Ban, Dash, HouseStyle, Marks, Quotes};
use sova_model::Result;

use crate::output::{Console, count};

/// List and add glossary terms, and find candidates for it
#[derive(Args)]
pub struct Glossary {
    #[command(subcommand)]
    action: Action,
}

#[derive(Args)]
struct Named {
    project: PathBuf,
    /// The word or phrase of the source
    term: String,
}

#[derive(Subcommand)]
enum Action {
    /// Show the terms, and how many lines have each
    List { project: PathBuf },
    /// Show the names and repeated phrases that the glossary lacks
    Candidates { project: PathBuf },
    /// Add a term
    Add {
        #[command(flatten)]
        named: Named,
        /// Its translation, in the dictionary form
        translation: String,
        /// Show it beside lines, but check nothing against it until it is agreed
        #[arg(long)]
        proposed: bool,
        /// Its other forms, or stems with *, with commas between them
        #[arg(long, value_delimiter = ',')]
        forms: Vec<String>,
        /// What translators should know about it
        #[arg(long, default_value = "")]
        note: String,
        /// Tell the name Rose from a rose
        #[arg(long)]
        match_case: bool,
    },
    /// Agree on a proposed term
    Agree(Named),
    /// Remove a term
    Remove(Named),
    /// Take a candidate off the list
    Ignore(Named),
}

fn describe_terms(entries: &[TermEntry]) -> String {
    let row = |TermEntry { term, lines, .. }: &TermEntry| {
        let status = if term.proposed { "proposed" } else { "agreed" };
        format!("{}\t{}\t{status}\t{}\n", term.source, term.target, count(*lines, "line"))
    };
    entries.iter().map(row).collect::<String>() + &count(entries.len(), "term")
}

fn describe_candidates(candidates: &[Candidate]) -> String {
    let row = |it: &Candidate| {
        let example = it.examples.first().map(|example| example.source.replace('\n', " ")).unwrap_or_default();
        format!("{}\t{}\t{example}\n", it.term.source, count(it.lines, "line"))
    };
    candidates.iter().map(row).collect::<String>() + &count(candidates.len(), "candidate")
}

impl Glossary {
    pub fn run(self, console: &Console) -> Result<()> {
        let (Action::List { project }
        | Action::Candidates { project }
        | Action::Add { named: Named { project, .. }, .. }
        | Action::Agree(Named { project, .. })
        | Action::Remove(Named { project, .. })
        | Action::Ignore(Named { project, .. })) = &self.action;
        let project = &mut console.open(project)?;
        let (done, term) = match self.action {
            Action::List { .. } => {
                console.print(&glossary::terms(project)[..], describe_terms);
                return Ok(());
            }
            Action::Candidates { .. } => {
                console.print(&glossary::candidates(project)[..], describe_candidates);
                return Ok(());
            }
            Action::Add { named, translation: target, proposed, forms, note, match_case } => {
                let source = named.term.clone();
                let term = Term { source, target, forms, forbidden: Vec::new(), note, match_case, proposed };
                glossary::save_term(project, term, None)?;
                (if proposed { "Proposed" } else { "Added" }, named.term)
            }
            Action::Agree(Named { term, .. }) => {
                let found = glossary::term_for(project, &term)?;
                glossary::save_term(project, Term { proposed: false, ..found.clone() }, Some(&found.name()))?;
                ("Agreed on", term)
            }
            Action::Remove(Named { term, .. }) => {
                let found = glossary::term_for(project, &term)?;
                glossary::remove_term(project, &found.name())?;
                ("Removed", term)
            }
            Action::Ignore(Named { term, .. }) => {
                glossary::turn_down(project, &term)?;
                ("No longer suggesting", term)
            }
        };
        console.print(&serde_json::json!({ "term": term }), |_| format!("{done} “{term}”"));
        Ok(())
    }
}

/// Show or set the house style: quotation marks, the dash and banned words
#[derive(Args)]
pub struct Style {
    project: PathBuf,
    /// angle «…», spaced-angle « … », inward »…«, low-high „…“, low-right „…”, high “…”, right ”…”, corner 「…」,
    /// any, or language
    #[arg(long, value_parser = choice::<Quotes>)]
    quotes: Option<Choice<Quotes>>,
    /// em, en, any, or language
    #[arg(long, value_parser = choice::<Dash>)]
    dash: Option<Choice<Dash>>,
    /// Flag this word or phrase in every translation; a final * takes any ending
    #[arg(long, value_name = "WORDS")]
    ban: Option<String>,
    /// What to write in place of the banned words
    #[arg(long, value_name = "WORDS", requires = "ban")]
    instead: Option<String>,
    /// Lift a ban
    #[arg(long, value_name = "WORDS")]
    allow: Option<String>,
}

/// `None` follows the language.
#[derive(Clone)]
struct Choice<T>(Option<T>);

fn choice<T: DeserializeOwned>(name: &str) -> serde_json::Result<Choice<T>> {
    (name != "language").then(|| serde_json::from_value(name.into())).transpose().map(Choice)
}

fn describe_style(style: &HouseStyle) -> String {
    fn name<T: serde::Serialize>(chosen: Option<T>, usual: T) -> String {
        let origin = if chosen.is_some() { "" } else { ", as the language has it" };
        format!("{}{origin}", serde_json::json!(chosen.unwrap_or(usual)).as_str().unwrap_or_default())
    }
    let ban = |ban: &Ban| match ban.instead.as_str() {
        "" => format!("\nBanned: {}", ban.words),
        instead => format!("\nBanned: {} → {instead}", ban.words),
    };
    let (quotes, dash) = (name(style.chosen.quotes, style.usual_quotes), name(style.chosen.dash, style.usual_dash));
    format!("Quotes: {quotes}\nDash:   {dash}{}", style.bans.iter().map(ban).collect::<String>())
}

impl Style {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        if let Some(words) = &self.allow {
            style::allow(&mut project, words)?;
        }
        if let Some(words) = self.ban {
            style::ban(&mut project, &Ban { words, instead: self.instead.unwrap_or_default() })?;
        }
        if self.quotes.is_some() || self.dash.is_some() {
            let Marks { quotes, dash } = style::status(&project).chosen;
            let marks =
                Marks { quotes: self.quotes.map_or(quotes, |it| it.0), dash: self.dash.map_or(dash, |it| it.0) };
            style::set_marks(&mut project, marks)?;
        }
        console.print(&style::status(&project), describe_style);
        Ok(())
    }
}
