"""Unity draws TextMeshPro labels before and after a plain pack of its own game.

With SOVA_SCREENSHOTS set to a folder, the screens are saved there. `engine.png` is the one in docs/images.
"""

import copy
import io
import os
from pathlib import Path

import numpy as np
import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

import engine
import fixtures
from awkward_fonts import SERIF
from standins import GAMES, Sova
from text_mesh_pro import FONT, follow, fonts, load, materials, say, with_dialogue, write_back
from unity_player import SPARE_IDS, running

ENGLISH = "The quick brown fox jumps over 12 lazy dogs!"
TEXTS = [
    "Чуєш їх, доцю, га? Кумедна ж ти, прощайся без ґольфів! П’ять «Юнаків»",
    "Zażółć gęślą jaźń. Pchnąć w tę łódź jeża! ŻÓŁĆ ĄĘŚŃ",
    "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία. Άλλη Ώρα",
    "Người ở đây rất thích những buổi chiều đẹp. ĐƯỜNG PHỐ",
]
DYNAMIC, OLD = "Serif SDF", "Old SDF"
ROW = 49


def clone(file, like, path_id, fields, tree=None):
    fixtures.add_object(file, like, path_id, b"")
    file.objects[path_id].save_typetree(like.read_typetree(tree) | fields, tree)
    return fixtures.pptr(path_id)


def add_font(model, first_id, name, atlas, fields):
    """A font with a texture and a material of its own, and otherwise like `model`. Returns it with that material."""
    file, material = model.holder.assets_file, follow(model.holder, model.fields["material"])
    size = {"m_Width": atlas.shape[1], "m_Height": len(atlas), "m_CompleteImageSize": atlas.size}
    texture = clone(file, model.texture, first_id, size | {"image data": atlas.tobytes(), "m_IsReadable": True})
    properties = material.read_typetree()["m_SavedProperties"]
    dict(properties["m_TexEnvs"])["_MainTex"]["m_Texture"] = texture
    if old := fields.get("m_fontInfo"):
        own = {"_TextureWidth": old["AtlasWidth"], "_TextureHeight": old["AtlasHeight"]}
        own |= {"_GradientScale": old["Padding"] + 1}
        properties["m_Floats"] = list((dict(properties["m_Floats"]) | own).items())
    shading = clone(file, material, first_id + 1, {"m_SavedProperties": properties})
    fields |= {"m_Name": name, "material": shading, "m_GlyphTable": [], "m_CharacterTable": [], "m_UsedGlyphRects": []}
    fields |= {"atlas": texture, "m_AtlasTextures": []} if old else {"m_AtlasTextures": [texture]}
    clone(file, model.holder, first_id + 2, fields, model.tree)
    return file.objects[first_id + 2], [file.objects[first_id + 1]]


def add_dynamic_font(environment, model):
    """With a small, empty atlas, and a source that has Latin and Cyrillic but no Greek or Vietnamese."""
    face, cutter = TTFont(SERIF), subset.Subsetter(subset.Options(layout_features=["kern"], legacy_kern=True))
    cutter.populate(unicodes=[*range(0x20, 0x7F), *range(0x400, 0x460)])
    cutter.subset(face)
    face.save(ttf := io.BytesIO())

    file, like = model.holder.assets_file, copy.copy(next(it for it in environment.objects if it.class_id == FONT))
    file.types.append(like.serialized_type)
    like.assets_file, like.type_id = file, len(file.types) - 1
    unbaked = {"m_DefaultMaterial": fixtures.pptr(0), "m_Texture": fixtures.pptr(0), "m_FallbackFonts": []}
    source = clone(file, like, SPARE_IDS, unbaked | {"m_FontData": list(ttf.getvalue()), "m_Name": "Serif"})
    fields = {"m_AtlasPopulationMode": 1, "m_SourceFontFile": source}
    fields |= {"m_FreeGlyphRects": [{"m_X": 0, "m_Y": 0, "m_Width": 511, "m_Height": 511}]}
    fields |= {"m_FaceInfo": model.fields["m_FaceInfo"] | {"m_FamilyName": "DejaVu Serif"}}
    return add_font(model, SPARE_IDS + 1, DYNAMIC, np.zeros((0, 0), np.uint8), fields)


def add_old_font(model):
    """A font of Unity 2019's layout, with no source. The engine converts it on loading."""
    old = next(it for it in fonts(load(GAMES / "colorjump-2019.1/Color Jump_Data")) if it.name == "LiberationSans SDF")
    fields = {name: old.fields[name] for name in ("m_fontInfo", "m_glyphInfoList")}
    return add_font(model, SPARE_IDS + 4, OLD, old.atlas(), fields | {"m_Version": "", "m_FreeGlyphRects": []})


def fit_out(data):
    """Lets Resources.Load find each font and material. Returns each font's name with the names of its materials."""
    engine.install(data)
    environment = load(with_dialogue(data))
    looks = {
        it.name: (it.holder, [holder for holder, _ in materials(environment, it.texture)]) for it in fonts(environment)
    }
    model = next(it for it in fonts(environment) if "Regular" in it.name)
    looks |= {DYNAMIC: add_dynamic_font(environment, model), OLD: add_old_font(model)}
    write_back(model.holder, data=data)

    managers = environment.load_file(str(data / "globalgamemanagers"))
    manager = next(it for it in managers.objects.values() if it.type.name == "ResourceManager")
    fields, files = manager.read_typetree(), [it.path for it in managers.externals]

    def listed(holder):
        name = f"sova/{holder.assets_file.name}/{holder.path_id}"
        fields["m_Container"].append((name, fixtures.pptr(holder.path_id, 1 + files.index(holder.assets_file.name))))
        return name

    names = {name: (listed(font), list(map(listed, shaded))) for name, (font, shaded) in looks.items()}
    manager.save_typetree(fields)
    (data / "globalgamemanagers").write_bytes(managers.save())
    return names


