"""The Good Life's font, as UnityPy and the stand-ins' own glyph reader see it after a pack."""

import shutil
import subprocess
import sys

import pytest
from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat

import containers
import reader
from standins import ROOT, digests, standin

PHRASE = "Ґава з’їла Євину щуку"
NINE = "ЄєІіЇїҐґ’"
BUNDLE = "StandaloneWindows64_Data/StreamingAssets/c0718fc478f6943d"
DEJAVU = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
MPLUS = "/usr/share/fonts/opentype/mplus/Mplus1-Regular.otf"
FONT = 128


def start(sova, tmp_path, *options):
    game, project = standin(tmp_path / "game", "goodlife", *options), tmp_path / "project"
    sova("init", project, "--game", game)
    return game, project


def translate(sova, project, text):
    line = next(row["id"] for row in sova.rows(project) if not set(row["source"]) & set("[{"))
    sova.put(project, {line: text})
    return line


def raw_objects(bundle):
    return {it.path_id: bytes(it.get_raw_data()) for it in reader.objects(bundle)}


def main_font(bundle):
    """The main font's id, fields and texture."""
    objects = {it.path_id: it for it in reader.objects(bundle)}
    holder = next(it for it in objects.values() if it.class_id == FONT and it.peek_name() == "ChiaroStd-B")
    font = holder.read_typetree()
    return holder.path_id, font, objects[font["m_Texture"]["m_PathID"]]


def ink_box(font, letter):
    """Left, top, right and bottom of a letter's solid ink, from the pen, with y up."""
    left, top, right, bottom = font.ink(ord(letter)).point(lambda alpha: 255 * (alpha > 96)).getbbox()
    vert = font.glyphs[ord(letter)]["vert"]
    return vert["x"] + left, vert["y"] - top, vert["x"] + right, vert["y"] - bottom


def unlikeness(ink, letter):
    """How far a glyph is from FreeType's drawing of the letter, with both scaled to one square."""
    page = Image.new("L", (200, 200))
    ImageDraw.Draw(page).text((50, 150), letter, 255, ImageFont.truetype(DEJAVU, 90), anchor="ls")
    one, other = (it.crop(it.getbbox()).resize((12, 12), Image.Resampling.BOX) for it in (ink, page))
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


def assert_upright(font, letters):
    for letter in letters:
        ink = font.ink(ord(letter))
        turns = [Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.ROTATE_180, Image.Transpose.TRANSVERSE]
        turns += [Image.Transpose.FLIP_TOP_BOTTOM] * (letter not in "Єє")
        assert all(unlikeness(ink, letter) < unlikeness(ink.transpose(turn), letter) for turn in turns), letter


def assert_stock_ink_kept(stock, packed):
    assert [code for code in stock.glyphs if stock.ink(code).tobytes() != packed.ink(code).tobytes()] == []


@pytest.mark.parametrize("atlas", ["alpha8", "dxt5", "rgba32"])
def test_importing_a_line_and_packing_is_all_it_takes(sova, tmp_path, atlas):
    game, project = start(sova, tmp_path, "--atlas", atlas)
    stock, before = reader.chiaro(game), raw_objects(game / BUNDLE)
    translate(sova, project, PHRASE)
    assert "warning" not in sova("pack", project).stderr

    font = reader.chiaro(game)
    assert set(font.glyphs) - set(stock.glyphs) == set(map(ord, "Ґ’їЄ"))
    assert_upright(font, "ҐЄ")
    assert {ink_box(font, letter)[3] for letter in "ҐавзїлЄин"} == {0}
    assert abs(ink_box(font, "Є")[1] - ink_box(font, "С")[1]) <= 1
    for word in ("Ґава", "їла", "Євину", "щуку"):
        for first, second in zip(word, word[1:], strict=False):
            gap = font.glyphs[ord(first)]["advance"] - ink_box(font, first)[2] + ink_box(font, second)[0]
            assert 0 <= gap <= 6, first + second

    assert_stock_ink_kept(stock, font)
    assert all(font.glyphs[code] == record for code, record in stock.glyphs.items() if not 0x400 <= code < 0x460)
    font_id, _, texture = main_font(game / BUNDLE)
    changed = {path_id for path_id, data in raw_objects(game / BUNDLE).items() if data != before[path_id]}
    assert changed == {font_id, texture.path_id}


