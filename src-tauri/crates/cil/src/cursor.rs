//! The one checked way to read bytes.

use crate::{Error, Region, Result};

/// A window on the file. Positions count from the start of the file, so that errors and edits can use them as they are.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    rest: &'a [u8],
    position: usize,
    what: Region,
}

impl<'a> Cursor<'a> {
    pub fn new(file: &'a [u8], what: Region) -> Self {
        Self { rest: file, position: 0, what }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn damaged(&self) -> Error {
        Error::Damaged { region: self.what, offset: self.position }
    }

    /// A cursor that starts `offset` bytes further on.
    pub fn at(mut self, offset: usize) -> Result<Self> {
        self.bytes(offset)?;
        Ok(self)
    }

    /// A cursor over `len` bytes that start `offset` bytes further on.
    pub fn window(self, offset: usize, len: usize, what: Region) -> Result<Self> {
        let mut start = Self { what, ..self }.at(offset)?;
        let position = start.position;
        Ok(Self { rest: start.bytes(len)?, position, what })
    }

    pub fn bytes(&mut self, len: usize) -> Result<&'a [u8]> {
        let Some((taken, rest)) = self.rest.split_at_checked(len) else { return Err(self.damaged()) };
        self.rest = rest;
        self.position += len;
        Ok(taken)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let Some((taken, rest)) = self.rest.split_first_chunk() else { return Err(self.damaged()) };
        self.rest = rest;
        self.position += N;
        Ok(*taken)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_le_bytes)
    }

    /// A 32-bit size or offset.
    pub fn size(&mut self) -> Result<usize> {
        Ok(self.u32()? as usize)
    }

    /// A number in one, two or four bytes, as blobs and their lengths have them.
    pub fn compressed(&mut self) -> Result<usize> {
        let first = self.u8()? as usize;
        let (high, more) = match first {
            ..0x80 => (first, 0),
            0x80..0xC0 => (first & 0x3F, 1),
            _ => (first & 0x1F, 3),
        };
        Ok(self.bytes(more)?.iter().fold(high, |value, &byte| value << 8 | byte as usize))
    }

    /// The bytes up to the next NUL, which is consumed too.
    pub fn terminated(&mut self) -> Result<&'a [u8]> {
        let len = self.rest.iter().position(|&byte| byte == 0).ok_or_else(|| self.damaged())?;
        Ok(&self.bytes(len + 1)?[..len])
    }
}

pub(crate) fn put_u32(bytes: &mut [u8], at: usize, value: u32) {
    bytes[at..at + 4].copy_from_slice(&value.to_le_bytes());
}
