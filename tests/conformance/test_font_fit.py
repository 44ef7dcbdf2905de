"""Letters added to TTF and OTF fonts, read by fontTools, drawn by FreeType, and drawn and measured by Unity."""

import io
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

import awkward_fonts
from awkward_fonts import CJK, MONO, MPLUS, SANS, SERIF, latin
from standins import digests
from test_engine_fonts import ALIKE, SUBTITLES, cropped, likeness
from unity_player import fit_out_missing, reader

TEXTS = ["Ґава з’їла Євину щуку, ЖЮФ", "Zażółć gęślą jaźń Łódź", "Ξεσκεπάζω την ψυχοφθόρα", "Tiếng Việt được ở ĐẸP"]
ENGLISH = "AVAToWa: sphinx of black quartz, déjà vu"
FONTS = {
    "sans": lambda: latin(SANS),
    "serif": lambda: latin(SERIF),
    "mono": lambda: latin(MONO),
    "cff": lambda: latin(MPLUS),
    "cid": awkward_fonts.cid_keyed,
    "collection": awkward_fonts.collection,
    "full": awkward_fonts.full,
    "variable": awkward_fonts.thin_by_default,
}


def saved(font):
    font.save(file := io.BytesIO())
    return file.getvalue()


class Game:
    """The sample of THE MISSING with another font for its subtitles."""

    def __init__(self, sova, folder, font, **fields):
        self.sova, self.folder, self.project, self.stock = sova, folder / "game", folder / "project", font
        sova("sample", "missing", self.folder)
        self.resources = fit_out_missing(self.folder, font_fields={"m_FontData": list(font), **fields})
        sova("init", self.project, "--game", self.folder)

    def pack(self, *texts):
        self.sova.put(self.project, {"msg:1010000": "\n".join(texts)})
        assert self.sova.json("pack", self.project)["warnings"] == []
        return bytes(self.font()["m_FontData"])

    def font(self):
        fonts = (it for it in reader.objects(self.resources) if it.type.name == "Font")
        return next(it for it in fonts if it.peek_name() == SUBTITLES).read_typetree()


