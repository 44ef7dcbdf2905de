"""Unity draws the fonts that Sova packs, and its screen is compared with Sova's preview and with FreeType."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import awkward_fonts
from awkward_fonts import INTER, MPLUS, SANS, SERIF
from own_game import MESSAGE
from standins import standin
from unity_player import fit_out_good_life, fit_out_missing, reader

PHRASE = "Ґава з’їла Євину щуку"
SUBTITLES = "TT_NewCinemaB-D"
SIZE = 48
# A drawing of the same letters in the same font scores above this, and one in another font or weight far below.
ALIKE = 0.88


def cropped(ink):
    rows, columns = np.nonzero(ink > 0.25)
    assert rows.size, "nothing is drawn"
    return ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def likeness(seen, font_file, text, size=SIZE):
    """The share of ink that a line has in common with FreeType's drawing of it, within a pixel or so."""
    font, page, pen = ImageFont.truetype(font_file, size), Image.new("L", (3000, 4 * size)), size
    unhinted = font.font_variant(size=2048)
    for character in text:
        ImageDraw.Draw(page).text((pen, size), character, 255, font)
        pen += (round(64 * unhinted.getlength(character) * size / 2048) + 32) // 64  # As FreeType rounds.
    ours = Image.fromarray((cropped(seen) * 255).astype(np.uint8))
    theirs = Image.fromarray(cropped(np.asarray(page) / 255) * 255).convert("L")
    if max(abs(ours.width - theirs.width), abs(ours.height - theirs.height)) > 3:
        return 0
    one, other = (np.asarray(it.resize(ours.size).filter(ImageFilter.BoxBlur(1)), float) for it in (ours, theirs))
    return 1 - np.abs(one - other).sum() / (one + other).sum()


@pytest.fixture
def sample(sova, tmp_path):
    """The project of a sample of THE MISSING, and its resources.assets. Its fonts kern "HH", as no real font would."""
    sova("sample", "missing", tmp_path / "game")
    resources = fit_out_missing(tmp_path / "game", font_fields={"m_KerningValues": [((72, 72), -4.0)]})
    sova("init", tmp_path / "project", "--game", tmp_path / "game")
    return tmp_path / "project", resources


def replace_subtitles(sova, unity, sample, file):
    project, resources = sample
    sova("font", "replace", project, SUBTITLES, file)
    sova("pack", project)
    unity.load_assets(resources)


def assert_screen_is_the_preview(sova, unity, project, text):
    sova("glyphs", "preview", project, text, project.parent / "preview.png")
    preview = cropped(np.asarray(Image.open(project.parent / "preview.png").getchannel("A")) / 255)
    seen = cropped(unity.ink("assets['ChiaroStd-B']", text))
    assert seen.shape == preview.shape
    assert np.abs(seen - preview).max() <= 2 / 255


def start_good_life(sova, tmp_path, atlas=None):
    game, project = tmp_path / "game", tmp_path / "project"
    if atlas:
        standin(game, "goodlife", "--atlas", atlas)
    else:
        sova("sample", "goodlife", game)
    bundle = fit_out_good_life(game)
    sova("init", project, "--game", game)
    return game, project, bundle


def test_a_translation_typed_into_the_sample_of_the_missing_is_drawn(sova, unity, sample):
    project, resources = sample
    sova.put(project, {"msg:1010000": PHRASE})
    sova("pack", project)
    unity.load_assets(resources)
    shown = unity.messages("assets.msg0101en")[1010000]
    assert shown == PHRASE
    assert likeness(unity.ink(f"assets['{SUBTITLES}']", shown, SIZE), INTER, PHRASE) > ALIKE


