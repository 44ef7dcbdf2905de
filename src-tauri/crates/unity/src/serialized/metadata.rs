//! The header and the tables that follow it. They are kept as bytes and patched in place on writing.

use std::collections::HashMap;

use super::Object;
use super::types::{SIZED_TREES, Type};
use crate::source::Source;
use crate::{Cursor, Damage, Error, Feature, PPtr, Result, Version};

/// The format that widened sizes and offsets to 64 bits.
const WIDE: u32 = 22;
/// Far above any real table: a million objects take 24 MB.
const MAX_METADATA: u64 = 256 << 20;

#[derive(Default)]
pub(super) struct Metadata {
    /// The header and the tables.
    pub bytes: Vec<u8>,
    pub format: u32,
    pub version: Version,
    /// As the header declares it. Bytes past it are passed through.
    pub file_size: u64,
    pub data_offset: u64,
    pub objects: Vec<Object>,
    pub types: Vec<Type>,
    pub scripts: Vec<PPtr>,
    pub externals: Vec<String>,
    /// Where the table of the classes that registries hold starts.
    pub referenced_at: usize,
}

impl Metadata {
    pub fn read(source: &dyn Source) -> Result<Self> {
        let (mut metadata, header_size) = Self::read_header(source)?;
        let bytes = std::mem::take(&mut metadata.bytes);
        let mut cursor = Cursor::at(&bytes, header_size);
        metadata.version = Version::parse(&String::from_utf8_lossy(cursor.c_string()?));
        cursor.take(4)?; // target platform
        metadata.types = metadata.read_types(&mut cursor)?;
        metadata.objects = metadata.read_objects(&mut cursor)?;

        for _ in 0..cursor.count(12)? {
            let file = cursor.i32()?;
            cursor.align(4)?;
            metadata.scripts.push(PPtr { file, path_id: cursor.i64()? });
        }
        for _ in 0..cursor.count(22)? {
            cursor.c_string()?;
            cursor.take(20)?; // GUID and kind
            metadata.externals.push(String::from_utf8_lossy(cursor.c_string()?).into_owned());
        }
        Ok(Self { referenced_at: cursor.position(), bytes, ..metadata })
    }

    fn read_header(source: &dyn Source) -> Result<(Self, usize)> {
        let head = source.read(0, source.size().min(48))?;
        if head.len() < 20 {
            return Err(Error::Foreign);
        }
        let mut cursor = Cursor::new(&head);
        let (mut tables_size, mut file_size) = (cursor.u32_be()?, u64::from(cursor.u32_be()?));
        let (format, mut data_offset) = (cursor.u32_be()?, u64::from(cursor.u32_be()?));
        let byte_order = cursor.u32()?;
        match (format, byte_order) {
            (15..=SIZED_TREES, 0) => {}
            (15..=SIZED_TREES, 1) => return Err(Error::Unsupported(Feature::BigEndian)),
            (9..=40, 0 | 1) => return Err(Error::Unsupported(Feature::AssetFormat { format })),
            _ => return Err(Error::Foreign),
        }
        if format >= WIDE {
            (tables_size, file_size, data_offset) = (cursor.u32_be()?, cursor.u64_be()?, cursor.u64_be()?);
            cursor.take(8)?;
        }
        if file_size > source.size() {
            return Err(Error::Truncated { expected: file_size, actual: source.size() });
        }
        let tables_end = cursor.position() as u64 + u64::from(tables_size);
        if tables_end > data_offset.min(file_size).min(MAX_METADATA) {
            return Err(Error::Damaged(Damage::TablesSize { size: tables_size }));
        }
        let bytes = source.read(0, tables_end)?;
        Ok((Self { bytes, format, file_size, data_offset, ..Self::default() }, cursor.position()))
    }

    fn read_types(&self, cursor: &mut Cursor) -> Result<Vec<Type>> {
        let has_trees = cursor.u8()? != 0;
        (0..cursor.count(20)?)
            .map(|_| {
                let kind = Type::read(cursor, self.format, has_trees, false)?;
                if has_trees && self.format >= 21 {
                    let dependencies = cursor.count(4)?;
                    cursor.take(dependencies * 4)?;
                }
                Ok(kind)
            })
            .collect()
    }

    fn read_objects(&self, cursor: &mut Cursor) -> Result<Vec<Object>> {
        let count = cursor.count(20)?;
        let mut objects = Vec::with_capacity(count);
        // Format 15 names a type by its class id, which is negative for a script.
        let places: HashMap<i32, u32> =
            self.types.iter().filter(|_| self.format == 15).map(|kind| kind.class_id).zip(0..).collect();
        for _ in 0..count {
            cursor.align(4)?;
            let path_id = cursor.i64()?;
            let field = cursor.position();
            let start = if self.format >= WIDE { cursor.u64()? } else { cursor.u32()?.into() };
            let (size, type_index) = (cursor.u32()?, cursor.u32()?);
            let (class_id, type_index) = match self.format {
                15 => (Some(cursor.u16()?.into()), places.get(&type_index.cast_signed()).copied().unwrap_or(u32::MAX)),
                _ => (self.types.get(type_index as usize).map(|kind| kind.class_id), type_index),
            };
            if self.format <= 16 {
                cursor.take(3)?; // script index and stripped flag
            }
            let class_id = class_id.ok_or_else(|| Error::Damaged(Damage::ObjectType { id: path_id.to_string() }))?;
            let offset = self.data_offset.saturating_add(start);
            if offset.saturating_add(size.into()) > self.file_size {
                return Err(Error::Damaged(Damage::ObjectPastEnd { id: path_id.to_string() }));
            }
            objects.push(Object { path_id, class_id, size, offset, field, type_index });
        }
        Ok(objects)
    }

    /// Records in `bytes`, a copy of the tables, where an object now lies.
    pub fn patch_object(&self, bytes: &mut [u8], object: &Object, offset: u64, size: u32) {
        let width = if self.format >= WIDE { 8 } else { 4 };
        let (start_field, size_field) = bytes[object.field..][..width + 4].split_at_mut(width);
        start_field.copy_from_slice(&(offset - self.data_offset).to_le_bytes()[..width]);
        size_field.copy_from_slice(&size.to_le_bytes());
    }

    pub fn patch_file_size(&self, bytes: &mut [u8], size: u64) {
        match self.format {
            WIDE.. => bytes[24..32].copy_from_slice(&size.to_be_bytes()),
            _ => bytes[4..8].copy_from_slice(&(size as u32).to_be_bytes()),
        }
    }
}
