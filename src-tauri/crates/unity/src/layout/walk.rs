//! Going through an object's fields without copying any.

use std::ops::Range;
use std::sync::LazyLock;

use super::{ClassName, Classes, Field, Layout, Number, Path, Shape, scan};
use crate::{Cursor, Error, PPtr, Result, write_string};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Strings,
    All,
}

/// One value of an object.
#[derive(Debug)]
pub struct Hit<'a, 'b> {
    pub path: &'a Path<'a>,
    /// For a string, its count, bytes and padding. For an array, only its count.
    pub range: Range<usize>,
    pub item: Item<'b>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item<'a> {
    Text(&'a str),
    /// Any whole number, flag or enum. A `u64` keeps its bits.
    Int(i64),
    Float(f64),
    Pointer(PPtr),
    /// The count of an array, whose items come next.
    Array(usize),
    /// An array of bytes, or a string that is not UTF-8.
    Bytes(&'a [u8]),
}

impl Layout {
    /// Whether the fields consume the object exactly.
    pub fn fits(&self, bytes: &[u8]) -> bool {
        bytes.len() >= self.0.size.least && Walk::run(self, bytes, Mode::Measure, &mut |_| ()).is_ok()
    }

    /// Whether it fits, and each value is also one that Unity would write in such a field. This tells apart layouts
    /// of the same size: a flag is 0 or 1, padding is zero, and a float is not a small whole number in disguise.
    pub fn fits_closely(&self, bytes: &[u8]) -> bool {
        self.fits(bytes) && Walk::run(self, bytes, Mode::Doubt, &mut |_| ()).is_ok()
    }

    /// Visits the values in stored order, or none of them if the layout does not fit.
    pub fn walk<'b>(&self, bytes: &'b [u8], want: Want, mut visit: impl FnMut(Hit<'_, 'b>)) -> Result<()> {
        Walk::run(self, bytes, Mode::Measure, &mut |_| ())?;
        Walk::run(self, bytes, Mode::Visit(want), &mut visit)
    }
}

/// What replaces the range of a string.
pub fn string_bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len() + 7);
    write_string(&mut bytes, text.as_bytes());
    bytes
}

/// An object with some ranges replaced. They may come in any order, and must not overlap.
pub fn splice(bytes: &[u8], edits: impl IntoIterator<Item = (Range<usize>, Vec<u8>)>) -> Result<Vec<u8>> {
    let mut edits: Vec<_> = edits.into_iter().collect();
    edits.sort_by_key(|(range, _)| range.start);
    let mut out = Vec::with_capacity(bytes.len());
    let mut kept_from = 0;
    for (range, new) in edits {
        let kept = bytes.get(kept_from..range.start).filter(|_| bytes.get(range.clone()).is_some());
        out.extend_from_slice(kept.ok_or(Error::Misfit { offset: range.start })?);
        out.extend(new);
        kept_from = range.end;
    }
    out.extend_from_slice(&bytes[kept_from..]);
    Ok(out)
}

/// Reads past a registry, and returns its bytes.
pub(super) fn registry_bytes<'b>(cursor: &mut Cursor<'b>, classes: &Classes) -> Result<&'b [u8]> {
    let mut walk = Walk { cursor: cursor.clone(), mode: Mode::Measure, visit: &mut |_| (), in_registry: false };
    walk.registry(classes, &Path::ROOT)?;
    cursor.take(walk.cursor.position() - cursor.position())
}

