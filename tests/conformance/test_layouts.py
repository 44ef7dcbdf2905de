"""How `sova unity fields` reads script objects, beside TypeTreeGeneratorAPI, UnityPy and games that Unity built."""

import json
import lzma
import random
import re
import shutil
import struct
import subprocess
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
import UnityPy
from UnityPy.helpers.TypeTreeGenerator import TypeTreeGenerator

import containers
from cecil import MONO
from standins import GAMES, manifest

SCRIPTS = Path(__file__).with_name("scripts")
OLD, NEW = "2017.4.1f1", "2022.3.8f1"
HEAD = ("m_GameObject", "m_Enabled", "m_Script", "m_Name")
KNOWN = (
    r"\.(Text|TextMeshPro|TextMeshProUGUI|(TMP_)?(InputField|Dropdown)|TMP_FontAsset|TMP_Settings|Locale)$|\.Tables\."
)
NUMBERS = {
    **{"bool": "?", "SInt8": "b", "UInt8": "B", "SInt16": "h", "UInt16": "H", "char": "H", "int": "i", "SInt32": "i"},
    **{"unsigned int": "I", "UInt32": "I", "SInt64": "q", "UInt64": "Q", "float": "f", "double": "d"},
}


@pytest.fixture(scope="module")
def managed(tmp_path_factory):
    """A Managed folder in which UnityEngine.dll only forwards to a module, as it has since Unity 2017.2."""
    folder = tmp_path_factory.mktemp("Managed")

    def build(name, source, *references):
        options = ["-target:library", "-warn:0", f"-out:{name}.dll", *(f"-r:{it}.dll" for it in references)]
        subprocess.run(["mcs", *options, source], cwd=folder, check=True)

    build("UnityEngine", SCRIPTS / "Core.cs")
    build("Plugin", SCRIPTS / "Plugin.cs", "UnityEngine")
    build("UnityEngine.CoreModule", SCRIPTS / "Core.cs")
    moved = ["MonoBehaviour", "ScriptableObject", "GameObject", "Sprite", "SerializeField"]
    forward = "[assembly: System.Runtime.CompilerServices.TypeForwardedTo(typeof(UnityEngine.{}))]\n"
    (folder / "Facade.cs").write_text("".join(map(forward.format, moved)))
    build("UnityEngine", "Facade.cs", "UnityEngine.CoreModule")
    build("Assembly-CSharp", SCRIPTS / "Game.cs", "UnityEngine", "UnityEngine.CoreModule", "Plugin")
    for name in ("mscorlib.dll", "System.Core.dll"):
        shutil.copy(MONO / name, folder)
    return folder


@cache
def generator(managed, unity, backend):
    made = TypeTreeGenerator(unity, backend)
    made.load_local_dll_folder(str(managed))
    return made


class Filler:
    """The fields of a generated type tree filled with made-up values, and those values by path."""

    def __init__(self, tree):
        self.random, self.data, self.values = random.Random(1), b"", []
        for field in tree.m_Children:
            if field.m_Name not in HEAD:
                self.fill(field, field.m_Name)

    def fill(self, node, path):
        # The back ends differ in whether a list is an Array or holds one, and one calls a list of strings a string.
        array = next((it for it in [node, *node.m_Children[:1]] if it.m_Type == "Array"), None)
        item = array.m_Children[1] if array and len(array.m_Children) > 1 else None
        if node.m_Type == "string" and (not item or item.m_Type == "char"):
            text = "Ґ" * self.random.randrange(3) + path
            self.put(path, text, containers.string(text.encode()))
        elif item and item.m_Type == "UInt8":
            self.put(path, {"count": 5}, containers.string(b"bytes"))
        elif item:
            count = 3 if path.count("[") < 2 else 1
            self.put(path, {"count": count}, struct.pack("<i", count))
            for index in range(count):
                self.fill(item, f"{path}[{index}]")
        elif node.m_Type.startswith("PPtr<"):
            self.put(path, {"file": 2, "pathId": "77"}, struct.pack("<iq", 2, 77))
        elif node.m_Type in NUMBERS:
            number = 1 if node.m_Type == "bool" else self.random.randrange(1, 100)
            self.put(path, number, struct.pack("<" + NUMBERS[node.m_Type], number))
        else:
            for child in node.m_Children:
                self.fill(child, f"{path}.{child.m_Name}")
        if item or (node.m_MetaFlag & 0x4000 and not path.endswith("]")):
            self.data = containers.pad(self.data, 4)

    def put(self, path, value, data):
        self.values.append((path, value))
        self.data += data


