//! JSON as lenient readers take it: comments, loose commas, single quotes, bare names, and raw breaks in strings.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use crate::tree::{Budget, Leaf, Node, Quoting, span_of};
use crate::{Error, MAX_DEPTH, Result};

/// `body` is the part of `text` to read. Several objects in a row, as in JSON Lines, are read as a list.
pub(crate) fn parse<'a>(text: &'a str, body: &'a str) -> Result<Node<'a>> {
    let Range { start, end } = span_of(text, body);
    let mut parser = Parser { text: &text[..end], scanner: scanner(body), base: start, budget: Budget::default() };
    let mut roots = Vec::new();
    while let Some((token, span)) = parser.next()? {
        if token != Token::OpenBrace && (token != Token::OpenBracket || !roots.is_empty()) {
            return Err(Error::malformed(text, span.start));
        }
        roots.push(parser.node(token, span, 1)?);
    }
    match roots.len() {
        0 => Err(Error::malformed(text, end)),
        1 => Ok(roots.remove(0)),
        _ => Ok(Node::List((0..).zip(roots).collect())),
    }
}

fn scanner(text: &str) -> Scanner<'_> {
    Scanner::new(text, &ScannerOptions::default())
}

/// The text of the string that `quoted` starts with, and its length with the quotes.
pub(crate) fn string(quoted: &str) -> Option<(String, usize)> {
    let mut letters = quoted.char_indices();
    let quote = letters.next().map(|it| it.1).filter(|it| matches!(it, '"' | '\''))?;
    let mut strict = String::from(quote);
    loop {
        match letters.next()? {
            (_, '\\') => strict.extend(['\\', letters.next()?.1]),
            (_, letter) if letter < ' ' => write!(strict, "\\u{:04x}", u32::from(letter)).ok()?,
            (_, letter) if letter != quote => strict.push(letter),
            (at, _) => {
                strict.push(quote);
                let Ok(Some(Token::String(text))) = scanner(&strict).scan() else { return None };
                return Some((text.into_owned(), at + 1));
            }
        }
    }
}

type Spanned<'a> = (Token<'a>, Range<usize>);

struct Parser<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    /// Where in `text` the scanner began.
    base: usize,
    budget: Budget,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Result<Option<Spanned<'a>>> {
        loop {
            let token = self.scanner.scan();
            let start = self.base + self.scanner.token_start();
            match token {
                Ok(Some(Token::Comma | Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                Ok(token) => return Ok(token.map(|token| (token, start..self.base + self.scanner.token_end()))),
                Err(_) => {
                    // The scanner refuses a raw break or tab in a string.
                    let string = self.text.get(start..).and_then(string);
                    let (text, length) = string.ok_or_else(|| Error::malformed(self.text, start))?;
                    self.base = start + length;
                    self.scanner = scanner(&self.text[self.base..]);
                    return Ok(Some((Token::String(text.into()), start..self.base)));
                }
            }
        }
    }

    fn expect(&mut self) -> Result<Spanned<'a>> {
        self.next()?.ok_or_else(|| Error::malformed(self.text, self.text.len()))
    }

    fn node(&mut self, token: Token<'a>, span: Range<usize>, depth: usize) -> Result<Node<'a>> {
        match token {
            Token::String(text) => {
                let quoting = Quoting::Escaped(char::from(self.text.as_bytes()[span.start]));
                Ok(Node::Text(Leaf { text, span: span.start + 1..span.end - 1, quoting }))
            }
            Token::Number(_) | Token::Boolean(_) | Token::Null => Ok(Node::Scalar(&self.text[span])),
            Token::OpenBrace | Token::OpenBracket if depth > MAX_DEPTH => Err(Error::TooDeep),
            Token::OpenBrace => self.object(depth),
            Token::OpenBracket => self.list(depth),
            _ => Err(Error::malformed(self.text, span.start)),
        }
    }

    fn list(&mut self, depth: usize) -> Result<Node<'a>> {
        let mut items = Vec::new();
        for position in 0.. {
            let (token, span) = self.expect()?;
            if token == Token::CloseBracket {
                break;
            }
            let node = self.node(token, span, depth + 1)?;
            if !matches!(node, Node::Scalar(_)) {
                self.budget.spend()?;
                items.push((position, node));
            }
        }
        Ok(Node::List(items))
    }

    fn object(&mut self, depth: usize) -> Result<Node<'a>> {
        let mut members = Vec::new();
        loop {
            let name = match self.expect()? {
                (Token::CloseBrace, _) => return Ok(Node::Object(members)),
                (Token::String(name), _) => name,
                (Token::Word(name) | Token::Number(name), _) => Cow::Borrowed(name),
                (_, span) => return Err(Error::malformed(self.text, span.start)),
            };
            let (colon, span) = self.expect()?;
            if colon != Token::Colon {
                return Err(Error::malformed(self.text, span.start));
            }
            let (token, span) = self.expect()?;
            self.budget.spend()?;
            members.push((name, self.node(token, span, depth + 1)?));
        }
    }
}

/// The escapes that a file uses where JSON leaves a choice.
pub(crate) struct Style {
    only_ascii: bool,
    capitals: bool,
    slashes: bool,
}

impl Style {
    pub fn of(text: &str, only_ascii: bool) -> Self {
        let codes = || text.split("\\u").skip(1).filter_map(|rest| rest.get(..4));
        let escapes_letters = codes().any(|code| u16::from_str_radix(code, 16).is_ok_and(|unit| unit > 0x7f));
        Self {
            only_ascii: only_ascii || (escapes_letters && text.trim_start_matches('\u{feff}').is_ascii()),
            capitals: codes().any(|code| code.contains(|digit| matches!(digit, 'A'..='F'))),
            slashes: text.contains("\\/"),
        }
    }

    pub fn write(&self, out: &mut String, text: &str, quote: char) {
        for letter in text.chars() {
            match letter {
                '\n' => *out += "\\n",
                '\r' => *out += "\\r",
                '\t' => *out += "\\t",
                _ if letter == quote || letter == '\\' || (letter == '/' && self.slashes) => out.extend(['\\', letter]),
                _ if letter < ' ' || (self.only_ascii && !letter.is_ascii()) => {
                    for unit in letter.encode_utf16(&mut [0; 2]) {
                        *out += &if self.capitals { format!("\\u{unit:04X}") } else { format!("\\u{unit:04x}") };
                    }
                }
                _ => out.push(letter),
            }
        }
    }
}