def drawn(font, text, size, index=0):
    """As FreeType draws it, hinted and kerned."""
    face = ImageFont.truetype(io.BytesIO(font), size, index, layout_engine=ImageFont.Layout.BASIC)
    page = Image.new("L", (size * len(text) + size, 3 * size))
    ImageDraw.Draw(page).text((size // 2, size), text, 255, face)
    return np.asarray(page)


def shape(font, letter):
    """Its advance, its edges and the area of its ink, in ems."""
    glyphs, em = font.getGlyphSet(), font["head"].unitsPerEm
    glyph, bounds, area = glyphs[font.getBestCmap()[ord(letter)]], BoundsPen(glyphs), AreaPen(glyphs)
    glyph.draw(bounds)
    glyph.draw(area)
    return glyph.width / em, np.array(bounds.bounds) / em, abs(area.value) / em**2


def assert_extended(stock, packed, letters):
    old, new = (TTFont(io.BytesIO(it), fontNumber=0, checkChecksums=2) for it in (stock, packed))
    new.ensureDecompiled()
    assert {code: new.getGlyphID(new.getBestCmap()[code]) for code in old.getBestCmap()} == {
        code: old.getGlyphID(name) for code, name in old.getBestCmap().items()
    }
    for table in {"OS/2", "name", "kern", "GPOS", "GSUB", "fpgm", "prep", "cvt "} & {*old.keys()}:
        assert new.reader[table] == old.reader[table]
    assert new.reader["hhea"][:10] == old.reader["hhea"][:10]
    for size in (11, 16, 40):
        assert np.array_equal(drawn(packed, ENGLISH, size), drawn(stock, ENGLISH, size))
    box = drawn(packed, "\uf8f0", 40)
    for letter in set(letters) - {" "}:
        ink = drawn(packed, letter, 40)
        assert ord(letter) in new.getBestCmap() and ink.any() and not np.array_equal(ink, box), letter
    return new


@pytest.mark.parametrize("kind", FONTS)
def test_a_plain_pack_adds_the_letters_and_keeps_all_that_the_font_had(sova, tmp_path, kind):
    game = Game(sova, tmp_path, saved(FONTS[kind]()))
    before, packed = game.font(), game.pack(*TEXTS)
    font = assert_extended(game.stock, packed, "".join(TEXTS))
    assert game.font() | {"m_FontData": None} == before | {"m_FontData": None}
    if kind == "mono":
        assert {shape(font, letter)[0] for letter in "".join(TEXTS) if letter != " "} == {shape(font, "a")[0]}
    if kind == "collection":
        assert np.array_equal(drawn(packed, ENGLISH, 20, 1), drawn(game.stock, ENGLISH, 20, 1))
    assert game.pack("Hello") == game.stock


@pytest.mark.parametrize(("path", "donor"), [(SANS, "Inter"), (SERIF, "Sova Serif"), (MONO, "Sova Mono")])
def test_added_letters_are_close_to_those_that_the_fonts_own_designer_drew(sova, tmp_path, path, donor):
    letters, real = "БГДЖЗИЛПЦЧШЩЭЮЯвгджзийклмнптцчшщьюяśćźżńęąłŚŻ", TTFont(path)
    game = Game(sova, tmp_path, saved(latin(path)))
    made = TTFont(io.BytesIO(game.pack(letters)))
    assert f"drawn from {donor}: " in sova("glyphs", "list", game.project).stdout
    pairs = [(shape(made, letter), shape(real, letter)) for letter in letters]
    assert np.median([abs(ours[0] / theirs[0] - 1) for ours, theirs in pairs]) < 0.06
    assert np.median([abs(ours[1] - theirs[1])[[1, 3]].max() for ours, theirs in pairs]) < 0.01
    weight = np.median(
        [drawn(saved(made), it, 60).sum() / drawn(Path(path).read_bytes(), it, 60).sum() for it in "ГДПШвгнпшя"]
    )
    assert 0.88 < weight < 1.12


def test_a_mac_suitcase_gets_letters_too(sova, tmp_path):
    ttf = saved(latin(MONO))
    game = Game(sova, tmp_path, awkward_fonts.suitcase(ttf))
    assert np.array_equal(drawn(game.stock, ENGLISH, 20), drawn(ttf, ENGLISH, 20))
    assert_extended(ttf, game.pack(*TEXTS), "".join(TEXTS))
    assert game.pack("Hello") == game.stock


def test_full_width_cyrillic_is_respaced_and_keeps_its_shapes(sova, tmp_path):
    game = Game(sova, tmp_path, saved(awkward_fonts.full_width()))
    font, real = TTFont(io.BytesIO(game.pack("гусеня, їжак"))), TTFont(SANS)
    for letter in "гусеняжак":
        (advance, _, area), (designed, _, designed_area) = shape(font, letter), shape(real, letter)
        assert abs(advance - designed) < 0.07 and area == pytest.approx(designed_area)


@pytest.mark.parametrize("sample", ["missing", "goodlife"])
def test_a_patch_carries_only_the_used_letters_of_a_donor_and_builds_the_same_bytes(sova, tmp_path, sample):
    game, player, project, patch = (tmp_path / it for it in ("game", "player", "project", "korean.sova"))
    sova("sample", sample, game)
    shutil.copytree(game, player)
    sova("init", project, "--game", game)
    lines = [row["id"] for row in sova.rows(project) if not set(row["source"]) & set("[{<")]
    sova.put(project, dict.fromkeys(lines[:12], "안녕, 世界"))
    assert "안" in sova("check", project).stderr
    sova("glyphs", "fit", project, "on", "--from", CJK)
    assert sova.json("pack", project)["warnings"] == []
    sova("release", project, patch)
    assert patch.stat().st_size < 6000
    with zipfile.ZipFile(patch) as archive:
        [blob] = [archive.read(name) for name in archive.namelist() if name.startswith("blobs/")]
    # Three Latin letters say how large and how heavy the donor is.
    assert {*map(chr, TTFont(io.BytesIO(blob)).getBestCmap())} == {*"안녕世界Hnx"}

    sova("install", patch, "--game", player)
    packed, installed = (
        {k: v for k, v in digests(it).items() if "sova" not in str(k).lower()} for it in (game, player)
    )
    assert packed == installed


@pytest.mark.parametrize("kind", ["serif", "cff", "cid", "collection"])
def test_the_engine_draws_added_letters_as_freetype_does_and_english_as_before(sova, unity, tmp_path, kind):
    game, font = Game(sova, tmp_path, saved(FONTS[kind]())), f"assets['{SUBTITLES}']"
    unity.load_assets(game.resources)
    english = unity.ink(font, f"{ENGLISH}\n{ENGLISH}", 24)
    (tmp_path / "packed.ttf").write_bytes(game.pack(*TEXTS))
    unity.load_assets(game.resources)
    assert english.any() and np.array_equal(unity.ink(font, f"{ENGLISH}\n{ENGLISH}", 24), english)
    for text in (f"{TEXTS[0][:14]} {TEXTS[1][:12]}", f"{TEXTS[2][:13]} {TEXTS[3]}"):
        assert likeness(unity.ink(font, text, 48), tmp_path / "packed.ttf", text) > ALIKE


def test_the_engine_sets_a_text_as_wide_and_as_tall_as_the_preview(sova, unity, tmp_path):
    kerning = [((65, 86), -1.25), ((72, 72), -2.0)]  # Sorted, as Unity searches it.
    game = Game(sova, tmp_path, saved(latin(SERIF)), m_KerningValues=kerning)
    texts = (*TEXTS, "HHHHHH AVAVAV", "Так\nчи\nні")
    game.pack(*texts)
    unity.load_assets(game.resources)
    for text in texts:
        sova("glyphs", "preview", game.project, text, tmp_path / "preview.png")
        preview = cropped(np.asarray(Image.open(tmp_path / "preview.png").getchannel("A")) / 255)
        seen = cropped(unity.ink(f"assets['{SUBTITLES}']", text, 30))
        assert np.abs(np.subtract(seen.shape, preview.shape)).max() <= 2, text
