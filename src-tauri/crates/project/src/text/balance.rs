//! Re-breaks a subtitle into lines of even length.

use std::ops::Range;

use sova_model::language::base_language;

use super::{Marked, fold, is_letter};

/// The search for the best breaks is quadratic. Nothing this long is a subtitle.
const MOST_WORDS: usize = 1000;

/// Prepositions, conjunctions, articles and negations: words that belong with the next one.
fn leading_words(language: &str) -> &'static str {
    match language {
        "uk" => {
            "а або аби але без біля в від для до з за задля заради зі із з-за з-під з-поміж і й коло крізь між на над \
             навколо не ні о об перед під після по повз понад попри поза при про проти серед та у через чи що щоб як якщо"
        }
        "be" => "а аб ад але без да для з за і каб каля на над не ні па пад пасля перад пра праз пры у ў ці што",
        "ru" => {
            "а без в во для до за и из из-за или к ко на над не ни но о об около от перед по под после при про с со у через что чтобы"
        }
        "pl" => "a ale bez dla do i ku lub między na nad nie o od oraz po pod przed przez przy u w we z za ze że",
        "cs" | "sk" => "a ale bez do i k ke mezi na nad o od po pod pro před přes při s u v ve z za ze že",
        "en" => "a about an and at but by for from in into my of on onto or our the their to under with without your",
        "de" => {
            "am an auf aus bei das dem den der des die durch ein eine einem einen einer für im in mit nach oder ohne um und unter vom von vor zu zum zur über"
        }
        "fr" => "au aux avec chez dans de des du en et la le les mais ne ou par pour sans sous sur un une vers à",
        "es" => "a al con de del desde el en entre hacia hasta la las los no o para pero por sin sobre un una y",
        "it" => "a al alla con da dal del della di e fra gli i il in la le lo ma nel non o per su tra un una",
        "pt" => "a ao as com da das de do dos e em mas na no não o os ou para por sem sobre um uma",
        _ => "",
    }
}

/// Particles that belong with the word before them.
const TRAILING_WORDS: [&str; 7] = ["б", "би", "бы", "ж", "же", "ли", "бо"];

/// A word with the punctuation and tags that touch it.
struct Chunk {
    range: Range<usize>,
    /// What the player sees of it.
    seen: String,
}

/// Re-breaks `text` into `lines` even lines, or as many as can be had without a bad break. Only white space changes.
/// Blank lines, and breaks before a second speaker's dash, stay: each such paragraph keeps its own number of lines.
pub fn balance(text: &Marked, lines: usize, language: &str) -> String {
    let chunks = chunks(text);
    let (Some(first), Some(last), true) = (chunks.first(), chunks.last(), chunks.len() <= MOST_WORDS) else {
        return text.text.to_owned();
    };
    let leading: Vec<&str> = leading_words(&base_language(language)).split_whitespace().collect();
    let gap = |before: &Chunk, after: &Chunk| &text.text[before.range.end..after.range.start];
    let same_paragraph = |before: &Chunk, after: &Chunk| match gap(before, after).matches('\n').count() {
        0 => true,
        1 => !(after.seen.starts_with(is_dash) && before.seen.ends_with(['.', '!', '?', '…'])),
        _ => false,
    };

    let mut out = String::new();
    let mut written = 0;
    for paragraph in chunks.chunk_by(same_paragraph) {
        let range = paragraph[0].range.start..paragraph[paragraph.len() - 1].range.end;
        let whole = range == (first.range.start..last.range.end);
        let lines = if whole { lines } else { text.text[range.clone()].lines().count() };
        let starts = line_starts(paragraph, lines, &leading);
        out += &text.text[written..range.start];
        for (index, chunk) in paragraph.iter().enumerate() {
            if index > 0 {
                out.push(if starts.contains(&index) { '\n' } else { ' ' });
            }
            out += &text.text[chunk.range.clone()];
        }
        written = range.end;
    }
    out + &text.text[written..]
}

fn chunks(text: &Marked) -> Vec<Chunk> {
    let mut chunks: Vec<Chunk> = Vec::new();
    for (at, c) in text.text.char_indices() {
        let in_tag = text.in_tag(at);
        if !in_tag && matches!(c, ' ' | '\n' | '\r') {
            continue;
        }
        if chunks.last().is_none_or(|chunk| chunk.range.end != at) {
            chunks.push(Chunk { range: at..at, seen: String::new() });
        }
        if let Some(chunk) = chunks.last_mut() {
            chunk.range.end = at + c.len_utf8();
            chunk.seen.extend((!in_tag).then_some(c));
        }
    }
    chunks
}

/// The chunks that start a line. The sum of squared widths is least when the lines are even.
fn line_starts(chunks: &[Chunk], lines: usize, leading: &[&str]) -> Vec<usize> {
    let count = chunks.len();
    let mut edges = vec![0];
    for chunk in chunks {
        edges.push(edges[edges.len() - 1] + chunk.seen.chars().count() as i64 + 1);
    }
    let allowed: Vec<usize> = (1..count).filter(|&at| may_break(&chunks[at - 1], &chunks[at], leading)).collect();
    let lines = lines.clamp(1, allowed.len() + 1);
    // A pause is worth a few characters of unevenness.
    let bonus = |at: usize| match chunks[at - 1].seen.chars().next_back() {
        Some('.' | '!' | '?' | '…') => 50,
        Some(',' | ';' | ':' | '—' | '–') => 20,
        _ => 0,
    };

    // For each place where the latest line can end: the least cost, and the starts that give it.
    let mut best = vec![(0, 0, Vec::new())];
    for line in 1..=lines {
        let ends = if line == lines { &[count][..] } else { &allowed[line - 1..allowed.len() + line + 1 - lines] };
        let cheapest = |&end: &usize| {
            let earlier = best.iter().filter(|(start, ..)| *start < end);
            let costs = earlier.map(|(start, cost, starts)| (cost + (edges[end] - edges[*start]).pow(2), starts));
            let (cost, starts) = costs.min_by_key(|(cost, _)| *cost)?;
            Some((end, cost - bonus(end), [starts, &[end][..]].concat()))
        };
        best = ends.iter().filter_map(cheapest).collect();
    }
    best.pop().map(|(.., starts)| starts).unwrap_or_default()
}

fn may_break(before: &Chunk, after: &Chunk, leading: &[&str]) -> bool {
    let word: String = fold(before.seen.trim_start_matches(|c| !is_letter(c))).collect();
    let next: String = fold(after.seen.trim_end_matches(|c| !is_letter(c))).collect();
    // For a language without a list, shortness is the best sign of a preposition.
    let short = leading.is_empty() && (1..=2).contains(&word.chars().count()) && word.chars().all(is_letter);
    let opens = before.seen.chars().all(|c| matches!(c, '«' | '„' | '“' | '(' | '№' | '¿' | '¡'));
    let closes = after.seen.chars().all(|c| is_dash(c) || matches!(c, '»' | ')' | '!' | '?' | ':' | ';' | '%' | '…'));
    let particle = TRAILING_WORDS.contains(&next.as_str()) && before.seen.ends_with(is_letter);
    !(leading.contains(&word.as_str()) || short || opens || (closes && !after.seen.is_empty()) || particle)
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—')
}
