"""Builds a stand-in install of The Good Life."""

import struct
from pathlib import Path
from random import Random

import etcpak
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

import prose
from containers import (
    ALPHA8,
    BEHAVIOUR,
    DXT5,
    FONT,
    RGBA32,
    SCRIPT,
    Asset,
    asset,
    bundle,
    serialized_file,
    string,
    texture,
)
from missing import FONTS, UKRAINIAN

UNITY = "2020.1.17f1"
SIDE, SIZE, GLYPHS = 4096, 30, 8175
POLISH_AND_TURKISH = "ĄąĆćĘęŁłŃńŚśŹźŻżĞğİıŞş"
FORMATS = {"alpha8": ALPHA8, "dxt5": DXT5, "rgba32": RGBA32}
MARKUP = [
    '[c="red"]{}[/c]',
    "[i]{}[/i]",
    "[wavex]{}[/wavex]",
    "Press \\control{{08}}. {}",
    "{{0}} paid {{1}}. {}",
    '[shop="mill"/] {}',
    "{}\nAnd then?",
    "{}\r\nAnd then?",
]


def varint(n: int) -> bytes:
    return bytes([n]) if n < 0x80 else bytes([n & 0x7F | 0x80]) + varint(n >> 7)


def loc(keys: list[int], texts: list[str], utf16: bool) -> bytes:
    if utf16:
        blocks = (struct.pack("<Q", key) + text.encode("utf-16-le") for key, text in zip(keys, texts, strict=True))
        return b"".join(struct.pack("<I", len(block)) + block for block in blocks)
    records = (
        struct.pack("<Q", key) + varint(len(text.encode())) + text.encode()
        for key, text in zip(keys, texts, strict=True)
    )
    return struct.pack("<I", len(keys)) + b"".join(records)


def repertoire() -> dict[int, ImageFont.FreeTypeFont]:
    faces = {}
    for file in (FONTS / "truetype/dejavu/DejaVuSans.ttf", FONTS / "opentype/mplus/Mplus1-Bold.otf"):
        face = ImageFont.truetype(file, SIZE, layout_engine=ImageFont.Layout.BASIC)
        for code in TTFont(file).getBestCmap():
            if 0x20 <= code < 0xFFFF and chr(code) not in UKRAINIAN + POLISH_AND_TURKISH:
                faces.setdefault(code, face)
    return dict(sorted(faces.items())[:GLYPHS])


def bake() -> tuple[Image.Image, list[dict]]:
    """Bakes as Unity does: a 1 px border, negative heights, wide glyphs transposed. Image row 0 is raw row 0."""
    atlas, records, x, row, shelf = Image.new("L", (SIDE, SIDE)), [], 0, 0, 0
    for code, face in repertoire().items():
        page = Image.new("L", (128, 128))
        ImageDraw.Draw(page).text((48, 80), chr(code), 255, face, anchor="ls")
        x0, y0, x1, y1 = page.getbbox() or (48, 80, 48, 80)
        ink, left, top = page.crop((x0 - 1, y0 - 1, x1 + 1, y1 + 1)), x0 - 48, y0 - 80
        w, h = ink.size
        stored = ink.transpose(Image.Transpose.TRANSVERSE) if w > h else ink
        if x + stored.width > SIDE:
            x, row, shelf = 0, row + shelf, 0
        atlas.paste(stored, (x, row))
        advance, bearing = round(face.getlength(chr(code))), left - 1
        if 0x400 <= code < 0x460:  # the game's Cyrillic is full-width
            advance, bearing = SIZE, (SIZE - w) // 2
        records.append(
            {
                "index": code,
                "advance": float(advance),
                "flipped": w > h,
                "uv": {
                    "x": x / SIDE,
                    "y": (row + stored.height) / SIDE,
                    "width": stored.width / SIDE,
                    "height": -stored.height / SIDE,
                },
                "vert": {"x": float(bearing), "y": float(1 - top), "width": float(w), "height": float(-h)},
            }
        )
        x, shelf = x + stored.width, max(shelf, stored.height)
    return atlas, records


