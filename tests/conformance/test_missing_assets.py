"""Fonts, pictures and labels in files that Unity built, placed in a sample of THE MISSING and judged by UnityPy."""

import re
import struct
from pathlib import Path

import numpy as np
import pytest
import UnityPy
from PIL import Image, ImageFilter
from UnityPy.files import BundleFile, SerializedFile

import awkward_fonts
from standins import CORPUS, SUBTITLE_FONT, changed_others, digests, manifest, play, standin

NOTES = {row["file"]: row["notable_contents"] for row in manifest(CORPUS)}

SERIF = Path("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf")
TEXTURE, BEHAVIOUR, FONT, SPRITE = 28, 114, 128, 213
ALPHA8, RGB24, DXT1 = 1, 3, 10


def sources(holding):
    """The bundles, and the folders of loose files, that hold something."""
    loose = re.compile(r"/(level\d+|.*\.assets)$")
    return sorted({loose.sub("", file) for file, notes in NOTES.items() if holding in notes})


def unpacked(source):
    if source.is_dir():
        return {file.name: file.read_bytes() for file in source.iterdir()}
    bundle = UnityPy.load(source.read_bytes()).file
    assert isinstance(bundle, BundleFile)
    entries = {Path(name).name: inner for name, inner in bundle.files.items()}
    return {name: bytes((it.reader if isinstance(it, SerializedFile) else it).bytes) for name, it in entries.items()}


class Game:
    """The sample's text beside a source's files. Nothing is fitted, so a pack changes only what was edited."""

    def __init__(self, sova, folder, source):
        self.sova, self.project, self.data = sova, folder / "project", folder / "game/TheMISSING_Data"
        sova("sample", "missing", folder / "game")
        for file in self.data.iterdir():
            if file.is_file() and file.name != "resources.assets":
                file.unlink()
        self.files = []
        for name, data in unpacked(source).items():
            name = "sharedassets90.assets" if re.fullmatch(r"resources\.assets|CAB-\w+", name) else name
            (self.data / name).write_bytes(data)
            if re.fullmatch(r"level\d+|.*\.assets", name):
                self.files.append(name)
        sova("init", self.project, "--game", folder / "game")
        for fitted in ("label", "glyphs"):
            sova(fitted, "fit", self.project, "off")

    def objects(self, class_id=None):
        # In memory, because a pack replaces the files.
        environment = UnityPy.Environment()
        loaded = {
            file.name: environment.load_file(file.read_bytes(), name=file.name)
            for file in self.data.iterdir()
            if file.name in self.files or file.suffix == ".resS"
        }
        every = ((f"{file}:{id}", obj) for file in self.files for id, obj in loaded[file].objects.items())
        return {address: obj for address, obj in every if class_id in (None, obj.class_id)}

    def pack(self, edited):
        """Packs, and checks that exactly the edited objects changed, and sprites only along with pictures."""
        stock = self.objects()
        before = {address: bytes(obj.get_raw_data()) for address, obj in stock.items()}
        may_change = self.objects(SPRITE).keys() if all(stock[it].class_id == TEXTURE for it in edited) else set()
        self.sova("pack", self.project)
        after = {address: bytes(obj.get_raw_data()) for address, obj in self.objects().items()}
        assert after.keys() == before.keys()
        assert {address for address in before if before[address] != after[address]} - may_change == set(edited)
        return before, after