def read(sova, managed, unity, script, data):
    """What Sova makes of an instance of a script whose own fields are `data`."""
    namespace, _, name = script.rpartition(".")
    names = {"m_ClassName": name, "m_Namespace": namespace, "m_AssemblyName": "Assembly-CSharp.dll"}
    instance = containers.Asset(2, 114, struct.pack("<iqiiqi", 0, 0, 1, 0, 1, 0) + data)
    file = sova.home / "level0"
    file.write_bytes(containers.serialized_file([containers.asset(1, 115, unity, names), instance], unity, 17, False))
    [found] = sova.json("unity", "fields", file, "--all", "--managed", managed)
    return found["layout"], [(field["path"], field["value"]) for field in found["fields"][len(HEAD) :]]


def outermost(values):
    return [(path.split(".")[0], value) for path, value in values]


# AssetStudio judges every rule that it has. It fails on the others, or has them for no or for only one version.
JUDGES = {
    ("AssetStudio", OLD, NEW): "Primitives Modifiers Collections Classes Events Vectors Styles",
    ("AssetStudio", NEW): "Story.Hero Story.Sidekick Story.Lines",
    ("AssetStudio", OLD, "2018.4.1f1"): "Curves",
    ("AssetsTools", NEW): "Curves SmallTypes Unstorable RareTypes",
    ("AssetsTools", OLD, NEW): "Generics",
    ("AssetsTools", "2019.4.8f1", "2019.4.9f1", "2020.1.3f1", NEW): "Recursion",
    ("AssetRipper", NEW): "NestedCollections",
}


@pytest.mark.parametrize(
    ("script", "unity", "backend"),
    [(it, unity, backend) for (backend, *unities), its in JUDGES.items() for unity in unities for it in its.split()],
)
def test_a_derived_layout_is_the_generators(sova, managed, script, unity, backend):
    filled = Filler(generator(managed, unity, backend).get_nodes_up("Assembly-CSharp", script))
    origin, values = read(sova, managed, unity, script, filled.data)
    assert origin == "derived"
    # The generators name the parts of some engine types after the C# fields, and Unity's own trees do not.
    by_name = outermost if script in ("Vectors", "RareTypes") else list
    assert by_name(values) == by_name(filled.values)
    assert not any(re.search(r"\bno[A-Z]", path) for path, _ in values)


def names(*texts):
    return b"".join(containers.string(text.encode()) for text in texts)


@pytest.mark.parametrize(("unity", "id", "code"), [("2020.3.1f1", "id", "<i"), (NEW, "rid", "<q")])
def test_a_registry_is_read_by_the_classes_of_its_entries(sova, managed, unity, id, code):
    tree = generator(managed, unity, "AssetsTools").get_nodes_up("Assembly-CSharp", "References")
    assert tree.m_Children.pop().m_Name == "references"
    filled = Filler(tree)
    entries = [
        names("References/Say", "", "Assembly-CSharp", "Hello") + struct.pack(code, 1),
        names("References/Give`1[[Line, Assembly-CSharp]]", "", "Assembly-CSharp", "Take it") + bytes(8),
        names("References/Give`1[[System.String, mscorlib]]", "", "Assembly-CSharp", "A key"),
        names("", "", ""),
    ]
    if id == "id":
        registry = struct.pack("<i", 1) + b"".join(entries) + names("Terminus", "UnityEngine.DMAT", "FAKE_ASM")
    else:
        registry = struct.pack("<ii", 2, 4) + b"".join(struct.pack(code, n) + it for n, it in enumerate(entries))
    origin, values = read(sova, managed, unity, "References", filled.data + registry)
    assert (origin, values[: len(filled.values)]) == ("derived", filled.values)
    expected = {"[0].data.text": "Hello", f"[0].data.then.{id}": 1, "[1].data.gift.text": "Take it"}
    for path, value in (expected | {"[2].data.gift": "A key"}).items():
        assert (f"references.RefIds{path}", value) in values


def test_an_object_that_its_class_does_not_consume_is_scanned(sova, managed):
    assert read(sova, managed, NEW, "Modifiers", names("one", "two", "three", "four"))[0] == "derived"
    found = read(sova, managed, NEW, "Modifiers", names("one", "two", "three", "four", "five"))
    assert found == ("scan", [(f"@[{n}]", it) for n, it in enumerate(["one", "two", "three", "four", "five"])])


