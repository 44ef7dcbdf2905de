"""Python's csv, json and xml modules write a game's text files, and read them again after Sova has packed."""

import codecs
import csv
import io
import json
from xml.etree import ElementTree

import pytest
import UnityPy

import containers
from standins import digests

UNITY = "2021.3.2f1"
ROWS = [
    ("door_locked", "The door is locked, and you have no key.", "La porte est fermée, et vous n'avez pas la clé."),
    ("sign_text", 'The sign says "Keep out".\nYou go in anyway.', "Le panneau dit « Entrée interdite »."),
    ("night_falls", "Night falls over the old harbour", "La nuit tombe sur le vieux port"),
]
AWKWARD = "Ґ, а; \"б\" 'в' & г > ґ\\д\tе ]]> 🦉\nє"


def translated(source):
    return f"{AWKWARD} {len(source)}"


def table(encoding, **dialect):
    def write(rows):
        out = io.StringIO(newline="")
        csv.writer(out, **dialect).writerows([("Key", "English", "French"), *rows])
        return out.getvalue().encode(encoding)

    def read(data):
        return [tuple(row) for row in csv.reader(io.StringIO(data.decode(encoding), newline=""), **dialect)][1:]

    return write, read


def items(**style):
    def write(rows):
        return json.dumps({"all": [{"id": key, "en": en, "fr": fr, "n": 1} for key, en, fr in rows]}, **style).encode()

    return write, lambda data: [(it["id"], it["en"], it["fr"]) for it in json.loads(data)["all"]]


def elements(encoding, in_attribute):
    def write(rows):
        root = ElementTree.Element("texts")
        for key, en, fr in rows:
            entry = ElementTree.SubElement(root, "entry", {"id": key} | ({"en": en, "fr": fr} if in_attribute else {}))
            for language, text in () if in_attribute else (("en", en), ("fr", fr)):
                ElementTree.SubElement(entry, "text", lang=language).text = text
        ElementTree.indent(root)
        return ElementTree.tostring(root, encoding, xml_declaration=True)

    def read(data):
        def texts(entry):
            return (entry.get("en"), entry.get("fr")) if in_attribute else (it.text for it in entry)

        return [(entry.get("id"), *texts(entry)) for entry in ElementTree.fromstring(data)]

    return write, read


FILES = {
    "excel.csv": table("utf-8-sig"),
    "quoted.csv": table("utf-8", quoting=csv.QUOTE_ALL, lineterminator="\n"),
    "european.csv": table("utf-8", delimiter=";"),
    "unicode.txt": table("utf-16", delimiter="\t"),
    "escaped.json": items(),
    "indented.json": items(ensure_ascii=False, indent="\t"),
    "elements.xml": elements("utf-8", in_attribute=False),
    "attributes.xml": elements("utf-16", in_attribute=True),
    "latin.xml": elements("iso-8859-1", in_attribute=False),
}


def make_game(folder, loose, assets):
    data = folder / "Harbour_Data"
    (data / "StreamingAssets").mkdir(parents=True)
    for name, content in loose.items():
        (data / "StreamingAssets" / name).write_bytes(content)
    objects = [
        containers.Asset(id, containers.TEXT_ASSET, containers.string(name.encode()) + containers.string(content))
        for id, (name, content) in enumerate(assets.items(), 1)
    ]
    (data / "resources.assets").write_bytes(containers.serialized_file(objects, UNITY, 22, type_trees=False))
    return data


@pytest.mark.parametrize("place", ["loose files", "assets"])
def test_translations_stay_text_and_the_files_are_as_python_would_write_them(sova, tmp_path, place):
    game, project = tmp_path / "game", tmp_path / "project"
    files = {name: write(ROWS) for name, (write, _) in FILES.items()}
    if place == "assets":
        data = make_game(game, {}, {name.split(".")[0]: content for name, content in files.items()})
    else:
        data = make_game(game, files, {"empty": b""})
    stock = digests(game)
    sova("init", project, "--game", game)
    sources = [source for source, _ in sova.translate(project, translated).values()]
    assert sorted(sources) == sorted([en for _, en, _ in ROWS] * len(FILES))
    sova("pack", project)

    assets = [it.read() for it in UnityPy.load((data / "resources.assets").read_bytes()).objects]
    assets = {it.m_Name: it.m_Script.encode("utf-8", "surrogateescape") for it in assets}
    expected = [(key, translated(en), fr) for key, en, fr in ROWS]
    for name, (write, read) in FILES.items():
        packed = assets[name.split(".")[0]] if place == "assets" else (data / "StreamingAssets" / name).read_bytes()
        assert read(packed) == expected, name
        # Python writes a tab in an attribute as `&#09;`.
        assert packed == write(expected) or name == "attributes.xml", name
        assert packed.startswith(codecs.BOM_UTF16) == files[name].startswith(codecs.BOM_UTF16)
    sova("restore", project)
    assert digests(game) == stock


