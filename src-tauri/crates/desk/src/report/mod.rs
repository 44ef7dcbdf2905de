//! The dashboard as one HTML file, for people without the app. It has no script and loads nothing.

mod chart;

use std::path::Path;

use serde::Serialize;
use sova_model::files::{shown, write_bytes};
use sova_model::words::Language;
use sova_model::{Installed, Message, Result};
use sova_project::Project;
use specta::Type;

use crate::assign::{self, Assignment};
use crate::figures::{self, Amount, CheckFigures, Figures, FileFigures, Tally};
use crate::query::{self, ProblemFilter, Query};

/// So many lines are listed for each kind of problem, and so many characters of each text.
const LISTED_LINES: usize = 100;
const LISTED_CHARACTERS: usize = 300;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ReportError {
    NotHtml { file: String },
}

sova_model::failures!(ReportError);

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

fn table(class: &str, head: &[String], rows: impl Iterator<Item = Vec<String>>) -> String {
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
    language: Language,
}

impl Page<'_> {
    fn say(&self, label: &str) -> String {
        self.language.label(&format!("report-{label}"))
    }

    fn number(&self, number: u32) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{}{}{:03}", self.number(thousands), self.say("thousands"), number % 1000),
        }
    }

    fn html(&self) -> Result<String> {
        let (name, game) = (escaped(&self.project.name()), self.project.title());
        let section = |id, title, body: String| format!("<section id=\"{id}\"><h2>{title}</h2>\n{body}</section>\n");
        let sections = [
            section("time", self.say("time"), self.over_time()),
            section("problems", self.say("problems"), self.problems()?),
            section("font", self.say("font"), self.font()),
            self.assignments().map_or_else(String::new, |all| section("assignments", self.say("assignments"), all)),
            section("authors", self.say("authors"), self.authors()),
            section("files", self.say("files"), self.files()),
        ];
        Ok(format!(
            r#"<!doctype html>
<html lang="{code}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{name} · {title}</title><style>{style}</style></head>
<body><main><header><h1>{name}</h1><p>{game} · {language} · {date}</p><p id="installed">{installed}</p></header>
{summary}{sections}</main></body></html>
"#,
            code = self.say("tag"),
            title = self.say("title"),
            style = include_str!("report.css"),
            language = escaped(self.project.language()),
            date = jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M"),
            installed = self.language.say(&Message::of("report-installed", &self.figures.installed)),
            summary = self.summary(),
            sections = sections.concat(),
        ))
    }

    fn summary(&self) -> String {
        let (lines, words) = (&self.figures.completion.lines, &self.figures.completion.words);
        let (number, of) = (|it| self.number(it), self.say("of"));
        let card = |id, title, part: fn(&Tally) -> u32| {
            let row =
                |all: &Tally, unit| format!("<p>{unit}: <b>{}</b> {of} {}</p>", number(part(all)), number(all.total));
            let rows = row(lines, self.say("lines")) + &row(words, self.say("words"));
            format!(
                "<section id=\"{id}\"><h2>{title}</h2><strong>{}%</strong>{rows}</section>",
                lines.percent(part(lines))
            )
        };
        let waiting = [
            (self.say("review"), lines.review),
            (self.say("outdated"), self.figures.outdated),
            (self.say("commented"), self.figures.commented),
            (self.say("blocking"), self.figures.problems.blocking),
        ];
        format!(
            "<div class=\"cards\">{}{}<section id=\"waiting\"><h2>{}</h2>{}</section></div>\n",
            card("translated", self.say("translated"), |all| all.translated),
            card("approved", self.say("approved"), |all| all.approved),
            self.say("attention"),
            waiting.map(|(label, lines)| format!("<p class=\"split\">{label} <b>{}</b></p>", number(lines))).concat(),
        )
    }

    fn over_time(&self) -> String {
        let total = self.figures.completion.lines.total;
        chart::over_time(&self.figures.days, total, self.language).unwrap_or_else(|| self.nothing_yet())
    }

    fn nothing_yet(&self) -> String {
        format!("<p>{}</p>", self.say("nothingYet"))
    }

    fn problems(&self) -> Result<String> {
        if self.figures.problems.checks.is_empty() {
            return Ok(format!("<p>{}</p>", self.say("noProblems")));
        }
        let head = ["line", "source", "translation"].map(|it| self.say(it));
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
                self.language.label(&format!("check-{}", serde_json::json!(check).as_str().unwrap_or_default())),
                note(blocks, "blocks", self.say("blocks")),
                self.number(lines),
                table("lines", &head, rows),
                note(found.len() > LISTED_LINES, "more", format!("{} {LISTED_LINES}.", self.say("first"))),
            ))
        };
        self.figures.problems.checks.iter().map(kind).collect()
    }

    fn font(&self) -> String {
        let (font, number) = (&self.figures.font, |it| self.number(it));
        if font.characters == 0 {
            return self.nothing_yet();
        }
        let missing = font.missing.iter().map(|it| {
            format!("<span class=\"chip\"><b>{}</b> {}</span>", escaped(&it.character.to_string()), number(it.lines))
        });
        format!(
            "<p>{}: <b>{}</b> {} {}. {}: <b>{}</b>.</p>{}",
            self.say("drawn"),
            number(font.characters.saturating_sub(font.missing.len() as u32)),
            self.say("of"),
            number(font.characters),
            self.say("gaps"),
            number(font.lines),
            missing.collect::<String>(),
        )
    }

    fn authors(&self) -> String {
        if self.figures.authors.is_empty() {
            return self.nothing_yet();
        }
        let amount = |it: Amount| format!("{} <small>/ {}</small>", self.number(it.lines), self.number(it.words));
        let head = ["author", "translated", "edited", "approved"].map(|it| self.say(it));
        let rows = self.figures.authors.iter().map(|it| {
            let name = if it.author.is_empty() { self.say("unknown") } else { escaped(&it.author) };
            vec![name, amount(it.translated), amount(it.edited), amount(it.approved)]
        });
        table("numbers", &head, rows)
    }

    fn assignments(&self) -> Option<String> {
        let head = ["person", "progress", "lines", "translated", "approved"].map(|it| self.say(it));
        let row = |Assignment { person, lines, .. }: &Assignment| {
            let shares = [lines.translated, lines.approved].map(|part| self.share(lines, part));
            [escaped(person), bar(lines), self.number(lines.total)].into_iter().chain(shares).collect()
        };
        let all = assign::assignments(self.project);
        (!all.is_empty()).then(|| table("numbers", &head, all.iter().map(row)))
    }

    fn share(&self, lines: &Tally, part: u32) -> String {
        format!("{} <small>{}%</small>", self.number(part), lines.percent(part))
    }

    fn files(&self) -> String {
        let head = ["file", "progress", "lines", "words", "translated", "approved"].map(|it| self.say(it));
        let row = |FileFigures { file, lines, words }: &FileFigures| {
            let number = |it| self.number(it);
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
pub fn write_report(project: &Project, installed: Installed, file: &Path, language: Language) -> Result<Figures> {
    // A slip of the arguments must not put a report in the place of a project or a table.
    if !file.extension().is_some_and(|it| it.eq_ignore_ascii_case("html") || it.eq_ignore_ascii_case("htm")) {
        return Err(ReportError::NotHtml { file: shown(file) }.into());
    }
    let figures = figures::figures(project, installed)?;
    write_bytes(file, Page { project, figures: &figures, language }.html()?.as_bytes())?;
    Ok(figures)
}
