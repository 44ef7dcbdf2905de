//! A texture's encoded data, with every mip level. Only the blocks that are asked for are decoded or encoded.

use image::{Rgba, RgbaImage, imageops};
use rayon::prelude::*;

use super::{MAX_TEXTURE_SIDE, TextureFormat};
use crate::{Damage, Error, Result};

/// Fewer pixels than this are not worth sharing between threads.
const PIXELS_PER_JOB: usize = 16 << 10;

/// A rectangle of columns and raw rows. Raw row 0 is the bottom of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    fn of_size(width: u32, height: u32) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    /// Grown to whole blocks, so it may stick out of a level whose size is not a multiple of `side`.
    fn snapped(self, side: u32) -> Self {
        let (x, y) = (self.x / side * side, self.y / side * side);
        let (right, top) =
            ((self.x + self.width).next_multiple_of(side), (self.y + self.height).next_multiple_of(side));
        Self { x, y, width: right - x, height: top - y }
    }

    fn clipped(self, (width, height): (u32, u32)) -> Self {
        let (x, y) = (self.x.min(width), self.y.min(height));
        Self { x, y, width: self.width.min(width - x), height: self.height.min(height - y) }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Pixels {
    format: TextureFormat,
    width: u32,
    height: u32,
    mip_count: u32,
    data: Vec<u8>,
}

impl Pixels {
    pub fn new(format: TextureFormat, width: u32, height: u32, mip_count: u32, data: Vec<u8>) -> Result<Self> {
        let pixels = Self { data, ..Self::shape(format, width, height, mip_count)? };
        match pixels.level_offset(mip_count) {
            needed if needed <= pixels.data.len() => Ok(pixels),
            needed => Err(Error::Damaged(Damage::PixelCount { needed, found: pixels.data.len() })),
        }
    }

    /// Transparent, or black in a format without transparency.
    pub fn blank(format: TextureFormat, width: u32, height: u32, mip_count: u32) -> Result<Self> {
        let shape = Self::shape(format, width, height, mip_count)?;
        Ok(Self { data: vec![0; shape.level_offset(mip_count)], ..shape })
    }

    fn shape(format: TextureFormat, width: u32, height: u32, mip_count: u32) -> Result<Self> {
        if width.min(height) == 0 || width.max(height) > MAX_TEXTURE_SIDE {
            return Err(Error::TextureSize { width, height });
        }
        if !(1..=width.max(height).ilog2() + 1).contains(&mip_count) {
            return Err(Error::Damaged(Damage::MipCount { width, height, levels: mip_count }));
        }
        Ok(Self { format, width, height, mip_count, data: Vec::new() })
    }

    /// Encodes an upright picture, and makes the smaller levels from it.
    pub fn from_picture(format: TextureFormat, mip_count: u32, mut picture: RgbaImage) -> Result<Self> {
        let mut pixels = Self::blank(format, picture.width(), picture.height(), mip_count)?;
        imageops::flip_vertical_in_place(&mut picture);
        pixels.write_level(0, 0, 0, &picture);
        pixels.write_mips(picture);
        Ok(pixels)
    }

    /// The same texture showing another upright picture of its size. A block that looks the same keeps its bytes,
    /// so lettering over an exported picture costs the rest of it no quality.
    pub fn repainted(&self, mut picture: RgbaImage) -> Self {
        imageops::flip_vertical_in_place(&mut picture);
        let mut new = self.clone();
        new.write_level(0, 0, 0, &picture);
        let (side, size) = (self.format.block_side(), self.format.block_bytes());
        if side > 1 {
            let old = self.read(Area::of_size(self.width, self.height));
            let mut changed = vec![false; self.level_offset(1) / size];
            for ((x, y, before), after) in old.enumerate_pixels().zip(picture.pixels()) {
                changed[(y / side * self.width.div_ceil(side) + x / side) as usize] |= before != after;
            }
            for (index, _) in changed.iter().enumerate().filter(|(_, changed)| !**changed) {
                new.data[index * size..][..size].copy_from_slice(&self.data[index * size..][..size]);
            }
        }
        new.write_mips(picture);
        new
    }

    fn write_mips(&mut self, mut larger: RgbaImage) {
        for level in 1..self.mip_count {
            larger = halved(&larger, self.level_size(level));
            self.write_level(level, 0, 0, &larger);
        }
    }

    pub fn format(&self) -> TextureFormat {
        self.format
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn mip_count(&self) -> u32 {
        self.mip_count
    }

    /// Every level, largest first, as Unity stores them.
    pub fn data(&self) -> &[u8] {
        &self.data
    }

    /// As [`Self::data`], without any bytes that a file keeps after the last level.
    pub fn levels(&self) -> &[u8] {
        &self.data[..self.level_offset(self.mip_count)]
    }

    pub fn data_mut(&mut self) -> &mut [u8] {
        &mut self.data
    }

    pub fn into_data(self) -> Vec<u8> {
        self.data
    }

    pub fn level_size(&self, level: u32) -> (u32, u32) {
        ((self.width >> level).max(1), (self.height >> level).max(1))
    }

    fn level_offset(&self, level: u32) -> usize {
        (0..level).map(|level| self.level_size(level)).map(|(w, h)| self.format.level_bytes(w, h)).sum()
    }

    /// One of the `mip_count` levels, upright.
    pub fn picture(&self, level: u32) -> RgbaImage {
        let (width, height) = self.level_size(level);
        let mut picture = self.read_level(level, Area::of_size(width, height));
        imageops::flip_vertical_in_place(&mut picture);
        picture
    }

    /// The part of `area` that lies in the largest level, lowest raw row first.
    pub fn read(&self, area: Area) -> RgbaImage {
        self.read_level(0, area)
    }

    /// As [`Self::read`], one byte a pixel.
    pub fn read_alpha(&self, area: Area) -> Vec<u8> {
        let Area { x, y, width, height } = area.clipped(self.level_size(0));
        let mut alpha = Vec::with_capacity(width as usize * height as usize);
        if self.format == TextureFormat::Alpha8 {
            for row in self.data.chunks(self.width as usize).skip(y as usize).take(height as usize) {
                alpha.extend_from_slice(&row[x as usize..][..width as usize]);
            }
        } else {
            // In bands, so that a whole atlas is never held as RGBA.
            for top in (y..y + height).step_by(256) {
                let band = self.read(Area { x, y: top, width, height: 256.min(y + height - top) });
                alpha.extend(band.as_chunks::<4>().0.iter().map(|pixel| pixel[3]));
            }
        }
        alpha
    }

    /// Draws `patch`, lowest raw row first, over the largest level, and remakes what it covers in the smaller ones.
    /// Every block that it does not touch keeps its bytes.
    pub fn write(&mut self, x: u32, y: u32, patch: &RgbaImage) {
        let mut area = Area { x, y, width: patch.width(), height: patch.height() }.clipped(self.level_size(0));
        self.write_level(0, x, y, patch);
        for level in 1..self.mip_count {
            let even = area.snapped(2);
            area = Area { x: even.x / 2, y: even.y / 2, width: even.width / 2, height: even.height / 2 }
                .clipped(self.level_size(level));
            let smaller = halved(&self.read_level(level - 1, even), (area.width, area.height));
            self.write_level(level, area.x, area.y, &smaller);
        }
    }

    /// A larger texture with this one's blocks at column 0, raw row 0, and the rest blank.
    pub fn grown(&self, width: u32, height: u32) -> Result<Self> {
        let mut grown = Self::blank(self.format, width.max(self.width), height.max(self.height), self.mip_count)?;
        for level in 0..self.mip_count {
            let (old_row, new_row) = (self.row_bytes(level), grown.row_bytes(level));
            let old = &self.data[self.level_offset(level)..self.level_offset(level + 1)];
            let offset = grown.level_offset(level);
            for (old, new) in old.chunks(old_row).zip(grown.data[offset..].chunks_mut(new_row)) {
                new[..old_row].copy_from_slice(old);
            }
        }
        Ok(grown)
    }

    fn row_bytes(&self, level: u32) -> usize {
        self.format.row_bytes(self.level_size(level).0)
    }

    fn read_level(&self, level: u32, area: Area) -> RgbaImage {
        let area = area.clipped(self.level_size(level));
        if area.width == 0 || area.height == 0 {
            return RgbaImage::new(area.width, area.height);
        }
        let blocks = area.snapped(self.format.block_side());
        let decoded = self.decode(level, blocks);
        if blocks == area {
            return decoded;
        }
        imageops::crop_imm(&decoded, area.x - blocks.x, area.y - blocks.y, area.width, area.height).to_image()
    }

    fn write_level(&mut self, level: u32, x: u32, y: u32, patch: &RgbaImage) {
        let (width, height) = self.level_size(level);
        let area = Area { x, y, width: patch.width(), height: patch.height() }.clipped((width, height));
        if area.width == 0 || area.height == 0 {
            return;
        }
        let blocks = area.snapped(self.format.block_side());
        if (blocks.x, blocks.y, blocks.width, blocks.height) == (x, y, patch.width(), patch.height()) {
            return self.encode(level, blocks, patch);
        }
        let old = self.decode(level, blocks);
        // Past the level's edge the last pixel repeats, so that no colour is spent on what is never seen.
        let merged = RgbaImage::from_fn(blocks.width, blocks.height, |column, row| {
            let (column, row) = ((blocks.x + column).min(width - 1), (blocks.y + row).min(height - 1));
            let new = patch.get_pixel_checked(column.wrapping_sub(x), row.wrapping_sub(y));
            *new.unwrap_or(old.get_pixel(column - blocks.x, row - blocks.y))
        });
        self.encode(level, blocks, &merged);
    }

    /// Where the rows of whole `blocks` start in the data, and which bytes of each row they take.
    fn locate(&self, level: u32, blocks: Area) -> (usize, std::ops::Range<usize>) {
        let start = self.level_offset(level) + (blocks.y / self.format.block_side()) as usize * self.row_bytes(level);
        (start, self.format.row_bytes(blocks.x)..self.format.row_bytes(blocks.x + blocks.width))
    }

    fn decode(&self, level: u32, blocks: Area) -> RgbaImage {
        let (start, columns) = self.locate(level, blocks);
        let band = (blocks.width * self.format.block_side()) as usize;
        let mut rgba = RgbaImage::new(blocks.width, blocks.height);
        (rgba.par_chunks_mut(band * 4).zip(self.data[start..].par_chunks(self.row_bytes(level))))
            .with_min_len(PIXELS_PER_JOB.div_ceil(band))
            .for_each(|(rgba, row)| self.format.decode_row(&row[columns.clone()], rgba));
        rgba
    }

    fn encode(&mut self, level: u32, blocks: Area, rgba: &RgbaImage) {
        let (format, row_bytes, (start, columns)) = (self.format, self.row_bytes(level), self.locate(level, blocks));
        let band = (blocks.width * format.block_side()) as usize;
        (rgba.par_chunks(band * 4).zip(self.data[start..].par_chunks_mut(row_bytes)))
            .with_min_len(PIXELS_PER_JOB.div_ceil(band))
            .for_each(|(rgba, row)| format.encode_row(rgba, &mut row[columns.clone()]));
    }
}

/// Each pixel is the mean of a 2×2 square, which is how Unity makes mip levels. Colours are weighted by their
/// opacity, or the unseen colour of transparent pixels would bleed into edges.
fn halved(larger: &RgbaImage, (width, height): (u32, u32)) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| {
            larger.get_pixel((2 * x + dx).min(larger.width() - 1), (2 * y + dy).min(larger.height() - 1)).0
        });
        let opacity: u32 = square.iter().map(|pixel| u32::from(pixel[3])).sum();
        let weights = square.map(|pixel| if opacity == 0 { 1 } else { u32::from(pixel[3]) });
        let total: u32 = weights.iter().sum();
        let mean = |channel: usize| {
            let sum: u32 = square.iter().zip(weights).map(|(pixel, weight)| u32::from(pixel[channel]) * weight).sum();
            ((sum + total / 2) / total) as u8
        };
        Rgba([mean(0), mean(1), mean(2), ((opacity + 2) / 4) as u8])
    })
}
