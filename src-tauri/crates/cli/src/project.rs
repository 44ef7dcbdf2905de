//! Making a project and looking at it.

use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;
use serde::Serialize;
use sova_desk::figures::{Completion, Figures, Tally};
use sova_desk::spelling;
use sova_install::steam;
use sova_model::{Installed, Result, Skipped, Standing};
use sova_project::{Project, history};
use sova_workbench::{progress, projects, sample};

use crate::answers::Answers;
use crate::output::{Console, count};

/// Write a small made-up game to try things on
#[derive(Args)]
pub struct Sample {
    #[arg(value_parser = PossibleValuesParser::new(sova_games::all().0.iter().map(|game| game.name)))]
    game: String,
    /// A new or empty folder
    dir: PathBuf,
}

impl Sample {
    pub fn run(self, console: &Console) -> Result<()> {
        let game = sova_games::all().named(&self.game).expect("the parser takes only their names");
        let folder = sample::write(game, &self.dir)?.root.display().to_string();
        console.print(&serde_json::json!({ "game": game.name, "folder": folder }), |_| {
            format!("Wrote a sample of {} to {folder}", game.title)
        });
        Ok(())
    }
}

/// Read any Unity game into a new project
#[derive(Args)]
pub struct Init {
    /// The folder to keep the project in
    project: PathBuf,
    /// The game's install folder, or any with its files. A known game's name, as `sova sample --help` lists it, asks Steam
    #[arg(long, value_name = "DIR")]
    game: PathBuf,
    /// The language of the translation
    #[arg(long, default_value = "uk")]
    lang: String,
    /// Which of the game's languages to translate from [default: found from its text]
    #[arg(long, value_name = "LANG")]
    source_lang: Option<String>,
    #[command(flatten)]
    answers: Answers,
}

impl Init {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut install = steam::resolve(&sova_games::all(), &self.game)?;
        install.choose_language(self.source_lang.as_deref())?;
        let (others, task) = (console.machine.projects_of(&install.root), self.answers.task(console));
        show(console, &projects::create(&console.machine, &self.project, &install, &self.lang, &task)?)?;
        for other in others {
            console
                .warn(format!("this game already has a project, {}. To continue that work, use it", other.display()));
        }
        Ok(())
    }
}

/// Show progress, and what is installed in the game
#[derive(Args)]
pub struct Status {
    project: PathBuf,
}

impl Status {
    pub fn run(self, console: &Console) -> Result<()> {
        show(console, &console.open(&self.project)?)
    }
}

/// Show or change the language of the translation
#[derive(Args)]
pub struct Language {
    project: PathBuf,
    /// Such as uk, pl or pt-BR. The translations stay as they are
    code: Option<String>,
}

impl Language {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        if let Some(code) = &self.code {
            let dictionary = spelling::status(&project).dictionary;
            spelling::set_language(&mut project, code)?;
            if let Some(name) = dictionary.filter(|_| spelling::status(&project).dictionary.is_none()) {
                console.warn(format!("the dictionary {name} is turned off. Choose another with `sova spelling`"));
            }
        }
        let language = project.language();
        console.print(&serde_json::json!({ "language": language }), |_| format!("Language: {language}"));
        Ok(())
    }
}

#[derive(Serialize)]
struct Summary<'a> {
    game: &'static str,
    language: &'a str,
    #[serde(flatten)]
    figures: Figures,
    skipped: &'a [Skipped],
}

pub fn show(console: &Console, project: &Project) -> Result<()> {
    let figures = progress::figures(project)?;
    let summary =
        Summary { game: project.game().name(), language: project.language(), figures, skipped: project.skipped() };
    console.print(&summary, |it| {
        let Figures { completion: Completion { lines, words, .. }, problems, installed, .. } = &it.figures;
        let share = |part: fn(&Tally) -> u32| {
            let of = |all: &Tally, noun| format!("{} ({}%)", count(part(all), noun), all.percent(part(all)));
            format!("{}, {}", of(lines, "line"), of(words, "word"))
        };
        format!(
            "{} in {}: {} to translate, {}\nTranslated:  {}\nApproved:    {}{}\nProblems:    {}, {} blocking\nIn the game: {}{}",
            project.title(),
            it.language,
            count(lines.total, "line"),
            count(words.total, "word"),
            share(|all| all.translated),
            share(|all| all.approved),
            if lines.machine > 0 { format!("\nBy machine:  {}", share(|all| all.machine)) } else { String::new() },
            count(problems.lines, "line"),
            problems.blocking,
            installed_text(installed),
            it.figures.assignments.iter().map(|it| format!("\n{}", crate::team::progress(it))).collect::<String>(),
        )
    });
    warn_of_skipped(console, project.skipped());
    crate::conflicts::warn_of(console, history::conflict_count(project));
    if project.standing() == Standing::SourcesPending {
        console.warn("some sources are unknown until you verify the game in Steam and run `sova update`");
    }
    Ok(())
}

pub fn warn_of_skipped(console: &Console, skipped: &[Skipped]) {
    skipped.iter().for_each(|it| console.warn(format!("{} is left as it is: {}", it.name, it.reason)));
}

fn installed_text(installed: &Installed) -> String {
    match installed {
        Installed::NoGame => "unknown, as the game was not found on this machine".into(),
        Installed::Stock => "nothing; it is stock".into(),
        Installed::Latest => "the latest pack".into(),
        Installed::Other { name } => format!("a pack of \"{name}\" that differs from this project as it is now"),
        Installed::Changed { files } => format!("{} changed; run `sova update`", files.join(" and ")),
        Installed::Patched => "another tool's patch. To pack, verify the game in Steam and run `sova update`".into(),
    }
}
