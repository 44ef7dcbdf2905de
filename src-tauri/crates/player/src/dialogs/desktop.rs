//! A Linux desktop's dialog program: GNOME's zenity, which Steam uses too, or KDE's kdialog.

use std::env;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use sova_model::Task;

use super::Dialogs;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Zenity,
    Kdialog,
}

struct Desktop {
    kind: Kind,
    program: PathBuf,
    title: String,
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

pub fn available(title: String) -> Option<Box<dyn Dialogs>> {
    variable("DISPLAY").or_else(|| variable("WAYLAND_DISPLAY"))?;
    let path = variable("PATH")?;
    let find = |(kind, name)| Some((kind, env::split_paths(&path).map(|it| it.join(name)).find(|it| it.is_file())?));
    let (kind, program) = [(Kind::Zenity, "zenity"), (Kind::Kdialog, "kdialog")].into_iter().find_map(find)?;
    Some(Box::new(Desktop { kind, program, title }))
}

/// Both programs read markup, and then backslashes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('\\', "&#92;")
}

/// What a dialog printed, if anything.
fn answer(command: &mut Command) -> Option<OsString> {
    let mut printed = command.output().ok()?.stdout;
    printed.pop_if(|last| *last == b'\n');
    (!printed.is_empty()).then(|| OsString::from_vec(printed))
}

impl Desktop {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.arg(format!("--title={}", self.title)).stdin(Stdio::null()).stderr(Stdio::null());
        // In the C locale zenity refuses any argument that is not ASCII.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
        if !locale.to_string_lossy().to_lowercase().contains("utf") {
            command.env("LC_ALL", "C.UTF-8");
        }
        command
    }

    fn ask_zenity(&self, text: &str, buttons: &[String], last: &str) -> Option<usize> {
        let mut command = self.command();
        command.args(["--width=520", &format!("--text={text}")]);
        let Some((first, others)) = buttons.split_first() else {
            answer(command.args(["--info", &format!("--ok-label={last}")]));
            return None;
        };
        command.args(["--question", &format!("--ok-label={first}"), &format!("--cancel-label={last}")]);
        let ended = command.args(others.iter().rev().map(|label| format!("--extra-button={label}"))).output().ok()?;
        let pressed = |label: &String| label.as_bytes() == ended.stdout.trim_ascii_end();
        if ended.status.success() { Some(0) } else { buttons.iter().position(pressed) }
    }

    fn ask_kdialog(&self, text: &str, buttons: &[String], last: &str) -> Option<usize> {
        let (mut command, text) = (self.command(), format!("<qt>{}</qt>", text.replace('\n', "<br>")));
        let Some(first) = buttons.first() else {
            answer(command.args(["--ok-label", last, "--msgbox", &text]));
            return None;
        };
        command.args(["--cancel-label", last, "--default", first, "--menu", &text]);
        command.args(buttons.iter().enumerate().flat_map(|(at, label)| [at.to_string(), label.clone()]));
        answer(&mut command)?.to_str()?.parse().ok()
    }
}

impl Dialogs for Desktop {
    fn choose(&self, heading: &str, body: &str, buttons: &[String], last: &str) -> Option<usize> {
        let heading = (!heading.is_empty()).then(|| format!("<big><b>{}</b></big>\n\n", escaped(heading)));
        let text = heading.unwrap_or_default() + &escaped(body);
        match self.kind {
            Kind::Zenity => self.ask_zenity(text.trim_end(), buttons, last),
            Kind::Kdialog => self.ask_kdialog(text.trim_end(), buttons, last),
        }
    }

    fn folder(&self, prompt: &str) -> Option<PathBuf> {
        let order: &[&str] = match self.kind {
            Kind::Zenity => &["--file-selection", "--directory"],
            Kind::Kdialog => &["--getexistingdirectory"],
        };
        answer(self.command().arg(format!("--title={prompt}")).args(order)).map(PathBuf::from)
    }

    fn wait(&self, text: &str, _cancel: &str, _task: &Task, work: &mut (dyn FnMut() + Send)) {
        let mut command = self.command();
        match self.kind {
            // It shows progress for as long as its input is open.
            Kind::Zenity => command.args(["--progress", "--pulsate", "--no-cancel", &format!("--text={text}")]),
            Kind::Kdialog => command.args(["--msgbox", text]),
        };
        let notice = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn();
        work();
        if let Ok(mut notice) = notice {
            let _ = notice.kill().and_then(|()| notice.wait());
        }
    }
}
