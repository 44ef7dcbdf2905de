"""Reads an install as the game would, through UnityPy and Mono, and asserts the formats' invariants."""

import hashlib
import re
import struct
import subprocess
import tempfile
from pathlib import Path

import UnityPy
from PIL import Image, ImageChops

import msg


def digest(data: bytes) -> str:
    return hashlib.sha1(data).hexdigest()[:12]


def objects(path: Path) -> list:
    return list(UnityPy.load(path.read_bytes()).objects)


def unity_string(data: bytes, at: int) -> tuple[bytes, int]:
    (size,) = struct.unpack_from("<i", data, at)
    assert 0 <= size <= len(data) - at - 4, f"string at {at} overruns its object"
    return data[at + 4 : at + 4 + size], at + 4 + size + -size % 4


def boxes(data: bytes) -> dict[int, list]:
    found, at = {}, 0x154
    for _ in range(struct.unpack_from("<i", data, 0x150)[0]):
        _, at = unity_string(data, at)
        enum, _, *sizes = struct.unpack_from("<ii8f", data, at)
        found[enum], at = [sizes[i : i + 2] for i in range(0, 8, 2)], at + 40
    assert at == len(data), "IMHeightInfo has trailing bytes"
    return found


def run_assembly(dll: Path) -> dict[str, str]:
    subprocess.run(["peverify", dll], check=True, capture_output=True)
    with tempfile.TemporaryDirectory() as scratch:
        probe = Path(scratch, "probe.exe")
        subprocess.run(["mcs", f"-out:{probe}", Path(__file__).with_name("Probe.cs")], check=True)
        said = subprocess.run(["mono", probe, dll.resolve()], check=True, capture_output=True).stdout
    return dict(line.split("\t") for line in said.decode().splitlines())


def missing(root: Path) -> dict:
    data = next(root.glob("TheMISSING*_Data"))
    seen = {"lines": {}, "short": {}, "speakers": {}, "voices": {}, "unlisted": {}, "boxes": {}, "others": {}}
    for obj in objects(data / "resources.assets"):
        raw = bytes(obj.get_raw_data())
        assert obj.byte_start % 8 == 0, f"object {obj.path_id} is misaligned"
        name, at = unity_string(raw, 0) if obj.class_id == 49 else (b"", 0)
        if re.fullmatch(rb"msg\d{4}en", name):
            script, end = unity_string(raw, at)
            assert end == len(raw), f"{name.decode()}: the TextAsset is not padded to 4 bytes"
            messages, seen["unlisted"][name.decode()], kept = msg.read(script)
            seen["others"][obj.path_id] = digest(kept + b"".join(it.kept for it in messages.values()))
            seen["lines"] |= {enum: it.text for enum, it in messages.items()}
            seen["short"] |= {enum: it.short for enum, it in messages.items() if it.short != it.text}
            seen["speakers"] |= {enum: it.speaker for enum, it in messages.items()}
            seen["voices"] |= {enum: it.voice for enum, it in messages.items() if it.voice}
        elif raw[32:44] == b"IMHeightInfo":
            seen["boxes"] = boxes(raw)
        else:
            seen["others"][obj.path_id] = digest(raw)
    return seen | {"assembly": run_assembly(data / "Managed/Assembly-CSharp.dll")}


def loc(data: bytes, utf16: bool = False) -> list[tuple[str, str]]:
    records, at = [], 0 if utf16 else 4
    while at < len(data):
        if utf16:
            size, key = struct.unpack_from("<IQ", data, at)
            text, at = data[at + 12 : at + 4 + size].decode("utf-16-le"), at + 4 + size
        else:
            (key,), size, shift, at = struct.unpack_from("<Q", data, at), 0, 0, at + 8
            while True:
                size, shift, at = size | (data[at] & 0x7F) << shift, shift + 7, at + 1
                if data[at - 1] < 0x80:
                    break
            text, at = data[at : at + size].decode(), at + size
        records.append((f"{key:016x}", text))
    assert at == len(data), "the last record overruns the file"
    assert utf16 or len(records) == struct.unpack_from("<I", data)[0], "the record count is wrong"
    return records


class BitmapFont:
    """A legacy Font, sampled as Unity maps `uv` onto the `vert` quad."""

    def __init__(self, path: Path, name: str):
        by_id = {obj.path_id: obj for obj in objects(path)}
        font = next(o for o in by_id.values() if o.class_id == 128 and o.peek_name() == name).read_typetree()
        self.glyphs = {record["index"]: record for record in font["m_CharacterRects"]}
        assert len(self.glyphs) == len(font["m_CharacterRects"]), "a character has two records"
        assert list(self.glyphs) == sorted(self.glyphs), "the records are not sorted"
        picture = by_id[font["m_Texture"]["m_PathID"]].read().image
        self.rows = picture.convert("RGBA").getchannel("A").transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def ink(self, code: int) -> Image.Image:
        glyph, (w, h) = self.glyphs[code], self.rows.size
        uv = glyph["uv"]
        x0, x1 = round(uv["x"] * w), round((uv["x"] + uv["width"]) * w)
        r0, r1 = round(uv["y"] * h), round((uv["y"] + uv["height"]) * h)
        ink = self.rows.crop((x0, min(r0, r1), x1, max(r0, r1)))
        if r1 > r0:
            ink = ink.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        return ink.transpose(Image.Transpose.TRANSVERSE) if glyph["flipped"] else ink

    def draw(self, text: str) -> Image.Image:
        page, pen = Image.new("L", (40 * len(text) + 20, 60)), 10.0
        for glyph in (self.glyphs[ord(c)] for c in text if ord(c) in self.glyphs):
            ink = self.ink(glyph["index"])
            page.paste(255, (round(pen + glyph["vert"]["x"]), round(42 - glyph["vert"]["y"])), ink)
            pen += glyph["advance"]
        return ImageChops.invert(page.crop((0, 0, round(pen) + 10, 60)))


def streaming_assets(root: Path) -> Path:
    return root / "StandaloneWindows64_Data/StreamingAssets"


def chiaro(root: Path) -> BitmapFont:
    return BitmapFont(streaming_assets(root) / "c0718fc478f6943d", "ChiaroStd-B")


def goodlife(root: Path, utf16: bool = False) -> dict:
    font = chiaro(root)
    return {
        "lines": loc((streaming_assets(root) / "loc/English").read_bytes(), utf16),
        "glyphs": {
            chr(code): {"advance": g["advance"], "vert": g["vert"], "ink": digest(font.ink(code).tobytes())}
            for code, g in font.glyphs.items()
        },
    }
