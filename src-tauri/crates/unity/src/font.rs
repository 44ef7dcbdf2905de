//! Font: either glyphs baked into an atlas, or an embedded TTF or OTF file.

use crate::{Cursor, Error, Feature, PPtr, Result, Version, write_string};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub(crate) fn read(c: &mut Cursor) -> Result<Self> {
        Ok(Self { x: c.f32()?, y: c.f32()?, width: c.f32()?, height: c.f32()? })
    }

    pub(crate) fn contains(self, x: f32, y: f32) -> bool {
        (self.x..=self.x + self.width).contains(&x) && (self.y..=self.y + self.height).contains(&y)
    }
}

/// A baked glyph.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CharacterInfo {
    pub code: u32,
    /// Its place in the atlas, as fractions of the atlas's size.
    pub uv: Rect,
    /// In pixels from the pen on the baseline, y up.
    pub vert: Rect,
    pub advance: f32,
    /// Stored transposed.
    pub flipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kerning {
    pub first: u16,
    pub second: u16,
    pub amount: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Font {
    pub name: String,
    pub line_spacing: f32,
    pub material: PPtr,
    pub size: f32,
    pub texture: PPtr,
    pub ascii_offset: i32,
    pub tracking: f32,
    pub spacing: i32,
    /// The empty border around each glyph, in pixels.
    pub padding: i32,
    pub convert_case: i32,
    pub characters: Vec<CharacterInfo>,
    pub kerning: Vec<Kerning>,
    pub pixel_scale: f32,
    /// The embedded font file; empty in a baked font.
    pub data: Vec<u8>,
    pub ascent: f32,
    /// Negative.
    pub descent: f32,
    /// Style, names, fallbacks and flags, which vary by patch release. Passed through.
    pub tail: Vec<u8>,
}

impl Font {
    pub fn parse(bytes: &[u8], version: Version) -> Result<Self> {
        if version < Version(5, 5, 0) {
            return Err(Error::Unsupported(Feature::FontVersion { version: version.to_string() }));
        }
        let c = &mut Cursor::new(bytes);
        Ok(Self {
            name: c.name()?,
            line_spacing: c.f32()?,
            material: PPtr::read(c)?,
            size: c.f32()?,
            texture: PPtr::read(c)?,
            ascii_offset: c.i32()?,
            tracking: c.f32()?,
            spacing: c.i32()?,
            padding: c.i32()?,
            convert_case: c.i32()?,
            characters: (0..c.count(44)?).map(|_| CharacterInfo::read(c)).collect::<Result<_>>()?,
            kerning: (0..c.count(8)?)
                .map(|_| Ok(Kerning { first: c.u16()?, second: c.u16()?, amount: c.f32()? }))
                .collect::<Result<_>>()?,
            pixel_scale: c.f32()?,
            data: c.string()?.to_vec(),
            ascent: c.f32()?,
            descent: c.f32()?,
            tail: c.rest().to_vec(),
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Vec::with_capacity(256 + 44 * self.characters.len() + self.data.len());
        write_string(&mut out, self.name.as_bytes());
        out.extend(self.line_spacing.to_le_bytes());
        self.material.write(&mut out);
        out.extend(self.size.to_le_bytes());
        self.texture.write(&mut out);
        out.extend(self.ascii_offset.to_le_bytes());
        out.extend(self.tracking.to_le_bytes());
        out.extend([self.spacing, self.padding, self.convert_case].map(i32::to_le_bytes).as_flattened());
        out.extend((self.characters.len() as u32).to_le_bytes());
        for character in &self.characters {
            character.write(&mut out);
        }
        out.extend((self.kerning.len() as u32).to_le_bytes());
        for pair in &self.kerning {
            out.extend([pair.first, pair.second].map(u16::to_le_bytes).as_flattened());
            out.extend(pair.amount.to_le_bytes());
        }
        out.extend(self.pixel_scale.to_le_bytes());
        write_string(&mut out, &self.data);
        out.extend([self.ascent, self.descent].map(f32::to_le_bytes).as_flattened());
        out.extend_from_slice(&self.tail);
        out
    }
}

impl CharacterInfo {
    fn read(c: &mut Cursor) -> Result<Self> {
        Ok(Self {
            code: c.u32()?,
            uv: Rect::read(c)?,
            vert: Rect::read(c)?,
            advance: c.f32()?,
            flipped: c.array::<4>()?[0] != 0,
        })
    }

    fn write(&self, out: &mut Vec<u8>) {
        out.extend(self.code.to_le_bytes());
        for rect in [self.uv, self.vert] {
            out.extend([rect.x, rect.y, rect.width, rect.height].map(f32::to_le_bytes).as_flattened());
        }
        out.extend(self.advance.to_le_bytes());
        out.extend(u32::from(self.flipped).to_le_bytes());
    }
}
