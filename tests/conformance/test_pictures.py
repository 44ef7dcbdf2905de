"""Pictures inside bundles, in every format, and folders of them. UnityPy and its own codecs are the judges."""

import numpy as np
import pytest
import UnityPy
from PIL import Image, ImageDraw
from UnityPy.enums import TextureFormat
from UnityPy.export.Texture2DConverter import image_to_texture2d

import containers
from standins import digests

UNITY, TEXTURE, SIZE = "2020.1.17f1", 28, (64, 64)
FOLDER = "StandaloneWindows64_Data/StreamingAssets"

# A format, the bits of a pixel where any bytes are valid, the format of a replacement, and how far that may be off.
FORMATS = [
    ("ARGB4444", 16, "ARGB4444", 9),
    ("RGB565", 16, "RGB565", 5),
    ("RGBA4444", 16, "RGBA4444", 9),
    ("BGRA32", 32, "BGRA32", 0),
    ("PVRTC_RGBA2", 2, "RGBA32", 0),
    ("PVRTC_RGB4", 4, "RGBA32", 0),
    ("ETC_RGB4", None, "RGB24", 0),
    ("ETC2_RGB", 4, "RGB24", 0),
    ("ETC2_RGBA1", 4, "RGBA32", 0),
    ("ETC2_RGBA8", 8, "RGBA32", 0),
    ("ASTC_RGB_4x4", None, "RGBA32", 0),
    ("ASTC_RGB_6x6", None, "RGBA32", 0),
    ("ASTC_RGBA_12x12", None, "RGBA32", 0),
]


def sign(word, size=SIZE):
    picture = Image.merge("RGB", [Image.linear_gradient("L").rotate(90 * n).resize(size) for n in range(3)])
    ImageDraw.Draw(picture).text((4, 20), word, "white", font_size=20)
    return picture.convert("RGBA")


def plain(word):
    return TextureFormat.RGBA32, sign(word).transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes()


def pixels(image):
    return np.asarray(image.convert("RGBA"), int)


class Game:
    """The sample of The Good Life with more bundles, each a list of names, formats and data."""

    def __init__(self, sova, folder, bundles):
        self.root, self.project = folder / "game", folder / "project"
        sova("sample", "goodlife", self.root)
        for file, textures in bundles.items():
            made = [containers.texture(-n, UNITY, name, SIZE, *data) for n, (name, *data) in enumerate(textures, 1)]
            cab = containers.serialized_file(made, UNITY, 22, type_trees=True)
            (self.root / FOLDER / file).parent.mkdir(exist_ok=True)
            (self.root / FOLDER / file).write_bytes(containers.bundle(f"CAB-{file[-1]}", cab, UNITY))
        sova("init", self.project, "--game", self.root)

    def textures(self, file):
        objects = UnityPy.load((self.root / FOLDER / file).read_bytes()).objects
        return {it.m_Name: it for it in (obj.read() for obj in objects if obj.class_id == TEXTURE)}


