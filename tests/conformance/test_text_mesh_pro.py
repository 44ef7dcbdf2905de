"""Sova adds letters to the TextMeshPro fonts of games that Unity built, and UnityPy reads what it wrote."""

import io
import itertools

import numpy as np
import pytest
import UnityPy
from fontTools.ttLib import TTFont
from UnityPy.helpers.TypeTreeHelper import write_typetree
from UnityPy.streams import EndianBinaryWriter

import imitations
from awkward_fonts import SERIF
from containers import TEXTURE
from standins import GAMES, digests
from text_mesh_pro import FONT, copy_of, cut, follow, fonts, load, materials, say, with_dialogue, write_back

TEXT = "Ґава з’їла «щось» Zażółć gęślą Ξεσκεπάζω ψυχή Người ở đây rất"
NOWHERE = {"m_FileID": 0, "m_PathID": 0}
LIBERATION = "LiberationSans SDF"


def packed(sova, data, text):
    project = data.parent.parent / "project"
    sova("init", project, "--game", data)
    say(sova, project, text)
    sova("pack", project)
    return project


def by_name(environment):
    return {it.name: it for it in fonts(environment)}


def source_letters(font):
    if font.fields.get("m_AtlasPopulationMode") != 1:
        return set()
    source = follow(font.holder, font.fields["m_SourceFontFile"]).read_typetree()
    return set(map(chr, TTFont(io.BytesIO(bytes(source["m_FontData"]))).getBestCmap()))


def overlap(one, other):
    return all(one[i] < other[i] + other[i + 2] and other[i] < one[i] + one[i + 2] for i in (0, 1))


def assert_rectangles_are_true(font, stock):
    padding, (width, height) = font.padding, font.size
    inked = {it.rect for letter, it in font.glyphs().items() if it.rect[2] and not letter.isspace()}
    padded = {it: (it[0] - padding, it[1] - padding, it[2] + 2 * padding, it[3] + 2 * padding) for it in inked}
    new = inked - {it.rect for it in stock.glyphs().values()}
    for rect in new:
        x, y, w, h = padded[rect]
        assert min(x, y) >= 0 and x + w < width and y + h < height
        assert not any(overlap(padded[rect], padded[other]) for other in inked - {rect})
    used, free = ([tuple(it.values()) for it in font.fields.get(f"m_{it}GlyphRects", [])] for it in ("Used", "Free"))
    if not free:
        return
    assert not any(overlap(*pair) for pair in itertools.product(used, free))
    assert not any(overlap(*pair) for pair in itertools.product(padded.values(), free))
    gap = not font.fields["m_AtlasRenderMode"] & 0x10
    assert all((x - 1, y - 1, w + 1, h + 1) in used for x, y, w, h in map(padded.get, new))
    listed = np.zeros((height, width), bool)
    for x, y, w, h in used + free:
        assert x + w <= width - gap and y + h <= height - gap
        listed[y : y + h, x : x + w] = True
    assert listed.mean() > 0.85, "room is lost to the game's own packer"


def assert_only_letters_were_added(font, stock):
    glyphs, old, atlas, stock_atlas = font.glyphs(), stock.glyphs(), font.atlas(), stock.atlas()
    for letter, glyph in old.items():
        assert glyphs[letter] == glyph or letter.isspace()
        if not letter.isspace() and glyph.rect[2]:
            assert np.array_equal(cut(atlas, glyph.rect, font.padding), cut(stock_atlas, glyph.rect, font.padding))
    for letter in set(glyphs) - set(old):
        assert atlas.shape[::-1] == font.size
        assert letter.isspace() or cut(atlas, glyphs[letter].rect, 0).max() > 127, f"{letter} of {font.name} is blank"
    assert_rectangles_are_true(font, stock)