def test_adding_then_removing_gives_the_stock_bundle(sova, tmp_path):
    game, project = start(sova, tmp_path, "--atlas", "dxt5")
    stock = digests(game)[BUNDLE]
    for characters in (NINE, PHRASE):
        sova("glyphs", "add", project, "--chars", characters)
        sova("pack", project)
        assert digests(game)[BUNDLE] != stock
        sova("glyphs", "remove", project, "--chars", characters)
        sova("pack", project)
        assert digests(game)[BUNDLE] == stock


def test_donors_of_each_kind_are_matched_and_then_not_needed(sova, tmp_path):
    game, project = start(sova, tmp_path)
    donors = tmp_path / "donors"
    donors.mkdir()
    collection = TTCollection()
    collection.fonts = [TTFont(MPLUS), TTFont(DEJAVU.replace("Sans", "Sans-Bold"))]
    collection.save(donors / "both.ttc")
    kanji = next(it for it in "猫鳥鯨麺" if ord(it) not in reader.chiaro(game).glyphs)

    sova("glyphs", "add", project, "--from", shutil.copy(DEJAVU, donors), "--chars", "Ґґ")
    sova("glyphs", "add", project, "--from", donors / "both.ttc", "--member", 1, "--chars", "Іі")
    sova("glyphs", "add", project, "--from", shutil.copy(MPLUS, donors), "--chars", kanji)
    shutil.rmtree(donors)
    sova("pack", project)

    font = reader.chiaro(game)
    assert_upright(font, "Ґґ")
    assert ink_box(font, kanji)[1] > 20
    for new, own in ("ІI", "іi"):
        stems = [sum(font.ink(ord(it)).crop((0, 14, 99, 15)).tobytes()) / 255 for it in (new, own)]
        assert stems[0] == pytest.approx(stems[1], abs=0.4), "the bold donor is thinned to the game's stroke"
    assert ink_box(font, "І")[1::2] == ink_box(font, "I")[1::2]


def test_a_letter_that_the_donor_lacks_is_refused_by_name(sova, tmp_path):
    game, project = start(sova, tmp_path)
    donor, cutter = TTFont(DEJAVU), subset.Subsetter(subset.Options(notdef_outline=True))
    cutter.populate(text="HxnЄє ")
    cutter.subset(donor)
    for table in donor["cmap"].tables:
        table.cmap[ord("ґ")] = table.cmap[ord(" ")]
    donor.save(tmp_path / "few.ttf")

    refusal = sova("glyphs", "add", project, "--from", tmp_path / "few.ttf", "--chars", "ЄҐґ", status=1).stderr
    assert "few.ttf" in refusal and "Ґ (U+0490), ґ (U+0491)" in refusal and "Є" not in refusal
    assert sova.json("glyphs", "list", project)["glyphs"] == []


def test_what_no_donor_has_is_a_warning_with_its_line_even_without_the_game(sova, tmp_path):
    game, project = start(sova, tmp_path)
    line = translate(sova, project, f"{PHRASE} 한")
    packing = sova("pack", project).stderr
    shutil.rmtree(game)
    for said in (packing, sova("check", project).stderr, sova("glyphs", "list", project).stderr):
        assert any(line in warning and "한" in warning and "Ґ" not in warning for warning in said.splitlines())


def test_the_exported_atlas_is_the_packed_one(sova, tmp_path):
    game, project = start(sova, tmp_path, "--atlas", "dxt5")
    translate(sova, project, PHRASE)
    sova("glyphs", "export", project, tmp_path / "atlas.png")
    sova("pack", project)
    difference = ImageChops.difference(Image.open(tmp_path / "atlas.png").getchannel("A"), reader.chiaro(game).rows)
    assert difference.getbbox() is None


