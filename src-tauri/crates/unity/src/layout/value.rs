//! A whole object in memory, for the few that need more than their strings changed.

use super::walk::{Item, read_number, registry_bytes};
use super::{Field, Layout, Number, Shape, Step, path};
use crate::{Cursor, Error, PPtr, Result, write_string};

/// Paths are written as they display: `m_GlyphTable[2].m_Metrics`. The empty path is the value itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Any whole number, flag or enum. A `u64` keeps its bits.
    Int(i64),
    Float(f32),
    Double(f64),
    Text(String),
    Pointer(PPtr),
    /// An array of bytes, a string that is not UTF-8, a registry, or the unknown rest of an object.
    Bytes(Vec<u8>),
    Array(Vec<Value>),
    Record(Record),
}

#[derive(Clone, Debug)]
pub struct Record {
    layout: Layout,
    /// One for each field.
    values: Vec<Value>,
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Layout {
    pub fn read(&self, bytes: &[u8]) -> Result<Value> {
        let mut cursor = Cursor::new(bytes);
        let value = read(&Shape::Record(self.clone()), &mut cursor)?;
        if cursor.remaining() == 0 { Ok(value) } else { Err(Error::Misfit { offset: cursor.position() }) }
    }

    /// Each number takes the type of its field, rounded if need be. One that the field cannot hold is refused.
    pub fn write(&self, value: &Value) -> Result<Vec<u8>> {
        let mut out = Vec::new();
        write(&Shape::Record(self.clone()), value, &mut out)?;
        Ok(out)
    }

    /// Zeros and empty strings in the shape of the field at a path such as `m_GlyphTable[]`.
    pub fn blank(&self, path: &str) -> Option<Value> {
        self.shape_at(path).map(|shape| blank(&shape))
    }
}

impl Value {
    pub fn get(&self, path: &str) -> Option<&Self> {
        path::parse(path).try_fold(self, |value, step| match (value, step) {
            (Self::Record(record), Step::Field(name)) => record.values.get(record.layout.position(name)?),
            (Self::Array(items), Step::Index(index)) => items.get(index),
            _ => None,
        })
    }

    pub fn get_mut(&mut self, path: &str) -> Option<&mut Self> {
        path::parse(path).try_fold(self, |value, step| match (value, step) {
            (Self::Record(record), Step::Field(name)) => record.values.get_mut(record.layout.position(name)?),
            (Self::Array(items), Step::Index(index)) => items.get_mut(index),
            _ => None,
        })
    }

    /// Returns whether there is such a field.
    pub fn set(&mut self, path: &str, value: impl Into<Self>) -> bool {
        self.get_mut(path).map(|old| *old = value.into()).is_some()
    }

    /// A float is rounded: some fields are whole numbers in one version of a class and floats in the next.
    pub fn int(&self, path: &str) -> Option<i64> {
        match *self.get(path)? {
            Self::Int(value) => Some(value),
            Self::Float(value) => Some(value.round() as i64),
            Self::Double(value) => Some(value.round() as i64),
            _ => None,
        }
    }

    pub fn float(&self, path: &str) -> Option<f32> {
        match *self.get(path)? {
            Self::Int(value) => Some(value as f32),
            Self::Float(value) => Some(value),
            Self::Double(value) => Some(value as f32),
            _ => None,
        }
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        if let Self::Text(text) = self.get(path)? { Some(text) } else { None }
    }

    pub fn pointer(&self, path: &str) -> Option<PPtr> {
        if let Self::Pointer(pointer) = self.get(path)? { Some(*pointer) } else { None }
    }

    pub fn items(&self, path: &str) -> Option<&[Self]> {
        if let Self::Array(items) = self.get(path)? { Some(items) } else { None }
    }

