"""Fonts that Unity does not draw as they are meant, made with fontTools from fonts that it does."""

import io

from fontTools import subset, varLib
from fontTools.cffLib.CFFToCFF2 import convertCFFToCFF2
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from standins import ROOT

INTER = ROOT / "src-tauri/crates/glyphs/fonts/Inter.ttf"
MPLUS = "/usr/share/fonts/opentype/mplus/Mplus1-Regular.otf"
SANS = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
SERIF = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf"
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