def test_a_full_atlas_with_mip_levels_grows(sova, tmp_path):
    game, project = standin(tmp_path / "game", "goodlife", "--atlas", "dxt5"), tmp_path / "project"
    _, font, texture = main_font(game / BUNDLE)
    # The first 64 rows of the stand-in's atlas, which are full, and two smaller levels of opaque blocks.
    rows, unity = 64, "2020.1.17f1"
    font["m_CharacterRects"] = [it for it in font["m_CharacterRects"] if it["uv"]["y"] * 4096 <= rows]
    for record in font["m_CharacterRects"]:
        record["uv"] |= {"y": record["uv"]["y"] * 4096 / rows, "height": record["uv"]["height"] * 4096 / rows}
    # One more glyph takes the room at the ends of the rows.
    uv, vert = {"x": 1 - 32 / 4096, "y": 1, "width": 32 / 4096, "height": -1}, {"x": 0, "y": rows, "width": 32}
    filler = {"index": 0xE000, "uv": uv, "vert": vert | {"height": -rows}, "advance": 32, "flipped": False}
    font["m_CharacterRects"].append(filler)
    levels = [bytes(texture.read().image_data[: 4096 * rows]), b"\xff" * (2048 * 32), b"\xfe" * (1024 * 16)]
    fields = {"m_Name": "Font Texture", "m_Width": 4096, "m_Height": rows, "m_TextureFormat": 12, "m_MipCount": 3}
    fields |= {"m_CompleteImageSize": sum(map(len, levels)), "m_ImageCount": 1, "image data": b"".join(levels)}
    objects = [containers.asset(1, FONT, unity, font), containers.asset(texture.path_id, 28, unity, fields)]
    (game / BUNDLE).write_bytes(containers.bundle("CAB-0", containers.serialized_file(objects, unity, 22, True), unity))
    stock = reader.chiaro(game)

    sova("init", project, "--game", game)
    sova("glyphs", "add", project, "--chars", "Ґґ")
    sova("pack", project)

    grown = main_font(game / BUNDLE)[2].read()
    data = bytes(grown.image_data)
    assert (grown.m_Width, grown.m_Height, grown.m_TextureFormat, grown.m_MipCount) == (4096, 2 * rows, 12, 3)
    assert grown.m_CompleteImageSize == len(data) == 2 * sum(map(len, levels))
    starts = (0, 2 * len(levels[0]), 2 * len(levels[0]) + 2 * len(levels[1]))
    assert all(data[at : at + len(level)] == level for at, level in zip(starts, levels, strict=True))
    assert_stock_ink_kept(stock, reader.chiaro(game))
    assert_upright(reader.chiaro(game), "Ґґ")


def test_glyphs_that_another_tool_added_outlive_steams_verification(sova, tmp_path):
    game, project = standin(tmp_path / "game", "goodlife", "--atlas", "dxt5"), tmp_path / "project"
    stock, backup = reader.chiaro(game), shutil.copyfile(game / BUNDLE, game / f"{BUNDLE}.bak")
    peer = ROOT / "bench/peers/unitypy_glyphs.py"
    subprocess.run([sys.executable, peer, game / BUNDLE, DEJAVU.replace("Sans", "Serif"), "Ґґ"], check=True)
    theirs = reader.chiaro(game)
    assert any(stock.ink(code).tobytes() != theirs.ink(code).tobytes() for code in stock.glyphs)

    sova("init", project, "--game", game)
    assert [it["character"] for it in sova.json("glyphs", "list", project)["glyphs"]] == ["Ґ", "ґ"]
    shutil.copyfile(backup, game / BUNDLE)
    sova("update", project)
    sova("pack", project)

    ours = reader.chiaro(game)
    assert ImageChops.difference(ours.draw("Ґґ"), theirs.draw("Ґґ")).getextrema()[1] < 40
    assert_stock_ink_kept(stock, ours)


def test_a_patch_builds_the_packed_bundle_without_the_donor(sova, tmp_path):
    game, project = start(sova, tmp_path, "--atlas", "dxt5")
    player = shutil.copytree(game, tmp_path / "player")
    translate(sova, project, PHRASE)
    donor = shutil.copy(DEJAVU, tmp_path)
    sova("glyphs", "fit", project, "on", "--from", donor)
    sova("glyphs", "add", project, "--chars", "ґ", "--weight", 10)
    sova("glyphs", "set", project, "щ", "--advance", 33)
    (tmp_path / "DejaVuSans.ttf").unlink()
    sova("pack", project)
    sova("release", project, tmp_path / "uk.sova")
    sova("install", tmp_path / "uk.sova", "--game", player)
    assert digests(player)[BUNDLE] == digests(game)[BUNDLE]
    assert reader.chiaro(player).glyphs[ord("щ")]["advance"] == 33


def test_unitypy_reads_the_sample_games_font(sova, tmp_path):
    sova("sample", "goodlife", tmp_path / "game")
    font = reader.chiaro(tmp_path / "game")
    assert not set(font.glyphs) & set(map(ord, NINE))
    assert font.glyphs[ord("ж")]["flipped"] and font.glyphs[ord("ж")]["advance"] == 30
    assert_upright(font, "FГБ")