    pub fn items_mut(&mut self, path: &str) -> Option<&mut Vec<Self>> {
        if let Self::Array(items) = self.get_mut(path)? { Some(items) } else { None }
    }
}

macro_rules! conversions {
    ($($from:ty => $variant:ident),*) => {$(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions!(bool => Int, i32 => Int, u32 => Int, i64 => Int, f32 => Float, f64 => Double);
conversions!(&str => Text, String => Text, PPtr => Pointer, Vec<Value> => Array);

fn read(shape: &Shape, cursor: &mut Cursor) -> Result<Value> {
    let field = |field: &Field, cursor: &mut Cursor| {
        let value = read(&field.shape, cursor)?;
        cursor.align(if field.aligned { 4 } else { 1 }).map(|()| value)
    };
    Ok(match shape {
        // Not by way of a double, which would change the bits of some NaNs.
        Shape::Number(Number::F32) => Value::Float(cursor.f32()?),
        Shape::Number(number) => match read_number(cursor, *number)? {
            Item::Float(value) => Value::Double(value),
            Item::Int(value) => Value::Int(value),
            _ => return Err(Error::Misfit { offset: cursor.position() }),
        },
        Shape::Text => String::from_utf8(cursor.string()?.to_vec())
            .map_or_else(|not_text| Value::Bytes(not_text.into_bytes()), Value::Text),
        Shape::Pointer => Value::Pointer(PPtr::read(cursor)?),
        Shape::Array(item) => match cursor.count(item.shape.size().least)? {
            count if item.shape.is_byte() && !item.aligned => Value::Bytes(cursor.take(count)?.to_vec()),
            count => Value::Array((0..count).map(|_| field(item, cursor)).collect::<Result<_>>()?),
        },
        Shape::Record(layout) => {
            let mut values = Vec::with_capacity(layout.fields().len());
            for each in layout.fields() {
                values.push(field(each, cursor)?);
            }
            Value::Record(Record { layout: layout.clone(), values })
        }
        Shape::Registry(classes) => Value::Bytes(registry_bytes(cursor, classes)?.to_vec()),
        Shape::Unknown => Value::Bytes(cursor.rest().to_vec()),
    })
}

fn write(shape: &Shape, value: &Value, out: &mut Vec<u8>) -> Result<()> {
    let field = |field: &Field, value, out: &mut Vec<u8>| {
        write(&field.shape, value, out)?;
        out.resize(out.len().next_multiple_of(if field.aligned { 4 } else { 1 }), 0);
        Ok(())
    };
    let misfit = Error::Misfit { offset: out.len() };
    match (shape, value) {
        (Shape::Number(number), _) => out.extend(&number_bits(*number, value).ok_or(misfit)?[..number.size()]),
        (Shape::Text, Value::Text(text)) => write_string(out, text.as_bytes()),
        (Shape::Text, Value::Bytes(bytes)) => write_string(out, bytes),
        (Shape::Pointer, Value::Pointer(pointer)) => pointer.write(out),
        (Shape::Array(item), Value::Bytes(bytes)) if item.shape.is_byte() && !item.aligned => {
            out.extend((bytes.len() as u32).to_le_bytes());
            out.extend(bytes);
        }
        (Shape::Array(item), Value::Array(items)) => {
            out.extend((items.len() as u32).to_le_bytes());
            return items.iter().try_for_each(|value| field(item, value, out));
        }
        (Shape::Record(layout), Value::Record(record)) if record.values.len() == layout.fields().len() => {
            return layout.fields().iter().zip(&record.values).try_for_each(|(each, value)| field(each, value, out));
        }
        (Shape::Registry(_) | Shape::Unknown, Value::Bytes(bytes)) => out.extend(bytes),
        _ => return Err(misfit),
    }
    Ok(())
}

fn number_bits(number: Number, value: &Value) -> Option<[u8; 8]> {
    let bits = match (number, value) {
        (Number::F32, _) => value.float("")?.to_bits().into(),
        (Number::F64, Value::Double(value)) => value.to_bits(),
        (Number::F64, _) => f64::from(value.float("")?).to_bits(),
        (Number::I64 | Number::U64, _) => value.int("")?.cast_unsigned(),
        // Signed or not: type trees and assemblies disagree on which some fields are.
        _ => {
            let span = 1i64 << (8 * number.size());
            value.int("").filter(|value| (-span / 2..span).contains(value))?.cast_unsigned()
        }
    };
    Some(bits.to_le_bytes())
}

fn blank(shape: &Shape) -> Value {
    match shape {
        Shape::Number(Number::F32) => Value::Float(0.0),
        Shape::Number(Number::F64) => Value::Double(0.0),
        Shape::Number(_) => Value::Int(0),
        Shape::Text => Value::Text(String::new()),
        Shape::Pointer => Value::Pointer(PPtr::default()),
        Shape::Array(item) if item.shape.is_byte() && !item.aligned => Value::Bytes(Vec::new()),
        Shape::Array(_) => Value::Array(Vec::new()),
        Shape::Record(layout) => {
            let values = layout.fields().iter().map(|field| blank(&field.shape)).collect();
            Value::Record(Record { layout: layout.clone(), values })
        }
        Shape::Registry(_) => Value::Bytes(vec![2, 0, 0, 0, 0, 0, 0, 0]), // version 2, no entries
        Shape::Unknown => Value::Bytes(Vec::new()),
    }
}
