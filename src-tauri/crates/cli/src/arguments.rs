//! Kinds of argument that several commands take.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Command, ValueEnum};
use sova_model::files::Export;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

/// A name that the export would refuse is wrong usage.
pub fn file_to_write(kind: Export) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| kind.guard(&path).map(|()| path))
}

/// Words the help of every `project` argument that has none of its own.
pub fn describe_projects(command: Command) -> Command {
    let command = command.mut_args(|arg| match arg.get_id() == "project" && arg.get_help().is_none() {
        true => arg.help("The project's folder, as `sova init` made it"),
        false => arg,
    });
    command.mut_subcommands(describe_projects)
}
