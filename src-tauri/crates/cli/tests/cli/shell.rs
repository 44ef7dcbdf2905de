//! The binary in a temporary folder, with a home of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Shell(pub TempDir);

impl Shell {
    /// Standard output and standard error of a command that must exit with `status`.
    pub fn run(&self, status: i32, args: &[&str]) -> (String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sova"));
        command.env("DICPATH", "");
        command.env("SOVA_HOME", self.path("home")).env("SOVA_INSTALLERS", self.path("installers"));
        self.finish(&mut command, status, args)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// As [`Self::run`], for any program.
    pub fn finish(&self, command: &mut Command, status: i32, args: &[&str]) -> (String, String) {
        let done = command.args(args).current_dir(&self.0).output().unwrap();
        let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(done.status.code(), Some(status), "{args:?}: {err}");
        (out, err)
    }

    pub fn json(&self, status: i32, args: &[&str]) -> Value {
        serde_json::from_str(&self.run(status, &[args, &["--json"]].concat()).0).unwrap()
    }

    pub fn import(&self, project: &str, text: &str) {
        fs::write(self.0.path().join("in.csv"), format!("id,translation\nmsg:1010000,{text}\n")).unwrap();
        self.run(0, &["import", project, "in.csv", "--prefer", "theirs"]);
    }
}
