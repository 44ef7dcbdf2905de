"""Builds a stand-in install of THE MISSING."""

import io
import math
import re
import struct
from pathlib import Path
from random import Random

import etcpak
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw

import assembly
import msg
import prose
from containers import BEHAVIOUR, DXT5, FONT, TEXT_ASSET, Asset, asset, serialized_file, string, texture
from msg import Message, Run

UNITY = "2017.2.1p3"
FONTS = Path("/usr/share/fonts")
UKRAINIAN = "ЄєІіЇїҐґ’"


def styled(rng: Random) -> tuple[Run, ...]:
    """A message of several runs, in one of the forms that the game's reader knows."""
    first, second, word = prose.line(rng) + " " + prose.sentence(rng), prose.sentence(rng), rng.choice(prose.WHAT)
    return rng.choice(
        (
            (Run(first, msg.BREAK), Run(second)),
            (Run(first, msg.BREAK), Run(second)),
            (Run(first + " Take the "), Run(word, 0, msg.COLOR, b"\xff\x40\x40"), Run(" with you.", 0, msg.END_COLOR)),
            (Run(first, 0, msg.COLOR, b"\x40\x80\xff"), Run("", 0, msg.END_COLOR)),
            (Run("red", 0, msg.NAMED_COLOR), Run(first), Run(" " + second, 0, msg.END_COLOR)),
            (Run("It was not "), Run("my", msg.ITALIC), Run(f" {word}. " + second)),
            (Run(first, msg.BOLD | msg.BREAK), Run(second, msg.STRIKE), Run("")),
            (Run(first, 0, msg.SCALE, b"\x00\x30"), Run(" " + second, 0, msg.END_SCALE)),
            (Run("Hold "), Run(f" to lift the {word}. " + second, 0, msg.WILDCARD, bytes([rng.randrange(3)]))),
            (Run("(whispering) ", 0, msg.ASIDE), Run(first)),
        )
    )


def message(rng: Random) -> tuple[Run, ...]:
    luck = rng.random()
    return (Run("NO_TEXT_en"),) if luck < 0.15 else styled(rng) if luck < 0.23 else (Run(prose.line(rng)),)


def japanese(n: int) -> tuple[Run, ...]:
    ruby = Run("台詞", msg.RUBY), Run("せりふ"), Run(f"の{n}番目です")
    return ruby if n % 9 == 4 else (Run(f"せりふ{n}"),)


def revised(rows: list[tuple[Run, ...]], state: str) -> list[tuple[Run, ...]]:
    """After a game update, one message is new and one reworded. Another tool's patch changes strings one by one."""
    if state == "updated":
        reworded = (*rows[2][:-1], rows[2][-1]._replace(text=rows[2][-1].text + " Or so they say."))
        return [(Run("A line that the update added."),), *rows[:2], reworded, *rows[3:]]
    if state == "patched":
        return [tuple(run._replace(text=prose.translated([run.text])[0]) for run in runs) for runs in rows]
    return rows


