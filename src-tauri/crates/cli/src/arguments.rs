//! Kinds of argument that several commands take.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Command, ValueEnum};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

pub fn png_to_write() -> impl TypedValueParser<Value = PathBuf> {
    file_to_write("a PNG picture", &[b"\x89PNG"])
}

pub fn font_to_write() -> impl TypedValueParser<Value = PathBuf> {
    file_to_write("a font", &[b"\0\x01\0\0", b"OTTO", b"ttcf", b"true"])
}

/// An export overwrites only a file of its own kind, so that a slip cannot destroy a project or a game file.
fn file_to_write(kind: &'static str, signatures: &'static [&[u8; 4]]) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| {
        let mut start = [0; 4];
        let has_content = path.is_file() && File::open(&path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
        if has_content && !signatures.contains(&&start) {
            return Err(format!("that file exists and is not {kind}, so it is left alone. Choose another name"));
        }
        Ok(path)
    })
}

/// Words the help of every `project` argument that has none of its own.
pub fn describe_projects(command: Command) -> Command {
    let command = command.mut_args(|arg| match arg.get_id() == "project" && arg.get_help().is_none() {
        true => arg.help("The project's folder, as `sova init` made it"),
        false => arg,
    });
    command.mut_subcommands(describe_projects)
}
