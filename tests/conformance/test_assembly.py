"""Mono runs the assemblies that Sova writes, and Mono.Cecil reads them."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from cecil import MONO, Cecil, assembly_of, project_on
from standins import digests, play, standin

REAL = ["mscorlib.dll", "System.Xml.dll", "mcs.exe"]
LABELS = {"ON": "УВІМК.", "OFF": "ВИМК.", "English": "Українська", "Good": "Гарна"}
TITLE_ON = "dll:TheMISSING.Menu.Title.OptionBasis::AdaptVibration+0x33"


@pytest.fixture(scope="module")
def cecil(tmp_path_factory):
    return Cecil(tmp_path_factory.mktemp("cecil"))


@pytest.fixture
def game(tmp_path):
    return standin(tmp_path / "game", "missing", "--demo")


@pytest.fixture
def project(sova, game, tmp_path):
    sova("init", tmp_path / "project", "--game", game)
    return tmp_path / "project"


def labels(sova, project):
    return {row["id"]: row for row in sova.rows(project) if row["id"].startswith("dll:")}


def peverify(dll):
    done = subprocess.run(["peverify", "--verify", "metadata", dll], capture_output=True, check=False)
    return done.returncode, done.stdout


def dialogue(game):
    seen = play(game)["assembly"]
    return [seen["UI.Ballon"], seen["UI.BallonController"], seen["word_wrap"]]


def test_mono_shows_the_labels_and_the_fix_and_keeps_the_save_key(sova, game, project):
    stock, rows = digests(game), labels(sova, project)
    assert len(rows) == 17
    sova.put(project, {id: LABELS[row["source"]] for id, row in rows.items() if row["source"] in LABELS})
    sova("dialog-fix", project, "on")
    sova("pack", project)

    seen = play(game)["assembly"]  # `play` also runs peverify.
    assert [text for name, text in seen.items() if name.startswith("Menu.")] == ["УВІМК.|ВИМК."] * 5
    assert (seen["quality"], seen["language"]) == ("Fantastic|Beautiful|Гарна|Simple|Fastest|Fastest+", "Українська")
    assert (seen["UI.Ballon"], seen["UI.BallonController"], seen["word_wrap"]) == ("402", "402", "1")
    assert seen["save_key"] == "ON"

    packed = assembly_of(game).read_bytes()
    sova("dialog-fix", project, "on")
    sova("pack", project)
    assert assembly_of(game).read_bytes() == packed
    sova("restore", project)
    assert stock.items() <= digests(game).items()


def test_the_fix_and_the_literals_are_independent(sova, game, project):
    sova("dialog-fix", project, "on")
    sova("pack", project)
    assert dialogue(game) == ["402", "402", "1"]

    sova.put(project, {TITLE_ON: "ТАК"})
    sova("dialog-fix", project, "off")
    sova("pack", project)
    assert dialogue(game) == ["128", "128", "0"]
    assert play(game)["assembly"]["Menu.Title.OptionBasis.AdaptVibration"] == "ТАК|OFF"


def test_the_heap_grows_by_megabytes(sova, cecil, game, project):
    ids = [id for id in cecil.literals(assembly_of(game)) if ".Gimmick" in id][:200]
    texts = {id: f"{number} " + "ї" * 16_000 for number, id in enumerate(ids)}
    sova.put(project, texts)
    sova("pack", project)
    assert texts.items() <= cecil.literals(assembly_of(game)).items()
    assert play(game)["assembly"]["save_key"] == "ON"


def test_an_unknown_method_body_is_refused_by_name(sova, game, tmp_path):
    dll = assembly_of(game)
    bytes = bytearray(dll.read_bytes())
    getter = bytes.index(b"\x1e\x02\x7b", 0x200)  # A tiny body of seven bytes: ldarg.0, ldfld.
    bytes[getter + 1 : getter + 7] = b"\x00\x00\x00\x00\x00\x19"
    dll.write_bytes(bytes)
    assert dialogue(game)[2] == "3"

    sova("init", tmp_path / "project", "--game", game)
    assert "TextExGenerator::get_WordWrapType" in sova("dialog-fix", tmp_path / "project", "on", status=1).stderr
    sova("pack", tmp_path / "project")
    assert dll.read_bytes() == bytes


def test_labels_and_the_fix_are_salvaged_from_an_assembly_that_cecil_rewrote(sova, cecil, game, tmp_path):
    dll, project = assembly_of(game), tmp_path / "project"
    backup = shutil.copy(dll, f"{dll}.bak")
    subprocess.run(cecil.edit_command(backup, tmp_path / "edited.dll", {TITLE_ON: "УВІМК."}), check=True)
    cecil("fix", tmp_path / "edited.dll", dll)
    sova("init", project, "--game", game)
    row = labels(sova, project)[TITLE_ON]
    assert (row["source"], row["translation"]) == ("ON", "УВІМК.")

    shutil.copyfile(backup, dll)  # Steam verifies the game.
    sova("update", project)
    sova("pack", project)
    assert dialogue(game) == ["402", "402", "1"]


@pytest.mark.parametrize("name", REAL)
def test_literals_equal_cecils_and_edits_change_nothing_else(sova, cecil, tmp_path, name):
    project, dll = project_on(sova, tmp_path, MONO / name)
    # peverify has one complaint about any copy of mscorlib.dll, so its report is compared rather than required empty.
    before, report = cecil.code(dll), peverify(dll)
    theirs = {id: text for id, opcode, text in before if opcode == "ldstr"}
    # No command lists thousands of literals, so they are read from the project.
    with closing(sqlite3.connect(project / "project.sqlite")) as store:
        assert dict(store.execute("SELECT id, source FROM lines WHERE id LIKE 'dll:%'")) == theirs
    assert len(theirs) > 4000

    texts = {id: "Ґ🦉 " + text for id, text in list(theirs.items())[::97] if text.isprintable()}
    sova.put(project, texts)
    sova("pack", project)
    assert cecil.code(dll) == [(id, opcode, texts.get(id, operand)) for id, opcode, operand in before]
    assert peverify(dll) == report


def test_an_edited_compiler_still_compiles_and_prints_the_new_text(sova, cecil, tmp_path):
    project, dll = project_on(sova, tmp_path, MONO / "mcs.exe")
    [id] = [id for id, text in cecil.literals(dll).items() if text.startswith("Compilation succeeded")]
    sova.put(project, {id: "Зібрано, попереджень: {0}"})
    sova("pack", project)

    def run(*args):
        return subprocess.run(["mono", *args], cwd=tmp_path, check=True, capture_output=True, encoding="utf-8").stdout

    (tmp_path / "p.cs").write_text("class P { static void Main() { int unused; System.Console.Write(6 * 7); } }")
    compiler = shutil.copy(dll, tmp_path / "mcs.exe")
    assert "Зібрано, попереджень: 1" in run(compiler, "-codepage:utf8", f"-lib:{MONO}", "p.cs")
    assert run("p.exe") == "42"
