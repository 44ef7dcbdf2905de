"""The real Unity player of tests/engine, and games that it can load.

The player is a WebGL build, so a game is fitted out for it before Sova sees the game. What Sova then writes is loaded
byte for byte.
"""

import contextlib
import io
import itertools

import numpy as np
import UnityPy
from PIL import Image
from UnityPy.files.SerializedFile import FileIdentifier

import containers
import engine
import fixtures
import msg
import reader

SCREEN = (1000, 800)
MATERIAL, TEXTURE, TEXT_ASSET, FONT, ASSET_BUNDLE, SPRITE = 21, 28, 49, 128, 142, 213
# Above the path ids of the samples, the stand-ins and the player's own game.
SPARE_IDS = 1_000_000


class Player:
    def __init__(self, page):
        self.page, self.numbers = page, itertools.count()
        self.run("hideGame()")

    def run(self, code, arg=None):
        """Runs JavaScript with probe.js, on a black stage. `assets` holds what `load` loaded, by name."""
        # Drawing in software takes a whole core, so the player stands still between calls.
        return self.page.js(
            f"""Module.resumeMainLoop();
            try {{
                clear([0, 0, 0, 1]);
                const result = await (async () => {{ {code} }})();
                await frames(3);
                return result;
            }} finally {{
                Module.pauseMainLoop();
            }}""",
            arg,
        )

    def load(self, bundle):
        url = f"/bundle{next(self.numbers)}"
        self.page.served[url] = bundle
        self.run(
            """window.loaded?.unload();
            window.loaded = await bundle(arg);
            window.assets = Object.fromEntries(loaded.assets.map((it) => [it.get("name"), it]))""",
            url,
        )
        del self.page.served[url]

    def load_assets(self, file):
        """An asset file that `fit_out_missing` made, as the one entry of a bundle."""
        self.load(containers.bundle("CAB-missing", file.read_bytes(), "2017.2.1p3"))

    def screen(self):
        return np.asarray(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB"), float)

    def ink(self, font, text, size=0):
        """How much of each pixel a white label covers, from 0 to 1. `font` is JavaScript."""
        self.run(f"label({font}, arg, 20, 20, {{ size: {size} }})", text)
        light = self.screen()[..., 1] / 255
        # The game blends in linear light.
        return np.where(light <= 0.04045, light / 12.92, ((light + 0.055) / 1.055) ** 2.4)

    def messages(self, script):
        """The messages in a TextAsset that the engine has loaded, by msgEnum. `script` is JavaScript."""
        return messages(bytes(self.run(f"return [...{script}.get('bytes').bytes]")))


@contextlib.contextmanager
def running(data_folder):
    with engine.player(data_folder, SCREEN) as page:
        yield Player(page)


def messages(script):
    return {enum: seen.text for enum, seen in msg.read(script)[0].items()}


def packed_boxes(file):
    """Each box's text, width and height, by the stand-ins' own reader."""
    texts, boxes = {}, {}
    for obj in reader.objects(file):
        raw = bytes(obj.get_raw_data())
        if obj.class_id == TEXT_ASSET and obj.peek_name().endswith("en"):
            texts |= messages(reader.unity_string(raw, reader.unity_string(raw, 0)[1])[0])
        elif raw[32:44] == b"IMHeightInfo":
            boxes = reader.boxes(raw)
    return {enum: (texts[enum], *slots[1]) for enum, slots in boxes.items()}


def fit_out_missing(game, more=(), font_fields=None):
    """Gives `resources.assets` type trees, a list of its assets, and a material and a texture for each font."""
    path = next(game.glob("TheMISSING*_Data")) / "resources.assets"
    stock = UnityPy.load(path.read_bytes()).file
    unity, spare, objects, listed = stock.unity_version, itertools.count(SPARE_IDS), [], []
    for obj in (*stock.objects.values(), *more):
        if obj.class_id in (TEXTURE, TEXT_ASSET, FONT, SPRITE):
            listed.append(
                (str(obj.path_id), {"preloadIndex": 0, "preloadSize": 0, "asset": fixtures.pptr(obj.path_id)})
            )
        if obj.class_id != FONT:
            objects.append(containers.Asset(obj.path_id, obj.class_id, bytes(obj.get_raw_data())))
            continue
        texture, material = fixtures.pptr(next(spare)), fixtures.pptr(next(spare))
        font = obj.read_typetree() | {"m_Texture": texture, "m_DefaultMaterial": material} | (font_fields or {})
        empty = {"m_Name": "Font Texture", "m_TextureFormat": 1, "m_MipCount": 1, "m_TextureDimension": 2}
        slot = {"m_Texture": texture, "m_Scale": {"x": 1.0, "y": 1.0}, "m_Offset": {"x": 0.0, "y": 0.0}}
        properties = {"m_TexEnvs": [("_MainTex", slot)], "m_Floats": [], "m_Colors": []}
        shaded = {"m_Shader": fixtures.pptr(10101, 1), "m_CustomRenderQueue": -1, "m_SavedProperties": properties}
        objects += [
            containers.asset(obj.path_id, FONT, unity, font),
            containers.asset(texture["m_PathID"], TEXTURE, unity, empty | {"m_IsReadable": True}),
            containers.asset(material["m_PathID"], MATERIAL, unity, shaded),
        ]
    index = {"m_Name": "missing", "m_AssetBundleName": "missing", "m_RuntimeCompatibility": 1, "m_Container": listed}
    objects.append(containers.asset(1, ASSET_BUNDLE, unity, index))

    file = UnityPy.load(containers.serialized_file(objects, unity, 17, True, fixtures.WEBGL)).file
    shaders = object.__new__(FileIdentifier)
    shaders.temp_empty, shaders.guid, shaders.type = "", bytes(8) + b"\x0e" + bytes(7), 0
    shaders.path = "Library/unity default resources"
    file.externals.append(shaders)
    path.write_bytes(file.save())
    return path


def fit_out_good_life(game):
    """Leaves the main font alone in its bundle, with a material."""
    path = reader.streaming_assets(game) / "c0718fc478f6943d"
    main = next(pair for pair in fixtures.baked_fonts(path) if pair[0]["m_Name"] == "ChiaroStd-B")
    path.write_bytes(fixtures.font_bundle([main], "CAB-goodlife"))
    return path


def own_game_as_missing(data_folder, sample, wanted):
    """Lays out the player's own game, which Unity built, with the sample's first script among its resources.

    That makes it THE MISSING to Sova. `wanted` gives Resources.Load a name for objects of `resources.assets`, by path
    id, and the script is "script".
    """
    engine.install(data_folder)
    resources, managers = data_folder / "resources.assets", data_folder / "globalgamemanagers"
    script = next(it for it in reader.objects(sample / "TheMISSING_Data/resources.assets") if it.class_id == TEXT_ASSET)
    file = UnityPy.load(resources.read_bytes()).file
    like = next(it for it in file.objects.values() if it.class_id == TEXT_ASSET)
    fixtures.add_object(file, like, SPARE_IDS, bytes(script.get_raw_data()))
    resources.write_bytes(file.save())

    file = UnityPy.load(managers.read_bytes()).file
    number = 1 + [it.path for it in file.externals].index(resources.name)
    manager = next(it for it in file.objects.values() if it.type.name == "ResourceManager")
    fields = manager.read_typetree()
    fields["m_Container"] += [
        (name, fixtures.pptr(id, number)) for name, id in (wanted | {"script": SPARE_IDS}).items()
    ]
    manager.save_typetree(fields)
    managers.write_bytes(file.save())