def encode(atlas: Image.Image, fmt: int) -> bytes:
    if fmt == ALPHA8:
        return atlas.tobytes()
    white = Image.new("L", atlas.size, 255)
    rgba = Image.merge("RGBA", (white, white, white, atlas)).tobytes()
    return rgba if fmt == RGBA32 else etcpak.compress_bc3(rgba, SIDE, SIDE)


def loading_screen(rng: Random) -> bytes:
    """Labels of the game's own class. Their fields are unknown, so these are invented, and have no type tree."""
    assets = [
        asset(
            7,
            SCRIPT,
            UNITY,
            {"m_Name": "BufferedText", "m_ClassName": "BufferedText", "m_AssemblyName": "Assembly-CSharp.dll"},
        )
    ]
    for path_id, text in ((-5460854340675020638, "Now Loading…"), (rng.getrandbits(63), "PRESS ANY KEY")):
        head = bytes(12) + struct.pack("<iiq", 1, 0, 7) + string(b"")
        assets.append(
            Asset(
                path_id,
                BEHAVIOUR,
                head + struct.pack("<4f", 1, 1, 1, 1) + string(text.encode()) + struct.pack("<if", 30, 1),
            )
        )
    return bundle("CAB-5b0c1e6e0d4f4c0e9a3d7f1b2c8e9a40", serialized_file(assets, UNITY, 22, type_trees=False), UNITY)


def build(root: Path, seed: int, scale: int, atlas_format: str, utf16: bool, state: str) -> None:
    rng, folder = Random(seed), root / "StandaloneWindows64_Data/StreamingAssets"
    (folder / "loc").mkdir(parents=True, exist_ok=True)
    texts = [
        rng.choice(MARKUP).format(prose.line(rng)) if rng.random() < 0.2 else prose.line(rng)
        for _ in range(28000 * scale)
    ]
    texts[10:13], texts[-1] = ["", "---", prose.line(rng) * 40], ""
    keys = [rng.getrandbits(64) for _ in texts]
    keys[21] = keys[20]
    if state == "updated":
        keys.insert(0, 1)
    if state == "patched":
        (folder / "loc/English").rename(folder / "loc/English.bak")
    (folder / "loc/English").write_bytes(loc(keys, prose.revised(texts, state), utf16))
    (folder / "loc/Japanese").write_bytes(loc(keys, [f"せりふ{n}" for n in range(len(keys))], utf16))

    (atlas, records), assets = bake(), []
    pixels = encode(atlas, FORMATS[atlas_format])
    for name in ("NotoSansSC-Bold", "ChiaroStd-B", "NotoSansTC-Bold"):
        font_id, texture_id = (rng.getrandbits(64) - 2**63 for _ in range(2))
        assets.append(texture(texture_id, UNITY, "Font Texture", atlas.size, FORMATS[atlas_format], pixels))
        assets.append(
            asset(
                font_id,
                FONT,
                UNITY,
                {
                    "m_Name": name,
                    "m_FontSize": float(SIZE),
                    "m_LineSpacing": 35.0,
                    "m_Ascent": 28.0,
                    "m_Descent": -7.0,
                    "m_Texture": {"m_FileID": 0, "m_PathID": texture_id},
                    "m_CharacterPadding": 1,
                    "m_PixelScale": 0.1,
                    "m_Tracking": 1.0,
                    "m_CharacterRects": records,
                    "m_FontNames": [name],
                    "m_KerningValues": [((ord("A"), ord("V")), -2.0)],
                },
            )
        )
    cab = serialized_file(assets, UNITY, 22, type_trees=True)
    (folder / "c0718fc478f6943d").write_bytes(bundle("CAB-83791d225c8f42b2781983c4943eb597", cab, UNITY))
    (folder / "007f6ddb8055ea80").write_bytes(loading_screen(rng))
