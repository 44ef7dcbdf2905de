use crate::{Error, Result};

/// The one checked way to read bytes. Numbers are little-endian unless the method says otherwise.
#[derive(Clone, Debug)]
pub struct Cursor<'a> {
    bytes: &'a [u8],
    position: usize,
}

macro_rules! numbers {
    ($($method:ident: $number:ty = $from:ident),* $(,)?) => {$(
        #[inline]
        pub fn $method(&mut self) -> Result<$number> {
            self.array().map(<$number>::$from)
        }
    )*};
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::at(bytes, 0)
    }

    /// A position past the end is not an error until something is read there.
    pub fn at(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, position }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub(crate) fn whole(&self) -> &'a [u8] {
        self.bytes
    }

    pub fn remaining(&self) -> usize {
        self.bytes.len().saturating_sub(self.position)
    }

    #[inline]
    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let Some(taken) = self.bytes.get(self.position..).and_then(|rest| rest.get(..length)) else {
            return Err(Error::Overrun { offset: self.position, needed: length, remaining: self.remaining() });
        };
        self.position += length;
        Ok(taken)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N)?);
        Ok(array)
    }

    /// Skips padding up to a multiple of `to`. The padding must be there.
    pub fn align(&mut self, to: usize) -> Result<()> {
        self.take((to - self.position % to) % to).map(drop)
    }

    numbers! {
        u8: u8 = from_le_bytes,
        u16: u16 = from_le_bytes,
        u32: u32 = from_le_bytes,
        i32: i32 = from_le_bytes,
        u64: u64 = from_le_bytes,
        i64: i64 = from_le_bytes,
        f32: f32 = from_le_bytes,
        u16_be: u16 = from_be_bytes,
        u32_be: u32 = from_be_bytes,
        u64_be: u64 = from_be_bytes,
    }

    /// An i32 count of items, refused if the remaining bytes cannot hold that many.
    pub fn count(&mut self, min_item_size: usize) -> Result<usize> {
        let count = self.i32()?;
        self.check_count(count.into(), min_item_size)
    }

    pub fn count_be(&mut self, min_item_size: usize) -> Result<usize> {
        let count = self.u32_be()?;
        self.check_count(count.into(), min_item_size)
    }

    fn check_count(&self, count: i64, min_item_size: usize) -> Result<usize> {
        let remaining = self.remaining();
        match usize::try_from(count) {
            Ok(count) if count.saturating_mul(min_item_size.max(1)) <= remaining => Ok(count),
            _ => Err(Error::BadCount { offset: self.position - 4, count, remaining }),
        }
    }

    /// A Unity `string` or byte array: a length, the bytes, and padding to 4.
    pub fn string(&mut self) -> Result<&'a [u8]> {
        let length = self.count(1)?;
        let bytes = self.take(length)?;
        self.take(length.next_multiple_of(4) - length)?;
        Ok(bytes)
    }

    /// A Unity `string` that holds a name.
    pub fn name(&mut self) -> Result<String> {
        Ok(String::from_utf8_lossy(self.string()?).into_owned())
    }

    /// Bytes up to a NUL, which is skipped.
    pub fn c_string(&mut self) -> Result<&'a [u8]> {
        let rest = self.bytes.get(self.position..).unwrap_or_default();
        let length = rest.iter().position(|&byte| byte == 0).unwrap_or(rest.len());
        Ok(&self.take(length + 1)?[..length])
    }

    /// Everything not yet read.
    pub fn rest(&mut self) -> &'a [u8] {
        self.take(self.remaining()).unwrap_or_default()
    }
}

/// Appends a Unity `string` or byte array.
pub fn write_string(out: &mut Vec<u8>, bytes: &[u8]) {
    out.extend((bytes.len() as u32).to_le_bytes());
    out.extend_from_slice(bytes);
    out.extend_from_slice(&[0; 3][..bytes.len().next_multiple_of(4) - bytes.len()]);
}
