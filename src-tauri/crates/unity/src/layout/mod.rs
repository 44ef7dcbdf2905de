//! How an object's bytes divide into fields.
//!
//! Type trees, assemblies and tables of known classes all give a [`Layout`], and an object that nothing describes has
//! one too: its head, then [`Shape::Unknown`]. What reads or changes objects is therefore written once.

mod notation;
mod path;
mod scan;
pub(crate) mod tree;
mod value;
mod walk;

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

pub use path::{Path, Step};
pub use value::{Record, Value};
pub use walk::{Hit, Item, Want, splice, string_bytes};

/// The deepest that fields may nest.
pub const MAX_DEPTH: usize = 128;

/// The fields of a class, in stored order. Copies share them.
#[derive(Clone)]
pub struct Layout(Arc<Fields>);

struct Fields {
    list: Vec<Field>,
    size: Size,
}

#[derive(Clone, Debug)]
pub struct Field {
    name: Arc<str>,
    shape: Shape,
    /// Whether padding to four bytes follows it.
    aligned: bool,
    /// Of the name.
    hash: u64,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Number(Number),
    Text,
    Pointer,
    /// A count, then that many of the field. Made by [`Shape::array`].
    Array(Arc<Field>),
    Record(Layout),
    /// The objects that `[SerializeReference]` fields refer to, each after the name of its class.
    Registry(Classes),
    /// The rest of the object, in which strings are found by their look.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Bool,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

/// A class as a registry names it. A nested class is `Outer/Inner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassName<'a> {
    pub assembly: &'a str,
    pub namespace: &'a str,
    pub name: &'a str,
}

type FindClass = dyn Fn(ClassName) -> Option<Layout> + Send + Sync;

/// Finds the layouts of a registry's entries.
#[derive(Clone)]
pub struct Classes(Arc<FindClass>);

/// What is known of a shape's size without an object.
#[derive(Clone, Copy)]
struct Size {
    least: usize,
    /// From a multiple of four, it always takes `least` bytes. It then holds no string, and can be stepped over.
    fixed: bool,
}

impl Layout {
    /// Fields that take no room are left out, so that the work of reading an object is bounded by its size.
    pub fn new(mut list: Vec<Field>) -> Self {
        list.retain(|field| !matches!(&field.shape, Shape::Record(layout) if layout.fields().is_empty()));
        let mut size = Size { least: 0, fixed: true };
        for field in &list {
            let own = field.shape.size();
            size.fixed &= own.fixed && (size.least.is_multiple_of(4) || matches!(field.shape, Shape::Number(_)));
            // No object is larger, and classes that each hold several of the next would overflow the sum.
            size.least = size.least.saturating_add(own.least).min(u32::MAX as usize - 3);
            if field.aligned && size.fixed {
                size.least = size.least.next_multiple_of(4);
            }
        }
        Self(Arc::new(Fields { list, size }))
    }

    /// A script object: what every MonoBehaviour starts with, and then the script's own fields.
    pub fn behaviour(own: impl IntoIterator<Item = Field>) -> Self {
        let head = [
            Field::new("m_GameObject", Shape::Pointer),
            Field::new("m_Enabled", Shape::Number(Number::U8)),
            Field::new("m_Script", Shape::Pointer),
            Field::new("m_Name", Shape::Text),
        ];
        Self::new(head.into_iter().chain(own).collect())
    }

    /// The same fields and one more.
    pub fn with(&self, last: Field) -> Self {
        Self::new(self.fields().iter().cloned().chain([last]).collect())
    }

    pub fn fields(&self) -> &[Field] {
        &self.0.list
    }

    /// Whether a path such as `m_Glyphs[].m_Rect` leads to a field.
    pub fn has(&self, path: &str) -> bool {
        self.shape_at(path).is_some()
    }

    fn shape_at(&self, path: &str) -> Option<Shape> {
        path::parse(path).try_fold(Shape::Record(self.clone()), |shape, step| match (shape, step) {
            (Shape::Record(layout), Step::Field(name)) => Some(layout.fields()[layout.position(name)?].shape.clone()),
            (Shape::Array(item), Step::Index(_)) => Some(item.shape.clone()),
            _ => None,
        })
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.fields().iter().position(|field| &*field.name == name)
    }
}

impl Field {
    /// A field that is padded to four bytes, as a script's are.
    pub fn new(name: &str, shape: Shape) -> Self {
        Self { aligned: true, ..Self::packed(name, shape) }
    }

    /// A field that the next one follows at once.
    pub fn packed(name: &str, shape: Shape) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        Self { name: name.into(), shape, aligned: false, hash: hasher.finish() }
    }

    /// The end of an object whose class can hold `[SerializeReference]` fields.
    pub fn registry(find: impl Fn(ClassName) -> Option<Layout> + Send + Sync + 'static) -> Self {
        Self::new("references", Shape::Registry(Classes(Arc::new(find))))
    }

    /// The rest of an object. Its strings have the paths `@[0]`, `@[1]` and so on.
    pub fn unknown() -> Self {
        Self::packed("@", Shape::Unknown)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }
}

impl Shape {
    pub fn array(item: Shape) -> Self {
        Self::array_of(Field::packed("data", item))
    }

    /// An array of things that take no room is only its count. Every other count can be checked against the bytes left.
    fn array_of(item: Field) -> Self {
        if item.shape.size().least == 0 { Self::Number(Number::I32) } else { Self::Array(Arc::new(item)) }
    }

    fn size(&self) -> Size {
        match self {
            Self::Number(number) => Size { least: number.size(), fixed: true },
            Self::Pointer => Size { least: 12, fixed: true },
            Self::Record(layout) => layout.0.size,
            Self::Text | Self::Array(_) | Self::Registry(_) => Size { least: 4, fixed: false },
            Self::Unknown => Size { least: 0, fixed: false },
        }
    }

    fn is_byte(&self) -> bool {
        matches!(self, Self::Number(Number::U8))
    }
}

impl Number {
    pub fn size(self) -> usize {
        match self {
            Self::Bool | Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }
}

/// Only the names: records are shared, so a layout spelled out can be far larger than it is in memory.
impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.fields().iter().map(Field::name)).finish()
    }
}

impl fmt::Debug for Classes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Classes")
    }
}
