"""Adds prefabs of rectangles and labels to the Unity player's own `resources.assets`, before Sova sees it."""

import copy
import io
import itertools
import struct
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont

import fixtures
from containers import string
from text_mesh_pro import FONT, SCRIPT_OBJECT, follow, load, tree_of, write_back
from unity_player import SPARE_IDS

GAME_OBJECT, CANVAS_RENDERER, CANVAS, RECT_TRANSFORM = 1, 222, 223, 224
Pair = tuple[float, float]
# A component is an object to be like, and the bytes that follow its GameObject.
Component = tuple[Any, bytes]


def pointer(path_id: int, file: int = 0) -> bytes:
    return struct.pack("<iq", file, path_id)


class Node:
    def __init__(
        self,
        name: str,
        size: Pair,
        *parts: "Node | Component",
        anchors: tuple[Pair, Pair] = ((0.5, 0.5), (0.5, 0.5)),
        position: Pair = (0, 0),
    ) -> None:
        self.name, self.rect = name, (*anchors[0], *anchors[1], *position, *size, 0.5, 0.5)
        self.children = [it for it in parts if isinstance(it, Node)]
        self.components = [it for it in parts if not isinstance(it, Node)]


class Prefabs:
    def __init__(self, data: Path) -> None:
        self.data, self.environment, self.ids = data, load(data), itertools.count(SPARE_IDS)
        self.file = self.environment.get_cab("resources.assets")
        self.models: dict[int | str, Any] = {}
        for it in self.file.objects.values():
            kind = it.class_id
            if kind == SCRIPT_OBJECT:
                script = follow(it, fixtures.pptr(*reversed(struct.unpack_from("<iq", it.get_raw_data(), 16))))
                kind = script.peek_name() if script else kind
            self.models.setdefault(kind, it)
        self.built_in_font = pointer(
            10102, 1 + [it.path for it in self.file.externals].index("Library/unity default resources")
        )
        self.roots: dict[str, int] = {}

    def script(self, name: str, form: str, *fields: float) -> Component:
        model = self.models[name]
        return model, struct.pack("<i", 1) + bytes(model.get_raw_data())[16:32] + struct.pack(f"<{form}", *fields)

    def canvas(self, factor: float) -> list[Component]:
        model = self.models[CANVAS]
        overlay = struct.pack("<ii", 1, 0) + pointer(0) + bytes(model.get_raw_data())[32:]
        return [
            (model, overlay),
            self.script("CanvasScaler", "i4fifi3fi", 0, 100, factor, 800, 600, 0, 0, 3, 96, 96, 1, 0),
        ]

    def line(self, axis: str, padding: int, expands: bool, controls: bool) -> Component:
        flags = [expands] * 2 + [controls] * 2 + [0] * 3
        return self.script(f"{axis}LayoutGroup", "5if7i", *[padding] * 4, 0, 0, *flags)

    def text(self, text: str, font: bytes, size: int, **options: float) -> Component:
        it = {"style": 0, "best": 0, "least": 10, "align": 0, "spills": 0, "deep": 0, "spacing": 1} | options
        numbers = size, it["style"], it["best"], it["least"], size, it["align"], 0, 1, it["spills"], it["deep"]
        model, head = self.script("Text", "12x4fi4fii", 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 0)
        return model, head + font + struct.pack("<10if", *numbers, it["spacing"]) + string(text.encode())

    def mesh(self, text: str, size: float, **fields: Any) -> Component:
        model, tree = (
            copy.copy(self.models["TextMeshProUGUI"]),
            tree_of(self.file.unity_version, "TMPro.TextMeshProUGUI"),
        )
        plain = {"m_Enabled": 1, "m_text": text, "m_fontSize": size, "m_fontSizeBase": size, "m_fontSizeMax": size}
        plain |= {"m_enableAutoSizing": 0, "m_enableWordWrapping": 1, "m_overflowMode": 3, "m_fontStyle": 0}
        plain |= {"m_HorizontalAlignment": 1, "m_VerticalAlignment": 256, "m_margin": dict.fromkeys("xyzw", 0.0)}
        return model, bytes(model.save_typetree(model.read_typetree(tree) | plain | fields, tree))[12:]

    def font(self, name: str, face: TTFont, kerning: dict[str, float]) -> bytes:
        """A Font as Unity imports one at 16 pixels, with a material and a texture of its own."""
        model, ids = self.models[FONT], [next(self.ids) for _ in range(3)]
        fields, (font, material, texture) = model.read_typetree(), map(fixtures.pptr, ids)
        face.save(ttf := io.BytesIO())
        ascent, descent = (16 * it / face["head"].unitsPerEm for it in (face["hhea"].ascent, face["hhea"].descent))
        own = {"m_Name": name, "m_FontNames": [name], "m_FontData": list(ttf.getvalue()), "m_FontSize": 16.0}
        own |= {"m_Ascent": ascent, "m_Descent": descent, "m_LineSpacing": ascent - descent}
        own |= {"m_KerningValues": [((ord(pair[0]), ord(pair[1])), by) for pair, by in kerning.items()]}
        shading = follow(model, fields["m_DefaultMaterial"])
        properties = shading.read_typetree()["m_SavedProperties"]
        dict(properties["m_TexEnvs"])["_MainTex"]["m_Texture"] = texture
        changes = own | {"m_DefaultMaterial": material, "m_Texture": texture}, {"m_SavedProperties": properties}, {}
        for path_id, like, change in zip(
            ids, (model, shading, follow(model, fields["m_Texture"])), changes, strict=True
        ):
            fixtures.add_object(self.file, like, path_id, b"")
            self.file.objects[path_id].save_typetree(like.read_typetree() | change)
        return pointer(font["m_PathID"])

    def add(self, node: Node, parent: int = 0) -> int:
        """Returns the path id of its RectTransform."""
        own, transform = next(self.ids), next(self.ids)
        children = [self.add(child, transform) for child in node.children]
        placed = struct.pack("<10fi", 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, len(children)) + b"".join(map(pointer, children))
        parts = {transform: (self.models[RECT_TRANSFORM], placed + pointer(parent) + struct.pack("<10f", *node.rect))}
        parts |= {next(self.ids): it for it in [(self.models[CANVAS_RENDERER], b"\0"), *node.components]}
        for path_id, (like, rest) in parts.items():
            fixtures.add_object(self.file, like, path_id, pointer(own) + rest)
        listed = struct.pack("<i", len(parts)) + b"".join(map(pointer, parts))
        active = struct.pack("<i", 5) + string(node.name.encode()) + b"\0\0\1"
        fixtures.add_object(self.file, self.models[GAME_OBJECT], own, listed + active)
        if not parent:
            self.roots[node.name] = own
        return transform

    def save(self) -> None:
        """Lets Resources.Load find each prefab by its name."""
        write_back(self.models[FONT], data=self.data)
        managers = self.environment.load_file(str(self.data / "globalgamemanagers"))
        manager = next(it for it in managers.objects.values() if it.type.name == "ResourceManager")
        fields, file = manager.read_typetree(), 1 + [it.path for it in managers.externals].index(self.file.name)
        fields["m_Container"] += [(name, fixtures.pptr(path_id, file)) for name, path_id in self.roots.items()]
        manager.save_typetree(fields)
        (self.data / "globalgamemanagers").write_bytes(managers.save())
