"""Small Unity games made to order, and imitations of two that are known only from descriptions.

A script object is given as plain values, from which its type tree is worked out. UnityPy writes the bytes.
"""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import UnityPy
from UnityPy.helpers.TypeTreeHelper import write_typetree
from UnityPy.helpers.TypeTreeNode import TypeTreeNode
from UnityPy.streams import EndianBinaryWriter

import containers
from containers import BEHAVIOUR, SCRIPT, TEXT_ASSET

UNITY = "2021.3.2f1"
ALIGN = 0x4000
GAME_OBJECT, TRANSFORM = 1, 4

Node = tuple[int, str, str, int, int]


class Long(int):
    """A number of 64 bits."""


def pointer(path_id: int) -> dict[str, int]:
    return {"m_FileID": 0, "m_PathID": Long(path_id)}


def nodes(value: Any, name: str, level: int) -> Iterator[Node]:
    """Level, type, name, size and flags of a value and of its parts. A list's elements are like its first."""
    if isinstance(value, str | bytes | list):
        yield level, "string" if isinstance(value, str) else "vector", name, -1, 0
        yield level + 1, "Array", "Array", -1, ALIGN
        yield level + 2, "int", "size", 4, 0
        byte = (level + 2, "char" if isinstance(value, str) else "UInt8", "data", 1, 0)
        yield from nodes(value[0], "data", level + 2) if isinstance(value, list) else [byte]
    elif isinstance(value, dict):
        yield level, "PPtr<Object>" if "m_PathID" in value else "Record", name, -1, 0
        for key, part in value.items():
            yield from nodes(part, key, level + 1)
    elif isinstance(value, bool):
        yield level, "UInt8", name, 1, ALIGN
    elif isinstance(value, Long):
        yield level, "SInt64", name, 8, 0
    else:
        yield level, "float" if isinstance(value, float) else "int", name, 4, 0


REGISTRY: list[Node] = [
    (1, "ManagedReferencesRegistry", "references", -1, 0),
    (2, "int", "version", 4, 0),
    (2, "vector", "RefIds", -1, 0),
    (3, "Array", "Array", -1, ALIGN),
    (4, "int", "size", 4, 0),
    (4, "ReferencedObject", "data", -1, 0),
    (5, "SInt64", "rid", 8, 0),
    (5, "ReferencedManagedType", "type", -1, 0),
    *(node for name in ("class", "ns", "asm") for node in nodes("", name, 6)),
    (5, "ReferencedObjectData", "data", 0, 0),
]


def tree(rows: Sequence[Node]) -> TypeTreeNode:
    flags = {"Array": 1, "ManagedReferencesRegistry": 4}
    names = ("m_Level", "m_Type", "m_Name", "m_ByteSize", "m_MetaFlag")
    rest = {"m_Version": 1, "m_RefTypeHash": 0}
    return TypeTreeNode.from_list(
        [
            dict(zip(names, row, strict=True)) | rest | {"m_Index": index, "m_TypeFlags": flags.get(row[1], 0)}
            for index, row in enumerate(rows)
        ]
    )


