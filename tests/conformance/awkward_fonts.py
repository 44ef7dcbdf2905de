"""Fonts that lack letters, or that Unity does not draw as they are meant, made with fontTools from sound ones."""

import io
import struct

from fontTools import cffLib, subset, varLib
from fontTools.cffLib.CFFToCFF2 import convertCFFToCFF2
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph
from fontTools.varLib.instancer import instantiateVariableFont

from standins import ROOT

INTER = ROOT / "src-tauri/crates/glyphs/fonts/Inter.ttf"
MPLUS = "/usr/share/fonts/opentype/mplus/Mplus1-Regular.otf"
SANS = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
SERIF = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf"
MONO = "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"
CJK = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"
CHARACTERS = [*range(0x20, 0x7F), *range(0x400, 0x460), *map(ord, "Ґґ’—")]


def reloaded(font):
    font.save(file := io.BytesIO())
    return TTFont(file)


def cut(path):
    font, cutter = TTFont(path), subset.Subsetter(subset.Options(layout_features=[]))
    cutter.populate(unicodes=CHARACTERS)
    cutter.subset(font)
    return reloaded(font)


def thin_by_default():
    """Inter, with its default at the light end of its axis, as Montserrat and many others have it."""
    return instantiateVariableFont(cut(INTER), {"wght": (100, 100, 900)})


def cff2():
    font = cut(MPLUS)
    convertCFFToCFF2(font)
    return font


def thin_cff2():
    """Inter's thin and regular weights as the masters of a variable CFF2 font."""
    inter, space = cut(INTER), DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=100, default=100, maximum=400)
    for weight in (100, 400):
        glyphs, programs = inter.getGlyphSet(location={"wght": weight}), {}
        for name, glyph in glyphs.items():
            glyph.draw(pen := T2CharStringPen(None, glyphs))
            programs[name] = pen.getCharString(optimize=False), (round(glyph.width), 0)
        master = FontBuilder(inter["head"].unitsPerEm, isTTF=False)
        master.setupGlyphOrder(inter.getGlyphOrder())
        master.setupCharacterMap(inter.getBestCmap())
        master.setupCFF("Inter-Thin", {}, {name: it[0] for name, it in programs.items()}, {})
        master.setupHorizontalMetrics({name: it[1] for name, it in programs.items()})
        master.setupHorizontalHeader(ascent=inter["hhea"].ascent, descent=inter["hhea"].descent)
        master.setupNameTable({"familyName": "Inter", "styleName": "Thin"})
        master.setupOS2()
        master.setupPost()
        space.addSourceDescriptor(font=reloaded(master.font), location={"Weight": weight})
    return varLib.build(space)[0]


def tall():
    """DejaVu Serif with a line of two ems."""
    font = cut(SERIF)
    font["hhea"].ascent, font["hhea"].descent = 2896, -1200
    return font


def latin(path, number=0):
    """A font with no more than Western Europe needs, and with its hints and kerning."""
    options = subset.Options(legacy_kern=True, glyph_names=True, notdef_outline=True, drop_tables=["FFTM", "MATH"])
    font, cutter = TTFont(path, fontNumber=number), subset.Subsetter(options)
    cutter.populate(unicodes=range(0x20, 0x100))
    cutter.subset(font)
    return reloaded(font)


def cid_keyed():
    """PostScript outlines numbered as in a Japanese font, in two parts."""
    font = latin(MPLUS)
    top = font["CFF "].cff[0]
    names = {name: f"cid{3 * number:05}" if number else name for number, name in enumerate(font.getGlyphOrder())}
    glyphs, builder, programs = font.getGlyphSet(), FontBuilder(1000, isTTF=False), {}
    for name, glyph in glyphs.items():
        glyph.draw(pen := T2CharStringPen(glyph.width, glyphs))
        programs[names[name]] = pen.getCharString()
    builder.setupGlyphOrder(list(names.values()))
    builder.setupCharacterMap({code: names[name] for code, name in font.getBestCmap().items()})
    builder.setupCFF(top.FullName.replace(" ", ""), {}, programs, {})
    builder.setupHorizontalMetrics({names[name]: metrics for name, metrics in font["hmtx"].metrics.items()})
    builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
    builder.setupNameTable({"familyName": "Keyed", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    top = builder.font["CFF "].cff[0]
    top.ROS, top.FDArray, top.FDSelect = ("Adobe", "Identity", 0), cffLib.FDArrayIndex(), cffLib.FDSelect(format=3)
    for _ in range(2):
        top.FDArray.append(part := cffLib.FontDict())
        part.Private = top.Private
    top.FDSelect.gidArray = [number // 50 % 2 for number in range(len(names))]
    del top.Private
    return reloaded(builder.font)


def full():
    """With every glyph number taken, as Noto Sans CJK has."""
    font = latin(SANS)
    spare = [f"spare{number}" for number in range(0xFFFF - len(font.getGlyphOrder()))]
    font["glyf"].glyphs.update(dict.fromkeys(spare, Glyph()))
    font["hmtx"].metrics.update(dict.fromkeys(spare, (0, 0)))
    font.setGlyphOrder(font.getGlyphOrder() + spare)
    font["post"].formatType = 3
    return font


def collection():
    fonts = TTCollection()
    fonts.fonts = [latin(SERIF), latin(SANS)]
    return fonts


def suitcase(ttf):
    """A Mac .dfont with this file as its one resource."""
    data = struct.pack(">I", len(ttf)) + ttf
    header = struct.pack(">4I", 256, 256 + len(data), len(data), 50)
    types = struct.pack(">H4sHH", 0, b"sfnt", 0, 10) + struct.pack(">HhII", 128, -1, 0, 0)
    return header.ljust(256, b"\0") + data + header + bytes(8) + struct.pack(">HH", 28, 50) + types


def full_width():
    """With its Cyrillic in squares and no Ukrainian letters, as Japanese fonts have."""
    font = cut(SANS)
    em, russian = font["head"].unitsPerEm, range(0x410, 0x450)
    for table in font["cmap"].tables:
        table.cmap = {code: name for code, name in table.cmap.items() if code < 0x7F or code in russian}
    for name in (font.getBestCmap()[code] for code in russian):
        advance, left = font["hmtx"][name]
        font["hmtx"][name] = em, left + (em - advance) // 2
    return font
