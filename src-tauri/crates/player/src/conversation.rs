//! What a double click leads to.

use sova_engine::Install;
use sova_install::patch::{ExtraLiteral, Presence};
use sova_model::files::shown;
use sova_model::words::printable;
use sova_model::{Answer, Error, FileError, Result, Task};

use crate::dialogs::Dialogs;
use crate::job::{Job, question_in};
use crate::words::{Button, Say};

/// How many strings one dialog lists, so that it fits a Steam Deck's screen.
const PAGE: usize = 8;

struct Conversation<'a> {
    job: &'a Job,
    dialogs: &'a dyn Dialogs,
    /// They hold for the files that were shown, so they can be kept from one try to the next.
    answers: Vec<(String, Answer)>,
}

/// Says whether it ended without a failure.
pub fn hold(job: &Job, dialogs: &dyn Dialogs) -> bool {
    let mut it = Conversation { job, dialogs, answers: Vec::new() };
    let mut game = job.find_game();
    loop {
        let ended = match (it.offer(game.as_ref()), &game) {
            (None, _) => return true,
            (Some(Button::Remove), Some(install)) => it.remove(install).map(|()| true),
            (Some(Button::Install | Button::Update | Button::Reinstall), Some(install)) => {
                it.install(install).map(|()| true)
            }
            _ => it.pick_game(&mut game).map(|()| false),
        };
        match ended {
            Ok(true) => return true,
            Err(error) if !error.is_cancelled() && !it.goes_on_after(&error) => return false,
            _ => {}
        }
    }
}

impl Conversation<'_> {
    /// The first button is the one that Enter presses. `None` is the `last`, or a closed dialog.
    fn ask(&self, heading: &str, body: &str, buttons: &[Button], last: Button) -> Option<Button> {
        let label = |&button: &Button| self.job.say(Say::PlayerButton { button });
        let labels = Vec::from_iter(buttons.iter().map(label));
        let chosen = self.dialogs.choose(&printable(heading), &printable(body.trim()), &labels, &label(&last));
        buttons.get(chosen?).copied()
    }

    fn offer(&self, install: Option<&Install>) -> Option<Button> {
        let (job, game) = (self.job, self.job.patch.game_title());
        let (state, buttons) = install.map_or_else(
            || (job.say(Say::PlayerNotFound { game }), vec![Button::ChooseFolder]),
            |install| self.describe(install),
        );
        let body = format!("{state}\n\n{}", short(&job.patch.info.credits, 300));
        self.ask(&job.say(Say::PlayerHeading { game }), &body, &buttons, Button::Close)
    }

    fn describe(&self, install: &Install) -> (String, Vec<Button>) {
        let (state, mut buttons) = match self.job.patch.presence(install) {
            Ok((presence, name)) => {
                let buttons = match presence {
                    Presence::Absent => vec![Button::Install],
                    Presence::Current | Presence::Overwritten => vec![Button::Reinstall, Button::Remove],
                    Presence::OtherVersion => vec![Button::Update, Button::Remove],
                    Presence::Another => vec![Button::Install, Button::Remove],
                };
                (self.job.say(Say::PlayerPresence { presence, name: &short(&name, 100) }), buttons)
            }
            Err(error) => (self.job.explain(&error), Vec::new()),
        };
        buttons.push(Button::OtherFolder);
        (format!("{state}\n\n{}", self.job.say(Say::PlayerFolder { folder: shown(&install.root) })), buttons)
    }

    fn pick_game(&self, game: &mut Option<Install>) -> Result<()> {
        let prompt = self.job.say(Say::PlayerPickFolder { game: self.job.patch.game_title() });
        let folder = self.dialogs.folder(&printable(&prompt)).ok_or(FileError::Cancelled)?;
        *game = Some(self.job.game_in(&folder)?);
        Ok(())
    }

    fn install(&mut self, install: &Install) -> Result<()> {
        let job = self.job;
        let delicate = if job.patch.changes_code() { self.work(|task| job.delicate(install, task))? } else { vec![] };
        let allowed = self.consent(delicate)?;
        let done = self.work(|task| job.patch.install(install, &allowed, task))?;
        self.ask(&job.installed(), &job.report(&done), &[], Button::Close);
        Ok(())
    }

    fn remove(&mut self, install: &Install) -> Result<()> {
        let (heading, more) = self.job.removed(&self.work(|task| sova_install::uninstall(install, task))?);
        self.ask(&heading, &more, &[], Button::Close);
        Ok(())
    }

    /// The lines that the player lets the patch change.
    fn consent(&self, delicate: Vec<ExtraLiteral>) -> Result<Vec<String>> {
        let (lines, pages) = (delicate.len(), delicate.len().div_ceil(PAGE));
        for (page, shown) in delicate.chunks(PAGE).enumerate().cycle() {
            let (first, last) = (page * PAGE + 1, page * PAGE + shown.len());
            let pairs = shown.iter().map(|it| format!("\n• {} → {}", short(&it.source, 60), short(&it.text, 60)));
            let body = self.job.say(Say::PlayerConsentPage { first, last, lines, pages }) + &String::from_iter(pairs);
            let buttons = &[Button::Withhold, Button::Allow, Button::ShowMore][..2 + usize::from(pages > 1)];
            let heading = self.job.say(Say::PlayerConsent { lines });
            match self.ask(&heading, &body, buttons, Button::Cancel).ok_or(FileError::Cancelled)? {
                Button::Withhold => break,
                Button::Allow => return Ok(delicate.iter().map(|it| it.line.clone()).collect()),
                _ => {}
            }
        }
        Ok(Vec::new())
    }

    /// Runs work behind a notice, and again after each question that the player answers.
    fn work<T: Send>(&mut self, work: impl Fn(&Task) -> Result<T> + Sync) -> Result<T> {
        loop {
            let task = self.answers.iter().fold(Task::default(), |task, (id, it)| task.answering(Some(id), *it));
            let (text, cancel) = (Say::PlayerWorking, Say::PlayerButton { button: Button::Cancel });
            let mut ended = Err(FileError::Cancelled.into());
            self.dialogs.wait(&self.job.say(text), &self.job.say(cancel), &task, &mut || ended = work(&task));
            let Some((error, question)) = ended.as_ref().err().and_then(|it| Some((it, question_in(it)?))) else {
                return ended;
            };
            let (button, answer) = match question.choices.contains(&Answer::Replace) {
                true => (Button::Replace, Answer::Replace),
                false => (Button::Original, Answer::Original),
            };
            // Back is first, so that a hurried Enter answers nothing.
            let heading = self.job.explain(error);
            if self.ask(&heading, &self.job.grounds(question), &[Button::Back, button], Button::Cancel) != Some(button)
            {
                return Err(FileError::Cancelled.into());
            }
            self.answers.push((question.id.clone(), answer));
        }
    }

    fn goes_on_after(&self, error: &Error) -> bool {
        self.ask(&self.job.say(Say::PlayerFailed), &self.job.explain(error), &[Button::Back], Button::Close).is_some()
    }
}

/// On one line, and cut after `limit` characters.
fn short(text: &str, limit: usize) -> String {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    text.char_indices().nth(limit).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}