@dataclass
class Assets:
    """An asset file in the making. `first_id` and `step` number its objects."""

    first_id: int = 1
    step: int = 1
    assembly: str = "Assembly-CSharp"
    types: dict[tuple[int, int], TypeTreeNode] = field(default_factory=dict)
    objects: list[tuple[int, tuple[int, int], bytes]] = field(default_factory=list)
    scripts: dict[str, int] = field(default_factory=dict)

    def next_id(self, ahead: int = 0) -> int:
        return self.first_id + self.step * (len(self.objects) + ahead)

    def add(self, class_id: int, fields: dict[str, Any]) -> int:
        path_id = self.next_id()
        self.types.setdefault((class_id, 0), containers.layout(class_id, UNITY))
        self.objects.append((path_id, (class_id, 0), containers.asset(path_id, class_id, UNITY, fields).data))
        return path_id

    def text_asset(self, name: str, text: str) -> int:
        return self.add(TEXT_ASSET, {"m_Name": name, "m_Script": text})

    def game_object(self, name: str) -> int:
        transform = self.add(TRANSFORM, {"m_GameObject": pointer(self.next_id(1))})
        return self.add(GAME_OBJECT, {"m_Name": name, "m_Component": [{"component": pointer(transform)}]})

    def script(self, full_name: str, name: str, fields: dict[str, Any], on: int = 0, registry: bool = False) -> int:
        """An instance of a class: an asset with a name, or a component `on` a GameObject."""
        if full_name not in self.scripts:
            namespace, _, short = full_name.rpartition(".")
            names = {"m_Name": short, "m_ClassName": short, "m_Namespace": namespace}
            self.scripts[full_name] = self.add(SCRIPT, names | {"m_AssemblyName": f"{self.assembly}.dll"})
        script, path_id, out = self.scripts[full_name], self.next_id(), EndianBinaryWriter(endian="<")
        value = {"m_GameObject": pointer(on), "m_Enabled": True, "m_Script": pointer(script), "m_Name": name} | fields
        rows = [(0, "MonoBehaviour", "Base", -1, 0), *list(nodes(value, "", 0))[1:]]
        write_typetree(value, tree(rows), out)
        self.types.setdefault((BEHAVIOUR, script), tree([*rows, *(REGISTRY if registry else [])]))
        self.objects.append((path_id, (BEHAVIOUR, script), out.bytes + (struct.pack("<ii", 2, 0) if registry else b"")))
        return path_id

    def file(self, trees: bool) -> bytes:
        """Format 22, with a type and a row in the table of scripts for each class."""
        kinds, scripts = list(self.types), list(self.scripts.values())
        meta = bytearray(UNITY.encode() + b"\0" + struct.pack("<i?i", containers.WINDOWS_64, trees, len(kinds)))
        for class_id, script in kinds:
            meta += struct.pack("<i?h", class_id, False, scripts.index(script) if script else -1)
            meta += bytes(32 if script else 16)
            if trees:
                blob = EndianBinaryWriter(endian="<")
                self.types[class_id, script].dump_blob(blob, 22)
                meta += blob.bytes + bytes(4)
        data, numbers = bytearray(), {kind: number for number, kind in enumerate(kinds)}
        meta += struct.pack("<i", len(self.objects))
        for path_id, kind, content in self.objects:
            data += bytes(-len(data) % 8)
            meta += bytes(-len(meta) % 4) + struct.pack("<qqIi", path_id, len(data), len(content), numbers[kind])
            data += content
        meta += struct.pack("<i", len(scripts)) + b"".join(struct.pack("<iq", 0, script) for script in scripts)
        meta += bytes(9)  # no externals, reference types or user text
        offset = (48 + len(meta) + 15) // 16 * 16
        head = struct.pack(">4I4xIqqq", 0, 0, 22, 0, len(meta), offset + len(data), offset, 0)
        return (head + meta).ljust(offset, b"\0") + data

    def save(self, path: Path, trees: bool = False) -> Path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.file(trees))
        return path

    def save_bundle(self, path: Path, entry: str = "CAB-0", trees: bool = True) -> Path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(containers.bundle(entry, self.file(trees), UNITY))
        return path


LANGUAGES = ("ja", "en", "fr", "it", "de", "es")
NAMES = [("ヨーク", *["York"] * 5), ("保安官", "Sheriff", "Shérif", "Sceriffo", "Sheriff", "Comisario"), ("",) * 6]
SPEECH = [
    (
        "今日のコーヒーは何を告げているのだろう。",
        "What does the coffee have to tell me today?",
        "Qu'est-ce que le café a donc à me dire aujourd'hui ?",
        "Che cosa ha da dirmi il caffè questa mattina?",
        "Was hat mir der Kaffee heute wohl zu sagen?",
        "¿Qué tiene que decirme hoy el café?",
    ),
    (
        "川には近づかないほうがいい。",
        "You had better stay away from the river.",
        "Vous feriez mieux de ne pas vous approcher de la rivière.",
        "Faresti meglio a stare lontano dal fiume.",
        "Sie sollten sich lieber vom Fluss fernhalten.",
        "Será mejor que no se acerque usted al río.",
    ),
    (
        "ドアには鍵がかかっている。",
        "The door is locked, and nobody answers.",
        "La porte est fermée à clé et personne ne répond.",
        "La porta è chiusa a chiave e non risponde nessuno.",
        "Die Tür ist verschlossen, und niemand antwortet.",
        "La puerta está cerrada con llave y nadie contesta.",
    ),
    ("……", "...", "...", "...", "...", "..."),
    ("はい", "Yes", "Oui", "Sì", "Ja", "Sí"),
]
INTERFACE = [
    ("はじめから", "New Game", "Nouvelle partie", "Nuova partita", "Neues Spiel", "Nueva partida"),
    ("地図", "Map", "Carte", "Mappa", "Karte", "Mapa"),
    (
        "セーブせずに終了しますか？",
        "Do you want to quit without saving?",
        "Voulez-vous quitter sans sauvegarder ?",
        "Vuoi uscire senza salvare la partita?",
        "Möchtest du das Spiel ohne zu speichern beenden?",
        "¿Quieres salir sin guardar la partida?",
    ),
    ("", "Skateboard", "Planche à roulettes", "", "Skateboard", "Monopatín"),
]


