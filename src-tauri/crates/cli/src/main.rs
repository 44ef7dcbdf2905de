//! `sova`: the command line. Each command parses its arguments, calls the project crate and words the result.
//!
//! Exit 0 is success, 1 is work that was refused or failed, and 2 is wrong usage.

mod answers;
mod arguments;
mod asset;
mod boxes;
mod conflicts;
mod dialog_fix;
mod draft;
mod exchange;
mod find;
mod font;
mod glossary;
mod glyphs;
mod label;
mod output;
mod pack;
mod patch;
mod picture;
mod project;
mod recover;
mod release;
mod review;
mod sources;
mod team;
mod unity;
mod update;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use output::Console;

// A command lasts milliseconds, and under the system allocator a third of that goes to faulting in small pages.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const FIRST_STEPS: &str = "\
To try it:
  sova sample unity game            or use the folder of any Unity game
  sova init project --game game
  sova sources project              where its text was found
  sova export project lines.xlsx    then fill in the translation column
  sova import project lines.xlsx
  sova pack project";

/// Translates Unity games.
#[derive(Parser)]
#[command(name = "sova", version, after_help = FIRST_STEPS)]
struct Cli {
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Sample(project::Sample),
    Init(project::Init),
    Status(project::Status),
    Sources(sources::Sources),
    Language(project::Language),
    Find(find::Find),
    Check(review::Check),
    Spelling(review::Spelling),
    Glossary(glossary::Glossary),
    Style(glossary::Style),
    Report(review::Report),
    Export(exchange::Export),
    Import(exchange::Import),
    Draft(draft::Draft),
    Sync(team::Sync),
    Join(team::Join),
    Conflicts(conflicts::Conflicts),
    Assign(team::Assign),
    Glyphs(glyphs::Glyphs),
    Autofit(boxes::Autofit),
    DialogFix(dialog_fix::DialogFix),
    Font(font::Font),
    Label(label::Label),
    Picture(picture::Picture),
    Pack(pack::Pack),
    Restore(pack::Restore),
    Update(update::Update),
    Recover(recover::Recover),
    Release(release::Release),
    Install(patch::Install),
    Uninstall(patch::Uninstall),
    Doctor(patch::Doctor),
    Unity(unity::Unity),
}

fn main() -> ExitCode {
    let matches = arguments::describe_projects(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let console = Console::new(cli.json);
    let result = match cli.command {
        Command::Sample(it) => it.run(&console),
        Command::Init(it) => it.run(&console),
        Command::Status(it) => it.run(&console),
        Command::Sources(it) => it.run(&console),
        Command::Language(it) => it.run(&console),
        Command::Find(it) => it.run(&console),
        Command::Check(it) => it.run(&console),
        Command::Spelling(it) => it.run(&console),
        Command::Glossary(it) => it.run(&console),
        Command::Style(it) => it.run(&console),
        Command::Report(it) => it.run(&console),
        Command::Export(it) => it.run(&console),
        Command::Import(it) => it.run(&console),
        Command::Draft(it) => it.run(&console),
        Command::Sync(it) => it.run(&console),
        Command::Join(it) => it.run(&console),
        Command::Conflicts(it) => it.run(&console),
        Command::Assign(it) => it.run(&console),
        Command::Glyphs(it) => it.run(&console),
        Command::Autofit(it) => it.run(&console),
        Command::DialogFix(it) => it.run(&console),
        Command::Font(it) => it.run(&console),
        Command::Label(it) => it.run(&console),
        Command::Picture(it) => it.run(&console),
        Command::Pack(it) => it.run(&console),
        Command::Restore(it) => it.run(&console),
        Command::Update(it) => it.run(&console),
        Command::Recover(it) => it.run(&console),
        Command::Release(it) => it.run(&console),
        Command::Install(it) => it.run(&console),
        Command::Uninstall(it) => it.run(&console),
        Command::Doctor(it) => it.run(&console),
        Command::Unity(it) => it.run(&console),
    };
    console.finish(result)
}
