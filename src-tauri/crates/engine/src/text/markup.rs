//! The markup of Unity's own text: TextMeshPro's and UI.Text's tags, and the placeholders of .NET and Smart Strings.

use std::borrow::Cow;
use std::ops::Range;

use sova_documents::names::is_one_of;
use sova_model::{Role, Tag};

const PAIRED: &str = "a align allcaps alpha b color cspace font font-weight gradient i indent line-height line-indent \
    link lowercase margin margin-left margin-right mark material mspace nobr noparse rotate s size smallcaps \
    strikethrough style sub sup u uppercase voffset width";
const SINGLE: &str = "br cr nbsp page pos shy space zwj zwsp";
/// These draw a picture, such as a button's, so a translation must keep them.
const PICTURES: &str = "sprite quad";

pub fn tags(text: &str) -> Vec<Tag<'_>> {
    let (mut tags, mut at, mut open) = (Vec::new(), 0, 0_usize);
    while let Some(start) = memchr::memchr3(b'<', b'{', b'}', &text.as_bytes()[at..]).map(|found| at + found) {
        let rest = &text[start..];
        // A language has as many plural forms as it needs, so what they repeat may be repeated any number of times.
        let role = if open == 0 { Role::Placeholder } else { Role::Single };
        let tag = match rest.as_bytes() {
            [b'<', ..] => angled(text, start),
            [b'{', b'{', ..] if open == 0 => rest
                .find("}}")
                .filter(|end| is_selector(&rest[2..*end]))
                .map(|end| whole(text, start..start + end + 2, role)),
            [b'{', ..] => braced(rest).map(|(length, opens)| {
                open += usize::from(opens);
                whole(text, start..start + length, role)
            }),
            _ if open > 0 => {
                open -= 1;
                Some(whole(text, start..start + 1, if open == 0 { Role::Placeholder } else { Role::Single }))
            }
            _ => None,
        };
        at = tag.as_ref().map_or(start + 1 + usize::from(open == 0 && rest.starts_with("{{")), |tag| tag.range.end);
        tags.extend(tag);
    }
    tags
}

/// A text as it is drawn, but for the values that the game puts in.
pub fn without_tags(text: &str) -> Cow<'_, str> {
    sova_model::replace_tags(text, &tags(text), |tag| if tag.name.eq_ignore_ascii_case("br") { "\n" } else { "" })
}

fn whole(text: &str, range: Range<usize>, role: Role) -> Tag<'_> {
    Tag { text: &text[range.clone()], name: &text[range.clone()], range, role }
}

/// A tag that Unity knows, or one of the game's own that has a value or an end. `<Press any key>` is neither.
fn angled(text: &str, start: usize) -> Option<Tag<'_>> {
    let length = text[start + 1..].find(['<', '>', '\n']).filter(|end| text.as_bytes()[start + 1 + end] == b'>')?;
    let (range, inner) = (start..start + length + 2, &text[start + 1..][..length]);
    let body = inner.strip_prefix('/').unwrap_or(inner);
    let is_colour =
        body.strip_prefix('#').is_some_and(|it| it.len() >= 3 && it.bytes().all(|it| it.is_ascii_hexdigit()));
    let name = if is_colour { "color" } else { body.split([' ', '=', '/']).next()? };
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let is_bare = is_colour || body.len() == name.len() || body.contains('=');
    let role = match () {
        () if inner.starts_with('/') => Role::Close,
        () if is_one_of(name, PICTURES) => Role::Placeholder,
        () if inner.ends_with('/') || (is_bare && is_one_of(name, SINGLE)) => Role::Single,
        () if (is_bare && is_one_of(name, PAIRED)) || text[range.end..].contains(&format!("</{name}>")) => Role::Open,
        () if body.contains('=') => Role::Single,
        () => return None,
    };
    Some(Tag { text: &text[range.clone()], name, range, role })
}

fn is_selector(name: &str) -> bool {
    name.len() <= 80 && name.chars().all(|c| c.is_alphanumeric() || "_.-,[]$?=#/".contains(c))
}

/// The length of the placeholder that `text` starts with, and whether it stays open. The alternatives of
/// `{count:plural:one apple|{} apples}` are for translation, so there it is only the head.
fn braced(text: &str) -> Option<(usize, bool)> {
    let end = 1 + text[1..].find(['{', '}', ':'])?;
    if !is_selector(&text[1..end]) {
        return None;
    }
    match text.as_bytes()[end] {
        b'}' => Some((end + 1, false)),
        b':' => {
            let format = &text[end + 1..];
            let stop = format.find(['{', '}', '|']).filter(|_| format.contains('}'))?;
            if format.as_bytes()[stop] == b'}' {
                return Some((end + stop + 2, false));
            }
            let name = format.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(0);
            let options =
                if format[name..].starts_with('(') { format.find(')').map_or(name, |it| it + 1) } else { name };
            Some((end + 1 + if format[options..].starts_with(':') { options + 1 } else { 0 }, true))
        }
        _ => None,
    }
}
