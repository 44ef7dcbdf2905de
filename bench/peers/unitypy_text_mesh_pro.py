"""Adds letters to a TextMeshPro font with UnityPy, FreeType and SciPy: DATA FONT TTF LETTERS_FILE."""

import os
import sys
from pathlib import Path

import freetype
import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt

sys.path.append(str(Path(__file__).parents[2] / "scripts"))
from text_mesh_pro import fonts, load, materials

# With less, the distance transform's steps show along curves.
FINE = 4


def field(face: freetype.Face, letter: str, padding: int) -> tuple[NDArray[np.uint8], list[float]]:
    face.load_char(letter, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_NO_HINTING)
    slot, bitmap = face.glyph, face.glyph.bitmap
    # FreeType's own `buffer` makes a list of every pixel.
    ink = np.ctypeslib.as_array(bitmap._FT_Bitmap.buffer, (bitmap.rows, bitmap.pitch))[:, : bitmap.width] > 127
    ink = np.pad(ink, [(padding * FINE, padding * FINE + -side % FINE) for side in ink.shape])
    distance = np.where(ink, distance_transform_edt(ink) - 0.5, 0.5 - distance_transform_edt(~ink))
    distance = distance.reshape(len(ink) // FINE, FINE, -1, FINE).mean(axis=(1, 3)) / FINE
    texels = np.clip(255 * (0.5 + distance / (2 * (padding + 1))), 0, 255).astype(np.uint8)
    height, width = (side - 2 * padding for side in texels.shape)
    return texels[::-1], [width, height, slot.bitmap_left / FINE, slot.bitmap_top / FINE, slot.advance.x / 64 / FINE]


def main(data: Path, name: str, source: str, letters: str) -> None:
    environment = load(data)
    font = next(it for it in fonts(environment) if it.name == name)
    fields, padding, stock = font.fields, font.padding, font.atlas()
    face = freetype.Face(source)
    face.set_pixel_sizes(0, int(fields["m_FaceInfo"]["m_PointSize"]) * FINE)

    # On shelves, above the stock glyphs.
    width = max(stock.shape[1], 8192 * (len(letters) > 500))
    x, y, shelf, placed = 0, len(stock), 0, []
    for index, letter in enumerate(letters, 10_000):
        texels, metrics = field(face, letter, padding)
        if x + texels.shape[1] > width:
            x, y, shelf = 0, y + shelf + 1, 0
        placed.append((x, y, texels))
        model = fields["m_GlyphTable"][0]
        rect = dict(zip(model["m_GlyphRect"], [x + padding, y + padding, *map(int, metrics[:2])], strict=True))
        measured = dict(zip(model["m_Metrics"], metrics, strict=True))
        fields["m_GlyphTable"].append(model | {"m_Index": index, "m_Metrics": measured, "m_GlyphRect": rect})
        fields["m_CharacterTable"].append(
            fields["m_CharacterTable"][0] | {"m_Unicode": ord(letter), "m_GlyphIndex": index}
        )
        x, shelf = x + texels.shape[1] + 1, max(shelf, len(texels))

    height = 1 << (y + shelf).bit_length()
    atlas = np.zeros((height, width), np.uint8)
    for x, y, texels in [(0, 0, stock), *placed]:
        atlas[y : y + len(texels), x : x + texels.shape[1]] = texels
    fields |= {"m_AtlasWidth": width, "m_AtlasHeight": height}
    font.save()
    inline = {"image data": atlas.tobytes(), "m_StreamData": {"offset": 0, "size": 0, "path": ""}}
    size = {"m_Width": width, "m_Height": height, "m_CompleteImageSize": atlas.size}
    font.texture.save_typetree(font.texture.read_typetree() | inline | size)
    changed = {font.holder.assets_file, font.texture.assets_file}
    for holder, material in materials(environment, font.texture):
        floats = dict(material["m_SavedProperties"]["m_Floats"]) | {"_TextureWidth": width, "_TextureHeight": height}
        material["m_SavedProperties"]["m_Floats"] = list(floats.items())
        holder.save_typetree(material)
        changed.add(holder.assets_file)
    for file in changed:
        with (data / f"{file.name}.new").open("wb") as out:
            out.write(file.save())
            out.flush()
            os.fsync(out.fileno())


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3], Path(sys.argv[4]).read_text(encoding="utf-8"))