def test_a_legacy_encoding_is_kept_and_a_letter_outside_it_is_named(sova, tmp_path):
    game, project = tmp_path / "game", tmp_path / "project"
    write, _ = table("cp1252")
    file = make_game(game, {"text.csv": write(ROWS)}, {"empty": b""}) / "StreamingAssets/text.csv"
    sova("init", project, "--game", game)
    sova.translate(project, lambda source: f"Größe, {len(source)}")
    sova("pack", project)
    assert file.read_bytes() == write([(key, f"Größe, {len(en)}", fr) for key, en, fr in ROWS])

    sova.translate(project, lambda _: "Ґанок")
    said = sova("pack", project).stderr
    assert "windows-1252" in said and "Ґ" in said
    assert file.read_bytes() == write(ROWS)


def test_a_patch_changes_a_script_only_with_consent(sova, tmp_path):
    script = b"@bg harbour\nThe door is locked, and you have no key.\nNight falls over the old harbour.\n@goto Dawn\n"
    write, read = table("utf-8")
    files, project, patch = {"night.txt": script, "text.csv": write(ROWS)}, tmp_path / "project", tmp_path / "ua.sova"
    make_game(tmp_path / "game", files, {"empty": b""})
    played = make_game(tmp_path / "player", files, {"empty": b""}) / "StreamingAssets"
    sova("init", project, "--game", tmp_path / "game")
    sova.translate(project, lambda _: "Ніч")
    sova("release", project, patch)

    assert "night.txt" in sova("install", patch, "--game", tmp_path / "player").stderr
    assert (played / "night.txt").read_bytes() == script
    assert read((played / "text.csv").read_bytes()) == [(key, "Ніч", fr) for key, _, fr in ROWS]
    sova("install", patch, "--game", tmp_path / "player", "--allow-literals")
    assert (played / "night.txt").read_text() == "@bg harbour\nНіч\nНіч\n@goto Dawn\n"


def test_exports_name_the_language_that_is_translated_from(sova, tmp_path):
    write, _ = table("utf-8")
    make_game(tmp_path / "game", {"text.csv": write(ROWS)}, {"empty": b""})
    project, xliff, tmx = tmp_path / "project", tmp_path / "lines.xliff", tmp_path / "memory.tmx"
    sova("init", project, "--game", tmp_path / "game", "--source-lang", "French")
    assert [source for source, _ in sova.translate(project, lambda _: "Ніч").values()] == [fr for *_, fr in ROWS]
    sova("export", project, xliff)
    sova("export", project, tmx)
    assert ElementTree.parse(xliff).getroot()[0].get("source-language") == "fr"
    assert {value for it in ElementTree.parse(tmx).iter("tuv") for value in it.attrib.values()} == {"fr", "uk"}
    sova("import", project, tmx)


def test_a_project_for_another_game_is_refused_and_one_for_its_demo_is_not(sova, tmp_path):
    write, _ = table("utf-8")
    for title, name in (("Harbour", "text.csv"), ("Harbour Demo", "text.csv"), ("Desert", "words.csv")):
        data = make_game(tmp_path / title, {name: write(ROWS)}, {"empty": b""})
        (data / "app.info").write_text(f"Studio\n{title}")
        sova("init", tmp_path / f"{title} uk", "--game", tmp_path / title)
    sova.translate(tmp_path / "Harbour Demo uk", lambda _: "Ніч")
    assert "3 of 3" in sova("import", tmp_path / "Harbour uk", tmp_path / "Harbour Demo uk").stdout
    assert "another game" in sova("import", tmp_path / "Desert uk", tmp_path / "Harbour Demo uk", status=1).stderr
    assert "XLSX" in sova("export", tmp_path / "Desert uk", tmp_path / "lines.txt", status=1).stderr
