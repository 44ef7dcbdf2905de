//! One type from the tables: its base, its fields, their attributes and their signatures (ECMA-335 II.22, II.23.2).

use std::collections::HashMap;

use crate::assembly::MAX_NESTING;
use crate::cursor::Cursor;
use crate::image::Image;
use crate::metadata::Metadata;
use crate::tables::{
    self, ASSEMBLY_REF, CUSTOM_ATTRIBUTE, FIELD, FIELD_PTR, MEMBER_REF, METHOD_DEF, NESTED_CLASS, TYPE_DEF, TYPE_REF,
    TYPE_SPEC, Table,
};
use crate::{Definition, Field, Primitive, Result, Type, TypeName};

const ABSTRACT: usize = 0x80;
const SERIALIZABLE: usize = 0x2000;

const ACCESS: usize = 0x07;
const PUBLIC: usize = 0x06;
const STATIC: usize = 0x10;
const READONLY: usize = 0x20;
const NOT_SERIALIZED: usize = 0x80;

/// What the tables only say the other way round.
#[derive(Default)]
pub(crate) struct Index {
    /// The outer type of each nested one.
    pub enclosing: HashMap<usize, usize>,
    /// Each field's row with the constructor of an attribute, in order.
    attributes: Vec<(usize, usize)>,
}

pub(crate) struct Reader<'a> {
    pub metadata: Metadata<'a>,
    pub tables: Vec<Table<'a>>,
    assembly: &'a str,
    index: &'a Index,
}

impl<'a> Reader<'a> {
    /// It reads only headers, so one is made for each question.
    pub fn new(file: &'a [u8], assembly: &'a str, index: &'a Index) -> Result<Self> {
        let metadata = Metadata::parse(Image::parse(file)?.metadata()?)?;
        Ok(Self { tables: tables::parse(metadata.tables)?, metadata, assembly, index })
    }

    pub fn index(&self) -> Result<Index> {
        let mut attributes = Vec::new();
        for row in 1..=self.tables[CUSTOM_ATTRIBUTE].rows {
            let [owner, constructor] = self.tables[CUSTOM_ATTRIBUTE].row(row)?;
            if owner & 0x1F == 1 {
                attributes.push((owner >> 5, constructor));
            }
        }
        attributes.sort_unstable();
        Ok(Index { enclosing: enclosing(&self.tables)?, attributes })
    }

    pub fn forwarded_to(&self, assembly_ref: usize) -> Result<String> {
        let [.., name] = self.tables[ASSEMBLY_REF].row::<7>(assembly_ref)?;
        Ok(self.metadata.name(name)?.into_owned())
    }

    pub fn definition(&self, row: usize) -> Result<Definition> {
        let (types, pointers) = (&self.tables[TYPE_DEF], &self.tables[FIELD_PTR]);
        let [flags, _, _, base, first] = types.row(row)?;
        // A type owns the fields from its own first one to the next type's. Unoptimised metadata adds an indirection.
        let count = if pointers.rows > 0 { pointers.rows } else { self.tables[FIELD].rows };
        let end = if row < types.rows { types.row::<5>(row + 1)?[4] } else { count + 1 };
        let mut fields = Vec::new();
        for index in first..end {
            fields.extend(self.field(if pointers.rows > 0 { pointers.row::<1>(index)?[0] } else { index })?);
        }
        Ok(Definition {
            name: self.defined_name(row, 0)?,
            is_abstract: flags & ABSTRACT != 0,
            is_serializable: flags & SERIALIZABLE != 0,
            base: (base >> 2 != 0).then(|| self.base(base)).transpose()?,
            fields,
        })
    }

    fn field(&self, row: usize) -> Result<Option<Field>> {
        let [flags, name, signature] = self.tables[FIELD].row(row)?;
        if flags & STATIC != 0 {
            return Ok(None);
        }
        let all = &self.index.attributes;
        let own = all[all.partition_point(|it| it.0 < row)..].iter().take_while(|it| it.0 == row);
        Ok(Some(Field {
            name: self.metadata.name(name)?.into_owned(),
            // After the byte that marks it as a field's.
            kind: self.signature(&mut self.metadata.blob(signature)?.at(1)?, 0)?,
            is_public: flags & ACCESS == PUBLIC,
            is_readonly: flags & READONLY != 0,
            is_not_serialized: flags & NOT_SERIALIZED != 0,
            attributes: own.filter_map(|it| self.attribute(it.1).ok()).collect(),
        }))
    }

