"""Unity loads the files that Sova has grown, and draws the pictures that it has replaced."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from own_game import ATLAS, LABEL, MARKS
from unity_player import SPRITE, TEXTURE, fit_out_missing, reader

OUTLINE = """const pairs = (array) => Array.from({ length: X.array_length(array.p) }, (_, n) =>
        [0, 4].map((axis) => f32(array.p + 16 + 8 * n + axis)));
    return { drawn: sprite.get("textureRect").floats(4), uv: pairs(sprite.get("uv")) }"""
WHOLE_TEXTURE = [[0, 1], [1, 1], [0, 0], [1, 0]]


def shown(unity, kind, field, asset, size):
    unity.run(f"widget('{kind}', 0, 0, ...arg).set({{ {field}: {asset} }})", size)
    return unity.screen()[: size[1], : size[0]]


def test_grown_objects_load_and_so_do_those_that_they_moved(unity, own_game):
    assert own_game.pack["files"]["written"] == ["resources.assets"]
    assert unity.run("return resource('label', 'UI.Text').get('text')") == LABEL

    stock, packed = (
        {it.path_id: it for it in reader.objects(file)} for file in (own_game.stock, own_game.data / "resources.assets")
    )
    moved = [it for it in stock.values() if it.byte_start != packed[it.path_id].byte_start]
    assert len(moved) > 20_000
    tail = next(it for it in moved if it.class_id == 1 and it.peek_name() == "MinimapHUD")
    assert unity.run("return resource('MinimapHUD', 'GameObject').get('name')") == tail.peek_name()
    assert not [line for line in unity.page.log if "corrupt" in line or "serialization layout" in line]


def test_lettering_in_a_trimmed_sprites_margin_is_drawn(unity, own_game):
    picture = np.asarray(own_game.picture, float)
    seen = shown(unity, "UI.Image", "sprite", "resource('sprite', 'Sprite')", own_game.picture.size)
    for left, top, right, bottom in MARKS:
        assert (seen[top:bottom, left:right] == (255, 0, 0)).all()
    solid = picture[..., 3] == 255
    assert np.abs(seen - picture[..., :3])[solid].max() <= 2 and not seen[picture[..., 3] == 0].any()

    lettered, other = (
        unity.run(f"const sprite = resource(arg, 'Sprite'); {OUTLINE}", name) for name in ("sprite", "other sprite")
    )
    assert np.allclose(lettered["uv"], WHOLE_TEXTURE, atol=1e-4)
    assert len(other["uv"]) > 4 and other["drawn"][0] > 0


def test_of_the_ink_in_an_atlas_only_that_outside_its_sprites_is_named(own_game):
    [note] = [it for it in own_game.pack["skipped"] if it["reason"]["code"] == "outsideSprites"]
    assert ATLAS in note["name"] and "{x}, {y}".format(**note["reason"]) == own_game.stray


def test_a_sprite_that_unity_2017_built_is_untrimmed(sova, corpus, unity, tmp_path):
    game, project, png = tmp_path / "game", tmp_path / "project", tmp_path / "square.png"
    built = reader.objects(corpus / "packt-mobile-2017.2/sharedassets0.assets")
    sova("sample", "missing", game)
    resources = fit_out_missing(game, [it for it in built if it.class_id in (SPRITE, TEXTURE)])
    sova("init", project, "--game", game)
    Image.new("RGBA", (32, 32), "red").save(png)
    sova("picture", "replace", project, "UISprite", png)
    sova("pack", project)

    unity.load_assets(resources)
    find = "const sprite = loaded.assets.find((it) => it.kind === 'Sprite' && it.get('name') === arg);"
    square, other = (unity.run(find + OUTLINE, name) for name in ("UISprite", "Background"))
    assert square["drawn"] == [0, 0, 32, 32] and np.allclose(square["uv"], WHOLE_TEXTURE, atol=1e-4)
    assert len(other["uv"]) > 4


@pytest.mark.parametrize(("name", "error"), [("stamp01", 1), ("load", 3), ("harbour_night", 3)])
def test_a_replaced_picture_is_drawn(sova, unity, tmp_path, name, error):
    """In RGBA32, DXT5 and DXT1."""
    game, project, png = tmp_path / "game", tmp_path / "project", tmp_path / "sign.png"
    sova("sample", "missing", game)
    resources = fit_out_missing(game)
    sova("init", project, "--game", game)
    sova("picture", "export", project, name, png)
    sign = Image.new("RGB", Image.open(png).size, (30, 90, 140))
    ImageDraw.Draw(sign).text((10, 6), "Fin 42", (255, 220, 60), font_size=50)
    sign.save(png)
    sova("picture", "replace", project, name, png)
    sova("pack", project)

    unity.load_assets(resources)
    seen = shown(unity, "UI.RawImage", "texture", f"assets.{name}", sign.size)
    # The sample's textures are marked as linear, and this game's screen is not.
    light = seen / 255
    seen = 255 * np.where(light <= 0.04045, light / 12.92, ((light + 0.055) / 1.055) ** 2.4)
    assert np.abs(seen - np.asarray(sign, float)).mean() <= error
