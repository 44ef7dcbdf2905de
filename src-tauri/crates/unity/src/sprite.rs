//! Sprite and SpriteAtlas: which parts of a texture the game draws.
//!
//! Unity trims a sprite's transparent margin when it builds a game. UI.Image then draws only the trimmed rectangle, and
//! a SpriteRenderer only a mesh around the ink. Rectangles are in the texture's pixels, from its lowest raw row.

use std::ops::Range;

use crate::{Cursor, Error, Feature, PPtr, Rect, Result, Version, write_string};

/// Bits of the settings.
const PACKED: u32 = 1;
const TIGHT_MESH: u32 = 1 << 6;
/// A GUID and an id, by which an atlas knows a sprite.
const KEY: usize = 24;

type Point = [f32; 2];

/// The part of a texture that a sprite is cut from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub texture: PPtr,
    pub rect: Rect,
}

pub struct Sprite {
    bytes: Vec<u8>,
    version: Version,
    texture: PPtr,
    whole: Rect,
    trimmed: Rect,
    settings: u32,
    in_atlas: bool,
    has_bones: bool,
    /// For each axis, the pixels to a unit of the mesh, and the pixel at its origin.
    to_pixels: [[f32; 2]; 2],
    mesh: Mesh,
    mesh_bytes: Range<usize>,
    /// Where `trimmed` is stored. Two offsets and the settings follow it.
    trimmed_at: usize,
}

impl Sprite {
    pub fn parse(bytes: Vec<u8>, version: Version) -> Result<Self> {
        if version < Version(5, 6, 0) {
            return Err(Error::Unsupported(Feature::SpriteVersion { version: version.to_string() }));
        }
        let c = &mut Cursor::new(&bytes);
        c.string()?;
        let whole = Rect::read(c)?;
        c.take(44)?; // offset, border, pixels to a unit, pivot, extrusion, polygon flag
        let mut in_atlas = false;
        if version >= Version(2017, 1, 0) {
            c.take(KEY)?;
            skip_strings(c)?;
            in_atlas = PPtr::read(c)?.path_id != 0;
        }
        let texture = PPtr::read(c)?;
        PPtr::read(c)?; // a separate alpha texture
        if version >= Version(2019, 1, 0) {
            skip_secondary_textures(c)?;
        }
        let mesh_start = c.position();
        let mesh = Mesh::read(c, version)?;
        let mesh_bytes = mesh_start..c.position();
        let mut has_bones = version >= Version(2018, 1, 0) && !array(c, 64)?.is_empty();
        if (Version(2018, 1, 0)..Version(2018, 2, 0)).contains(&version) {
            has_bones |= !array(c, 32)?.is_empty();
        }
        let (trimmed_at, trimmed) = (c.position(), Rect::read(c)?);
        c.take(16)?;
        let (settings, to_pixels) = (c.u32()?, [[c.f32()?, c.f32()?], [c.f32()?, c.f32()?]]);
        Ok(Self {
            bytes,
            version,
            texture,
            whole,
            trimmed,
            settings,
            in_atlas,
            has_bones,
            to_pixels,
            mesh,
            mesh_bytes,
            trimmed_at,
        })
    }

    /// A packed sprite's margin was given to its neighbours, and a mesh that bends on bones cannot be made anew.
    pub fn has_margin(&self) -> bool {
        self.settings & PACKED == 0 && !self.in_atlas && !self.has_bones
    }

    /// All that the sprite can be made to draw. `None` if a SpriteAtlas says so instead: see [`atlas_frames`].
    pub fn frame(&self) -> Option<Frame> {
        let rect = if self.has_margin() { self.whole } else { self.trimmed };
        (!self.in_atlas).then_some(Frame { texture: self.texture, rect })
    }

    /// Whether an image and a renderer both draw this point of the texture.
    pub fn draws(&self, x: f32, y: f32) -> bool {
        self.trimmed.contains(x, y) && (self.settings & TIGHT_MESH == 0 || self.mesh.covers(self.to_units([x, y])))
    }

    fn to_units(&self, pixel: Point) -> Point {
        [0, 1].map(|axis| (pixel[axis] - self.to_pixels[axis][1]) / self.to_pixels[axis][0])
    }

    /// The object as Unity builds it with the mesh type "Full Rect". Its size, pivot and borders stay, so nothing moves.
    pub fn untrimmed(&self) -> Vec<u8> {
        let Rect { x, y, width, height } = self.whole;
        let corners = [[x, y + height], [x + width, y + height], [x, y], [x + width, y]];
        let mut out = self.bytes[..self.mesh_bytes.start].to_vec();
        self.mesh.write_quad(&mut out, corners.map(|corner| self.to_units(corner)), self.version);
        out.extend(&self.bytes[self.mesh_bytes.end..self.trimmed_at]);
        out.extend([x, y, width, height, 0.0, 0.0].map(f32::to_le_bytes).as_flattened());
        let rest = &self.bytes[self.trimmed_at + 24..];
        out.extend(&rest[..8]);
        out.extend((self.settings & !TIGHT_MESH).to_le_bytes());
        out.extend(&rest[12..]);
        out
    }
}