    /// The class of an attribute, from its constructor: a method of this assembly, or a member of another's type.
    fn attribute(&self, constructor: usize) -> Result<TypeName> {
        let row = constructor >> 3;
        match constructor & 7 {
            2 if row <= self.tables[METHOD_DEF].rows => {
                let (mut low, mut high) = (1, self.tables[TYPE_DEF].rows);
                while low < high {
                    let middle = (low + high).div_ceil(2);
                    if self.tables[TYPE_DEF].row::<6>(middle)?[5] <= row { low = middle } else { high = middle - 1 }
                }
                self.defined_name(low, 0)
            }
            3 => match self.tables[MEMBER_REF].row(row)? {
                [class] if class & 7 == 0 => self.defined_name(class >> 3, 0),
                [class] if class & 7 == 1 => self.referred_name(class >> 3, 0),
                _ => Err(self.metadata.tables.damaged()),
            },
            _ => Err(self.metadata.tables.damaged()),
        }
    }

    fn base(&self, coded: usize) -> Result<Type> {
        if coded & 3 == 2 {
            let [signature] = self.tables[TYPE_SPEC].row(coded >> 2)?;
            return self.signature(&mut self.metadata.blob(signature)?, 0);
        }
        Ok(Type::Named { name: self.name(coded)?, is_value: false, arguments: Vec::new() })
    }

    fn name(&self, coded: usize) -> Result<TypeName> {
        match coded & 3 {
            0 => self.defined_name(coded >> 2, 0),
            1 => self.referred_name(coded >> 2, 0),
            _ => Err(self.metadata.tables.damaged()),
        }
    }

    fn defined_name(&self, row: usize, depth: usize) -> Result<TypeName> {
        let [_, name, namespace] = self.tables[TYPE_DEF].row(row)?;
        match self.index.enclosing.get(&row) {
            Some(&outer) => self.nested(self.defined_name(outer, self.deeper(depth)?)?, name),
            None => self.outermost(self.assembly.to_owned(), namespace, name),
        }
    }

    fn referred_name(&self, row: usize, depth: usize) -> Result<TypeName> {
        let [scope, name, namespace] = self.tables[TYPE_REF].row(row)?;
        match scope & 3 {
            3 => self.nested(self.referred_name(scope >> 2, self.deeper(depth)?)?, name),
            2 => self.outermost(self.forwarded_to(scope >> 2)?, namespace, name),
            _ => self.outermost(self.assembly.to_owned(), namespace, name),
        }
    }

    fn outermost(&self, assembly: String, namespace: usize, name: usize) -> Result<TypeName> {
        Ok(TypeName {
            assembly,
            namespace: self.metadata.name(namespace)?.into(),
            name: self.metadata.name(name)?.into(),
        })
    }

    fn nested(&self, outer: TypeName, name: usize) -> Result<TypeName> {
        Ok(TypeName { name: format!("{}/{}", outer.name, self.metadata.name(name)?), ..outer })
    }

    fn deeper(&self, depth: usize) -> Result<usize> {
        if depth < MAX_NESTING { Ok(depth + 1) } else { Err(self.metadata.tables.damaged()) }
    }

    fn signature(&self, blob: &mut Cursor, depth: usize) -> Result<Type> {
        const VALUE_TYPE: u8 = 0x11;
        const CLASS: u8 = 0x12;

        let depth = self.deeper(depth)?;
        Ok(match blob.u8()? {
            code @ 0x02..=0x0E => Type::Primitive(Primitive::ALL[usize::from(code) - 2].0),
            0x1C => Type::Primitive(Primitive::Object),
            code @ (VALUE_TYPE | CLASS) => Type::Named {
                name: self.name(blob.compressed()?)?,
                is_value: code == VALUE_TYPE,
                arguments: Vec::new(),
            },
            0x13 => Type::Parameter(blob.compressed()?),
            0x15 => {
                let (is_value, name) = (blob.u8()? == VALUE_TYPE, self.name(blob.compressed()?)?);
                let arguments = (0..blob.compressed()?).map(|_| self.signature(blob, depth)).collect::<Result<_>>()?;
                Type::Named { name, is_value, arguments }
            }
            0x1D => Type::Array(Box::new(self.signature(blob, depth)?)),
            // A modifier such as `volatile`.
            0x1F | 0x20 => blob.compressed().and_then(|_| self.signature(blob, depth))?,
            // A pointer or a reference.
            0x0F | 0x10 => self.signature(blob, depth).map(|_| Type::Other)?,
            // An array with a rank, then its sizes, then its lower bounds.
            0x14 => {
                self.signature(blob, depth)?;
                blob.compressed()?;
                for _ in 0..2 {
                    (0..blob.compressed()?).try_for_each(|_| blob.compressed().map(drop))?;
                }
                Type::Other
            }
            // A function pointer is longer than its code, but cannot be a generic argument, so nothing follows it.
            _ => Type::Other,
        })
    }
}

pub(crate) fn enclosing(tables: &[Table]) -> Result<HashMap<usize, usize>> {
    let nested = &tables[NESTED_CLASS];
    (1..=nested.rows).map(|row| nested.row(row).map(|[inner, outer]| (inner, outer))).collect()
}
