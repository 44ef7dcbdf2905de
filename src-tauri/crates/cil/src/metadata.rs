//! The metadata root and its heaps (ECMA-335 II.24.2.1 to II.24.2.4).

use std::borrow::Cow;

use crate::cursor::{Cursor, put_u32};
use crate::image::narrow;
use crate::{Error, Region, Result};

/// The top byte of a token that points into `#US`; the other three are the offset.
const USER_STRING_TOKEN: u32 = 0x7000_0000;
const TOKEN_INDEX: u32 = 0x00FF_FFFF;

struct Stream<'a> {
    name: &'a [u8],
    /// Where the stream's offset and size are stored, from the start of the root.
    header_at: usize,
    offset: usize,
    len: usize,
}

pub(crate) struct Metadata<'a> {
    pub root: Cursor<'a>,
    pub tables: Cursor<'a>,
    streams: Vec<Stream<'a>>,
    names: Cursor<'a>,
    user_strings: Cursor<'a>,
    guids: Cursor<'a>,
    blobs: Cursor<'a>,
}

impl<'a> Metadata<'a> {
    pub fn parse(root: Cursor<'a>) -> Result<Self> {
        let mut cursor = root;
        if cursor.bytes(4)? != b"BSJB" {
            return Err(root.damaged());
        }
        cursor.bytes(8)?; // version and a reserved field
        let version_len = cursor.size()?;
        cursor.bytes(version_len)?;
        cursor.u16()?; // flags
        let mut streams = Vec::new();
        for _ in 0..cursor.u16()? {
            let header_at = cursor.position() - root.position();
            let (offset, len, name) = (cursor.size()?, cursor.size()?, cursor.terminated()?);
            cursor.bytes(3 - name.len() % 4)?;
            root.window(offset, len, Region::Metadata)?;
            streams.push(Stream { name, header_at, offset, len });
        }
        // Where a stream shares bytes with the headers or with another stream, an edit to one would change the other.
        let mut regions: Vec<_> = streams.iter().filter(|it| it.len > 0).map(|it| (it.offset, it.len)).collect();
        regions.push((0, cursor.position() - root.position()));
        regions.sort_unstable();
        if regions.windows(2).any(|pair| pair[0].0 + pair[0].1 > pair[1].0) {
            return Err(cursor.damaged());
        }
        // An absent heap reads as an empty one: compilers leave out `#US` when there are no literals.
        let heap = |names: &[&[u8]], what| {
            let stream = streams.iter().find(|stream| names.contains(&stream.name));
            let (offset, len) = stream.map_or((0, 0), |stream| (stream.offset, stream.len));
            root.window(offset, len, what)
        };
        Ok(Self {
            root,
            tables: heap(&[b"#~", b"#-"], Region::Table)?,
            names: heap(&[b"#Strings"], Region::Names)?,
            user_strings: heap(&[b"#US"], Region::Literals)?,
            guids: heap(&[b"#GUID"], Region::Guids)?,
            blobs: heap(&[b"#Blob"], Region::Table)?,
            streams,
        })
    }

    pub fn name(&self, index: usize) -> Result<Cow<'a, str>> {
        Ok(String::from_utf8_lossy(self.names.at(index)?.terminated()?))
    }

    pub fn blob(&self, index: usize) -> Result<Cursor<'a>> {
        let mut entry = self.blobs.at(index)?;
        let len = entry.compressed()?;
        entry.window(0, len, Region::Table)
    }

    /// Where a GUID lies, from the start of the root. They count from 1.
    pub fn guid_at(&self, index: usize) -> Result<usize> {
        let offset = index.checked_sub(1).ok_or_else(|| self.guids.damaged())?.saturating_mul(16);
        Ok(self.guids.window(offset, 16, Region::Guids)?.position() - self.root.position())
    }

    /// The UTF-16LE bytes of the literal that an `ldstr` token names.
    pub fn user_string(&self, token: u32) -> Result<&'a [u8]> {
        if token & !TOKEN_INDEX != USER_STRING_TOKEN {
            return Err(self.user_strings.damaged());
        }
        let mut entry = self.user_strings.at((token & TOKEN_INDEX) as usize)?;
        let len = entry.compressed()?;
        entry.bytes(len & !1)
    }

    /// Encodes `text` at the end of `added`, the entries that will follow the heap, and returns its token.
    pub fn add_user_string(&self, added: &mut Vec<u8>, text: &str) -> Result<u32> {
        let offset = self.user_strings.rest().len() + added.len();
        let len = 2 * text.encode_utf16().count() + 1;
        if offset > TOKEN_INDEX as usize {
            return Err(Error::HeapFull);
        }
        match len {
            ..0x80 => added.push(len as u8),
            0x80..0x4000 => added.extend((0x8000 | len as u16).to_be_bytes()),
            0x4000..0x2000_0000 => added.extend((0xC000_0000 | len as u32).to_be_bytes()),
            _ => return Err(Error::HeapFull),
        }
        added.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        // The last byte tells the runtime whether comparing the string takes more than comparing bytes.
        added.push(text.chars().any(|c| matches!(c as u32, 0x01..=0x08 | 0x0E..=0x1F | 0x27 | 0x2D | 0x7F..)).into());
        Ok(USER_STRING_TOKEN | offset as u32)
    }

    /// Where, from the start of the root, new `#US` entries go.
    pub fn user_strings_end(&self) -> usize {
        self.user_strings.position() + self.user_strings.rest().len() - self.root.position()
    }

    /// Corrects the stream headers of `root`, a copy in which `#US` has grown by `growth` bytes.
    pub fn account_for_growth(&self, root: &mut [u8], growth: usize) -> Result<()> {
        for stream in &self.streams {
            if stream.name == b"#US" {
                put_u32(root, stream.header_at + 4, narrow(stream.len + growth)?);
            } else if stream.offset >= self.user_strings_end() {
                put_u32(root, stream.header_at, narrow(stream.offset + growth)?);
            }
        }
        Ok(())
    }
}