FONT_AT = "const fontAt = (path) => U('Resources').call('Load', path, C('TMPro.TMP_FontAsset').type);"
# A label's characters as they were drawn, the font of each, and where its lines start.
DRAWN = """const drawn = (label) => {
    const info = label.get("textInfo"), count = u32(info.field("characterCount"));
    const column = (array, length, name, read) => {
        const items = u32(info.field(array));
        const offset = C(`TMPro.TMP_${array[0].toUpperCase()}${array.slice(1)}`).field(name) - 8;
        return Array.from({ length }, (_, i) => read(items + 16 + X.array_element_size(u32(items)) * i + offset));
    };
    return {
        text: String.fromCharCode(...column("characterInfo", count, "character", (p) => u32(p) & 0xffff)),
        fonts: [...new Set(column("characterInfo", count, "fontAsset", (p) => new Ref(u32(p)).get("name")))],
        starts: column("lineInfo", u32(info.field("lineCount")), "firstCharacterIndex", u32)
            .map((first) => column("characterInfo", count, "index", u32)[first]),
    };
};"""


def keep(screen, name):
    if folder := os.environ.get("SOVA_SCREENSHOTS"):
        Image.fromarray(screen.astype(np.uint8)).save(Path(folder, f"{name}.png"))
    return screen


def english(unity, looks):
    """English in every font with each of its materials, outlined and shadowed ones included, on grey."""
    unity.run(
        f"""{FONT_AT} clear([0.45, 0.5, 0.55, 1]);
        const pairs = Object.values(arg.looks).flatMap(([font, materials]) => materials.map((it) => [font, it]));
        pairs.forEach(([font, it], n) => meshLabel(fontAt(font), arg.text, 20, arg.row * n, {{ size: 38 }})
            .set({{ fontSharedMaterial: resource(it, "Material") }}))""",
        {"looks": looks, "text": ENGLISH, "row": ROW},
    )
    return unity.screen()


def translations(unity, looks):
    """Each language in each font: what was drawn, and the screen."""
    seen = unity.run(
        f"""{FONT_AT} {DRAWN} clear([0.1, 0.12, 0.2, 1]);
        const labels = Object.entries(arg.looks).flatMap(([name, [font]], row) => arg.texts.map((text, n) =>
            [name, text, meshLabel(fontAt(font), text, 20, 8 + 131 * row + 30 * n, {{ size: 23 }})]));
        await frames(3);
        return labels.map(([name, text, label]) => [name, text, drawn(label)])""",
        {"looks": looks, "texts": TEXTS},
    )
    return seen, unity.screen()


def card(unity, looks, title):
    """A few words of each language in three of the game's own fonts."""
    weights = ["Heavy", "Regular", "Semibold", "Regular"]
    words = ["Чуєш їх, доцю?", "Zażółć gęślą jaźń", "Άλλη ώρα", "Người ở đây rất thích"]
    font_of = {weight: next(font for name, (font, _) in looks.items() if weight in name) for weight in weights}
    unity.run(
        f"""{FONT_AT} clear([0.1, 0.12, 0.2, 1]);
        meshLabel(fontAt(arg.rows[1][0]), `<color=#9aa5c4>${{arg.title}}`, 24, 16, {{ size: 17 }});
        arg.rows.forEach(([font, text], n) => meshLabel(fontAt(font), text, 24, 48 + 40 * n, {{ size: 27 }}))""",
        {"title": title, "rows": [(font_of[weight], text) for weight, text in zip(weights, words, strict=True)]},
    )
    return unity.screen()[:222, :360]


class Packed:
    def __init__(self, folder):
        (folder / "home").mkdir()
        self.sova, self.project, self.data = Sova(folder / "home"), folder / "project", folder / "game/Game_Data"
        self.looks = fit_out(self.data)
        with running(self.data) as unity:
            self.english = keep(english(unity, self.looks), "english-before")
            self.before, screen = translations(unity, self.looks)
            keep(screen, "before")
            self.card = card(unity, self.looks, "The game's own fonts")
        self.sova("init", self.project, "--game", self.data)
        say(self.sova, self.project, " ".join(TEXTS))
        self.sova("pack", self.project)


@pytest.fixture(scope="module")
def packed(games, tmp_path_factory):
    return Packed(tmp_path_factory.mktemp("text-mesh-pro"))


@pytest.fixture(scope="module")
def player(packed):
    with running(packed.data) as unity:
        yield unity


def test_english_is_unchanged_pixel_for_pixel(packed, player):
    screen = keep(english(player, packed.looks), "english-after")
    assert len(np.unique(screen.reshape(-1, 3), axis=0)) > 100
    difference = np.abs(screen - packed.english)
    # The game itself draws a dynamic font's glyphs, and where they land in the atlas moves a shader's rounding.
    row = [name for name, (_, shaded) in packed.looks.items() for _ in shaded].index(DYNAMIC)
    dynamic = difference[ROW * row : ROW * (row + 1)]
    assert dynamic.max() <= 1 and np.count_nonzero(dynamic) < 200
    assert np.count_nonzero(difference) == np.count_nonzero(dynamic)


def test_four_languages_draw_in_every_font_and_in_no_other(packed, player):
    assert all("□" in drawn["text"] for _, _, drawn in packed.before)
    seen, screen = translations(player, packed.looks)
    keep(screen, "after")
    keep(np.hstack([packed.card, card(player, packed.looks, "After sova pack")]), "engine")
    assert len(seen) == 6 * len(TEXTS)
    for name, text, drawn in seen:
        assert (drawn["text"], drawn["fonts"]) == (text, [name])
