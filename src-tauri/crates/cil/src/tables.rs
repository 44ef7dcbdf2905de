//! The metadata tables (ECMA-335 II.22 and II.24.2.6).
//!
//! Tables follow each other with no directory, and the width of a column depends on the size of what it refers to.
//! Finding `NestedClass`, the last one we read, therefore takes the layout of every table before it.

use Column::{Blob, Coded, Guid, Name, Row, U16, U32};

use crate::cursor::Cursor;
use crate::{Region, Result};

pub(crate) const MODULE: usize = 0x00;
pub(crate) const TYPE_REF: usize = 0x01;
pub(crate) const TYPE_DEF: usize = 0x02;
pub(crate) const FIELD_PTR: usize = 0x03;
pub(crate) const FIELD: usize = 0x04;
pub(crate) const METHOD_PTR: usize = 0x05;
pub(crate) const METHOD_DEF: usize = 0x06;
const PARAM: usize = 0x08;
const INTERFACE_IMPL: usize = 0x09;
pub(crate) const MEMBER_REF: usize = 0x0A;
pub(crate) const CUSTOM_ATTRIBUTE: usize = 0x0C;
const DECL_SECURITY: usize = 0x0E;
const STAND_ALONE_SIG: usize = 0x11;
const EVENT: usize = 0x14;
const PROPERTY: usize = 0x17;
const MODULE_REF: usize = 0x1A;
pub(crate) const TYPE_SPEC: usize = 0x1B;
const ASSEMBLY: usize = 0x20;
pub(crate) const ASSEMBLY_REF: usize = 0x23;
const FILE: usize = 0x26;
pub(crate) const EXPORTED_TYPE: usize = 0x27;
const MANIFEST_RESOURCE: usize = 0x28;
pub(crate) const NESTED_CLASS: usize = 0x29;
const GENERIC_PARAM: usize = 0x2A;
const METHOD_SPEC: usize = 0x2B;
const GENERIC_PARAM_CONSTRAINT: usize = 0x2C;

#[derive(Clone, Copy)]
enum Column {
    U16,
    U32,
    Name,
    Guid,
    Blob,
    /// A row of one table.
    Row(usize),
    /// A row of one of several tables, told apart by this many low bits.
    Coded(u32, &'static [usize]),
}

const TYPE_DEF_OR_REF: Column = Coded(2, &[TYPE_DEF, TYPE_REF, TYPE_SPEC]);
const METHOD_DEF_OR_REF: Column = Coded(1, &[METHOD_DEF, MEMBER_REF]);
const IMPLEMENTATION: Column = Coded(2, &[FILE, ASSEMBLY_REF, EXPORTED_TYPE]);
#[rustfmt::skip]
const HAS_CUSTOM_ATTRIBUTE: Column = Coded(5, &[
    METHOD_DEF, FIELD, TYPE_REF, TYPE_DEF, PARAM, INTERFACE_IMPL, MEMBER_REF, MODULE, DECL_SECURITY, PROPERTY, EVENT,
    STAND_ALONE_SIG, MODULE_REF, TYPE_SPEC, ASSEMBLY, ASSEMBLY_REF, FILE, EXPORTED_TYPE, MANIFEST_RESOURCE,
    GENERIC_PARAM, GENERIC_PARAM_CONSTRAINT, METHOD_SPEC,
]);

#[rustfmt::skip]
const SCHEMA: [&[Column]; NESTED_CLASS + 1] = [
    /* Module */ &[U16, Name, Guid, Guid, Guid],
    /* TypeRef */ &[Coded(2, &[MODULE, MODULE_REF, ASSEMBLY_REF, TYPE_REF]), Name, Name],
    /* TypeDef */ &[U32, Name, Name, TYPE_DEF_OR_REF, Row(FIELD), Row(METHOD_DEF)],
    /* FieldPtr */ &[Row(FIELD)],
    /* Field */ &[U16, Name, Blob],
    /* MethodPtr */ &[Row(METHOD_DEF)],
    /* MethodDef */ &[U32, U16, U16, Name, Blob, Row(PARAM)],
    /* ParamPtr */ &[Row(PARAM)],
    /* Param */ &[U16, U16, Name],
    /* InterfaceImpl */ &[Row(TYPE_DEF), TYPE_DEF_OR_REF],
    /* MemberRef */ &[Coded(3, &[TYPE_DEF, TYPE_REF, MODULE_REF, METHOD_DEF, TYPE_SPEC]), Name, Blob],
    /* Constant */ &[U16, Coded(2, &[FIELD, PARAM, PROPERTY]), Blob],
    /* CustomAttribute */ &[HAS_CUSTOM_ATTRIBUTE, Coded(3, &[METHOD_DEF, MEMBER_REF]), Blob],
    /* FieldMarshal */ &[Coded(1, &[FIELD, PARAM]), Blob],
    /* DeclSecurity */ &[U16, Coded(2, &[TYPE_DEF, METHOD_DEF, ASSEMBLY]), Blob],
    /* ClassLayout */ &[U16, U32, Row(TYPE_DEF)],
    /* FieldLayout */ &[U32, Row(FIELD)],
    /* StandAloneSig */ &[Blob],
    /* EventMap */ &[Row(TYPE_DEF), Row(EVENT)],
    /* EventPtr */ &[Row(EVENT)],
    /* Event */ &[U16, Name, TYPE_DEF_OR_REF],
    /* PropertyMap */ &[Row(TYPE_DEF), Row(PROPERTY)],
    /* PropertyPtr */ &[Row(PROPERTY)],
    /* Property */ &[U16, Name, Blob],
    /* MethodSemantics */ &[U16, Row(METHOD_DEF), Coded(1, &[EVENT, PROPERTY])],
    /* MethodImpl */ &[Row(TYPE_DEF), METHOD_DEF_OR_REF, METHOD_DEF_OR_REF],
    /* ModuleRef */ &[Name],
    /* TypeSpec */ &[Blob],
    /* ImplMap */ &[U16, Coded(1, &[FIELD, METHOD_DEF]), Name, Row(MODULE_REF)],
    /* FieldRVA */ &[U32, Row(FIELD)],
    /* EncLog */ &[U32, U32],
    /* EncMap */ &[U32],
    /* Assembly */ &[U32, U16, U16, U16, U16, U32, Blob, Name, Name],
    /* AssemblyProcessor */ &[U32],
    /* AssemblyOS */ &[U32, U32, U32],
    /* AssemblyRef */ &[U16, U16, U16, U16, U32, Blob, Name, Name, Blob],
    /* AssemblyRefProcessor */ &[U32, Row(ASSEMBLY_REF)],
    /* AssemblyRefOS */ &[U32, U32, U32, Row(ASSEMBLY_REF)],
    /* File */ &[U32, Name, Blob],
    /* ExportedType */ &[U32, U32, Name, Name, IMPLEMENTATION],
    /* ManifestResource */ &[U32, U32, Name, IMPLEMENTATION],
    /* NestedClass */ &[Row(TYPE_DEF), Row(TYPE_DEF)],
];

const WIDE_NAMES: u8 = 0x01;
const WIDE_GUIDS: u8 = 0x02;
const WIDE_BLOBS: u8 = 0x04;
const EXTRA_FIELD: u8 = 0x40;

pub(crate) struct Table<'a> {
    data: Cursor<'a>,
    pub rows: usize,
    row_len: usize,
    /// Zero past the last column.
    widths: [u8; 9],
}

