//! A compiled ink story is a program in JSON. A container is a list of instructions that ends with its named
//! children. Every string starts with `^`: speech and choices, but also tags and the strings that the story compares.

use std::collections::HashSet;
use std::sync::Arc;

use crate::tree::{Leaf, Node, span_of};
use crate::{Error, MAX_VALUES, Result, Role, Value, names};

/// A choice's flags for the text before its brackets and within them. Each puts one string on the stack.
const CHOICE_TEXTS: u32 = 0b110;

#[derive(Clone, Copy)]
enum Within {
    Speech,
    /// The start of a choice, which is also spoken once it is taken.
    Choice,
    Tag,
    /// A string being built, by its number. Only what follows it tells whether it is a choice.
    Expression(usize),
}

#[derive(Default)]
struct Story<'t> {
    found: Vec<(&'t Leaf<'t>, Within, Option<Arc<str>>)>,
    expressions: usize,
    choices: HashSet<usize>,
}

pub(crate) fn values<'t>(text: &str, root: &'t Node<'t>) -> Result<Vec<Value>> {
    let mut story = Story::default();
    if let Some(root) = root.member("root") {
        story.container(root, Within::Speech, None);
    }
    if story.found.len() > MAX_VALUES {
        return Err(Error::TooMany);
    }
    let [speech, choice, tag, expression] = ["text", "choice", "tag", "expression"].map(Arc::<str>::from);
    let values = story.found.into_iter().filter_map(|(leaf, within, key)| {
        let (path, role) = match within {
            Within::Speech => (&speech, Role::Text),
            Within::Choice => (&choice, Role::Text),
            Within::Expression(number) if story.choices.contains(&number) => (&choice, Role::Text),
            Within::Expression(_) => (&expression, Role::Key),
            Within::Tag => (&tag, Role::Key),
        };
        // The spaces around a piece join it to its neighbours, so they stay outside the span.
        let written = text[leaf.span.clone()].strip_prefix('^')?.trim_matches(' ');
        let words = leaf.text.strip_prefix('^')?.trim_matches(' ');
        let speaker = names::speaker_prefix(words).filter(|_| role == Role::Text).map(Arc::from);
        let value = Value::new(words, path.clone(), role, span_of(text, written), leaf.quoting);
        (!words.trim().is_empty()).then_some(Value { key, speaker, ..value })
    });
    Ok(values.collect())
}

impl<'t> Story<'t> {
    fn container(&mut self, container: &'t Node<'t>, outer: Within, knot: Option<&Arc<str>>) {
        let Node::List(items) = container else { return };
        let mut open = Vec::new();
        // The strings built by each evaluation that is under way, and by the last one that ended.
        let (mut evaluations, mut built) = (Vec::<Vec<usize>>::new(), Vec::new());
        for (_, item) in items {
            let within = open.last().copied().unwrap_or(outer);
            match item {
                Node::Text(leaf) => match &*leaf.text {
                    "ev" => evaluations.push(Vec::new()),
                    "/ev" => built = evaluations.pop().unwrap_or_default(),
                    "str" => {
                        self.expressions += 1;
                        open.push(Within::Expression(self.expressions));
                        evaluations.last_mut().into_iter().for_each(|it| it.push(self.expressions));
                    }
                    "#" => open.push(Within::Tag),
                    "/str" | "/#" => drop(open.pop()),
                    word if word.starts_with('^') => self.found.push((leaf, within, knot.cloned())),
                    _ => {}
                },
                Node::List(_) => self.container(item, within, knot),
                _ if item.member("*").is_some() => {
                    let flags = item.member("flg").and_then(Node::word).and_then(|it| it.parse::<u32>().ok());
                    self.choices.extend(built.iter().take((flags.unwrap_or(0) & CHOICE_TEXTS).count_ones() as usize));
                }
                _ => self.children(item, within, knot),
            }
        }
    }

    fn children(&mut self, named: &'t Node<'t>, within: Within, knot: Option<&Arc<str>>) {
        for (name, child) in named.members() {
            // The compiler's own names: `s` and `b`, `s0` for a sequence's turn, `c-0` and `g-0`.
            let is_generated = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '-').len() <= 1;
            if is_generated || name.len() + knot.map_or(0, |it| it.len()) > 200 {
                self.container(child, if name == "s" { Within::Choice } else { within }, knot);
            } else {
                let inner = knot.map_or_else(|| name.to_string(), |knot| format!("{knot}.{name}"));
                self.container(child, within, Some(&inner.into()));
            }
        }
    }
}
