"""Adds glyphs to The Good Life's font as a modder would with UnityPy and Pillow: BUNDLE DONOR CHARACTERS."""

import os
import sys
from pathlib import Path

import UnityPy
from PIL import Image, ImageDraw, ImageFont

FONT = 128
CELL = 40


def main(bundle: Path, donor: str, characters: str) -> None:
    environment = UnityPy.load(bundle.read_bytes())
    objects = {it.path_id: it for it in environment.objects}
    holder = next(it for it in objects.values() if it.class_id == FONT and it.peek_name() == "ChiaroStd-B")
    font = holder.read_typetree()
    texture = objects[font["m_Texture"]["m_PathID"]].read()
    atlas = texture.image.convert("RGBA")
    face = ImageFont.truetype(donor, round(font["m_FontSize"]))

    # The top of the picture is the last raw rows, which no stock glyph reaches.
    for index, character in enumerate(characters):
        left, top, right, bottom = face.getbbox(character, anchor="ls")
        width, height = int(right - left) + 2, int(bottom - top) + 2
        ink = Image.new("RGBA", (width, height), (255, 255, 255, 0))
        ImageDraw.Draw(ink).text((1 - left, 1 - top), character, "white", face, anchor="ls")
        atlas.paste(ink.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (index * CELL, 0))
        uv = {"x": index * CELL / atlas.width, "y": 1, "width": width / atlas.width, "height": -height / atlas.height}
        vert = {"x": left - 1, "y": 1 - top, "width": width, "height": -height}
        advance = round(face.getlength(character))
        record = {"index": ord(character), "uv": uv, "vert": vert, "advance": advance, "flipped": False}
        font["m_CharacterRects"].append(record)

    font["m_CharacterRects"].sort(key=lambda record: record["index"])
    holder.save_typetree(font)
    texture.set_image(atlas, texture.m_TextureFormat)
    texture.save()
    with bundle.open("wb") as out:
        out.write(environment.file.save(packer="lz4"))
        out.flush()
        os.fsync(out.fileno())


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3])