def bubble(enum: int, text: str) -> tuple[float, float]:
    widths = []
    for paragraph in re.sub(r"</?[a-z][^<>]*>", "", text).split("\n"):
        widths.append(34.0)
        words = paragraph.split(" ")
        for i, word in enumerate(words):
            width = 9.5 * (len(word) + (i < len(words) - 1))
            if widths[-1] + width >= 348.5:
                widths.append(34.0)
            widths[-1] += width
    return math.ceil(max(widths)), max(24 * len(widths) + 28, 76 if enum // 10000 == 801 else 0)


def height_info(rng: Random, boxed: dict[int, str], english_slot: int) -> bytes:
    out = bytes(12) + struct.pack("<i", 1) + bytes(12) + string(b"IMHeightInfo") + struct.pack("<i", 9)
    for i in range(9):
        out += string(b"IM%d" % i) + string(b"%d010000" % (i + 1)) + string(b"%d019999" % (i + 1))
    out += struct.pack("<i", len(boxed))
    for enum, text in boxed.items():
        sizes = [
            bubble(enum, text[: int(len(text) * rng.uniform(0.5, 1))] + " ab" * rng.randrange(9)) for _ in range(4)
        ]
        sizes[english_slot] = bubble(enum, text)
        out += string(b"%d" % enum) + struct.pack("<ii8f", enum, 4, *(v for size in sizes for v in size))
    return out


def subtitle_font() -> TTFont:
    font = TTFont(FONTS / "truetype/dejavu/DejaVuSerif.ttf", recalcTimestamp=False)
    for table in font["cmap"].tables:
        table.cmap = {code: glyph for code, glyph in table.cmap.items() if chr(code) not in UKRAINIAN}
    return font


def phone_font() -> TTFont:
    """Monospaced at half an em, as the game's is."""
    font = TTFont(FONTS / "truetype/dejavu/DejaVuSansMono.ttf", recalcTimestamp=False)
    font["head"].unitsPerEm = 2 * font["hmtx"]["a"][0]
    return font


def embedded_font(path_id: int, name: str, font: TTFont) -> Asset:
    font.save(data := io.BytesIO())
    return asset(
        path_id,
        FONT,
        UNITY,
        {
            "m_Name": name,
            "m_FontSize": 16.0,
            "m_LineSpacing": 18.6,
            "m_Ascent": 14.8,
            "m_Descent": -3.8,
            "m_ConvertCase": -2,
            "m_PixelScale": 0.1,
            "m_Tracking": 1.0,
            "m_FontNames": [name],
            "m_FontData": list(data.getvalue()),
        },
    )


def sign(path_id: int, name: str) -> Asset:
    picture = Image.new("RGBA", (256, 128), (30, 40, 70, 255))
    ImageDraw.Draw(picture).text((20, 20), name.upper(), font_size=40)
    rows = picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes()
    return texture(path_id, UNITY, name, picture.size, DXT5, etcpak.compress_bc3(rows, *picture.size))


def build(root: Path, seed: int, scale: int, ballast_mb: int, english_slot: int, demo: bool, state: str) -> None:
    rng, words, assets, boxed = Random(seed), Random(seed), [], {}
    bases = [101, 613, 1010] if demo else [100 * chapter + n for chapter in range(1, 11) for n in range(1, 11)]
    for i, base in enumerate(bases):
        rows = [message(words) for _ in range(4 if demo else 70 * scale)]
        if not demo:
            plain = (
                f"<color=#ff4040>{prose.line(words)}</color>",
                prose.line(words) + "\n" + prose.line(words),
                "",
                "V_EM_001",
            )
            rows[5:9] = [(Run(text),) for text in plain]
        speakers = [words.randrange(6) for _ in range(len(rows) + 1)]
        rows = revised(rows, state) if i == 0 or state == "patched" else rows
        for k, language in enumerate(("en", "jp")):
            said = [
                Message(
                    runs if language == "en" else japanese(n),
                    speakers[n],
                    f"V_JM_{n:03}" if i % 5 == 0 and n < 7 else None,
                )
                for n, runs in enumerate(rows)
            ]
            script = msg.write(
                Random(f"{seed} {base}"), base, said, [f"An unused line of scene {base}."], i % 10 == 5, i % 7 == 3
            )
            if language == "en" and (demo or base >= 601):
                shown = {enum: seen.text for enum, seen in msg.read(script)[0].items()}
                boxed |= {enum: text for enum, text in shown.items() if text not in ("", "NO_TEXT_en", "V_EM_001")}
            assets.append(
                Asset(
                    (801 if state == "updated" else 800) + 2 * i + k,
                    TEXT_ASSET,
                    string(f"msg{base:04}{language}".encode()) + string(script),
                )
            )

    assets += [sign(232, "load"), sign(475, "save"), sign(661, "stamp01")]
    assets.append(embedded_font(1100, "TT_NewCinemaB-D", subtitle_font()))
    assets.append(embedded_font(1101, "mplus-1m-regular", phone_font()))
    each = ballast_mb * 2**20 // 11000
    assets += [
        Asset(1200 + n, BEHAVIOUR, bytes(28) + string(b"") + rng.randbytes(each - n % 4 * 4)) for n in range(11000)
    ]
    assets.append(Asset(12881 + seed, BEHAVIOUR, height_info(rng, boxed, english_slot)))
    rng.shuffle(assets)

    data = root / ("TheMISSING_Demo_Data" if demo else "TheMISSING_Data")
    (data / "Managed").mkdir(parents=True, exist_ok=True)
    if state == "patched":
        (data / "resources.assets").rename(data / "resources.assets.bak")
    (data / "resources.assets").write_bytes(serialized_file(assets, UNITY, 17, type_trees=False))
    assembly.build(data / "Managed/Assembly-CSharp.dll")