@pytest.mark.parametrize(
    "game",
    ["colorjump-2019.1", "bemused-2020.2", "snek-full-2020.3", "millennium-2021.1", "clothes-2022.3", "talia-6000.0"],
)
def test_every_font_gets_its_letters_and_keeps_its_own(sova, games, tmp_path, game):
    data = copy_of(game, tmp_path / "game")
    before = digests(data)
    project = packed(sova, data, TEXT)
    environment, stock_environment = load(data), load(games / game / data.name)
    ours, changed = by_name(environment), 0
    for name, stock in by_name(stock_environment).items():
        font, old = ours[name], stock.glyphs()
        streamed = stock.texture.read().m_StreamData.path
        if streamed and not (data / streamed).exists() or not (source_letters(stock) or "e" in old):
            assert font.fields == stock.fields, f"{name} has no texture, or no words to show"
            continue
        glyphs = font.glyphs()
        fallbacks = [it["m_PathID"] for it in font.fields.get("m_FallbackFontAssetTable", [])]
        drawn = set(glyphs).union(
            source_letters(font), *(source_letters(it) for it in ours.values() if it.holder.path_id in fallbacks)
        )
        assert set(TEXT + TEXT.upper()) <= drawn, name
        assert_only_letters_were_added(font, stock)
        changed += len(glyphs) - len(old)

        pairs = zip(materials(environment, font.texture), materials(stock_environment, stock.texture), strict=True)
        for (_, material), (_, expected) in pairs:
            times = {"_TextureWidth": font.size[0] / stock.size[0], "_TextureHeight": font.size[1] / stock.size[1]}
            floats = expected["m_SavedProperties"]["m_Floats"]
            floats[:] = [(key, value * times.get(key, 1)) for key, value in floats]
            assert material == expected
    assert changed > 30

    first = digests(data) | {"sova-install.json": None}
    sova("restore", project)
    assert digests(data) == before
    sova("pack", project)
    assert digests(data) | {"sova-install.json": None} == first


def test_a_patch_carries_only_the_added_letters_and_builds_the_same_bytes(sova, games, tmp_path):
    """The game's default font would show these letters, but in another typeface than the words around them."""
    data, player = (copy_of("millennium-2021.1", tmp_path / it) for it in ("game", "player"))
    project, patch = tmp_path / "project", tmp_path / "patch.sova"
    sova("init", project, "--game", data)
    sova("glyphs", "fit", project, "on", "--from", SERIF)
    say(sova, project, "Джаз, jazz")
    added = {it["name"]: it["added"] for it in sova.json("font", "list", project) if it["added"]}
    assert added == dict.fromkeys(("PixelMplus12-Regular", LIBERATION), "АДЖЗаджз")
    sova("pack", project)
    sova("release", project, patch)
    assert patch.stat().st_size < 6000
    sova("install", patch, "--game", player)
    assert (player / "data.unity3d").read_bytes() == (data / "data.unity3d").read_bytes()


def test_a_dynamic_font_forgets_its_glyphs_when_its_source_is_replaced(sova, games, tmp_path):
    data = copy_of("snek-full-2020.3", tmp_path / "game")
    assert "A" in by_name(load(data))["ARCADECLASSIC SDF"].glyphs()
    sova("init", tmp_path / "project", "--game", data)
    refusal = sova("font", "replace", tmp_path / "project", "ARCADECLASSIC SDF", SERIF, status=1)
    assert "baked into a texture" in refusal.stderr
    sova("font", "replace", tmp_path / "project", "ARCADECLASSIC", SERIF)
    sova("pack", tmp_path / "project")
    font = by_name(load(data))["ARCADECLASSIC SDF"]
    assert "Ж" in source_letters(font)
    assert not font.glyphs() and not font.fields["m_UsedGlyphRects"] and not font.atlas().any()


def bundled(font, folder):
    """A game of one bundle with type trees. Its class has a field that no release of TextMeshPro has."""
    assets, (width, height) = imitations.Assets(), font.size
    size = {"m_Width": width, "m_Height": height, "m_TextureFormat": 1, "m_MipCount": 1, "m_ImageCount": 1}
    texture = imitations.pointer(assets.add(TEXTURE, size | {"image data": font.atlas().tobytes()}))
    assets.script("TMPro.TMP_FontAsset", font.name, {})
    path_id, kind, _ = assets.objects.pop()
    rows = [(it.m_Level, it.m_Type, it.m_Name, -1, it.m_MetaFlag) for it in font.tree.traverse()]
    rows.insert(next(at for at, it in enumerate(rows) if it[2] == "normalStyle"), (1, "int", "m_Unheard", -1, 0))
    assets.types[kind], out = imitations.tree(rows), EndianBinaryWriter(endian="<")
    fields = font.fields | {"m_Script": imitations.pointer(kind[1]), "m_Unheard": 1234}
    fields |= {"atlas": texture} if font.is_old else {"m_AtlasTextures": [texture]}
    fields |= dict.fromkeys(("material", "m_Material"), NOWHERE)
    fields |= dict.fromkeys(("fallbackFontAssets", "m_FallbackFontAssetTable"), [])
    write_typetree(fields, assets.types[kind], out)
    assets.objects.append((path_id, kind, out.bytes))
    return assets.save_bundle(folder / "StreamingAssets/fonts.bundle")


