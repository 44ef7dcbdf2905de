//! Checking a translation, and reporting on it.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use sova_desk::{checks, spelling};
use sova_model::Result;
use sova_model::words::Language;
use sova_workbench::progress;

use crate::output::{Console, count};

/// List problems; exit 1 if any would block a pack
#[derive(Args)]
pub struct Check {
    project: PathBuf,
}

impl Check {
    pub fn run(self, console: &Console) -> Result<()> {
        let problems = checks::check_all(&console.open(&self.project)?);
        let (blocking, warnings): (Vec<_>, Vec<_>) = problems.iter().partition(|it| it.problem.blocks);
        if !warnings.is_empty() {
            // One write: standard error is not buffered, and there may be thousands.
            console.warn(warnings.iter().map(ToString::to_string).collect::<Vec<_>>().join("\nwarning: "));
        }
        blocking.iter().for_each(|it| console.fail(it));
        console.print(&problems, |_| {
            format!("{}, {}", count(blocking.len(), "blocking problem"), count(warnings.len(), "warning"))
        });
        Ok(())
    }
}

/// Choose the project's spelling dictionary, or add to its word list
#[derive(Args)]
pub struct Spelling {
    project: PathBuf,
    /// A Hunspell .dic file with its .aff beside it, or a LibreOffice .oxt
    dictionary: Option<PathBuf>,
    /// Stop checking spelling
    #[arg(long, conflicts_with = "dictionary")]
    off: bool,
    /// Accept these words; a final * accepts any ending
    #[arg(long, value_name = "WORDS")]
    add: Option<String>,
}

impl Spelling {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        if self.off || self.dictionary.is_some() {
            spelling::set_dictionary(&mut project, self.dictionary.as_deref())?;
        }
        if let Some(words) = &self.add {
            spelling::add_words(&mut project, words)?;
        }
        console.print(&spelling::status(&project), |it| {
            let dictionary = match (&it.dictionary, it.chosen) {
                (Some(name), true) => name.clone(),
                (Some(name), false) => format!("{name}, from this computer"),
                (None, true) => "none".into(),
                (None, false) => "none is installed; name a .dic or .oxt file to check spelling".into(),
            };
            format!("Dictionary: {dictionary}\nWord list:  {}", count(it.words.len(), "word"))
        });
        Ok(())
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    En,
    Uk,
}

/// Write the dashboard as one HTML file
#[derive(Args)]
pub struct Report {
    project: PathBuf,
    #[arg(value_name = "FILE.html")]
    file: PathBuf,
    /// The language of the report's own words
    #[arg(long, default_value = "en")]
    lang: Lang,
}

impl Report {
    pub fn run(self, console: &Console) -> Result<()> {
        let language = match self.lang {
            Lang::En => Language::En,
            Lang::Uk => Language::Uk,
        };
        let figures = progress::write_report(&console.open(&self.project)?, &self.file, language)?;
        console.print(&figures, |_| format!("Wrote {}", self.file.display()));
        Ok(())
    }
}
