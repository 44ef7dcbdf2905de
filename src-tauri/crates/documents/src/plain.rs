//! Files with one value to a line: `key=value`, `key: value`, `Speaker: words`, or just the words.

use std::collections::HashSet;
use std::sync::Arc;

use crate::tree::{Leaf, Quoting, span_of, unix_breaks};
use crate::{Error, MAX_VALUES, Result, Role, Value, json, language, names};

fn numbered(body: &str) -> impl Iterator<Item = (u32, &str)> {
    let lines = body.split(if body.contains('\n') { '\n' } else { '\r' });
    (0..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', ';']) || line.starts_with("//") || line.starts_with("/*")
}

fn section(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']').filter(|name| name.len() <= 200 && !name.contains(']'))
}

/// A line that a script's reader obeys and does not show.
fn is_command(line: &str) -> bool {
    is_instruction(line)
        || line.starts_with("===")
        || line.starts_with("---")
        || is_comment(line)
        || section(line).is_some()
}

/// A command that only a script has, unlike a heading, a rule or a comment.
pub(crate) fn is_instruction(line: &str) -> bool {
    ["@", "<<", "[[", "->", "::", "~"].iter().any(|opening| line.starts_with(opening))
}

/// In a script, `title: Start` is a setting, where `Ann: Hello` is speech.
fn is_setting(line: &str) -> bool {
    let key = line.split_once(':').map_or("", |(key, _)| key);
    key.starts_with(|it: char| it.is_ascii_lowercase()) && key.chars().all(|it| it.is_ascii_alphanumeric())
}

fn pair(line: &str, separator: char) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(separator)?;
    let (key, is_quoted) = (key.trim().trim_matches('"'), key.starts_with('"'));
    let is_name = key.split_whitespace().count() <= 3 && !key.contains(['<', '{', ',', '\t', '?', '!', '=', '|', ';']);
    (!key.is_empty() && (is_name || is_quoted) && !value.starts_with("//")).then_some((key, value.trim()))
}

/// What parts the key from the value on nearly every line.
pub(crate) fn separator(sample: &str) -> Option<char> {
    let lines = || numbered(sample).map(|it| it.1).filter(|line| !is_command(line));
    [('=', 1), (':', 2)].into_iter().find_map(|(separator, fewest)| {
        let pairs = lines().filter(|line| pair(line, separator).is_some()).count();
        (pairs >= fewest && 5 * pairs >= 4 * lines().count()).then_some(separator)
    })
}

pub(crate) fn leaf<'a>(text: &str, part: &'a str, quoting: Quoting) -> Leaf<'a> {
    let part = part.trim();
    Leaf { text: part.into(), span: span_of(text, part), quoting }
}

fn push(values: &mut Vec<Value>, value: Value, line: u32) -> Result<()> {
    if values.len() == MAX_VALUES {
        return Err(Error::TooMany);
    }
    if !value.text.trim().is_empty() {
        values.push(Value { indices: vec![line], ..value });
    }
    Ok(())
}

fn whole_line(text: &str, line: &str, path: &Arc<str>, role: Role) -> Value {
    Value::new(line, path.clone(), role, span_of(text, line), Quoting::Line)
}

/// `body` is the part of `text` to read.
pub(crate) fn lines(text: &str, body: &str) -> Result<Vec<Value>> {
    let ([lines, commands], mut values) = (["lines", "commands"].map(Arc::from), Vec::new());
    for (number, line) in numbered(body) {
        let (path, role) =
            if is_command(line) || is_setting(line) { (&commands, Role::Key) } else { (&lines, Role::Unknown) };
        push(&mut values, whole_line(text, line, path, role), number)?;
    }
    Ok(values)
}

pub(crate) fn pairs(text: &str, body: &str, separator: char) -> Result<Vec<Value>> {
    // Before a colon, names with capitals that come again are speakers.
    let keys = numbered(body).take(500).filter_map(|(_, line)| Some(pair(line, separator)?.0));
    let (mut names, mut seen) =
        (keys.filter(|key| !key.starts_with(|it: char| it.is_lowercase() || it == '-')), HashSet::new());
    let are_speakers = separator == ':' && names.any(|name| !seen.insert(name));
    let is_obeyed = |line: &str| is_command(line) || (are_speakers && is_setting(line));
    let bare = if separator == ':' && !are_speakers { Quoting::Yaml } else { Quoting::Line };

    let [everything, speakers, others] = ["*", "speaker", "lines"].map(Arc::<str>::from);
    let (mut path, mut language, mut group, mut values) = (everything.clone(), None, None, Vec::new());
    for (number, line) in numbered(body).filter(|(_, line)| !is_comment(line)) {
        if let Some(name) = section(line) {
            language = language::split(name).filter(|it| it.1.is_empty()).map(|it| it.0.tag);
            path = if language.is_some() { format!("{name}.*").into() } else { everything.clone() };
            group = Some(name).filter(|_| language.is_none());
            continue;
        }
        let Some((key, written)) = pair(line, separator).filter(|_| !is_obeyed(line)) else {
            let role = if are_speakers && !is_obeyed(line) { Role::Unknown } else { Role::Key };
            push(&mut values, whole_line(text, line, &others, role), number)?;
            continue;
        };
        let leaf = match json::string(written).filter(|it| !are_speakers && matches!(&written[it.1..], "" | ";" | ","))
        {
            Some((words, length)) => {
                let quoting = Quoting::Escaped(char::from(written.as_bytes()[0]));
                Leaf { text: words.into(), span: span_of(text, &written[1..length - 1]), quoting }
            }
            // YAML's blocks, lists and anchors.
            None if bare == Quoting::Yaml && written.starts_with(['|', '>', '[', '&', '*']) => continue,
            None => leaf(text, written, bare),
        };
        let mut value =
            Value { language, ..Value::new(&leaf.text, path.clone(), Role::Unknown, leaf.span, leaf.quoting) };
        if are_speakers {
            push(&mut values, whole_line(text, key, &speakers, Role::Key), number)?;
            value.speaker = Some(key.into());
        } else {
            let key = group.map_or_else(|| key.to_owned(), |group| format!("{group}.{key}"));
            value.meaning = crate::walk::mix(0, &key);
            value.role = if names::is_own_id(&key) { Role::Key } else { Role::Unknown };
            value.key = Some(key.into());
        }
        push(&mut values, value, number)?;
    }
    Ok(values)
}

pub(crate) fn one_line(text: &str, line_break: &str) -> String {
    unix_breaks(text.into()).replace('\n', line_break)
}

/// Whether YAML would read the text as something else.
pub(crate) fn needs_quotes(text: &str) -> bool {
    text.starts_with(|first| "\"'[]{}&*!|>%@`#,".contains(first))
        || text.ends_with(':')
        || text.starts_with("- ")
        || [": ", " #", "\n"].iter().any(|mark| text.contains(mark))
}
