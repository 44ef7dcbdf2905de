//! A small static font, for sample games and tests.

use sova_glyphs::{Bitmap, Face, Hinting, Native, Room};
use sova_unity::{Layout, MAX_TEXTURE_SIDE, PPtr, Pixels, TextureFormat, Value};

use super::asset::{Entry, FontAsset};
use super::atlas::white;
use super::bake::Raster;

const SIZE: f32 = 36.0;
const PADDING: u32 = 4;
const SIDE: u32 = 256;
/// An anti-aliased distance field, with no hinting.
const RENDER_MODE: i64 = 4165;

/// The fields of a TMP_FontAsset that has these letters of the shipped sans-serif, and its atlas. `layout` is of any
/// release. The caller sets `m_Script`, and whatever else it points at.
pub fn font(layout: &Layout, name: &str, letters: &str, texture: PPtr) -> (Value, Pixels) {
    baked(layout, name, letters, texture).expect("the shipped font fits every layout of the class")
}

fn baked(layout: &Layout, name: &str, letters: &str, texture: PPtr) -> Option<(Value, Pixels)> {
    let mut blank = layout.blank("")?;
    let (ascent, descent) = (SIZE * 0.97, -SIZE * 0.24);
    let fields: [(&[&str], Value); _] = [
        (&["m_Name"], name.into()),
        (&["m_Version"], "1.1.0".into()),
        (&["m_fontInfo.Name", "m_FaceInfo.m_FamilyName"], "Inter".into()),
        (&["m_fontInfo.PointSize", "m_FaceInfo.m_PointSize"], SIZE.into()),
        (&["m_Enabled", "fontAssetType", "m_fontInfo.Scale", "m_FaceInfo.m_Scale"], 1.into()),
        (&["m_fontInfo.Ascender", "m_FaceInfo.m_AscentLine"], ascent.into()),
        (&["m_fontInfo.Descender", "m_FaceInfo.m_DescentLine"], descent.into()),
        (&["m_fontInfo.LineHeight", "m_FaceInfo.m_LineHeight"], (ascent - descent).into()),
        (&["m_fontInfo.Padding", "m_AtlasPadding"], PADDING.into()),
        (&["m_fontInfo.AtlasWidth", "m_fontInfo.AtlasHeight", "m_AtlasWidth", "m_AtlasHeight"], SIDE.into()),
        (&["m_AtlasRenderMode"], RENDER_MODE.into()),
        (&["boldSpacing"], 7.into()),
        (&["atlas"], texture.into()),
        (&["m_AtlasTextures"], vec![Value::from(texture)].into()),
    ];
    for (path, value) in fields.iter().flat_map(|(paths, value)| paths.iter().map(move |path| (path, value))) {
        blank.set(path, value.clone());
    }
    let mut font = FontAsset::read(layout.clone(), &layout.write(&blank).ok()?)?;
    font.empty();

    let (raster, source) = (Raster::of(&font, PADDING, false), Native::new(Face::shipped(), SIZE, Hinting::None));
    let (mut room, mut placed, mut taken) = (Room::new(SIDE, SIDE, 1, MAX_TEXTURE_SIDE), Vec::new(), Vec::new());
    for letter in letters.chars() {
        let baked = raster.own(&source, letter)?;
        let mut entry = Entry { index: source.index(letter)?, metrics: baked.metrics, scale: 1.0, ..Entry::default() };
        if let Some((width, height)) = baked.room(PADDING) {
            let cells = room.place(width, height, |_| Bitmap::default())?;
            let used;
            (entry.rect, used) = baked.rects(cells, PADDING);
            taken.push((used, used));
        }
        placed.push((letter, entry, baked.texels));
    }
    font.occupy(room.size(), &taken);
    let mut pixels = Pixels::blank(TextureFormat::Alpha8, room.size().0, room.size().1, 1).ok()?;
    for (letter, entry, texels) in placed {
        font.add(letter, entry);
        if !entry.rect.is_empty() {
            pixels.write(entry.rect.x - PADDING, entry.rect.y - PADDING, &white(&texels));
        }
    }
    Some((layout.read(&font.to_bytes().ok()?).ok()?, pixels))
}