/// Where a SpriteAtlas object has packed its sprites.
pub fn atlas_frames(bytes: &[u8], version: Version) -> Result<Vec<Frame>> {
    let c = &mut Cursor::new(bytes);
    c.string()?;
    array(c, 12)?; // the sprites
    skip_strings(c)?; // their names
    let frame = |c: &mut Cursor| {
        c.take(KEY)?;
        let (texture, _alpha, Rect { x, y, width, height }) = (PPtr::read(c)?, PPtr::read(c)?, Rect::read(c)?);
        c.take(if version >= Version(2017, 2, 0) { 32 } else { 24 })?; // offsets and the mesh's transform
        let (scale, _settings) = (c.f32()?, c.u32()?);
        if version >= Version(2020, 2, 0) {
            skip_secondary_textures(c)?;
        }
        Ok(Frame { texture, rect: Rect { x: x * scale, y: y * scale, width: width * scale, height: height * scale } })
    };
    (0..c.count(KEY)?).map(|_| frame(c)).collect()
}

fn array<'a>(c: &mut Cursor<'a>, item_size: usize) -> Result<&'a [u8]> {
    let count = c.count(item_size)?;
    c.take(count * item_size)
}

fn skip_strings(c: &mut Cursor) -> Result<()> {
    (0..c.count(4)?).try_for_each(|_| c.string().map(drop))
}

fn skip_secondary_textures(c: &mut Cursor) -> Result<()> {
    (0..c.count(16)?).try_for_each(|_| PPtr::read(c).and_then(|_| c.string()).map(drop))
}

/// A sprite's triangles. Only positions matter: Unity works the texture coordinates out from them as it loads.
struct Mesh {
    triangles: Vec<[Point; 3]>,
    /// Before 2018, a mask of the channels in use. Passed through.
    channel_mask: Option<u32>,
    /// Stream, offset, format and dimension. The first is the position: three floats that start the first stream.
    channels: Vec<[u8; 4]>,
}

/// A sub-mesh is this many integers, which end with the vertex count, and then its bounds.
fn sub_mesh_words(version: Version) -> usize {
    if version >= Version(2017, 3, 0) { 6 } else { 5 }
}

/// The bytes that one vertex takes in a stream. Every channel of a sprite has four-byte numbers.
fn stride(channels: &[[u8; 4]], stream: u8) -> usize {
    channels.iter().filter(|channel| channel[0] == stream).map(|channel| 4 * usize::from(channel[3] & 0xF)).sum()
}

impl Mesh {
    const BOUNDS: usize = 24;
    const STREAMS: u8 = 4;

    fn read(c: &mut Cursor, version: Version) -> Result<Self> {
        array(c, 4 * sub_mesh_words(version) + Self::BOUNDS)?;
        let indices = c.string()?;
        let channel_mask = (version < Version(2018, 1, 0)).then(|| c.u32()).transpose()?;
        let _vertex_count = c.u32()?;
        let channels = array(c, 4)?.as_chunks().0.to_vec();
        let vertices = c.string()?;
        if channels.first() != Some(&[0, 0, 0, 3]) {
            return Err(Error::Unsupported(Feature::SpriteVertices));
        }
        let vertex = |index: [u8; 2]| -> Result<Point> {
            let mut at = Cursor::at(vertices, usize::from(u16::from_le_bytes(index)) * stride(&channels, 0));
            Ok([at.f32()?, at.f32()?])
        };
        let corners = indices.as_chunks().0.as_chunks().0.iter();
        let triangles = corners.map(|&[a, b, c]| Ok([vertex(a)?, vertex(b)?, vertex(c)?])).collect::<Result<_>>()?;
        Ok(Self { triangles, channel_mask, channels })
    }

    fn covers(&self, [x, y]: Point) -> bool {
        let side = |from: Point, to: Point| (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
        self.triangles.iter().any(|&[a, b, c]| {
            let sides = [side(a, b), side(b, c), side(c, a)];
            sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0)
        })
    }

    /// Two triangles in this mesh's channels. `corners` are the top ones, then the bottom ones.
    fn write_quad(&self, out: &mut Vec<u8>, corners: [Point; 4], version: Version) {
        const INDICES: [u16; 6] = [0, 1, 2, 2, 1, 3];

        let mut sub_mesh = vec![0; sub_mesh_words(version)];
        sub_mesh[1] = INDICES.len() as u32;
        sub_mesh[sub_mesh_words(version) - 1] = corners.len() as u32;
        out.extend([1].into_iter().chain(sub_mesh).flat_map(u32::to_le_bytes));
        out.extend([0; Self::BOUNDS]);
        write_string(out, INDICES.map(u16::to_le_bytes).as_flattened());

        let counts = self.channel_mask.into_iter().chain([corners.len() as u32, self.channels.len() as u32]);
        out.extend(counts.flat_map(u32::to_le_bytes));
        out.extend(self.channels.as_flattened());
        // Four vertices end on a multiple of 16 bytes, where the next stream has to start.
        let size: usize = (0..Self::STREAMS).map(|stream| corners.len() * stride(&self.channels, stream)).sum();
        let mut vertices = vec![0; size];
        for (vertex, corner) in vertices.chunks_mut(stride(&self.channels, 0)).zip(corners) {
            vertex[..8].copy_from_slice(corner.map(f32::to_le_bytes).as_flattened());
        }
        write_string(out, &vertices);
    }
}
