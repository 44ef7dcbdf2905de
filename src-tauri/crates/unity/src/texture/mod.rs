//! Texture2D, from Unity 5.3 on.

mod foreign;
mod format;
mod pixels;

pub use foreign::ForeignFormat;
pub use format::TextureFormat;
pub use pixels::{Area, Pixels};

use crate::{Cursor, Damage, Error, Feature, Object, Result, SerializedFile, Version, write_string};

pub const MAX_TEXTURE_SIDE: u32 = 16_384;
/// The fields on either side of the image bytes are a name or a path and some hundred bytes.
const MAX_FIELDS: usize = 2048;

/// A texture's fields. Its pixels stay in the file until they are asked for.
#[derive(Clone, Debug)]
pub struct Texture2D {
    pub width: u32,
    pub height: u32,
    pub format_id: i32,
    pub mip_count: u32,
    object: Object,
    layout: Layout,
    /// Everything before the length of the image bytes.
    head: Vec<u8>,
    /// Where the width is in `head`. The height and the complete size follow it.
    width_field: usize,
    format_field: usize,
    inline_size: u32,
    stream: Stream,
    tail: Vec<u8>,
}

#[derive(Clone, Debug)]
struct Stream {
    offset: u64,
    size: u32,
    path: String,
}

/// The sizes of the fields that differ between releases. All of them are passed through.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub fallback: usize,
    pub mips_stripped: usize,
    pub has_limit_group: bool,
    pub streaming_priority: usize,
    pub sampler: usize,
    pub has_platform_blob: bool,
    pub stream_offset: usize,
}

impl Layout {
    pub fn of(version: Version) -> Self {
        let since = |year, minor| version >= Version(year, minor, 0);
        let bytes_since = |year, minor, bytes| if since(year, minor) { bytes } else { 0 };
        Self {
            fallback: bytes_since(2017, 3, 8) - bytes_since(2023, 2, 4),
            mips_stripped: bytes_since(2020, 1, 4),
            has_limit_group: since(2022, 2),
            streaming_priority: bytes_since(2018, 2, 4),
            sampler: 16 + bytes_since(2017, 1, 8),
            has_platform_blob: since(2020, 2),
            stream_offset: 4 + bytes_since(2020, 1, 4),
        }
    }
}

impl Texture2D {
    /// Two small reads, however large the texture.
    pub fn read(file: &SerializedFile, object: &Object) -> Result<Self> {
        if file.version() < Version(5, 3, 0) {
            return Err(Error::Unsupported(Feature::TextureVersion { version: file.version().to_string() }));
        }
        let own = Self::read_as(file, object, Layout::of(file.version()));
        if own.as_ref().is_ok_and(|texture| texture.tail.is_empty()) {
            return own;
        }
        // A release gains its fields partway through its alphas, and the earlier ones write as the release before.
        let Version(year, minor, _) = file.version();
        let before = Self::read_as(file, object, Layout::of(Version(year, minor.saturating_sub(1), 0)));
        before.ok().filter(|texture| texture.tail.is_empty()).map_or(own, Ok)
    }

    fn read_as(file: &SerializedFile, object: &Object, layout: Layout) -> Result<Self> {
        let bytes = file.read_head(object, MAX_FIELDS)?;
        let mut cursor = Cursor::new(&bytes);
        let name = cursor.name()?;
        cursor.take(layout.fallback)?;
        let width_field = cursor.position();
        let (width, height) = (cursor.u32()?, cursor.u32()?);
        cursor.take(4 + layout.mips_stripped)?;
        let format_field = cursor.position();
        let (format_id, mip_count) = (cursor.i32()?, cursor.u32()?);
        cursor.take(4)?; // up to four flags
        if layout.has_limit_group {
            cursor.string()?;
            cursor.take(4)?;
        }
        // Image count and dimension before the sampler; lightmap format and colour space after it.
        cursor.take(layout.streaming_priority + 8 + layout.sampler + 8)?;
        if layout.has_platform_blob {
            cursor.string()?;
        }
        let head = bytes[..cursor.position()].to_vec();
        let inline_size = cursor.u32()?;

        let after = cursor.position() as u64 + u64::from(inline_size).next_multiple_of(4);
        if after > object.size.into() || u64::from(object.size) - after > MAX_FIELDS as u64 {
            return Err(Error::Damaged(Damage::PixelsMisplaced { name }));
        }
        let bytes = file.read_range(object, after..object.size.into())?;
        let mut cursor = Cursor::new(&bytes);
        let offset = if layout.stream_offset == 8 { cursor.u64()? } else { cursor.u32()?.into() };
        let stream = Stream { offset, size: cursor.u32()?, path: cursor.name()? };
        let (object, tail) = (*object, cursor.rest().to_vec());
        Ok(Self {
            width,
            height,
            format_id,
            mip_count,
            object,
            layout,
            head,
            width_field,
            format_field,
            inline_size,
            stream,
            tail,
        })
    }

    pub fn format(&self) -> Result<TextureFormat> {
        TextureFormat::from_id(self.format_id)
            .ok_or(Error::Unsupported(Feature::TextureFormat { format: self.format_id }))
    }

    pub fn is_streamed(&self) -> bool {
        self.inline_size == 0 && !self.stream.path.is_empty()
    }

    /// Reads the pixels from the object, from another entry of its bundle, or from a `.resS` beside its file.
    /// Those of a [`ForeignFormat`] come as one level of RGBA32.
    pub fn pixels(&self, file: &SerializedFile) -> Result<Pixels> {
        match ForeignFormat::from_id(self.format_id) {
            Some(foreign) => foreign.decode(&self.data(file)?, self.width, self.height, file.version()),
            None => Pixels::new(self.format()?, self.width, self.height, self.mip_count, self.data(file)?),
        }
    }

    fn data(&self, file: &SerializedFile) -> Result<Vec<u8>> {
        if self.width.max(self.height) > MAX_TEXTURE_SIDE {
            return Err(Error::TextureSize { width: self.width, height: self.height });
        }
        if self.is_streamed() {
            file.read_stream(&self.stream.path, self.stream.offset, self.stream.size.into())
        } else {
            let start = self.head.len() as u64 + 4;
            file.read_range(&self.object, start..start + u64::from(self.inline_size))
        }
    }

    /// The whole object with other pixels, stored inline. Their buffer is reused, as an atlas can be 64 MiB.
    pub fn with_pixels(&self, pixels: Pixels) -> Vec<u8> {
        let size = pixels.data().len();
        let mut head = self.head.clone();
        let mut set = |field: usize, values: &[u32]| {
            for (bytes, value) in head[field..].as_chunks_mut().0.iter_mut().zip(values) {
                *bytes = value.to_le_bytes();
            }
        };
        set(self.width_field, &[pixels.width(), pixels.height(), size as u32]);
        set(self.format_field, &[pixels.format() as u32, pixels.mip_count()]);
        head.extend((size as u32).to_le_bytes());

        let mut tail = vec![0; size.next_multiple_of(4) - size + self.layout.stream_offset + 4];
        write_string(&mut tail, b"");
        tail.extend_from_slice(&self.tail);

        let mut out = pixels.into_data();
        out.reserve_exact(head.len() + tail.len());
        out.splice(..0, head);
        out.extend(tail);
        out
    }
}
