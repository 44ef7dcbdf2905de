//! Layouts written as text: `who says: string, lines: [{ id: i64, icon: ptr }], on: bool, ..`
//!
//! Names before one colon share its type. A type is a number (`bool`, `i8` to `u64`, `f32`, `f64`), `string`, `ptr`,
//! `vec2` to `vec4`, `color`, `[item]` or `{ fields }`. `packed` before a type leaves out the padding after it, and
//! `..` stands for the unknown rest of the object. Commas are only for the eye.

use super::{Field, Layout, MAX_DEPTH, Number, Shape};
use crate::{Error, Result};

impl Layout {
    pub fn parse(text: &str) -> Result<Self> {
        let mut parser = Parser { rest: text };
        let fields = parser.fields("", 0);
        fields.map(Self::new).ok_or(Error::BadLayout { offset: text.len() - parser.rest.len() })
    }

    /// A script object with these fields of its own.
    pub fn script(text: &str) -> Result<Self> {
        Ok(Self::behaviour(Self::parse(text)?.fields().iter().cloned()))
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    /// A word or a sign, or "" at the end.
    fn token(&mut self) -> &'a str {
        let text = self.rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        let word = text.find(|c: char| c.is_whitespace() || ",:[]{}".contains(c)).unwrap_or(text.len());
        let token;
        (token, self.rest) = text.split_at(word.max(1).min(text.len()));
        token
    }

    fn fields(&mut self, end: &str, depth: usize) -> Option<Vec<Field>> {
        let (mut fields, mut names) = (Vec::new(), Vec::new());
        loop {
            match self.token() {
                token if token == end => return names.is_empty().then_some(fields),
                "" | "[" | "]" | "{" | "}" => return None,
                ".." => fields.push(Field::unknown()),
                ":" => {
                    let (make, first): (fn(&str, Shape) -> Field, _) = match self.token() {
                        "packed" => (Field::packed, self.token()),
                        first => (Field::new, first),
                    };
                    let shape = self.shape(first, depth + 1)?;
                    fields.extend(names.drain(..).map(|name| make(name, shape.clone())));
                }
                name => names.push(name),
            }
        }
    }

    fn shape(&mut self, first: &str, depth: usize) -> Option<Shape> {
        let floats = |names: &str| {
            let fields = names.split(' ').map(|name| Field::new(name, Shape::Number(Number::F32)));
            Shape::Record(Layout::new(fields.collect()))
        };
        Some(match first {
            _ if depth > MAX_DEPTH => return None,
            "{" => Shape::Record(Layout::new(self.fields("}", depth)?)),
            "[" => {
                let first = self.token();
                Shape::array(self.shape(first, depth + 1).filter(|_| self.token() == "]")?)
            }
            "string" => Shape::Text,
            "ptr" => Shape::Pointer,
            "vec2" => floats("x y"),
            "vec3" => floats("x y z"),
            "vec4" => floats("x y z w"),
            "color" => floats("r g b a"),
            "bool" => Shape::Number(Number::Bool),
            "i8" => Shape::Number(Number::I8),
            "u8" => Shape::Number(Number::U8),
            "i16" => Shape::Number(Number::I16),
            "u16" => Shape::Number(Number::U16),
            "i32" => Shape::Number(Number::I32),
            "u32" => Shape::Number(Number::U32),
            "i64" => Shape::Number(Number::I64),
            "u64" => Shape::Number(Number::U64),
            "f32" => Shape::Number(Number::F32),
            "f64" => Shape::Number(Number::F64),
            _ => return None,
        })
    }
}