def objects_of(sova, game, *options):
    """Every script object of a game, by its asset file and id."""
    files = (it for it in game.rglob("*") if it.suffix in ("", ".assets", ".bundle", ".unity3d") and it.is_file())
    listed = ((file, it) for file in files for it in sova.json("unity", "fields", file, *options))
    return {(it["entry"] or file.name, int(it["pathId"])): it for file, it in listed}


def fields_of(nodes):
    """The paths of a tree in a `layouts.json`, without indices."""
    paths, line = set(), []
    for depth, _, name, _ in nodes[1:]:
        line[depth - 1 :] = [name]
        paths.add(".".join(line).replace(".Array.data", "[]"))
    return paths


@pytest.mark.parametrize("name", [row["name"] for row in manifest(GAMES)])
def test_a_game_without_assemblies_gives_its_strings_and_its_labels(sova, games, name):
    objects = objects_of(sova, games / name, "--all")
    strings = defaultdict(set)
    for line in (games / name / "strings.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        if not row["class"].startswith("TextAsset"):
            strings[row["file"], row["path_id"]].add((row["field"], row["text"]))
    assert strings
    for key, expected in strings.items():
        found = [field for field in objects[key]["fields"] if isinstance(field["value"], str)]
        if objects[key]["layout"] == "scan":
            assert {text for _, text in expected if len(text.encode()) > 1} <= {it["value"] for it in found}, key
        else:
            assert expected <= {(at, it["value"]) for it in found for at in (it["path"], f"@{it['offset']}")}, key

    derived = games / name / "layouts.json"
    trees = json.loads(derived.read_text()) if derived.exists() else {}
    for key, it in objects.items():
        is_known = re.search(KNOWN, it["class"] or "")
        assert it["layout"] in ("tree", "known" if is_known else "scan"), (key, it["class"])
        if is_known and it["class"] in trees:
            paths = {re.sub(r"\[\d+\]", "[]", field["path"]) for field in it["fields"]}
            assert paths <= fields_of(trees[it["class"]]["nodes"]), key


def strip_trees(source, stripped):
    """A bundle's asset files as a build without type trees has them."""
    for name, inner in UnityPy.load(source.read_bytes()).file.files.items():
        if hasattr(inner, "types"):
            inner._enable_type_tree = False
            (stripped / name).write_bytes(inner.save())
            yield stripped / name


def test_known_layouts_read_as_unitys_own_trees_do(sova, games, corpus, tmp_path):
    sources = [*games.glob("ggj25*/**/*.bundle"), corpus / "jotunn-2020.3/colorpicker", *corpus.glob("*/*_prefabs")]
    with_trees = {
        (it["entry"], it["pathId"]): it for file in sources for it in sova.json("unity", "fields", file, "--all")
    }
    known = 0
    for file in [file for source in sources for file in strip_trees(source, tmp_path)]:
        for it in sova.json("unity", "fields", file, "--all"):
            if re.search(KNOWN, it["class"]):
                assert (it["layout"], it["fields"]) == ("known", with_trees[file.name, it["pathId"]]["fields"])
                known += 1
    assert known > 50


def test_an_lzma_bundle_is_unpacked_only_as_far_as_it_is_read(sova):
    script = containers.Asset(1, 114, bytes(28) + names("Title", "Press any key"))
    picture = containers.Asset(2, 28, names("") + random.Random(1).randbytes(600_000))
    plain = containers.serialized_file([script, picture], NEW, 22, False)
    packed = lzma.compress(plain, lzma.FORMAT_ALONE, preset=0)
    block = packed[:5] + packed[13:400_000]  # without the length that Unity leaves out, and cut short
    table = bytes(16) + struct.pack(">IIIHIQQI", 1, len(plain), len(block), 1, 1, 0, len(plain), 4) + b"CAB\0"
    start = b"UnityFS\0" + struct.pack(">I", 6) + b"5.x.x\0" + OLD.encode() + b"\0"
    sizes = struct.pack(">QIII", len(start) + 20 + len(table) + len(block), len(table), len(table), 0x40)
    bundle = sova.home / "bundle"
    bundle.write_bytes(start + sizes + table + block)

    [found] = sova.json("unity", "fields", bundle)
    assert [field["value"] for field in found["fields"]] == ["Title", "Press any key"]
    (sova.home / "data").write_bytes(bytes(32))
    options = ["--path-id=1", "--with", sova.home / "data", "--out", sova.home / "out"]
    assert "does not unpack" in sova("unity", "replace", bundle, *options, status=1).stderr
