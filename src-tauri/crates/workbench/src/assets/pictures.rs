//! Listing, viewing, replacing and exporting pictures. A project keeps only the replacements, so the stock pictures
//! need the game.

use std::path::Path;
use std::sync::Arc;

use image::codecs::png::PngEncoder;
use image::{RgbaImage, imageops};
use serde::Serialize;
use sova_engine::Stock;
use sova_engine::pictures::{self, Mark, Picture, Pictures, Replacement, Transparency, Words};
use sova_model::files::{Export, shown, write_bytes};
use sova_model::{Error, FileContext, Message, Record, Result, Value};
use sova_project::{Change, ChangeKind, Project};
use sova_unity::Pixels;
use specta::Type;

use super::{AssetError, Edition, pick, read_import};
use crate::projects;

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PictureEntry {
    pub name: String,
    pub file: String,
    /// `file:pathId`. It names the picture wherever a name is asked for.
    pub address: String,
    pub width: u32,
    pub height: u32,
    /// Such as `DXT5`, or Unity's number for a format that Sova cannot convert.
    pub format: String,
    pub convertible: bool,
    pub mip_count: u32,
    /// Whether it is marked, or known, to hold words.
    pub has_words: bool,
    /// Whether nobody has said, and its name suggests that it does.
    pub suggested: bool,
    /// If it is replaced, a digest that differs for every replacement.
    pub replacement: Option<String>,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct PictureReplaced {
    /// `None` if the project had this picture already.
    pub change: Option<Change>,
    pub transparency: Option<Transparency>,
    /// The same in words.
    pub warning: Option<Message>,
}

/// One picture, apart from its project, so that decoding and encoding it hold up no other work.
pub struct PictureReader {
    pub(super) picture: Picture,
    pub(super) from: Store,
}

pub(super) enum Store {
    Game(Arc<Stock>),
    Project(Value),
}

impl PictureReader {
    pub(super) fn pixels(&self) -> Result<Pixels> {
        let pixels = match &self.from {
            Store::Game(stock) => self.picture.stock_pixels(stock),
            Store::Project(value) => self.picture.unpack(value),
        };
        pixels.map_err(|error| match error.damage().cloned() {
            Some(reason) => AssetError::UnreadablePicture { name: self.picture.asset.title(), reason }.into(),
            None => error,
        })
    }

    /// The picture, made smaller if it has to be to fit in a square.
    pub fn fitted(&self, side: u32) -> Result<RgbaImage> {
        let (pixels, side) = (self.pixels()?, side.max(1));
        let longest = |level| pixels.level_size(level).0.max(pixels.level_size(level).1);
        let level = (0..pixels.mip_count()).rfind(|&level| longest(level) >= side).unwrap_or(0);
        let picture = pixels.picture(level);
        if longest(level) <= side {
            return Ok(picture);
        }
        let scaled = |length: u32| (length * side / longest(level)).max(1);
        Ok(imageops::thumbnail(&picture, scaled(picture.width()), scaled(picture.height())))
    }

    pub fn export(&self, file: &Path) -> Result<()> {
        Export::Png.guard(file)?;
        self.write(&self.pixels()?, file)
    }

    pub(super) fn write(&self, pixels: &Pixels, file: &Path) -> Result<()> {
        let mut png = Vec::new();
        let encoded = pixels.picture(0).write_with_encoder(PngEncoder::new(&mut png));
        encoded.map_err(|error| Error::bad_file(self.picture.asset.title(), sova_model::Flaw::library(error)))?;
        write_bytes(file, &png)
    }

    /// Encodes a file as this picture's replacement, for [`replace_picture`].
    pub fn encode(&self, file: &Path) -> Result<Replacement> {
        let unusable =
            |cause| AssetError::UnusablePicture { file: shown(file), name: self.picture.asset.title(), cause };
        let bytes = read_import(file)?;
        // A picture whose streamed pixels are lost can still be given new ones.
        let stock = match self.pixels() {
            Err(error) if error.of::<AssetError>().is_some() && self.picture.shape.blank().is_ok() => {
                self.picture.shape.blank().in_file(file)?
            }
            stock => stock?,
        };
        Ok(pictures::replacement(&self.picture, &stock, &bytes).map_err(unusable)?)
    }
}

/// A gallery asks for each of thousands by its name.
pub(super) fn all(project: &Project) -> Arc<Vec<Picture>> {
    project.cached(project.origin().scanned, || pictures::list(project.facts()))
}

/// In an order that a mark does not change, so that no picture moves while someone goes through them. There are none until the game is scanned.
pub fn list(project: &Project) -> Result<Vec<PictureEntry>> {
    let part = super::part::<Pictures>(project)?;
    let entry = |picture: &Picture| {
        let words = part.words(picture, project.records());
        let (shape, blob) = (picture.shape, project.records().value(&picture.key()).and_then(|it| it.blob.as_ref()));
        PictureEntry {
            address: picture.asset.address(),
            width: shape.width,
            height: shape.height,
            format: shape.format_name(),
            convertible: shape.format().is_some(),
            mip_count: shape.mip_count,
            has_words: words == Words::Yes,
            suggested: words == Words::Suggested,
            replacement: blob.map(|blob| format!("{:032x}", blob.hash())),
            name: picture.asset.title(),
            file: picture.asset.file.clone(),
        }
    };
    Ok(all(project).iter().map(entry).collect())
}

pub fn picture(project: &Project, name: &str, edition: Edition) -> Result<PictureReader> {
    let picture = find_picture(project, name)?;
    let from = match project.records().value(&picture.key()).filter(|_| edition == Edition::Packed) {
        Some(value) => Store::Project(value.clone()),
        None => Store::Game(projects::stock(project)?.into()),
    };
    Ok(PictureReader { picture, from })
}

/// Stores what [`PictureReader::encode`] made from the stock picture.
pub fn replace_picture(project: &mut Project, replacement: Replacement) -> Result<PictureReplaced> {
    let name = find_picture(project, &replacement.key.name)?.asset.title();
    let change = super::put_asset(project, ChangeKind::Picture, replacement.key, replacement.value)?;
    Ok(PictureReplaced {
        change,
        transparency: replacement.transparency,
        warning: replacement.transparency.map(|it| it.warning(&name)),
    })
}

/// Says whether these pictures hold words.
pub fn mark_pictures(project: &mut Project, names: &[String], on: bool) -> Result<Option<Change>> {
    let mark = |name: &String| Ok((Mark::key(&find_picture(project, name)?.asset.id), Some(Value::of(&Mark { on }))));
    let marks = names.iter().map(mark).collect::<Result<_>>()?;
    super::put_assets(project, ChangeKind::Picture, marks)
}

pub fn revert_picture(project: &mut Project, name: &str) -> Result<Option<Change>> {
    let key = find_picture(project, name)?.key();
    super::put_asset(project, ChangeKind::Picture, key, None)
}

fn find_picture(project: &Project, name: &str) -> Result<Picture> {
    super::part::<Pictures>(project)?;
    let picture = pick(all(project).iter().collect(), name, |picture| &picture.asset)?.cloned();
    Ok(picture.ok_or_else(|| AssetError::NoSuchPicture { name: name.to_owned() })?)
}