@pytest.mark.parametrize("game", ["colorjump-2019.1", "snek-full-2020.3", "talia-6000.0"])
def test_a_font_in_a_bundle_is_changed_by_its_own_type_tree(sova, games, tmp_path, game):
    stock = by_name(load(next((games / game).glob("*Data"))))[LIBERATION]
    bundle = bundled(stock, data := tmp_path / "game/Game_Data")
    packed(sova, with_dialogue(data), TEXT)
    [font] = fonts(UnityPy.load(bundle.read_bytes()))
    assert font.fields["m_Unheard"] == 1234
    assert set(TEXT) <= set(font.glyphs())
    assert_only_letters_were_added(font, stock)


def without(font, letters):
    """Makes a font static, and takes letters out of it."""
    fields, codes = font.fields, set(map(ord, letters))
    fields["m_glyphInfoList"] = [it for it in fields["m_glyphInfoList"] if it["id"] not in codes]
    if not font.is_old:
        fields["m_CharacterTable"] = [it for it in fields["m_CharacterTable"] if it["m_Unicode"] not in codes]
        kept = {it["m_GlyphIndex"] for it in fields["m_CharacterTable"]}
        fields["m_GlyphTable"] = [it for it in fields["m_GlyphTable"] if it["m_Index"] in kept]
        fields |= {"m_AtlasPopulationMode": 0, "m_SourceFontFile": NOWHERE, "m_FallbackFontAssetTable": []}
    font.save()


def as_liberation(environment):
    """Gives a game that has no copy of Liberation Sans one that nothing points at."""
    lender = load(GAMES / "bemused-2020.2/Bemused_Data").objects
    file = next(it for it in lender if it.class_id == FONT and it.peek_name() == "LiberationSans").read_typetree()
    holder = next(it for it in environment.objects if it.class_id == FONT)
    holder.save_typetree(holder.read_typetree() | {"m_FontData": file["m_FontData"]})
    return holder


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("snek-full-2020.3", LIBERATION),
        ("talia-6000.0", LIBERATION),
        ("colorjump-2019.1", LIBERATION),
        ("snek-full-2020.3", "ARCADECLASSIC SDF"),
        ("clothes-2022.3", "pixelfont SDF"),
    ],
)
def test_letters_that_are_removed_come_back_as_unity_drew_them(sova, games, tmp_path, game, name):
    data = copy_of(game, tmp_path / "game")
    stock, environment = by_name(load(games / game / data.name))[name], load(data)
    old, font = stock.glyphs(), by_name(environment)[name]
    letters = [it for it in old if it.isalnum()]
    removed = letters[::3]
    without(font, removed)
    others = [it for it in fonts(environment) if it.name != name]
    # Or the default font would stand in.
    for other in others:
        without(other, removed)
    write_back(
        font.holder, *(it.holder for it in others), *([as_liberation(environment)] if font.is_old else []), data=data
    )
    packed(sova, data, " ".join(removed))

    font = by_name(load(data))[name]
    glyphs, atlas, stock_atlas = font.glyphs(), font.atlas(), stock.atlas()
    metrics = np.abs([np.subtract(glyphs[it].metrics, old[it].metrics) for it in removed]).max(axis=1)
    alike = [it for it in removed if glyphs[it].rect[2:] == old[it].rect[2:]]
    ours, theirs = (
        [cut(page, of[it].rect, font.padding).ravel() for it in alike]
        for page, of in ((atlas, glyphs), (stock_atlas, old))
    )
    texels = np.abs(np.concatenate(ours).astype(int) - np.concatenate(theirs))
    print(
        f"{name} of {game}: {len(removed)} letters, {np.sum(metrics < 0.05)} with metrics within 0.05 px,",
        f"the worst {metrics.max():.2f}; {len(alike)} rectangles alike;",
        f"texels off by {texels.mean():.2f} of 255, 99% within {np.percentile(texels, 99):.0f}",
    )
    assert metrics.max() < 0.05
    assert len(alike) > 0.9 * len(removed)
    assert texels.mean() < 2
