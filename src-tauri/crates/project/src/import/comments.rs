//! Comments, in and out. An export quotes those that a line has, and what is written beside them comes back as a new one.

use sova_model::{Value, with_lf};

use super::plan::Plan;
use crate::Project;
use crate::comments::Comment;

/// Starts a quoted comment, which takes one line.
const MARK: &str = "» ";

fn quoted(Comment { text, author, .. }: &Comment) -> String {
    let colon = if author.is_empty() { "" } else { ": " };
    format!("{MARK}{author}{colon}{}", text.replace('\n', " / "))
}

/// A line's open comments, oldest first.
pub fn quoted_comments(project: &Project, line: &str) -> String {
    let mut open = Vec::from_iter(project.records().of_line::<Comment>(line).map(|it| it.1).filter(|it| !it.resolved));
    open.sort_by_key(|comment| comment.time);
    Vec::from_iter(open.iter().map(quoted)).join("\n")
}

impl Plan {
    pub(super) fn add_comment(&mut self, project: &Project, at: usize, text: &str, time: i64) {
        let comment = Comment { text: with_lf(text.trim()).into_owned(), author: String::new(), time, resolved: false };
        let key = comment.own_key(&project.lines()[at].id);
        let value = project.value(&key).unwrap_or_else(|| Value::of(&comment));
        self.offer(project, key, value);
    }

    /// A quotation of a comment that this copy lacks is not taken either: it has been deleted, or will come with a sync.
    pub(super) fn add_remark(&mut self, project: &Project, at: usize, written: &str, time: i64) {
        let known = project.records().of_line::<Comment>(&project.lines()[at].id);
        let known = Vec::from_iter(known.map(|(_, comment)| quoted(&comment)));
        let written = with_lf(written);
        let own = written.lines().filter_map(|line| match line.starts_with(MARK) {
            true => known.iter().filter_map(|it| line.strip_prefix(it.as_str())).min_by_key(|rest| rest.len()),
            false => Some(line),
        });
        let text = Vec::from_iter(own).join("\n");
        if !text.trim().is_empty() {
            self.add_comment(project, at, &text, time);
        }
    }
}
