//! The header and the tables that follow it. They are kept as bytes and patched in place on writing.

use super::Object;
use crate::source::Source;
use crate::{Cursor, Damage, Error, Feature, Result, Version, class};

/// The format that widened sizes and offsets to 64 bits.
const WIDE: u32 = 22;
/// Far above any real table: a million objects take 24 MB.
const MAX_METADATA: u64 = 256 << 20;

pub(super) struct Metadata {
    /// The header and the tables.
    pub bytes: Vec<u8>,
    pub format: u32,
    pub version: Version,
    /// As the header declares it. Bytes past it are passed through.
    pub file_size: u64,
    pub data_offset: u64,
    pub objects: Vec<Object>,
    pub externals: Vec<String>,
}

impl Metadata {
    pub fn read(source: &dyn Source) -> Result<Self> {
        let (mut metadata, header_size) = Self::read_header(source)?;
        let bytes = std::mem::take(&mut metadata.bytes);
        let mut cursor = Cursor::at(&bytes, header_size);
        metadata.version = Version::parse(&String::from_utf8_lossy(cursor.c_string()?));
        cursor.take(4)?; // target platform
        let classes = metadata.read_types(&mut cursor)?;
        metadata.objects = metadata.read_objects(&mut cursor, &classes)?;

        for _ in 0..cursor.count(12)? {
            cursor.take(4)?; // a script's file index and path id
            cursor.align(4)?;
            cursor.take(8)?;
        }
        for _ in 0..cursor.count(22)? {
            cursor.c_string()?;
            cursor.take(20)?; // GUID and kind
            metadata.externals.push(String::from_utf8_lossy(cursor.c_string()?).into_owned());
        }
        Ok(Self { bytes, ..metadata })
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
            (15..=WIDE, 0) => {}
            (15..=WIDE, 1) => return Err(Error::Unsupported(Feature::BigEndian)),
            (9..=40, 0 | 1) => return Err(Error::Unsupported(Feature::AssetFormat { format })),
            _ => return Err(Error::Foreign),
        }
        if format == WIDE {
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
        let (version, objects, externals) = Default::default();
        Ok((Self { bytes, format, version, file_size, data_offset, objects, externals }, cursor.position()))
    }

    /// The class id of each type. Type trees are skipped.
    fn read_types(&self, cursor: &mut Cursor) -> Result<Vec<i32>> {
        let has_trees = cursor.u8()? != 0;
        (0..cursor.count(20)?)
            .map(|_| {
                let class_id = cursor.i32()?;
                let (flags, is_script) = match self.format {
                    15 => (0, class_id < 0),
                    16 => (1, class_id == class::MONO_BEHAVIOUR),
                    _ => (3, class_id == class::MONO_BEHAVIOUR),
                };
                cursor.take(flags + if is_script { 32 } else { 16 })?;
                if has_trees {
                    let node_size = if self.format >= 19 { 32 } else { 24 };
                    let (nodes, strings) = (cursor.count(node_size)?, cursor.count(1)?);
                    cursor.take(nodes * node_size + strings)?;
                    if self.format >= 21 {
                        let dependencies = cursor.count(4)?;
                        cursor.take(dependencies * 4)?;
                    }
                }
                Ok(class_id)
            })
            .collect()
    }

    fn read_objects(&self, cursor: &mut Cursor, classes: &[i32]) -> Result<Vec<Object>> {
        let count = cursor.count(20)?;
        let mut objects = Vec::with_capacity(count);
        for _ in 0..count {
            cursor.align(4)?;
            let path_id = cursor.i64()?;
            let field = cursor.position();
            let start = if self.format == WIDE { cursor.u64()? } else { cursor.u32()?.into() };
            let (size, type_index) = (cursor.u32()?, cursor.u32()?);
            let class_id = match self.format {
                15 => Some(cursor.u16()?.into()),
                _ => classes.get(type_index as usize).copied(),
            };
            if self.format <= 16 {
                cursor.take(3)?; // script index and stripped flag
            }
            let class_id = class_id.ok_or_else(|| Error::Damaged(Damage::ObjectType { id: path_id.to_string() }))?;
            let offset = self.data_offset.saturating_add(start);
            if offset.saturating_add(size.into()) > self.file_size {
                return Err(Error::Damaged(Damage::ObjectPastEnd { id: path_id.to_string() }));
            }
            objects.push(Object { path_id, class_id, size, offset, field });
        }
        Ok(objects)
    }

    /// Records in `bytes`, a copy of the tables, where an object now lies.
    pub fn patch_object(&self, bytes: &mut [u8], object: &Object, offset: u64, size: u32) {
        let width = if self.format == WIDE { 8 } else { 4 };
        let (start_field, size_field) = bytes[object.field..][..width + 4].split_at_mut(width);
        start_field.copy_from_slice(&(offset - self.data_offset).to_le_bytes()[..width]);
        size_field.copy_from_slice(&size.to_le_bytes());
    }

    pub fn patch_file_size(&self, bytes: &mut [u8], size: u64) {
        match self.format {
            WIDE => bytes[24..32].copy_from_slice(&size.to_be_bytes()),
            _ => bytes[4..8].copy_from_slice(&(size as u32).to_be_bytes()),
        }
    }
}
