//! Pictures of the running game that are attached to lines, to show where they appear.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits};
use serde::{Deserialize, Serialize};
use sova_engine::pictures::PictureError;
use sova_model::files::shown;
use sova_model::{Record, Result, Value};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

use crate::assets;

/// Every teammate's copy holds every screenshot, so a larger file is made a JPEG whose longer side is at most `SIDE`.
const KEPT_BYTES: usize = 300 << 10;
const SIDE: u32 = 1920;
const MAX_SIDE: u32 = 16_384;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ScreenshotError {
    UnusableScreenshot { file: Option<String>, cause: PictureError },
    HugeScreenshot { width: u32, height: u32 },
    NoSuchScreenshot,
}

sova_model::failures!(ScreenshotError);

/// Belongs to a line, and is named by the hash of its blob.
#[derive(Serialize, Deserialize)]
struct Attached {
    width: u32,
    height: u32,
}

impl Record for Attached {
    const KIND: &'static str = "screenshot";
}

/// A picture that is ready to attach. Making one takes a moment, and needs no project.
pub struct Screenshot(Value);

impl Screenshot {
    pub fn read(file: &Path) -> Result<Self> {
        Self::of(&assets::read_import(file)?, Some(shown(file)))
    }

    pub fn pasted(bytes: &[u8]) -> Result<Self> {
        Self::of(bytes, None)
    }

    fn of(bytes: &[u8], file: Option<String>) -> Result<Self> {
        let failed =
            |error: ImageError| ScreenshotError::UnusableScreenshot { file: file.clone(), cause: error.into() };
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|it| failed(it.into()))?;
        let mut decoder = reader.into_decoder().map_err(failed)?;
        let ((width, height), orientation) = (decoder.dimensions(), decoder.orientation().map_err(failed)?);
        if width.max(height) > MAX_SIDE || Limits::default().reserve(decoder.total_bytes()).is_err() {
            return Err(ScreenshotError::HugeScreenshot { width, height }.into());
        }
        let mut picture = DynamicImage::from_decoder(decoder).map_err(failed)?;
        picture.apply_orientation(orientation);
        let (is_large, mut kept) = (width.max(height) > SIDE, Vec::new());
        if is_large {
            picture = picture.resize(SIDE, SIDE, FilterType::Triangle);
        }
        if is_large || bytes.len() > KEPT_BYTES {
            JpegEncoder::new_with_quality(&mut kept, 80).encode_image(&picture.to_rgb8()).map_err(failed)?;
        } else {
            kept.extend(bytes);
        }
        Ok(Self(Value::of(&Attached { width: picture.width(), height: picture.height() }).with_blob(kept)))
    }
}

/// The picture is stored once, however many lines have it.
pub fn attach(project: &mut Project, lines: &[String], Screenshot(value): &Screenshot) -> Result<Option<Change>> {
    let name = format!("{:032x}", value.blob.as_ref().map_or(0, |blob| blob.hash()));
    put(project, lines, &name, Some(value))
}

pub fn detach(project: &mut Project, lines: &[String], name: &str) -> Result<Option<Change>> {
    put(project, lines, name, None)
}

fn put(project: &mut Project, lines: &[String], name: &str, value: Option<&Value>) -> Result<Option<Change>> {
    project.change(ChangeKind::Screenshot, |draft| {
        for line in lines {
            draft.project.position(line)?;
            draft.put(Attached::line_key(line, name), value.cloned());
        }
        Ok(())
    })
}

/// The names of a line's screenshots.
pub fn of_line(project: &Project, line: &str) -> Vec<String> {
    project.records().of_line::<Attached>(line).map(|(key, _)| key.name.clone()).collect()
}

/// A PNG or a JPEG file.
pub fn file(project: &Project, line: &str, name: &str) -> Result<Arc<[u8]>> {
    let value = project.records().value(&Attached::line_key(line, name));
    Ok(value.and_then(Value::bytes).ok_or(ScreenshotError::NoSuchScreenshot)?.clone())
}