pub(super) fn read_number(cursor: &mut Cursor, number: Number) -> Result<Item<'static>> {
    Ok(match number {
        Number::Bool | Number::U8 => Item::Int(cursor.u8()?.into()),
        Number::I8 => Item::Int(cursor.u8()?.cast_signed().into()),
        Number::U16 => Item::Int(cursor.u16()?.into()),
        Number::I16 => Item::Int(cursor.u16()?.cast_signed().into()),
        Number::U32 => Item::Int(cursor.u32()?.into()),
        Number::I32 => Item::Int(cursor.i32()?.into()),
        Number::I64 | Number::U64 => Item::Int(cursor.i64()?),
        Number::F32 => Item::Float(cursor.f32()?.into()),
        Number::F64 => Item::Float(f64::from_bits(cursor.u64()?)),
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Measure,
    /// Measures, and refuses unlikely values.
    Doubt,
    Visit(Want),
}

struct Walk<'v, 'b> {
    cursor: Cursor<'b>,
    mode: Mode,
    visit: &'v mut dyn FnMut(Hit<'_, 'b>),
    in_registry: bool,
}

/// The fields of a registry, under the names that type trees give them.
struct RegistryFields {
    version: Field,
    entries: Field,
    id: Field,
    class: Field,
    data: Field,
}

static REGISTRY: LazyLock<RegistryFields> = LazyLock::new(|| RegistryFields {
    version: Field::new("version", Shape::Number(Number::I32)),
    entries: Field::new("RefIds", Shape::Unknown),
    id: Field::new("rid", Shape::Number(Number::I64)),
    class: Field::new(
        "type",
        Shape::Record(Layout::new(["class", "ns", "asm"].map(|name| Field::new(name, Shape::Text)).into())),
    ),
    data: Field::new("data", Shape::Unknown),
});

impl<'v, 'b> Walk<'v, 'b> {
    fn run(layout: &Layout, bytes: &'b [u8], mode: Mode, visit: &'v mut dyn FnMut(Hit<'_, 'b>)) -> Result<()> {
        let mut walk = Self { cursor: Cursor::new(bytes), mode, visit, in_registry: false };
        walk.record(layout, &Path::ROOT)?;
        walk.expect(walk.cursor.remaining() == 0)
    }

    fn expect(&self, holds: bool) -> Result<()> {
        if holds { Ok(()) } else { Err(Error::Misfit { offset: self.cursor.position() }) }
    }

    fn reads_numbers(&self) -> bool {
        matches!(self.mode, Mode::Doubt | Mode::Visit(Want::All))
    }

    fn emit(&mut self, path: &Path, start: usize, item: Item<'b>) {
        if self.mode == Mode::Visit(Want::All) || matches!((self.mode, item), (Mode::Visit(_), Item::Text(_))) {
            (self.visit)(Hit { path, range: start..self.cursor.position(), item });
        }
    }

    fn record(&mut self, layout: &Layout, path: &Path) -> Result<()> {
        layout.fields().iter().try_for_each(|field| self.field(field, &path.field(field)))
    }

    #[inline]
    fn field(&mut self, field: &Field, path: &Path) -> Result<()> {
        let size = field.shape.size();
        if size.fixed && !self.reads_numbers() && self.cursor.position().is_multiple_of(4) {
            self.cursor.take(size.least)?;
        } else {
            self.shape(&field.shape, path)?;
        }
        if field.aligned && !self.cursor.position().is_multiple_of(4) {
            let padding = self.cursor.take(4 - self.cursor.position() % 4)?;
            self.expect(self.mode != Mode::Doubt || padding.iter().all(|&byte| byte == 0))?;
        }
        Ok(())
    }

    fn shape(&mut self, shape: &Shape, path: &Path) -> Result<()> {
        let start = self.cursor.position();
        let item = match shape {
            Shape::Number(number) => read_number(&mut self.cursor, *number)?,
            Shape::Pointer => Item::Pointer(PPtr::read(&mut self.cursor)?),
            Shape::Text if self.mode == Mode::Measure => return self.cursor.string().map(drop),
            Shape::Text => {
                let bytes = self.cursor.string()?;
                str::from_utf8(bytes).map_or(Item::Bytes(bytes), Item::Text)
            }
            Shape::Array(item) => return self.array(item, path),
            Shape::Record(layout) => return self.record(layout, path),
            Shape::Registry(classes) => return self.registry(classes, path),
            Shape::Unknown => {
                self.unknown(path);
                return Ok(());
            }
        };
        self.expect(self.mode != Mode::Doubt || is_likely(shape, item))?;
        self.emit(path, start, item);
        Ok(())
    }

    fn array(&mut self, item: &Field, path: &Path) -> Result<()> {
        let (start, size) = (self.cursor.position(), item.shape.size());
        let count = self.cursor.count(size.least)?;
        if item.shape.is_byte() && !item.aligned {
            let bytes = self.cursor.take(count)?;
            self.emit(path, start, Item::Bytes(bytes));
            return Ok(());
        }
        self.emit(path, start, Item::Array(count));
        if size.fixed && !self.reads_numbers() && start.is_multiple_of(4) && size.least.is_multiple_of(4) {
            return self.cursor.take(count * size.least).map(drop);
        }
        (0..count).try_for_each(|index| self.field(item, &path.index(index)))
    }

    /// Version 2 counts its entries and gives each an id. In version 1 an entry's place is its id, and a made-up class
    /// ends them. Neither says how long an entry is, so one unknown class hides all that follows.
    fn registry(&mut self, classes: &Classes, path: &Path) -> Result<()> {
        let fields = &*REGISTRY;
        let version = self.cursor.clone().i32()?;
        self.expect(matches!(version, 1 | 2) && !self.in_registry)?;
        self.in_registry = true;
        self.field(&fields.version, &path.field(&fields.version))?;

        let (entries, start) = (path.field(&fields.entries), self.cursor.position());
        let mut count = usize::MAX;
        if version == 2 {
            count = self.cursor.count(20)?;
            self.emit(&entries, start, Item::Array(count));
        }
        for index in 0..count {
            let entry = entries.index(index);
            if version == 2 {
                self.field(&fields.id, &entry.field(&fields.id))?;
            }
            let mut names = self.cursor.clone();
            let mut name = || names.string().map(|name| str::from_utf8(name).unwrap_or_default());
            let class = ClassName { name: name()?, namespace: name()?, assembly: name()? };
            self.field(&fields.class, &entry.field(&fields.class))?;
            if version == 1 && (class.name, class.namespace) == ("Terminus", "UnityEngine.DMAT") {
                break;
            }
            // A null reference has no class.
            if !class.name.is_empty() {
                let layout = classes.0(class).ok_or(Error::Misfit { offset: self.cursor.position() })?;
                self.record(&layout, &entry.field(&fields.data).within(&class))?;
            }
        }
        Ok(())
    }

    fn unknown(&mut self, path: &Path) {
        let start = self.cursor.position();
        self.cursor.rest();
        if let Mode::Visit(_) = self.mode {
            for (index, (range, text)) in scan::strings(self.cursor.whole(), start).enumerate() {
                (self.visit)(Hit { path: &path.index(index), range, item: Item::Text(text) });
            }
        }
    }
}

fn is_likely(shape: &Shape, item: Item) -> bool {
    match (shape, item) {
        (Shape::Number(Number::Bool), Item::Int(flag)) => flag <= 1,
        (Shape::Number(Number::F32), Item::Float(value)) => !value.is_nan() && !(value as f32).is_subnormal(),
        (_, Item::Pointer(pointer)) => (0..1 << 16).contains(&pointer.file),
        (_, Item::Text(text)) => !text.contains('\0'),
        (_, Item::Bytes(_)) => false,
        _ => true,
    }
}