@pytest.mark.parametrize("atlas", [None, "alpha8", "dxt5"], ids=["sample", "alpha8", "dxt5"])
def test_a_translation_of_the_good_life_is_drawn_as_sova_previews_it(sova, unity, tmp_path, atlas):
    game, project, bundle = start_good_life(sova, tmp_path, atlas)
    unity.load(bundle.read_bytes())
    assert not unity.ink("assets['ChiaroStd-B']", "Ґ’їЄ").any()

    text = f"{PHRASE},\nа Ілля — To AVA ґудзик"
    line = next(row["id"] for row in sova.rows(project) if not set(row["source"]) & set("[{\r"))
    sova.put(project, {line: text})
    sova("pack", project)
    unity.load(bundle.read_bytes())
    records = reader.loc((reader.streaming_assets(game) / "loc/English").read_bytes())
    assert_screen_is_the_preview(sova, unity, project, next(it for _, it in records if it == text))


def test_a_grown_atlas_draws_new_glyphs_and_leaves_english_as_it_was(sova, unity, tmp_path):
    _, project, bundle = start_good_life(sova, tmp_path)
    english, size = "Sphinx of black quartz, judge my vow!", sova.json("glyphs", "list", project)["height"]
    unity.load(bundle.read_bytes())
    before = unity.ink("assets['ChiaroStd-B']", english)

    added = "".join(
        map(chr, [*range(0x100, 0x149), *range(0x14A, 0x17F), *range(0x1EA0, 0x1EFA), *range(0x3B1, 0x3CA)])
    )
    sova("glyphs", "add", project, "--chars", added)
    sova("pack", project)
    sheet = sova.json("glyphs", "list", project)
    assert sheet["width"] * sheet["height"] > size * size
    unity.load(bundle.read_bytes())
    assert before.any() and np.array_equal(unity.ink("assets['ChiaroStd-B']", english), before)
    assert_screen_is_the_preview(
        sova, unity, project, "\n".join(added[at : at + 30] for at in range(0, len(added), 30))
    )


def test_a_replacement_is_drawn_without_the_old_fonts_kerning(sova, unity, sample):
    replace_subtitles(sova, unity, sample, SERIF)
    seen = unity.ink(f"assets['{SUBTITLES}']", f"HHH {PHRASE}", SIZE)
    assert likeness(seen, SERIF, f"HHH {PHRASE}") > ALIKE > likeness(seen, SANS, f"HHH {PHRASE}")


@pytest.mark.parametrize(("kind", "regular"), [("cff2", MPLUS), ("thin_by_default", INTER), ("thin_cff2", INTER)])
def test_a_cff2_or_a_thin_variable_font_is_drawn_at_its_regular_weight(sova, unity, sample, tmp_path, kind, regular):
    getattr(awkward_fonts, kind)().save(tmp_path / "font.otf")
    replace_subtitles(sova, unity, sample, tmp_path / "font.otf")
    text = "HHH Sphinx of quartz" if regular == MPLUS else f"HHH {PHRASE}"
    seen = unity.ink(f"assets['{SUBTITLES}']", text, SIZE)
    assert likeness(seen, regular, text) > ALIKE
    assert kind == "cff2" or likeness(seen, tmp_path / "font.otf", text) < ALIKE


def test_a_font_with_a_taller_line_costs_a_label_no_line(sova, unity, sample, tmp_path):
    def label(height):
        code = f"return layout(label(assets['{SUBTITLES}'], 'Так\\nчи\\nні', 0, 0, {{ size: 40, height: arg }}))"
        return unity.run(code, height)

    unity.load_assets(sample[1])
    snug = label(1000)["height"]
    assert [len(label(height)["lines"]) for height in (snug, snug - 4)] == [3, 2]
    awkward_fonts.tall().save(tmp_path / "tall.ttf")
    replace_subtitles(sova, unity, sample, tmp_path / "tall.ttf")
    assert len(label(snug)["lines"]) == 3
    assert likeness(unity.ink(f"assets['{SUBTITLES}']", PHRASE, SIZE), SERIF, PHRASE) > ALIKE


def test_a_message_is_drawn_in_a_font_replaced_in_a_game_that_unity_built(unity, own_game):
    shown = unity.messages("resource('script', 'TextAsset')")[own_game.enum]
    assert shown == MESSAGE
    assert likeness(unity.ink("resource('font', 'Font')", shown, 30), SANS, MESSAGE, 30) > ALIKE
