//! An assembly's methods and the string literals that they load.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;

use crate::body::Body;
use crate::definitions::enclosing;
use crate::image::Image;
use crate::metadata::Metadata;
use crate::tables::{self, FIELD, MEMBER_REF, METHOD_DEF, METHOD_PTR, TYPE_DEF, Table};
use crate::{Error, Region, Result};

/// The bits of a method's implementation flags that are zero for IL, as opposed to native or runtime code.
const CODE_TYPE: usize = 0b11;
/// Deeper nesting than this is a cycle.
pub(crate) const MAX_NESTING: usize = 64;

pub struct Assembly<'a> {
    pub(crate) image: Image<'a>,
    pub(crate) metadata: Metadata<'a>,
    pub(crate) tables: Vec<Table<'a>>,
    /// Each type's full name and its methods' rows.
    types: Vec<(String, Vec<usize>)>,
}

/// A method that has IL. It displays as `Namespace.Type::Name`, with `#2` and so on for overloads after the first.
pub struct Method<'a> {
    /// The full name of the declaring type, with `/` before a nested one.
    pub type_name: &'a str,
    pub name: Cow<'a, str>,
    /// Its place, from 1, among the type's methods of this name.
    pub overload: usize,
    pub(crate) row: usize,
    pub(crate) body: Body<'a>,
}

/// One `ldstr` instruction.
#[derive(Clone, Copy)]
pub struct Literal<'a> {
    /// The IL offset within its method.
    pub offset: usize,
    utf16: &'a [u8],
}

impl<'a> Assembly<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        let image = Image::parse(file)?;
        let metadata = Metadata::parse(image.metadata()?)?;
        let tables = tables::parse(metadata.tables)?;
        let types = types(&metadata, &tables)?;
        Ok(Self { image, metadata, tables, types })
    }

    /// Every method that has IL, in metadata order.
    pub fn methods(&self) -> Result<Vec<Method<'_>>> {
        self.methods_of(|_| true)
    }

    /// The methods of the types whose full name passes the test.
    pub fn methods_of(&self, wanted: impl Fn(&str) -> bool) -> Result<Vec<Method<'_>>> {
        let mut methods = Vec::new();
        for (type_name, rows) in self.types.iter().filter(|(name, _)| wanted(name)) {
            let mut overloads: HashMap<Cow<str>, usize> = HashMap::with_capacity(rows.len());
            for &row in rows {
                let [address, implementation, _, name] = self.tables[METHOD_DEF].row(row)?;
                let name = self.metadata.name(name)?;
                let overload = *overloads.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
                if address != 0 && implementation & CODE_TYPE == 0 {
                    let body = self.image.at(address as u32, Region::Code).and_then(Body::parse);
                    let body = body.map_err(|cause| in_method(format!("{type_name}::{name}"), cause))?;
                    methods.push(Method { type_name, name, overload, row, body });
                }
            }
        }
        Ok(methods)
    }

    /// The method's `ldstr` instructions, in order.
    pub fn literals(&self, method: &Method) -> Result<Vec<Literal<'a>>> {
        let mut literals = Vec::new();
        let walked = method.body.each_ldstr(|offset, token| {
            literals.push(Literal { offset, utf16: self.metadata.user_string(token)? });
            Ok(())
        });
        walked.map_err(|cause| in_method(method.to_string(), cause))?;
        Ok(literals)
    }

    /// The name of the field that an instruction's token refers to, if it refers to one.
    pub fn field_name(&self, token: u32) -> Option<Cow<'a, str>> {
        let table = Some(token as usize >> 24).filter(|table| [FIELD, MEMBER_REF].contains(table))?;
        let [_, name] = self.tables[table].row(token as usize & 0xFF_FFFF).ok()?;
        self.metadata.name(name).ok()
    }
}

fn in_method(method: String, cause: Error) -> Error {
    Error::InMethod { method, cause: Box::new(cause) }
}

fn types(metadata: &Metadata, tables: &[Table]) -> Result<Vec<(String, Vec<usize>)>> {
    let (definitions, pointers) = (&tables[TYPE_DEF], &tables[METHOD_PTR]);
    let enclosing = enclosing(tables)?;
    let own_name = |row| -> Result<String> {
        let [_, name, namespace] = definitions.row(row)?;
        let (name, namespace) = (metadata.name(name)?, metadata.name(namespace)?);
        Ok(if namespace.is_empty() { name.into_owned() } else { [namespace, name].join(".") })
    };
    let full_name = |mut row| {
        let mut name = own_name(row)?;
        for _ in 0..MAX_NESTING {
            let Some(&outer) = enclosing.get(&row) else { return Ok(name) };
            (name, row) = (format!("{}/{name}", own_name(outer)?), outer);
        }
        Err(metadata.tables.damaged())
    };

    // A type owns the methods from its own first one to the next type's. Unoptimised metadata adds an indirection.
    let end = 1 + if pointers.rows > 0 { pointers.rows } else { tables[METHOD_DEF].rows };
    let first_method = |row| if row > definitions.rows { Ok(end) } else { definitions.row::<6>(row).map(|r| r[5]) };
    let method_row = |index| if pointers.rows > 0 { pointers.row(index).map(|[row]| row) } else { Ok(index) };
    (1..=definitions.rows)
        .map(|row| {
            let (first, next) = (first_method(row)?, first_method(row + 1)?);
            if first > next || next > end {
                return Err(metadata.tables.damaged());
            }
            Ok((full_name(row)?, (first..next).map(method_row).collect::<Result<_>>()?))
        })
        .collect()
}

impl<'a> Method<'a> {
    pub fn code(&self) -> &'a [u8] {
        self.body.code.rest()
    }
}

impl fmt::Display for Method<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}::{}", self.type_name, self.name)?;
        if self.overload > 1 { write!(f, "#{}", self.overload) } else { Ok(()) }
    }
}

impl Literal<'_> {
    /// The text, with U+FFFD for half a surrogate pair, which .NET strings may hold.
    pub fn text(&self) -> String {
        let units = self.utf16.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit));
        let mut text = String::with_capacity(units.len());
        text.extend(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)));
        text
    }
}
