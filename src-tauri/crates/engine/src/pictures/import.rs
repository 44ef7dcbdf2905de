//! Turns a picture file into the record that replaces a texture.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbaImage};
use serde::Serialize;
use sova_model::{Key, Message, Value};
use sova_unity::{Pixels, TextureFormat};
use specta::Type;

use super::{Picture, pack};

/// Compression and resampling leave an opaque picture's alpha a little under 255.
const OPAQUE: u8 = 248;

/// Why a file cannot replace a picture. The caller names both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PictureError {
    NotAPicture,
    #[serde(rename = "damagedPicture")]
    Damaged {
        detail: String,
    },
    WrongSize {
        found: [u32; 2],
        needed: [u32; 2],
    },
    Opaque,
}

sova_model::messages!(PictureError);

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::NotAPicture,
            other => Self::Damaged { detail: other.to_string() },
        }
    }
}

/// A difference in transparency that the user may not have meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Transparency {
    /// The file has some, and the texture's format cannot store it.
    Dropped,
    /// The stock picture has some, and the file has none.
    Lost,
}

impl Transparency {
    pub fn warning(self, picture: &str) -> Message {
        let name = picture.to_owned();
        Message::new(match self {
            Self::Dropped => Warning::TransparencyDropped { name },
            Self::Lost => Warning::TransparencyLost { name },
        })
    }
}

#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
enum Warning {
    TransparencyDropped { name: String },
    TransparencyLost { name: String },
}

sova_model::messages!(Warning);

pub struct Replacement {
    pub key: Key,
    /// `None` when the file shows the stock picture.
    pub value: Option<Value>,
    pub transparency: Option<Transparency>,
}

/// `stock` is [`Picture::stock_pixels`].
pub fn replacement(picture: &Picture, stock: &Pixels, file: &[u8]) -> Result<Replacement, PictureError> {
    let (new, old) = (decode(file, [stock.width(), stock.height()])?, stock.picture(0));
    let (format, mip_count) = (picture.shape.format().unwrap_or(stock.format()), picture.shape.mip_count);
    let see_through = |picture: &RgbaImage| picture.pixels().any(|pixel| pixel[3] < OPAQUE);
    let transparency = match (see_through(&new), see_through(&old)) {
        (true, _) if !format.has_alpha() => Some(Transparency::Dropped),
        (false, true) if format == TextureFormat::Alpha8 => return Err(PictureError::Opaque),
        (false, true) => Some(Transparency::Lost),
        _ => None,
    };
    if new == old {
        return Ok(Replacement { key: picture.key(), value: None, transparency: None });
    }
    let pixels = match (stock.format(), stock.mip_count()) == (format, mip_count) {
        true => stock.repainted(new),
        false => Pixels::from_picture(format, mip_count, new)
            .map_err(|it| PictureError::Damaged { detail: it.to_string() })?,
    };
    Ok(Replacement { key: picture.key(), value: Some(pack(&pixels)), transparency })
}

/// Whether a file shows exactly these pixels, as one that was exported and left alone does.
pub fn shows(file: &[u8], pixels: &Pixels) -> bool {
    decode(file, [pixels.width(), pixels.height()]).is_ok_and(|picture| picture == pixels.picture(0))
}

/// The size is checked in the file's header, before any pixel is decoded.
fn decode(file: &[u8], needed: [u32; 2]) -> Result<RgbaImage, PictureError> {
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format().map_err(ImageError::from)?;
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let found = match (orientation, decoder.dimensions()) {
        (
            Orientation::Rotate90 | Orientation::Rotate270 | Orientation::Rotate90FlipH | Orientation::Rotate270FlipH,
            (height, width),
        )
        | (_, (width, height)) => [width, height],
    };
    if found != needed {
        return Err(PictureError::WrongSize { found, needed });
    }
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}
