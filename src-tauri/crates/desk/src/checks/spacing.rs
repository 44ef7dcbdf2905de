//! Spaces and characters that cannot be seen.

use std::ops::Range;

use super::{Finding, Issue, Subject, rewrite};

/// Whether `text` is only white space where `source` says something. An empty text is somebody's decision.
pub fn hides_source(source: &str, text: &str) -> bool {
    let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{2060}' | '\u{FEFF}');
    !text.is_empty() && text.chars().all(is_space) && !source.chars().all(is_space)
}

/// There is no fix: the line may be meant to be untranslated, or empty.
pub fn blank(it: &Subject) -> Option<Finding> {
    hides_source(it.source.text, it.text.text).then(|| Finding::new(Issue::Blank, Some(0..it.text.text.len())))
}

pub fn edge_spaces(it: &Subject) -> Option<Finding> {
    fn edges(text: &str) -> (&str, &str) {
        (&text[..text.len() - text.trim_start().len()], &text[text.trim_end().len()..])
    }
    let (source, text) = (it.source.text, it.text.text);
    if source.trim().is_empty() || text.trim().is_empty() {
        return None;
    }
    let ((want_start, want_end), (start, end)) = (edges(source), edges(text));
    let differs = |want: &str, got: &str| sova_model::with_lf(want) != got;
    let ranges: Vec<_> = [(want_start, start, 0), (want_end, end, text.len() - end.len())]
        .into_iter()
        .filter(|(want, got, _)| differs(want, got))
        .map(|(_, got, at)| at..at + got.len())
        .collect();
    (!ranges.is_empty()).then(|| Finding::new(Issue::EdgeSpaces, ranges).fix(trimmed(source, text)))
}

/// `text` with the white space at its ends that `source` has, since the game may join the line to a number or a name.
pub fn trimmed(source: &str, text: &str) -> String {
    let (start, end) = (source.len() - source.trim_start().len(), source.trim_end().len());
    if source.trim().is_empty() || text.trim().is_empty() {
        return text.trim().to_owned();
    }
    sova_model::with_lf(&[&source[..start], text.trim(), &source[end..]].concat()).into_owned()
}

pub fn doubled_spaces(it: &Subject) -> Option<Finding> {
    let text = it.text.text;
    // A source that has them is aligning columns.
    if !text.trim().contains("  ") || it.source.text.trim().contains("  ") {
        return None;
    }
    let inner = text.len() - text.trim_start().len()..text.trim_end().len();
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for (at, _) in text.match_indices(' ').filter(|(at, _)| inner.contains(at) && !it.text.in_tag(*at)) {
        match ranges.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => ranges.push(at..at + 1),
        }
    }
    ranges.retain(|run| run.len() > 1);
    let fix = rewrite(text, &ranges, |_| " ".into());
    (!ranges.is_empty()).then(|| Finding::new(Issue::DoubledSpaces, ranges).fix(fix))
}

pub fn invisible(it: &Subject) -> Option<Finding> {
    let text = it.text.text;
    // Arabic, Hebrew, the scripts of India and emoji need joiners and direction marks.
    let needs_marks = || text.chars().any(|c| matches!(c, '\u{590}'..='\u{DFF}' | '\u{1F000}'..));
    let unseen = |c: char| match c {
        ' '..='~' | '\u{AE}'..'\u{200B}' | '\n' | '\0' => false,
        '\u{200C}'..='\u{200F}' => !needs_marks(),
        '\u{AD}' | '\u{200B}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}' | '\u{FFFC}' => true,
        c => c.is_control(),
    };
    let found: Vec<_> = text.char_indices().filter(|&(_, c)| unseen(c) && !it.source.text.contains(c)).collect();
    if found.is_empty() {
        return None;
    }
    let ranges: Vec<_> = found.iter().map(|&(at, c)| at..at + c.len_utf8()).collect();
    let mut codes: Vec<_> = found.iter().map(|&(_, c)| format!("U+{:04X}", c as u32)).collect();
    codes.sort();
    codes.dedup();
    let visible = |unseen: &str| match unseen {
        "\t" => " ".into(),
        "\u{B}" | "\u{C}" | "\u{85}" | "\u{2028}" | "\u{2029}" => "\n".into(),
        _ => String::new(),
    };
    let fix = rewrite(text, &ranges, visible);
    Some(Finding::new(Issue::Invisible { codes: codes.join(", ") }, ranges).fix(fix))
}
