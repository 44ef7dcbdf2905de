"""TextMeshPro's fonts as UnityPy reads them, by the trees that come with the games that Unity built."""

import json
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import UnityPy
from numpy.typing import NDArray
from UnityPy.helpers.TypeTreeNode import TypeTreeNode

from standins import GAMES, Sova

MATERIAL, SCRIPT_OBJECT, FONT = 21, 114, 128
ALIGNED = 0x4000
DIALOGUE = "I did not expect to see you here today."
# The game whose tree fits the fonts of each release.
TREES = {"2019": "colorjump-2019.1", "2020.2": "bemused-2020.2", "202": "snek-full-2020.3", "6000": "talia-6000.0"}
# Fields of the engine's own classes, each under the depth and name of the one before it.
ADDED_IN_2022 = {(2, "m_Scale"): "m_UnitsPerEM", (4, "m_AtlasIndex"): "m_ClassDefinitionType"}
Rect = tuple[int, int, int, int]


@cache
def tree_of(unity: str, script: str = "TMPro.TMP_FontAsset") -> Any:
    like = next(game for release, game in TREES.items() if unity.startswith(release))
    stored = json.loads((GAMES / like / "layouts.json").read_text())[script]
    later = ADDED_IN_2022 if unity.startswith("2022") else {}
    nodes = []
    for depth, kind, name, aligned in next(it for it in stored.values() if isinstance(it, list)):
        nodes.append(TypeTreeNode(depth, kind, name, 0, 0, m_MetaFlag=ALIGNED * aligned))
        if added := later.get((depth, name)):
            nodes.append(TypeTreeNode(depth, "int", added, 0, 0, m_MetaFlag=0))
    return TypeTreeNode.from_list(nodes)


def follow(holder: Any, pointer: dict[str, int]) -> Any:
    file = holder.assets_file
    if pointer["m_FileID"]:
        file = file.environment.get_cab(file.externals[pointer["m_FileID"] - 1].path.rsplit("/")[-1])
    return file.objects.get(pointer["m_PathID"]) if file else None


@dataclass
class Glyph:
    metrics: list[float]
    """Width, height, left, top and advance."""
    rect: Rect
    """In rows from the bottom."""


class Font:
    def __init__(self, holder: Any) -> None:
        self.holder, self.tree = holder, holder.serialized_type.node or tree_of(holder.assets_file.unity_version)
        self.fields = holder.read_typetree(self.tree)
        self.name, self.is_old = self.fields["m_Name"], "m_GlyphTable" not in self.fields

    def setting(self, old: str, new: str) -> int:
        return int(self.fields["m_fontInfo"][old] if self.is_old else self.fields[new])

    @property
    def padding(self) -> int:
        return self.setting("Padding", "m_AtlasPadding")

    @property
    def size(self) -> tuple[int, int]:
        return self.setting("AtlasWidth", "m_AtlasWidth"), self.setting("AtlasHeight", "m_AtlasHeight")

    @property
    def texture(self) -> Any:
        return follow(self.holder, self.fields["atlas"] if self.is_old else self.fields["m_AtlasTextures"][0])

    def atlas(self) -> NDArray[np.uint8]:
        """Lowest row first."""
        texture = self.texture.read()
        texels = bytes(texture.get_image_data()) if texture.m_Width else b""
        return np.frombuffer(texels, np.uint8).reshape(texture.m_Height, texture.m_Width)

    def glyphs(self) -> dict[str, Glyph]:
        found = {}
        for it in self.fields["m_glyphInfoList"] if self.is_old else []:
            width, height = int(np.ceil(it["width"])), int(np.ceil(it["height"]))
            metrics = [it[name] for name in ("width", "height", "xOffset", "yOffset", "xAdvance")]
            found[chr(it["id"])] = Glyph(metrics, (int(it["x"]), self.size[1] - int(it["y"]) - height, width, height))
        table = {it["m_Index"]: it for it in self.fields.get("m_GlyphTable", [])}
        for letter in self.fields.get("m_CharacterTable", []):
            it = table[letter["m_GlyphIndex"]]
            found[chr(letter["m_Unicode"])] = Glyph(list(it["m_Metrics"].values()), tuple(it["m_GlyphRect"].values()))
        return found

    def save(self) -> None:
        """Into its file, in memory."""
        self.holder.save_typetree(self.fields, self.tree)


def cut(atlas: NDArray[np.uint8], rect: Rect, border: int) -> NDArray[np.uint8]:
    x, y, width, height = rect
    return atlas[y - border : y + height + border, x - border : x + width + border]


def load(data: Path) -> Any:
    """The shared asset files of a game, as one UnityPy environment."""
    return UnityPy.load(*(str(it) for pattern in ("*.assets", "data.unity3d") for it in sorted(data.glob(pattern))))


def fonts(environment: Any) -> Iterator[Font]:
    for holder in environment.objects:
        if holder.class_id == SCRIPT_OBJECT and holder.byte_size > 500 and not any(holder.get_raw_data()[:12]):
            script = follow(holder, holder.read_typetree(check_read=False)["m_Script"])
            if script and script.peek_name() == "TMP_FontAsset":
                yield Font(holder)


def materials(environment: Any, texture: Any) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Each material that draws from a texture, with its fields."""
    for holder in environment.objects:
        if holder.class_id == MATERIAL and b"_TextureWidth" in bytes(holder.get_raw_data()):
            fields = holder.read_typetree()
            if follow(holder, dict(fields["m_SavedProperties"]["m_TexEnvs"])["_MainTex"]["m_Texture"]) is texture:
                yield holder, fields


def write_back(*holders: Any, data: Path) -> None:
    """Saves the loose files that hold these objects."""
    for file in {it.assets_file for it in holders}:
        content = file.save()
        (data / file.name).unlink()  # UnityPy may still be reading it.
        (data / file.name).write_bytes(content)


def copy_of(game: str, folder: Path) -> Path:
    """The data folder of a game that Unity built, in `folder`, with a few lines of dialogue."""
    data = next(it for it in (GAMES / game).iterdir() if it.name.endswith("Data"))
    (folder / data.name).mkdir(parents=True)
    for file in data.iterdir():
        if file.is_file():
            shutil.copyfile(file, folder / data.name / file.name)
    return with_dialogue(folder / data.name)


def with_dialogue(data: Path) -> Path:
    """Nothing says which font draws the text of a loose file, so every font needs its letters."""
    (data / "StreamingAssets").mkdir(exist_ok=True)
    (data / "StreamingAssets/dialogue.csv").write_text(
        f"id,English\nmeet,{DIALOGUE}\npart,We should go home before it gets dark.\nwait,Wait for me by the gate!\n"
    )
    return data


def say(sova: Sova, project: Path, text: str) -> None:
    """Translates a line of that dialogue."""
    sova.put(project, {next(row["id"] for row in sova.rows(project) if row["source"] == DIALOGUE): text})