impl Table<'_> {
    /// Where a row starts in the file. Rows count from 1, as tokens do.
    pub fn position(&self, row: usize) -> usize {
        self.data.position() + (row - 1) * self.row_len
    }

    /// The first `N` columns of a row.
    pub fn row<const N: usize>(&self, row: usize) -> Result<[usize; N]> {
        if !(1..=self.rows).contains(&row) {
            return Err(self.data.damaged());
        }
        let mut cursor = self.data.at((row - 1) * self.row_len)?;
        let mut values = [0; N];
        for (value, &width) in values.iter_mut().zip(&self.widths) {
            *value = if width == 2 { cursor.u16()? as usize } else { cursor.size()? };
        }
        Ok(values)
    }
}

/// The tables up to `NestedClass`, by number.
pub(crate) fn parse(mut stream: Cursor<'_>) -> Result<Vec<Table<'_>>> {
    stream.bytes(6)?; // a reserved field and the version
    let flags = stream.u8()?;
    stream.u8()?; // reserved
    let present = stream.u64()?;
    stream.u64()?; // which tables are sorted
    let mut counts = [0; 64];
    for (_, count) in counts.iter_mut().enumerate().filter(|(table, _)| present >> table & 1 == 1) {
        *count = stream.size()?;
    }
    if flags & EXTRA_FIELD != 0 {
        stream.u32()?;
    }

    let is_wide = |column: Column| match column {
        U16 => false,
        U32 => true,
        Name => flags & WIDE_NAMES != 0,
        Guid => flags & WIDE_GUIDS != 0,
        Blob => flags & WIDE_BLOBS != 0,
        Row(table) => counts[table] >= 1 << 16,
        Coded(bits, tables) => tables.iter().any(|&table| counts[table] >= 1 << (16 - bits)),
    };
    let table = |(columns, rows): (&&[Column], usize)| {
        let widths = std::array::from_fn(|at| columns.get(at).map_or(0, |&column| if is_wide(column) { 4 } else { 2 }));
        let row_len = widths.iter().map(|&width: &u8| usize::from(width)).sum();
        let data = stream.window(0, rows.saturating_mul(row_len), Region::Table)?;
        stream = stream.at(data.rest().len())?;
        Ok(Table { data, rows, row_len, widths })
    };
    SCHEMA.iter().zip(counts).map(table).collect()
}