def test_every_format_decodes_as_in_unitypy_and_its_replacement_reads_back(sova, tmp_path):
    def data(name, bits):
        if bits:
            return np.random.default_rng(bits).bytes(SIZE[0] * SIZE[1] * bits // 8)
        encoded, format = image_to_texture2d(sign("EXIT"), TextureFormat[name])
        assert format == TextureFormat[name]
        return encoded

    game = Game(sova, tmp_path, {"ui": [(name, TextureFormat[name], data(name, bits)) for name, bits, *_ in FORMATS]})
    sova("picture", "export-folder", game.project, folder := tmp_path / "art", "--all")
    for name, texture in game.textures("ui").items():
        # Decoders differ in how they widen five or six bits.
        assert np.abs(pixels(Image.open(folder / f"{name}.png")) - pixels(texture.image)).max() <= 1, name
        sign("OUT").save(folder / f"{name}.png")

    assert len(sova.json("picture", "import-folder", game.project, folder)["done"]) == len(FORMATS)
    sova("pack", game.project)
    packed = game.textures("ui")
    for name, _, stored, error in FORMATS:
        assert packed[name].m_TextureFormat == TextureFormat[stored], name
        assert np.abs(pixels(packed[name].image) - pixels(sign("OUT"))).max() <= error, name


@pytest.mark.parametrize("format", ["DXT5Crunched", "ASTC_RGB_4x4", "ETC2_RGBA8"])
def test_pixels_that_do_not_decode_are_named_and_can_still_be_replaced(sova, tmp_path, format):
    game = Game(sova, tmp_path, {"ui": [("sign", TextureFormat[format], b"Hx" + bytes(range(98)))]})
    assert (
        "do not decode" in sova("picture", "export", game.project, "sign", png := tmp_path / "a.png", status=1).stderr
    )
    sign("OUT").save(png)
    sova("picture", "replace", game.project, "sign", png)
    sova("pack", game.project)
    assert np.abs(pixels(game.textures("ui")["sign"].image) - pixels(sign("OUT"))).mean() < 5


def test_marked_pictures_go_to_a_folder_and_come_back_in_a_pack_and_a_patch(sova, tmp_path):
    bundles = {
        "menu": [("GameTitle", *plain("TITLE")), ("door", *plain("PUSH")), ("../nul", *plain("?"))],
        "scenes/town": [("Door", *plain("PULL")), ("grass", *plain(""))],
    }
    game, players = Game(sova, tmp_path, bundles), Game(sova, tmp_path / "player", bundles)
    project, folder = game.project, tmp_path / "art"

    def listed(flag):
        return {it["name"] for it in sova.json("picture", "list", project) if it[flag]}

    assert (listed("hasWords"), listed("suggested")) == (set(), {"GameTitle"})
    assert "sova picture mark" in sova("picture", "export-folder", project, folder, status=1).stderr
    sova("picture", "mark", project, "GameTitle", "door", "Door", "../nul", "grass")
    sova("picture", "mark", project, "grass", "--off")
    assert (listed("hasWords"), listed("suggested")) == ({"GameTitle", "door", "Door", "../nul"}, set())

    files = sova.json("picture", "export-folder", project, folder)["done"]
    assert len({name.lower() for name in files}) == 4 and sorted(files) == sorted(it.name for it in folder.iterdir())
    town_door = next(name for name in files if name.startswith("Door"))
    sign("TIRER").save(folder / town_door)
    sign("TITRE", (8, 8)).save(folder / "GameTitle.png")
    sign("?").save(folder / "sketch.png")

    # The artist's files stay, and one that is refused holds up no other.
    before = digests(folder)
    again = sova.json("picture", "export-folder", project, folder)
    assert (again["done"], again["unchanged"], len(again["notes"]), digests(folder)) == ([], 2, 2, before)
    taken = sova.json("picture", "import-folder", project, folder, status=1)
    assert (taken["done"], taken["unchanged"]) == (["Door"], 2)
    assert sorted(it["code"] for it in taken["failed"]) == ["strayPictureFile", "unusablePicture"]
    assert sova.json("picture", "import-folder", project, folder, status=1)["change"] is None

    # An old export of the game's own picture takes no replacement away.
    sova("picture", "export-folder", project, old := tmp_path / "old", "--stock")
    assert [it["code"] for it in sova.json("picture", "import-folder", project, old)["notes"]] == ["stockPictureFile"]

    assert sova.json("pack", project)["files"]["written"] == ["scenes/town"]
    packed = game.textures("scenes/town")
    assert (pixels(packed["Door"].image) == pixels(sign("TIRER"))).all()
    assert (pixels(packed["grass"].image) == pixels(sign(""))).all()
    sova("release", project, tmp_path / "uk.sova")
    sova("install", tmp_path / "uk.sova", "--game", players.root)
    assert digests(players.root)[f"{FOLDER}/scenes/town"] == digests(game.root)[f"{FOLDER}/scenes/town"]
    sova("restore", project)
    assert (pixels(game.textures("scenes/town")["Door"].image) == pixels(sign("PULL"))).all()


def test_an_endless_file_is_refused(sova, tmp_path):
    game = Game(sova, tmp_path, {"ui": [("sign", *plain("EXIT"))]})
    assert "256 MiB" in sova("picture", "replace", game.project, "sign", "/dev/zero", status=1).stderr
