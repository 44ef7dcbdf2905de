//! Progress over time, as inline SVG.

use jiff::civil::Date;
use sova_model::words::Language;

use crate::figures::DayFigures;

const WIDTH: f64 = 900.0;
const HEIGHT: f64 = 170.0;

/// Each day is a step as wide as the calendar says, so a pause in the work shows as one.
pub fn over_time(days: &[DayFigures], total: u32, language: Language) -> Option<String> {
    let (first, last) = (days.first()?, days.last()?);
    let start: Date = first.day.parse().ok()?;
    let since_start = |it: &DayFigures| it.day.parse::<Date>().map_or(0, |day| (day - start).get_days());
    let span = f64::from(since_start(last) + 1);
    let area = |class: &str, lines: fn(&DayFigures) -> u32| {
        let step = |day: &DayFigures| {
            let x = f64::from(since_start(day)) / span * WIDTH;
            format!("H{x:.1}V{:.1}", HEIGHT * (1.0 - f64::from(lines(day)) / f64::from(total.max(1))))
        };
        format!(
            r#"<path class="{class}" d="M0 {HEIGHT}{}H{WIDTH}V{HEIGHT}Z"/>"#,
            days.iter().map(step).collect::<String>()
        )
    };
    let rule = |percent: u32| {
        let y = HEIGHT * f64::from(100 - percent) / 100.0;
        format!(
            r#"<line x2="{WIDTH}" y1="{y}" y2="{y}"/><text x="-8" y="{y}" dy="4" text-anchor="end">{percent}%</text>"#
        )
    };
    let (translated, approved) = (language.label("report-translated"), language.label("report-approved"));
    Some(format!(
        r#"<svg viewBox="-46 -10 {} {}" role="img" aria-label="{translated}: {}. {approved}: {}.">{}{}{}
<text y="{base}">{}</text><text x="{WIDTH}" y="{base}" text-anchor="end">{}</text></svg>
<p class="legend"><i></i>{translated} <i class="approved"></i>{approved}</p>"#,
        WIDTH + 48.0,
        HEIGHT + 34.0,
        last.translated.lines,
        last.approved.lines,
        [0, 50, 100].map(rule).concat(),
        area("translated", |day| day.translated.lines),
        area("approved", |day| day.approved.lines),
        first.day,
        if days.len() > 1 { &last.day } else { "" },
        base = HEIGHT + 20.0,
    ))
}
