//! Sets a text as a UI.Text does, through Unity's TextGenerator: on whole pixels, and with breaks only at spaces.

use std::borrow::Cow;

use sova_engine::text::markup;
use sova_glyphs::{Hanging, LineMetrics, Typeface, wrap};
use sova_model::{Role, replace_tags};

use crate::setting::{Placed, SetLine, Setting};
use crate::tmp::Style;

const TAGS: [&str; 6] = ["b", "i", "size", "color", "material", "quad"];
/// The largest size that Unity draws.
const MAX_SIZE: f32 = 500.0;
const SPACES_IN_A_TAB: f32 = 4.0;
/// From the CJK radicals on, words have no spaces between them.
const FIRST_UNSPACED: char = '\u{2E80}';

/// A font at a size in pixels.
pub(super) type Sized<'a> = &'a dyn Fn(f32) -> Box<dyn Typeface + 'a>;

/// From one place in the plain text on.
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    /// The same place in the text with its tags.
    origin: usize,
    size: f32,
    bold: bool,
    italic: bool,
}

/// Tags that UI.Text does not know, and that a label's source has all the same, are the game's own and are not drawn.
pub(super) fn without_own_tags<'a>(text: &'a str, source: &str) -> Cow<'a, str> {
    let is_own = |role, name: &str| role != Role::Placeholder && !TAGS.contains(&&*name.to_ascii_lowercase());
    let own = Vec::from_iter(markup::tags(source).into_iter().filter(|it| is_own(it.role, it.name)).map(|it| it.name));
    let mut tags = if own.is_empty() { Vec::new() } else { markup::tags(text) };
    tags.retain(|tag| own.contains(&tag.name));
    replace_tags(text, &tags, |_| "")
}

/// The text without its tags. `None` if they do not nest, for then every one of them is shown.
fn parse(text: &str, first: Run) -> Option<(String, Vec<Run>)> {
    let (mut plain, mut runs, mut open, mut at) = (String::new(), vec![first], Vec::new(), 0);
    while let Some(start) = text[at..].find('<').map(|found| at + found) {
        let inside = text[start + 1..].split_once(['<', '>']).map(|it| it.0);
        let inside = inside.filter(|it| text[start + 1 + it.len()..].starts_with('>')).unwrap_or_default();
        let (name, value) = inside.split_once(['=', ' ']).unwrap_or((inside, ""));
        let (name, closes) = (name.trim_start_matches('/').to_ascii_lowercase(), name.starts_with('/'));
        if !TAGS.contains(&&*name) {
            plain += &text[at..=start];
            at = start + 1;
            continue;
        }
        plain += &text[at..start];
        at = start + inside.len() + 2;
        let before = runs[runs.len() - 1];
        let run = match &*name {
            _ if closes => open.pop().filter(|(opened, _)| *opened == name)?.1,
            "b" => Run { bold: true, ..before },
            "i" => Run { italic: true, ..before },
            "size" => Run { size: value.parse::<u16>().map_or(before.size, f32::from), ..before },
            _ => before,
        };
        match &*name {
            "quad" => plain.push('\u{2003}'),
            _ if closes => {}
            _ => open.push((name, before)),
        }
        runs.push(Run { start: plain.len(), origin: at, ..run });
    }
    open.is_empty().then(|| (plain + &text[at..], runs))
}

/// `density` is the screen's pixels to a unit of the label. Unity rounds there, so lines can break differently on
/// another screen.
pub(super) fn lay_out(font: Sized, text: &str, style: &Style, density: f32) -> Setting {
    let first = Run { start: 0, origin: 0, size: style.size, bold: style.bold, italic: style.italic };
    let (plain, runs) =
        style.rich.then(|| parse(text, first)).flatten().unwrap_or_else(|| (text.to_owned(), vec![first]));
    let fonts = Vec::from_iter(runs.iter().map(|run| font((run.size * density + 0.001).floor().clamp(1.0, MAX_SIZE))));
    let metrics = Vec::from_iter(fonts.iter().map(|font| font.line()));
    let run_at = |at: usize| runs.partition_point(|run| run.start <= at) - 1;

    // By byte offset: each character's advance if the font has it, and its kerning with the one before.
    let (mut widths, mut before) = (vec![(None, 0.0); plain.len()], None);
    for (at, character) in plain.char_indices() {
        let font = &fonts[run_at(at)];
        let advance = if character.is_control() { Some(0.0) } else { font.advance(character) };
        widths[at] = (advance, before.replace(character).map_or(0.0, |it| font.kerning(it, character).round()));
    }
    let kerning = |at: usize, pen: f32| if pen > 0.0 { widths[at].1 } else { 0.0 };
    let step = |at: usize, character: char, pen: f32| match character {
        '\t' => {
            let stop = (fonts[run_at(at)].advance(' ').unwrap_or(0.0) * SPACES_IN_A_TAB).max(1.0);
            stop - pen % stop
        }
        // A font of the player's system stands in, and its width is a guess.
        _ => {
            let ems = if character < FIRST_UNSPACED && character != '\u{2003}' { 0.55 } else { 1.0 };
            kerning(at, pen) + widths[at].0.unwrap_or_else(|| (metrics[run_at(at)].size * ems).round())
        }
    };

    let (mut setting, mut above) = (Setting::default(), None::<(f32, LineMetrics)>);
    let room = style.width.map_or(f32::INFINITY, |width| width * density + 0.001);
    wrap(&plain, room, Hanging::Free, step, |range, width| {
        let (mut pen, mut tallest) = (0.0, metrics[run_at(range.start)]);
        for (at, character) in plain[range.clone()].char_indices().map(|(at, it)| (range.start + at, it)) {
            let (run, line) = (runs[run_at(at)], metrics[run_at(at)]);
            tallest = if line.size > tallest.size { line } else { tallest };
            setting.placed.extend((!character.is_whitespace() && !character.is_control()).then(|| Placed {
                character,
                font: widths[at].0.map(|_| 0),
                size: line.size,
                scale: line.size,
                is_emboldened: run.bold,
                is_slanted: run.italic,
                x: pen + kerning(at, pen),
                rise: 0.0,
                line: setting.lines.len(),
            }));
            pen += step(at, character, pen);
        }
        let baseline = above.map_or(tallest.ascent.round(), |(baseline, above)| {
            baseline
                + ((above.height.round() - above.ascent.round() + tallest.ascent.round()) * style.line_spacing).round()
        });
        let (run, bottom) = (runs[run_at(range.start)], baseline - tallest.descent.round());
        setting.lines.push(SetLine { start: run.origin + range.start - run.start, width, baseline, bottom });
        (setting.width, setting.height, above) = (setting.width.max(width), bottom, Some((baseline, tallest)));
        let is_in_word = |it: Option<char>| it.is_some_and(|it| !it.is_whitespace() && it < FIRST_UNSPACED);
        setting.splits_a_word |=
            is_in_word(plain[..range.end].chars().next_back()) && is_in_word(plain[range.end..].chars().next());
    });
    setting.scaled(1.0 / density)
}