def photograph(size):
    """Soft light and shade with a little colour, finer texture and grain, as a lens gives."""
    rng = np.random.default_rng(6)

    def field(scale):
        noise = Image.fromarray(rng.integers(0, 256, (size[1] // scale + 2, size[0] // scale + 2), np.uint8))
        smooth = noise.resize((noise.width * scale, noise.height * scale), Image.Resampling.BICUBIC)
        return np.asarray(smooth.filter(ImageFilter.GaussianBlur(1)).crop((0, 0, *size)), float)

    light = 0.55 * field(48) + 0.12 * field(6) + rng.normal(0, 1.5, size[::-1])
    channels = [light + 0.3 * field(64) for _ in "RGB"] + [128 + 0.45 * field(32)]
    return Image.fromarray(np.dstack(channels).clip(0, 255).astype(np.uint8))


def pixels(image):
    return np.asarray(image.convert("RGBA"), float)


@pytest.mark.parametrize("source", sources("Texture2D"))
def test_pictures_decode_as_in_unitypy_and_replacements_read_back(sova, corpus, tmp_path, source):
    game = Game(sova, tmp_path, corpus / source)
    stock = {address: obj.read() for address, obj in game.objects(TEXTURE).items()}
    stock = {address: texture for address, texture in stock.items() if texture.m_Width}
    listed = {it["address"] for it in sova.json("picture", "list", game.project) if it["file"] in game.files}
    assert listed == stock.keys() and stock

    png, given = tmp_path / "picture.png", {}
    for address, texture in stock.items():
        stream = Path(texture.m_StreamData.path).name
        if stream and not (game.data / stream).exists():
            assert stream in sova("picture", "export", game.project, address, png, status=1).stderr
        else:
            sova("picture", "export", game.project, address, png)
            assert np.abs(pixels(Image.open(png)) - pixels(texture.image)).max() <= 1, address
        given[address] = photograph((texture.m_Width, texture.m_Height))
        given[address].save(png, compress_level=1)
        sova("picture", "replace", game.project, address, png)

    game.pack(given)
    packed = game.objects(TEXTURE)
    for address, picture in given.items():
        old, new = stock[address], packed[address].read()
        assert (new.m_TextureFormat, new.m_MipCount) == (old.m_TextureFormat, old.m_MipCount)
        assert len(new.image_data) == new.m_CompleteImageSize == old.m_CompleteImageSize
        assert (new.m_StreamData.offset, new.m_StreamData.size, new.m_StreamData.path) == (0, 0, "")
        channels = {ALPHA8: [3], RGB24: [0, 1, 2], DXT1: [0, 1, 2]}.get(old.m_TextureFormat, [0, 1, 2, 3])
        error = np.mean((pixels(new.image) - pixels(picture))[..., channels] ** 2)
        assert error <= 255**2 / 10**3.5, f"{address} reads back at {10 * np.log10(255**2 / error):.1f} dB"

    # UnityPy draws a sprite through its mesh, and the photographs have ink everywhere.
    for address, obj in game.objects(SPRITE).items():
        sprite = obj.read()
        if sprite.m_RD.texture.path_id and obj.assets_file.version >= (5, 6) and not sprite.m_RD.settingsRaw & 1:
            assert sprite.image.size == (round(sprite.m_Rect.width), round(sprite.m_Rect.height)), address
            assert sprite.m_RD.texture.read().m_TextureFormat in (RGB24, DXT1) or pixels(sprite.image)[..., 3].all()


@pytest.mark.parametrize("source", sources("Font '"))
def test_fonts_export_exactly_and_a_replacement_reads_back(sova, corpus, tmp_path, source):
    game = Game(sova, tmp_path, corpus / source)
    stock = {address: obj.read_typetree() for address, obj in game.objects(FONT).items()}
    assert {it["address"] for it in sova.json("font", "list", game.project)} > stock.keys() and stock
    for font in stock.values():
        sova("font", "export", game.project, font["m_Name"], tmp_path / "font")
        assert (tmp_path / "font").read_bytes() == bytes(font["m_FontData"])
        sova("font", "replace", game.project, font["m_Name"], SERIF)

    # A dynamic TextMeshPro font and its atlas drop the letters that they drew from the old file.
    emptied = {"apollorunners-2019.2": ["sharedassets90.assets:11", "sharedassets90.assets:30"]}
    game.pack([*stock, *emptied.get(source, [])])
    for address, obj in game.objects(FONT).items():
        assert obj.read_typetree() == stock[address] | {"m_FontData": list(SERIF.read_bytes()), "m_KerningValues": []}


def label_text(obj):
    """Through the type tree or, in a player's file, field by field from the front."""
    if obj.serialized_type.node:
        return obj.read_typetree()["m_Text"]
    data, at = bytes(obj.get_raw_data()), 28

    def string():
        nonlocal at
        (size,) = struct.unpack_from("<i", data, at)
        at += 4 + size + -size % 4
        return data[at - size - -size % 4 :][:size].decode()

    string()
    at += 12 + 16 + 4 + 4
    if obj.assets_file.version.major < 2019:
        assert "CullStateChangedEvent" in string()
    at += 56
    text = string()
    assert at == len(data)
    return text


@pytest.mark.parametrize("source", sources("UnityEngine.UI.Text"))
def test_every_label_is_found_and_an_edit_changes_only_its_text(sova, corpus, tmp_path, source):
    game = Game(sova, tmp_path, corpus / source)

    def is_label(obj):
        script = obj.parse_monobehaviour_head().m_Script
        return script.path_id and (script.read().m_Namespace, script.read().m_ClassName) == ("UnityEngine.UI", "Text")

    stock = {address: label_text(obj) for address, obj in game.objects(BEHAVIOUR).items() if is_label(obj)}
    noted = (re.search(r"(\d+) UnityEngine.UI.Text", notes) for file, notes in NOTES.items() if file.startswith(source))
    assert len(stock) == sum(int(count[1]) for count in noted if count)

    texts = {address: f"{text} Напис {'я' * number}" for number, (address, text) in enumerate(stock.items())}
    sova.put(game.project, {f"ui:{address}": text for address, text in texts.items()})
    found = {row["id"][3:]: row["source"] for row in sova.rows(game.project) if row["id"].startswith("ui:")}
    assert found == stock

    before, after = game.pack(stock)
    packed = game.objects(BEHAVIOUR)
    for address, text in stock.items():
        assert label_text(packed[address]) == texts[address].replace("\r\n", "\n")
        fields = len(before[address]) - 4 - (len(text.encode()) + 3) // 4 * 4
        assert after[address][:fields] == before[address][:fields]


def test_unitypy_reads_the_sample_and_reverting_gives_the_stock_game(sova, tmp_path):
    game, project = tmp_path / "game", tmp_path / "project"
    sova("sample", "missing", game)
    objects = list(UnityPy.load(str(game / "TheMISSING_Data")).objects)
    assert sum(obj.read().image.width > 0 for obj in objects if obj.class_id == TEXTURE) == 5
    assert len([obj.read() for obj in objects if obj.class_id in (1, 115, FONT)]) == 7

    stock = digests(game)
    sova("init", project, "--game", game)
    photograph((256, 128)).save(tmp_path / "sign.png")
    sova("picture", "replace", project, "NPC05_signboard_al", tmp_path / "sign.png")
    sova("font", "replace", project, "TT_NewCinemaB-D", SERIF)
    assert sova.json("pack", project)["files"]["written"] == ["resources.assets", "sharedassets25.assets"]
    sova("picture", "revert", project, "NPC05_signboard_al")
    sova("font", "revert", project, "TT_NewCinemaB-D")
    sova("pack", project)
    assert digests(game) == stock


def test_a_font_that_lacks_letters_is_flagged_until_it_is_replaced(sova, tmp_path):
    game, project = standin(tmp_path / "game", "missing", "--demo"), tmp_path / "project"
    sova("init", project, "--game", game)
    line = next(row["id"] for row in sova.rows(project) if row["id"].startswith("dll:"))
    sova.put(project, {line: "Ґава з’їла"})
    assert [sova.json("font", "list", project)[0][it] for it in ("added", "missing")] == ["їҐ’", ""]
    sova("glyphs", "fit", project, "off")
    assert sova.json("font", "list", project)[0]["missing"] == "їҐ’"
    assert "Ґ" in sova("check", project).stderr

    trial = sova.json("font", "replace", project, "TT_NewCinemaB-D", SERIF, "--dry-run")
    assert (trial["gained"], trial["lost"], trial["missing"]) == ("їҐ’", "", "")
    assert sova.json("font", "list", project)[0]["replacement"] is None
    before = play(game)
    sova("font", "replace", project, "TT_NewCinemaB-D", SERIF)
    assert "Ґ" not in sova("pack", project).stderr
    assert changed_others(before, play(game)) == [SUBTITLE_FONT]


def sprite_apart_from_its_texture(corpus, data_folder, **fields):
    """Two files of Unity 2017.2: the rounded square UISprite in sharedassets1, and its texture in sharedassets0."""
    built = (corpus / "packt-mobile-2017.2/sharedassets0.assets").read_bytes()
    for name in ("sharedassets0.assets", "sharedassets1.assets"):
        file = UnityPy.load(built).file
        unwanted = SPRITE if name == "sharedassets0.assets" else TEXTURE
        file.objects = {id: obj for id, obj in file.objects.items() if obj.class_id != unwanted}
        file.externals[0].path = "sharedassets0.assets"
        for obj in (it for it in file.objects.values() if it.class_id == SPRITE):
            sprite = obj.read_typetree()
            sprite["m_RD"]["texture"]["m_FileID"] = 1
            obj.save_typetree(sprite | {"m_RD": sprite["m_RD"] | fields})
        (data_folder / name).write_bytes(file.save())


def test_a_patch_untrims_a_sprite_in_another_file_and_carries_a_font_that_unity_draws(sova, corpus, tmp_path):
    ours, theirs, project = tmp_path / "ours", tmp_path / "theirs", tmp_path / "project"
    for game in (ours, theirs):
        sova("sample", "missing", game)
        sprite_apart_from_its_texture(corpus, game / "TheMISSING_Data")
    sova("init", project, "--game", ours)
    sova("picture", "export", project, "UISprite", png := tmp_path / "square.png")
    recoloured = Image.open(png).convert("RGBA")
    recoloured.paste("red", (8, 8, 24, 24))
    recoloured.save(png)
    sova("picture", "replace", project, "UISprite", png)
    assert sova.json("pack", project)["files"]["written"] == ["sharedassets0.assets"]

    Image.new("RGBA", (32, 32), "red").save(png)
    sova("picture", "replace", project, "UISprite", png)
    awkward_fonts.cff2().save(tmp_path / "font.otf")
    sova("font", "replace", project, "TT_NewCinemaB-D", tmp_path / "font.otf")
    packing = sova.json("pack", project)
    written = packing["files"]["written"]
    assert (written, packing["skipped"]) == (["resources.assets", "sharedassets0.assets", "sharedassets1.assets"], [])
    sova("release", project, tmp_path / "uk.sova")
    sova("install", tmp_path / "uk.sova", "--game", theirs)
    assert all(digests(theirs / "TheMISSING_Data")[it] == digests(ours / "TheMISSING_Data")[it] for it in written)


def test_ink_beside_a_packed_sprite_is_named(sova, corpus, tmp_path):
    game, project = tmp_path / "game", tmp_path / "project"
    sova("sample", "missing", game)
    sprite_apart_from_its_texture(
        corpus, game / "TheMISSING_Data", settingsRaw=3, textureRect={"x": 0.0, "y": 0.0, "width": 20.0, "height": 32.0}
    )
    sova("init", project, "--game", game)
    Image.new("RGBA", (32, 32), "red").save(tmp_path / "square.png")
    sova("picture", "replace", project, "UISprite", tmp_path / "square.png")
    packing = sova.json("pack", project)
    assert packing["files"]["written"] == ["sharedassets0.assets"]
    assert packing["skipped"] == [{"name": "UISprite", "reason": {"code": "outsideSprites", "x": 31, "y": 0}}]


def test_a_patch_carries_a_font_a_picture_and_a_label(sova, tmp_path):
    ours, theirs, project = tmp_path / "ours", tmp_path / "theirs", tmp_path / "project"
    for game in (ours, theirs):
        sova("sample", "missing", game)
    sova("init", project, "--game", ours)
    photograph((256, 96)).save(tmp_path / "sign.png")
    sova("picture", "replace", project, "load", tmp_path / "sign.png")
    sova("font", "replace", project, "mplus-1m-regular", SERIF)
    sova.put(project, {"ui:level3:411": "ТАК", "ui:level3:413": "Питання"})
    sova("pack", project)
    sova("release", project, tmp_path / "uk.sova")
    sova("install", tmp_path / "uk.sova", "--game", theirs)

    packed, installed = digests(ours), digests(theirs)
    for file in ("TheMISSING_Data/resources.assets", "TheMISSING_Data/level3"):
        assert installed[file] == packed[file] != packed[f"{file}.bak"]
