//! The tags and placeholders in a line. Each game has its own syntax; the checks see only these.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;
use specta::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Open,
    Close,
    /// Styling that stands alone.
    Single,
    /// The game puts a value here, so a translation must keep it.
    Placeholder,
    /// A word such as `[Job]`, which should stay in English.
    Job,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    /// Where the tag is, in bytes.
    pub range: Range<usize>,
    /// The whole tag, such as `<color=red>`.
    pub text: &'a str,
    /// What pairs an opening tag with its closing one, such as `color`.
    pub name: &'a str,
    pub role: Role,
}

impl<'a> Tag<'a> {
    /// A tag in brackets of one byte each, whose slashes tell its role. `alone` is the role of `[name/]`.
    pub fn bracketed(found: regex::Match<'a>, alone: Role) -> Self {
        let text = found.as_str();
        let inner = &text[1..text.len() - 1];
        let role = match (inner.starts_with('/'), inner.ends_with('/')) {
            (true, _) => Role::Close,
            (_, true) => alone,
            _ => Role::Open,
        };
        let name = inner.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("");
        Self { range: found.range(), text, name, role }
    }

    /// A tag that is its own name.
    pub fn whole(found: regex::Match<'a>, role: Role) -> Self {
        Self { range: found.range(), text: found.as_str(), name: found.as_str(), role }
    }
}

/// `text` with each of its `tags` replaced by what is `shown` for it.
pub fn replace_tags<'a>(text: &'a str, tags: &[Tag<'a>], shown: impl Fn(&Tag<'a>) -> &'a str) -> Cow<'a, str> {
    if tags.is_empty() {
        return text.into();
    }
    let (mut out, mut end) = (String::with_capacity(text.len()), 0);
    for tag in tags {
        out.extend([&text[end..tag.range.start], shown(tag)]);
        end = tag.range.end;
    }
    (out + &text[end..]).into()
}
