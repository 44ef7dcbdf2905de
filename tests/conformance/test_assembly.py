"""Mono runs the assemblies that Sova writes, and Mono.Cecil reads them."""

import json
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


GETTER = "ldarg.0 ldfld int32 $::wordWrap ret"
GUARDED_GETTER = """.locals init (int32 kept)
.try { ldstr "3" call int32 [mscorlib]System.Int32::Parse(string) stloc.0 leave.s DONE }
catch [mscorlib]System.Exception { pop leave.s DONE }
DONE: ldloc.0 ret"""


def variant(folder, *, case=str, field="SizeControlType", starts=("", ""), getter=GETTER):
    """An assembly with the fix's three methods. When run, it prints both bubbles' size modes and the word wrap."""
    types = [case(f"TheMISSING.UI.{name}") for name in ("Ballon", "BallonController", "TextExGenerator")]
    check, get = case("CheckProperties"), case("get_WordWrapType") if getter else "Other"
    bodies = [
        f".locals init (int32 mode) {start} ldarg.0 ldfld int32 $::{field} stloc.0 ldloc.0 ret" for start in starts
    ]
    text, main = ".assembly extern mscorlib {} .assembly Game {}", ""
    for name, method, body in zip(types, [check, check, get], [*bodies, getter or GETTER], strict=True):
        text += f"""
.class public {name} extends [mscorlib]System.Object {{ .field int32 {field} .field int32 wordWrap
.method public specialname rtspecialname instance void .ctor() {{
ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }}
.method public instance int32 {method}() {{ {body.replace("$", name)} }} }}"""
        main += f"""newobj instance void {name}::.ctor() call instance int32 {name}::{method}()
call void [mscorlib]System.Console::Write(int32) """
    text += (
        f".class Program extends [mscorlib]System.Object {{ .method static void Main() {{ .entrypoint {main} ret }} }}"
    )
    (folder / "variant.il").write_text(text)
    subprocess.run(["ilasm", "/quiet", "/output:variant.exe", "variant.il"], cwd=folder, check=True)
    return folder / "variant.exe"


def modes(dll):
    subprocess.run(["peverify", "--verify", "all", dll], check=True)
    return subprocess.run(["mono", dll], check=True, capture_output=True, text=True).stdout


VARIANTS = {
    "lower case": ({"case": str.lower, "field": "sizecontroltype"}, "221", []),
    "a longer field name": ({"field": "m_sizeControlType"}, "221", []),
    "a constant getter": ({"getter": "ldc.i4.0 ret"}, "221", []),
    "a debug getter": ({"getter": ".locals init (int32 v) nop ldc.i4.3 stloc.0 br.s END END: ldloc.0 ret"}, "221", []),
    "a getter with a handler": ({"getter": GUARDED_GETTER}, "221", []),
    "an unknown chat bubble": ({"starts": ("nop", "")}, "021", ["chatBubble"]),
    "an unknown HUD bubble": ({"starts": ("", "nop")}, "201", ["hudBubble"]),
    "another field": ({"field": "SizeControlTypes"}, "001", ["chatBubble", "hudBubble"]),
    "no getter": ({"getter": None}, "220", ["wordWrap"]),
}


@pytest.mark.parametrize(("shape", "fixed", "missing"), VARIANTS.values(), ids=VARIANTS)
def test_each_patch_applies_wherever_it_can_and_the_others_are_named(sova, tmp_path, shape, fixed, missing):
    project, dll = project_on(sova, tmp_path, variant(tmp_path, **shape))
    assert modes(dll)[:2] == "00"
    sova("dialog-fix", project, "on")
    for command in (["pack", project], ["release", project, tmp_path / "ua.sova"]):
        done = sova(*command, "--json")
        unknown = (json.loads(done.stdout)["fixLeftOut"] or {}).get("unknown", [])
        assert [patch["kind"] for patch in unknown] == missing
        assert done.stderr.count("TheMISSING.UI.") == len(missing)
    assert modes(dll) == fixed


def test_a_literal_in_the_replaced_getter_goes_with_it(sova, tmp_path):
    project, dll = project_on(sova, tmp_path, variant(tmp_path, getter=GUARDED_GETTER))
    id = "dll:TheMISSING.UI.TextExGenerator::get_WordWrapType+0x00"
    sova.put(project, {id: "4"})
    sova("pack", project)
    assert modes(dll) == "004"
    sova("dialog-fix", project, "on")
    assert id in sova("pack", project).stderr
    assert modes(dll) == "221"


def test_the_switch_refuses_code_that_takes_no_patch(sova, tmp_path):
    project, _ = project_on(sova, tmp_path, variant(tmp_path, field="Size", getter=None))
    assert "TextExGenerator::get_WordWrapType" in sova("dialog-fix", project, "on", status=1).stderr


def test_a_pack_and_a_release_say_that_the_fix_is_off(sova, game, project, tmp_path):
    sova.put(project, {TITLE_ON: "ТАК"})
    commands = [["pack", project], ["release", project, tmp_path / "ua.sova"]]
    assert all("sova dialog-fix PROJECT on" in sova(*command).stderr for command in commands)
    sova("dialog-fix", project, "on")
    assert not any("dialogue fix" in sova(*command).stderr for command in commands)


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
        catalogues = [data for [data] in store.execute("SELECT data FROM catalogs NATURAL JOIN blobs")]
    pages = [json.loads(row) for data in catalogues for row in data.splitlines()[1:]]
    assert {id: source for lines in pages for id, _, _, source, *_ in lines if id.startswith("dll:")} == theirs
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
