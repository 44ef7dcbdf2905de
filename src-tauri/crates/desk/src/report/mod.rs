//! The dashboard as one HTML file, for people without the app. It has no script and loads nothing.

mod chart;
mod wording;

use std::path::Path;

use serde::Serialize;
use sova_model::files::{shown, write_bytes};
use sova_model::{Installed, Result};
use sova_project::Project;
use specta::Type;

use crate::assign::{self, Assignment};
use crate::figures::{self, Amount, CheckFigures, Figures, FileFigures, Tally};
use crate::query::{self, ProblemFilter, Query};

pub use wording::ReportLanguage;

/// So many lines are listed for each kind of problem, and so many characters of each text.
const LISTED_LINES: usize = 100;
const LISTED_CHARACTERS: usize = 300;

#[derive(Clone, Debug, thiserror::Error, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ReportError {
    #[error("{file} does not end in .html. Give the report a name that does")]
    NotHtml { file: String },
}

impl sova_model::Failure for ReportError {}

/// Text as HTML, safe in an element and in a quoted attribute.
fn escaped(text: &str) -> String {
    quick_xml::escape::escape(text.replace(|c: char| c.is_control() && c != '\n' && c != '\r', "\u{FFFD}")).into_owned()
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LISTED_CHARACTERS) {
        Some((end, _)) => escaped(&text[..end]) + "…",
        None => escaped(text),
    }
}

fn table(class: &str, head: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let head: String = head.iter().map(|name| format!("<th>{name}</th>")).collect();
    let body: String = rows.map(|cells| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"))).collect();
    format!("<table class=\"{class}\"><thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table>")
}

fn bar(tally: &Tally) -> String {
    let width = |part| f64::from(part) * 100.0 / f64::from(tally.total.max(1));
    let (approved, rest) = (width(tally.approved), width(tally.translated - tally.approved));
    format!(
        r#"<div class="bar"><i class="approved" style="width:{approved:.2}%"></i><i style="width:{rest:.2}%"></i></div>"#
    )
}

struct Page<'a> {
    project: &'a Project,
    figures: &'a Figures,
    language: ReportLanguage,
}

