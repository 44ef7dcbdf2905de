//! Windows' task dialogs and its folder picker.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use sova_model::Task;
use winsafe::{AttachConsole, HINSTANCE, IconIdTd, PidParent, TASKDIALOGCONFIG, TaskDialogIndirect, Tdn, co};

use super::Dialogs;

/// Smaller numbers are those of Windows' own buttons.
const FIRST_BUTTON: u16 = 100;
/// As `sova_installer.rc` numbers it.
const ICON: u16 = 1;

struct Windows {
    title: String,
}

pub fn available(title: String) -> Option<Box<dyn Dialogs>> {
    Some(Box::new(Windows { title }))
}

/// A program with no console of its own prints to the one that it was started from, if there is one.
pub fn join_console() {
    let _ = AttachConsole(PidParent::Parent);
}

impl Windows {
    /// The dialog closes by itself once `done` is set.
    fn show(&self, heading: &str, body: &str, labels: &[&str], done: Arc<AtomicBool>) -> Option<usize> {
        let program = HINSTANCE::GetModuleHandle(None).ok();
        let buttons = Vec::from_iter((FIRST_BUTTON..).zip(labels.iter().copied()));
        let (pressed, ..) = TaskDialogIndirect(&TASKDIALOGCONFIG {
            hinstance: program.as_ref(),
            flags: co::TDF::ALLOW_DIALOG_CANCELLATION | co::TDF::CALLBACK_TIMER,
            window_title: Some(&self.title),
            main_icon: IconIdTd::Id(ICON),
            main_instruction: Some(heading).filter(|text| !text.is_empty()),
            content: Some(body).filter(|text| !text.is_empty()),
            buttons: &buttons,
            default_button_id: FIRST_BUTTON,
            width: 300,
            callback: Some(Box::new(move |window, event| {
                if matches!(event, Tdn::Timer(_)) && done.load(Ordering::Relaxed) {
                    let _ = window.EndDialog(0);
                }
                co::HRESULT::S_OK
            })),
            ..Default::default()
        })
        .ok()?;
        pressed.raw().checked_sub(FIRST_BUTTON).map(usize::from)
    }
}

impl Dialogs for Windows {
    fn choose(&self, heading: &str, body: &str, buttons: &[String], last: &str) -> Option<usize> {
        let labels = Vec::from_iter(buttons.iter().map(String::as_str).chain([last]));
        self.show(heading, body, &labels, Arc::default()).filter(|&pressed| pressed < buttons.len())
    }

    fn folder(&self, prompt: &str) -> Option<PathBuf> {
        rfd::FileDialog::new().set_title(prompt).pick_folder()
    }

    fn wait(&self, text: &str, cancel: &str, task: &Task, work: &mut (dyn FnMut() + Send)) {
        let done = Arc::new(AtomicBool::new(false));
        std::thread::scope(|scope| {
            scope.spawn(|| {
                work();
                done.store(true, Ordering::Relaxed);
            });
            self.show(text, "", &[cancel], done.clone());
            // However the dialog was closed, work that has not ended is no longer wanted.
            task.cancel();
        });
    }
}