def deadly_premonition_2(root: Path) -> Path:
    """IL2CPP with no type trees. Each text is a list of six languages, of which English is the second."""
    assets = Assets()
    for chapter in range(3):
        scenarios = [
            {
                "m_id": f"EV_{chapter:02}_{at:03}",
                "m_voice": at,
                "m_sentences": [
                    {"m_charaName": who, "m_serif": says} for who, says in zip(NAMES[at % 3], row, strict=True)
                ],
            }
            for at, row in enumerate(SPEECH)
        ]
        sheet = {"name": "Sheet1", "m_list": [{"m_eventId": 100 + chapter, "m_scenarioList": scenarios}]}
        assets.script("ScenarioTable", f"chapter{chapter}", {"m_sheets": [sheet]})
    entries = [{"m_id": f"UI_{at:03}", "m_text": list(row)} for at, row in enumerate(INTERFACE)]
    assets.script("MessageTable", "menus", {"m_sheets": [{"name": "Sheet1", "m_list": entries}]})
    return assets.save(root / "DeadlyPremonition2_Data/sharedassets0.assets")


def hotel_barcelona(root: Path, build: int = 1, reworded: dict[str, str] | None = None) -> Path:
    """One bundle, whose name and path ids change with each build, with an object for each table and language."""
    assets = Assets(first_id=-7_000_000_000_000_000_000 + build, step=1_000_003 * build)
    suffixes = list(enumerate(("JP", "EN", "FR", "IT", "DE", "ES")))
    for name, rows in (("Story", SPEECH), ("Menu", INTERFACE)):
        for slot, suffix in suffixes if build % 2 else reversed(suffixes):
            texts = [(reworded or {}).get(row[slot], row[slot]) for row in rows]
            entries = [
                {"_TextId": f"{name}_{at:03}", "_Id": at, "_Texts": [{"_Text": text}]} for at, text in enumerate(texts)
            ]
            fields = {"_List": entries if build % 2 else entries[::-1]}
            assets.script(f"Text.{name}Master", f"{name}Text_{suffix}", fields, registry=name == "Story")
    folder = root / "HotelBarcelona_Data/StreamingAssets/aa/StandaloneWindows64"
    return assets.save_bundle(
        folder / f"_resources_assets_all_{build * 0x9E3779B97F4A7C15F39CC0605CEDC835:032x}.bundle"
    )


def texts(bundle: Path, name: str) -> list[str]:
    """What UnityPy reads in one of that game's tables."""
    scripts = (it.read_typetree() for it in UnityPy.load(bundle.read_bytes()).objects if it.class_id == BEHAVIOUR)
    table = next(it for it in scripts if it["m_Name"] == name)
    return [text["_Text"] for entry in table["_List"] for text in entry["_Texts"]]


def i2_game(root: Path) -> Path:
    """I2 Localization's table with no type tree. One term names a font."""
    rows = [(f"Story/Line {at}", 0, row) for at, row in enumerate(SPEECH)]
    rows += [(f"Menu/Item {at}", 0, row) for at, row in enumerate(INTERFACE)]
    rows.append(("Main Font", 1, ("Noto Sans JP", *["Open Sans"] * 5)))
    terms = [
        {"Term": term, "TermType": kind, "Languages": list(row), "Flags": bytes(6), "Languages_Touch": [""] * 6}
        for term, kind, row in rows
    ]
    names = ("Japanese", "English", "French", "Italian", "German", "Spanish")
    languages = [{"Name": name, "Code": code, "Flags": False} for name, code in zip(names, LANGUAGES, strict=True)]
    source = {"OnTheScene": False, "InPlugins": False, "IsUpToDate": True, "mTerms": terms, "CaseInsensitive": False}
    source |= {"OnMissing": 1, "mTerm_AppName": "", "mLanguages": languages, "IgnoreDevice": False, "Unloading": 0}
    source |= {"Url": "", "Key": "", "Sheet": "I2Loc Game Localization", "Version": "", "Frequency": 3, "InEditor": 2}
    source |= {"Synchronization": 1, "Delay": 0.0, "Assets": [pointer(0)]}
    assets = Assets()
    assets.script("I2.Loc.LanguageSourceAsset", "I2Languages", {"mSource": source})
    return assets.save(root / "Game_Data/resources.assets")
