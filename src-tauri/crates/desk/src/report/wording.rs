//! The report's two languages.

use serde::Deserialize;
use sova_model::Installed;
use specta::Type;

use crate::checks::Check;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "lowercase")]
pub enum ReportLanguage {
    En,
    Uk,
}

impl ReportLanguage {
    pub(super) fn pick(self, english: &'static str, ukrainian: &'static str) -> &'static str {
        if self == Self::Uk { ukrainian } else { english }
    }

    pub(super) fn number(self, number: u32) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{}{}{:03}", self.number(thousands), self.pick(",", "\u{A0}"), number % 1000),
        }
    }

    pub(super) fn installed(self, installed: &Installed) -> &'static str {
        match installed {
            Installed::NoGame => self.pick("The game is not on this computer.", "Гри на цьому комп’ютері немає."),
            Installed::Stock => self.pick("Nothing is packed into the game.", "У гру нічого не запаковано."),
            Installed::Latest => self.pick("The game has the latest pack.", "У грі найновіший переклад."),
            Installed::Other { .. } => {
                self.pick("The game does not have the latest pack.", "У грі не найновіший переклад.")
            }
            Installed::Changed { .. } => self.pick("The game’s files have changed.", "Файли гри змінилися."),
            Installed::Patched => self.pick("Another tool has patched the game.", "Гру змінено іншим інструментом."),
        }
    }

    pub(super) fn check(self, check: Check) -> &'static str {
        match check {
            Check::Length => self.pick("Too long to store", "Задовгий текст"),
            Check::Nul => self.pick("NUL character", "Символ NUL"),
            Check::Astral => self.pick("Character above U+FFFF", "Символ понад U+FFFF"),
            Check::Blank => self.pick("Only white space", "Самі пробіли"),
            Check::Placeholders => self.pick("Lost or added placeholder", "Втрачена чи зайва змінна"),
            Check::Nesting => self.pick("Broken tags", "Зламані теги"),
            Check::Glyphs => self.pick("Missing glyphs", "Немає гліфів"),
            Check::Fit => self.pick("Does not fit", "Не вміщується"),
            Check::Key => self.pick("Edited service key", "Змінений службовий ключ"),
            Check::Escapes => self.pick("Written escapes", "Нерозкриті екранування"),
            Check::Styling => self.pick("Dropped styling", "Втрачене оформлення"),
            Check::StylingOrder => self.pick("Reordered styling", "Інший порядок оформлення"),
            Check::Job => self.pick("Translated [Job]", "Перекладений [Job]"),
            Check::Numbers => self.pick("Changed numbers", "Змінені числа"),
            Check::ForbiddenTerm => self.pick("Forbidden term", "Заборонений термін"),
            Check::AbsentTerm => self.pick("Glossary term absent", "Немає терміна з глосарія"),
            Check::SameAsSource => self.pick("Same as the source", "Збігається з оригіналом"),
            Check::Inconsistent => self.pick("Translated in two ways", "Різні переклади одного тексту"),
            Check::MixedScripts => self.pick("Latin letters in a Cyrillic word", "Латиниця в кириличному слові"),
            Check::Apostrophes => self.pick("Mixed apostrophes", "Різні апострофи"),
            Check::Invisible => self.pick("Invisible characters", "Невидимі символи"),
            Check::EdgeSpaces => self.pick("Spaces at the edges", "Пробіли на краях"),
            Check::DoubledSpaces => self.pick("Doubled spaces", "Подвійні пробіли"),
            Check::Spelling => self.pick("Spelling", "Правопис"),
        }
    }
}
