//! The formats that can be decoded but not encoded. New pixels are stored in another format, which the engine takes
//! from the texture's own field.

use std::panic::{AssertUnwindSafe, catch_unwind};

use texture2ddecoder as codec;

use super::{Pixels, TextureFormat};
use crate::{Damage, Error, Result, Version};

type Decoder = fn(&[u8], usize, usize, &mut [u32]) -> std::result::Result<(), &'static str>;

#[derive(Clone, Copy)]
enum Coding {
    Blocks(Decoder),
    /// With the side of its blocks.
    Astc(usize),
    Crunch,
}

#[derive(Clone, Copy)]
pub struct ForeignFormat {
    pub name: &'static str,
    /// What new pixels are stored as: what the engine unpacks a crunched texture to, and otherwise plain bytes, which
    /// every platform draws.
    pub stored_as: TextureFormat,
    coding: Coding,
}

/// No block format is denser than ASTC's 12×12.
const MOST_PIXELS_A_BYTE: usize = 9;

impl ForeignFormat {
    pub fn from_id(id: i32) -> Option<Self> {
        use Coding::{Astc, Blocks, Crunch};
        use TextureFormat::{Dxt1, Dxt5, Rgb24, Rgba32};

        let (name, stored_as, coding) = match id {
            28 => ("DXT1 Crunched", Dxt1, Crunch),
            29 => ("DXT5 Crunched", Dxt5, Crunch),
            30 | 31 => ("PVRTC", Rgba32, Blocks(codec::decode_pvrtc_2bpp)),
            32 | 33 => ("PVRTC", Rgba32, Blocks(codec::decode_pvrtc_4bpp)),
            34 => ("ETC", Rgb24, Blocks(codec::decode_etc1)),
            45 => ("ETC2", Rgb24, Blocks(codec::decode_etc2_rgb)),
            46 => ("ETC2", Rgba32, Blocks(codec::decode_etc2_rgba1)),
            47 => ("ETC2", Rgba32, Blocks(codec::decode_etc2_rgba8)),
            48..=59 => ("ASTC", Rgba32, Astc([4, 5, 6, 8, 10, 12][(id as usize - 48) % 6])),
            64 => ("ETC Crunched", Rgb24, Crunch),
            65 => ("ETC2 Crunched", Rgba32, Crunch),
            _ => return None,
        };
        Some(Self { name, stored_as, coding })
    }

    /// The largest level, as RGBA32.
    pub(super) fn decode(self, data: &[u8], width: u32, height: u32, version: Version) -> Result<Pixels> {
        let (columns, rows) = (width as usize, height as usize);
        let decode = || {
            let holds_them = match self.coding {
                Coding::Crunch => {
                    let mut info = codec::CrnTextureInfo::default();
                    info.crnd_get_texture_info(data, data.len() as u32) && (info.width, info.height) == (width, height)
                }
                _ => data.len() * MOST_PIXELS_A_BYTE >= columns * rows,
            };
            let mut bgra = holds_them.then(|| vec![0; columns * rows])?;
            let decoded = match self.coding {
                Coding::Blocks(decoder) => decoder(data, columns, rows, &mut bgra),
                Coding::Astc(side) => codec::decode_astc(data, columns, rows, side, side, &mut bgra),
                // Unity changed the coding in 2017.3 and kept the formats' numbers.
                Coding::Crunch if version < Version(2017, 3, 0) => codec::decode_crunch(data, columns, rows, &mut bgra),
                Coding::Crunch => codec::decode_unity_crunch(data, columns, rows, &mut bgra),
            };
            decoded.ok().map(|()| bgra)
        };
        // The library indexes by what it reads, and so panics on some damaged data.
        let bgra = catch_unwind(AssertUnwindSafe(decode)).ok().flatten();
        let bgra = bgra.ok_or_else(|| Error::Damaged(Damage::PixelCoding { format: self.name.into() }))?;
        let rgba = bgra.into_iter().map(u32::to_le_bytes).flat_map(|[b, g, r, a]| [r, g, b, a]);
        Pixels::new(TextureFormat::Rgba32, width, height, 1, rgba.collect())
    }
}