impl Page<'_> {
    fn say(&self, english: &'static str, ukrainian: &'static str) -> &'static str {
        self.language.pick(english, ukrainian)
    }

    fn html(&self) -> Result<String> {
        let (name, game) = (escaped(&self.project.name()), self.project.game().title());
        let section = |id, title, body: String| format!("<section id=\"{id}\"><h2>{title}</h2>\n{body}</section>\n");
        let sections = [
            section("time", self.say("Progress over time", "Поступ у часі"), self.over_time()),
            section("problems", self.say("Open problems", "Відкриті проблеми"), self.problems()?),
            section("font", self.say("Font coverage", "Покриття шрифтом"), self.font()),
            self.assignments().map_or_else(String::new, |all| {
                section("assignments", self.say("Who does what", "Хто що робить"), all)
            }),
            section("authors", self.say("Work by author", "Внесок авторів"), self.authors()),
            section("files", self.say("By file", "За файлами"), self.files()),
        ];
        Ok(format!(
            r#"<!doctype html>
<html lang="{code}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{name} · {title}</title><style>{style}</style></head>
<body><main><header><h1>{name}</h1><p>{game} · {language} · {date}</p><p id="installed">{installed}</p></header>
{summary}{sections}</main></body></html>
"#,
            code = self.say("en", "uk"),
            title = self.say("Translation report", "Звіт про переклад"),
            style = include_str!("report.css"),
            language = escaped(self.project.language()),
            date = jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M"),
            installed = self.language.installed(&self.figures.installed),
            summary = self.summary(),
            sections = sections.concat(),
        ))
    }

    fn summary(&self) -> String {
        let (lines, words) = (&self.figures.completion.lines, &self.figures.completion.words);
        let (number, of) = (|it| self.language.number(it), self.say("of", "з"));
        let card = |id, title, part: fn(&Tally) -> u32| {
            let row =
                |all: &Tally, unit| format!("<p>{unit}: <b>{}</b> {of} {}</p>", number(part(all)), number(all.total));
            let rows = row(lines, self.say("Lines", "Рядки")) + &row(words, self.say("Words", "Слова"));
            format!(
                "<section id=\"{id}\"><h2>{title}</h2><strong>{}%</strong>{rows}</section>",
                lines.percent(part(lines))
            )
        };
        let waiting = [
            (self.say("In review", "На перевірці"), lines.review),
            (self.say("Source changed", "Оригінал змінився"), self.figures.outdated),
            (self.say("With open comments", "З відкритими коментарями"), self.figures.commented),
            (self.say("Blocking a pack", "Блокують пакування"), self.figures.problems.blocking),
        ];
        format!(
            "<div class=\"cards\">{}{}<section id=\"waiting\"><h2>{}</h2>{}</section></div>\n",
            card("translated", self.say("Translated", "Перекладено"), |all| all.translated),
            card("approved", self.say("Approved", "Затверджено"), |all| all.approved),
            self.say("Lines that need attention", "Рядки, що потребують уваги"),
            waiting.map(|(label, lines)| format!("<p class=\"split\">{label} <b>{}</b></p>", number(lines))).concat(),
        )
    }

    fn over_time(&self) -> String {
        let total = self.figures.completion.lines.total;
        chart::over_time(&self.figures.days, total, self.language).unwrap_or_else(|| self.nothing_yet())
    }

    fn nothing_yet(&self) -> String {
        format!("<p>{}</p>", self.say("Nothing is translated yet.", "Ще нічого не перекладено."))
    }

    fn problems(&self) -> Result<String> {
        if self.figures.problems.checks.is_empty() {
            return Ok(format!("<p>{}</p>", self.say("There are no open problems.", "Відкритих проблем немає.")));
        }
        let head = [self.say("Line", "Рядок"), self.say("Source", "Оригінал"), self.say("Translation", "Переклад")];
        let kind = |&CheckFigures { check, blocks, lines, .. }: &CheckFigures| {
            let found =
                query::find(self.project, &Query { problem: Some(ProblemFilter::Check(check)), ..Query::default() })?;
            let rows = found.iter().take(LISTED_LINES).map(|&at| {
                let (line, work) = (&self.project.lines()[at as usize], &self.project.work()[at as usize]);
                vec![escaped(&line.id), excerpt(&line.source), excerpt(work.current().unwrap_or_default())]
            });
            let note = |shown: bool, class, text: String| {
                if shown { format!("<span class=\"{class}\">{text}</span>") } else { String::new() }
            };
            Ok(format!(
                "<details><summary>{}{}<b>{}</b></summary>{}{}</details>\n",
                self.language.check(check),
                note(blocks, "blocks", self.say("blocks a pack", "блокує пакування").into()),
                self.language.number(lines),
                table("lines", &head, rows),
                note(
                    found.len() > LISTED_LINES,
                    "more",
                    format!("{} {LISTED_LINES}.", self.say("These are the first", "Показано перші"))
                ),
            ))
        };
        self.figures.problems.checks.iter().map(kind).collect()
    }

    fn font(&self) -> String {
        let (font, number) = (&self.figures.font, |it| self.language.number(it));
        if font.characters == 0 {
            return self.nothing_yet();
        }
        let missing = font.missing.iter().map(|it| {
            format!("<span class=\"chip\"><b>{}</b> {}</span>", escaped(&it.character.to_string()), number(it.lines))
        });
        format!(
            "<p>{}: <b>{}</b> {} {}. {}: <b>{}</b>.</p>{}",
            self.say("Characters that the game can draw", "Символи, які гра може показати"),
            number(font.characters.saturating_sub(font.missing.len() as u32)),
            self.say("of", "з"),
            number(font.characters),
            self.say("Lines with a gap", "Рядки з прогалинами"),
            number(font.lines),
            missing.collect::<String>(),
        )
    }

    fn authors(&self) -> String {
        if self.figures.authors.is_empty() {
            return self.nothing_yet();
        }
        let amount = |it: Amount| {
            format!("{} <small>/ {}</small>", self.language.number(it.lines), self.language.number(it.words))
        };
        let head = [
            self.say("Author <small>(lines / words)</small>", "Автор <small>(рядки / слова)</small>"),
            self.say("Translated", "Перекладено"),
            self.say("Edited", "Відредаговано"),
            self.say("Approved", "Затверджено"),
        ];
        let rows = self.figures.authors.iter().map(|it| {
            let name =
                if it.author.is_empty() { self.say("Unknown", "Невідомо").into() } else { escaped(&it.author) };
            vec![name, amount(it.translated), amount(it.edited), amount(it.approved)]
        });
        table("numbers", &head, rows)
    }

    fn assignments(&self) -> Option<String> {
        let head = [
            self.say("Person", "Учасник"),
            self.say("Progress", "Поступ"),
            self.say("Lines", "Рядки"),
            self.say("Translated", "Перекладено"),
            self.say("Approved", "Затверджено"),
        ];
        let row = |Assignment { person, lines, .. }: &Assignment| {
            let shares = [lines.translated, lines.approved].map(|part| self.share(lines, part));
            [escaped(person), bar(lines), self.language.number(lines.total)].into_iter().chain(shares).collect()
        };
        let all = assign::assignments(self.project);
        (!all.is_empty()).then(|| table("numbers", &head, all.iter().map(row)))
    }

    fn share(&self, lines: &Tally, part: u32) -> String {
        format!("{} <small>{}%</small>", self.language.number(part), lines.percent(part))
    }

    fn files(&self) -> String {
        let head = [
            self.say("File", "Файл"),
            self.say("Progress", "Поступ"),
            self.say("Lines", "Рядки"),
            self.say("Words", "Слова"),
            self.say("Translated", "Перекладено"),
            self.say("Approved", "Затверджено"),
        ];
        let row = |FileFigures { file, lines, words }: &FileFigures| {
            let number = |it| self.language.number(it);
            vec![
                escaped(file),
                bar(lines),
                number(lines.total),
                number(words.total),
                self.share(lines, lines.translated),
                self.share(lines, lines.approved),
            ]
        };
        table("numbers", &head, self.figures.completion.files.iter().filter(|file| file.lines.total > 0).map(row))
    }
}

/// Writes the report, and returns the figures in it.
pub fn write_report(project: &Project, installed: Installed, file: &Path, language: ReportLanguage) -> Result<Figures> {
    // A slip of the arguments must not put a report in the place of a project or a table.
    if !file.extension().is_some_and(|it| it.eq_ignore_ascii_case("html") || it.eq_ignore_ascii_case("htm")) {
        return Err(ReportError::NotHtml { file: shown(file) }.into());
    }
    let figures = figures::figures(project, installed)?;
    write_bytes(file, Page { project, figures: &figures, language }.html()?.as_bytes())?;
    Ok(figures)
}
