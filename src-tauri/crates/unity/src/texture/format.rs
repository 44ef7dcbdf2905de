//! The pixel formats, and their conversion to and from RGBA. Rows stay in the order they are given.

use block_compression::decode::{decode_block_bc1, decode_block_bc3, decode_block_bc7};
use block_compression::encode::compress_rgba8;
use block_compression::{BC7Settings, CompressionVariant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureFormat {
    Alpha8 = 1,
    Argb4444 = 2,
    Rgb24 = 3,
    Rgba32 = 4,
    Argb32 = 5,
    Rgb565 = 7,
    Dxt1 = 10,
    Dxt5 = 12,
    Rgba4444 = 13,
    Bgra32 = 14,
    Bc7 = 25,
}

impl TextureFormat {
    pub const ALL: [Self; 11] = [
        Self::Alpha8,
        Self::Rgb24,
        Self::Rgba32,
        Self::Argb32,
        Self::Dxt1,
        Self::Dxt5,
        Self::Bc7,
        Self::Argb4444,
        Self::Rgb565,
        Self::Rgba4444,
        Self::Bgra32,
    ];

    pub fn from_id(id: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|&format| format as i32 == id)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Alpha8 => "Alpha8",
            Self::Rgb24 => "RGB24",
            Self::Rgba32 => "RGBA32",
            Self::Argb32 => "ARGB32",
            Self::Dxt1 => "DXT1",
            Self::Dxt5 => "DXT5",
            Self::Bc7 => "BC7",
            Self::Argb4444 => "ARGB4444",
            Self::Rgb565 => "RGB565",
            Self::Rgba4444 => "RGBA4444",
            Self::Bgra32 => "BGRA32",
        }
    }

    /// Whether encoding keeps transparency.
    pub fn has_alpha(self) -> bool {
        !matches!(self, Self::Rgb24 | Self::Rgb565 | Self::Dxt1)
    }

    /// The side of the squares that are stored as a unit: 4 in the compressed formats, else 1.
    pub fn block_side(self) -> u32 {
        if matches!(self, Self::Dxt1 | Self::Dxt5 | Self::Bc7) { 4 } else { 1 }
    }

    pub fn block_bytes(self) -> usize {
        match self {
            Self::Alpha8 => 1,
            Self::Argb4444 | Self::Rgb565 | Self::Rgba4444 => 2,
            Self::Rgb24 => 3,
            Self::Rgba32 | Self::Argb32 | Self::Bgra32 => 4,
            Self::Dxt1 => 8,
            Self::Dxt5 | Self::Bc7 => 16,
        }
    }

    /// The bytes in one row of blocks.
    pub fn row_bytes(self, width: u32) -> usize {
        width.div_ceil(self.block_side()) as usize * self.block_bytes()
    }

    /// The bytes in one mip level.
    pub fn level_bytes(self, width: u32, height: u32) -> usize {
        self.row_bytes(width) * height.div_ceil(self.block_side()) as usize
    }

    /// Decodes a row of blocks into `rgba`, which is exactly as wide as they are and `block_side` high.
    pub fn decode_row(self, blocks: &[u8], rgba: &mut [u8]) {
        let pitch = rgba.len() / self.block_side() as usize;
        let decode_block = match self {
            Self::Alpha8 => return convert(blocks, rgba, |[a]| [0, 0, 0, a]),
            Self::Rgb24 => return convert(blocks, rgba, |[r, g, b]| [r, g, b, 255]),
            Self::Rgba32 => return rgba.copy_from_slice(blocks),
            Self::Argb32 => return convert(blocks, rgba, |[a, r, g, b]| [r, g, b, a]),
            Self::Bgra32 => return convert(blocks, rgba, |[b, g, r, a]| [r, g, b, a]),
            Self::Argb4444 => return convert(blocks, rgba, |word| unpack(word, ARGB4444)),
            Self::Rgb565 => return convert(blocks, rgba, |word| unpack(word, RGB565)),
            Self::Rgba4444 => return convert(blocks, rgba, |word| unpack(word, RGBA4444)),
            Self::Dxt1 => decode_block_bc1,
            Self::Dxt5 => decode_block_bc3,
            Self::Bc7 => decode_block_bc7,
        };
        for (index, block) in blocks.chunks_exact(self.block_bytes()).enumerate() {
            decode_block(block, &mut rgba[index * 16..], pitch);
        }
    }

    /// The reverse of [`Self::decode_row`].
    pub fn encode_row(self, rgba: &[u8], blocks: &mut [u8]) {
        let variant = match self {
            Self::Alpha8 => return convert(rgba, blocks, |[_, _, _, a]| [a]),
            Self::Rgb24 => return convert(rgba, blocks, |[r, g, b, _]| [r, g, b]),
            Self::Rgba32 => return blocks.copy_from_slice(rgba),
            Self::Argb32 => return convert(rgba, blocks, |[r, g, b, a]| [a, r, g, b]),
            Self::Bgra32 => return convert(rgba, blocks, |[r, g, b, a]| [b, g, r, a]),
            Self::Argb4444 => return convert(rgba, blocks, |pixel| pack(pixel, ARGB4444)),
            Self::Rgb565 => return convert(rgba, blocks, |pixel| pack(pixel, RGB565)),
            Self::Rgba4444 => return convert(rgba, blocks, |pixel| pack(pixel, RGBA4444)),
            Self::Dxt1 => CompressionVariant::BC1,
            Self::Dxt5 => CompressionVariant::BC3,
            Self::Bc7 => CompressionVariant::BC7(BC7Settings::alpha_fast()),
        };
        let pitch = rgba.len() as u32 / 4;
        compress_rgba8(variant, rgba, blocks, pitch / 4, 4, pitch);
    }
}

fn convert<const FROM: usize, const TO: usize>(from: &[u8], to: &mut [u8], pixel: impl Fn([u8; FROM]) -> [u8; TO]) {
    for (from, to) in from.as_chunks().0.iter().zip(to.as_chunks_mut().0) {
        *to = pixel(*from);
    }
}

/// Where red, green, blue and alpha lie in a 16-bit pixel: each one's lowest bit and its largest value.
type Channels = [(u16, u16); 4];
const ARGB4444: Channels = [(8, 15), (4, 15), (0, 15), (12, 15)];
const RGBA4444: Channels = [(12, 15), (8, 15), (4, 15), (0, 15)];
const RGB565: Channels = [(11, 31), (5, 63), (0, 31), (0, 0)];

fn unpack(word: [u8; 2], channels: Channels) -> [u8; 4] {
    let word = u16::from_le_bytes(word);
    channels.map(|(shift, most)| (((word >> shift) & most) * 255 + most / 2).checked_div(most).unwrap_or(255) as u8)
}

fn pack(pixel: [u8; 4], channels: Channels) -> [u8; 2] {
    let bits =
        pixel.iter().zip(channels).map(|(&value, (shift, most))| ((u16::from(value) * most + 127) / 255) << shift);
    bits.sum::<u16>().to_le_bytes()
}
