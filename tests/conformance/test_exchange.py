"""Other people's tools read our exports and save them again, and we read what they saved."""

import csv
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from translate.storage import po, tmx, xliff

from standins import guarded, standin

AWKWARD = [
    *(
        "один\nдва",
        "один\\nдва",
        "один\\",
        "\nзгори",
        "знизу\n",
        "  пробіли  ",
        'Стій; "хто" там, га?',
        "<b>&amp;</b> & 🦉",
    ),
    *("- Ходімо.", "+2 сили", "=)", "=1+1", "'Tis late", "'=x", "@всі", "007", "3/4", "1e5", "TRUE"),
]
STATES = ["draft", "review", "approved"]


@pytest.fixture
def translated(sova, tmp_path):
    """A project with every line translated, the awkward texts among them, and each id's text and state."""
    project = tmp_path / "project"
    sova("init", project, "--game", standin(tmp_path / "game", "missing"))
    rows = sova.rows(project)
    texts = AWKWARD + ["Отже: " + row["source"] for row in rows[len(AWKWARD) :]]
    work = {row["id"]: (text, STATES[n % 3]) for n, (row, text) in enumerate(zip(rows, texts, strict=True))}
    with (tmp_path / "work.csv").open("w", encoding="utf-8", newline="") as file:
        table = [(id, guarded(text), state) for id, (text, state) in work.items()]
        csv.writer(file).writerows([("id", "translation", "state"), *table])
    assert sova.json("import", project, tmp_path / "work.csv")["applied"] == len(work)
    return project, work


def exported(sova, project, name):
    sova("export", project, project.parent / name)
    return project.parent / name


def assert_unchanged(sova, project, file, count):
    preview = sova.json("import", project, file, "--dry-run")
    assert (preview["changes"], preview["conflicts"], preview["rejected"]) == ([], [], [])
    assert preview["unchanged"] == count


def libreoffice(file, target, *options):
    out = file.parent / "libreoffice"
    profile = f"-env:UserInstallation={(file.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *options, "--convert-to", target, "--outdir", out, file]
    subprocess.run(command, check=True, capture_output=True)
    return out / file.with_suffix("." + target.split(":")[0]).name


def test_gettext_and_translate_toolkit_accept_the_po(sova, translated, tmp_path):
    project, work = translated
    file = exported(sova, project, "uk.po")
    checked = subprocess.run(["msgfmt", "--check", "-o", tmp_path / "uk.mo", file], capture_output=True, check=True)
    assert checked.stderr == b""

    store = po.pofile.parsefile(str(file))
    units = {unit.getcontext(): unit for unit in store.units if not unit.isheader()}
    assert {id: str(unit.target) for id, unit in units.items()} == {id: text for id, (text, _) in work.items()}
    assert all(units[id].isfuzzy() for id, (_, state) in work.items() if state == "draft")

    store.savefile(str(tmp_path / "toolkit.po"))
    subprocess.run(["msgcat", "--sort-output", "--width=40", "-o", tmp_path / "gettext.po", file], check=True)
    for saved in ("toolkit.po", "gettext.po"):
        assert_unchanged(sova, project, tmp_path / saved, len(work))


def test_translate_toolkit_reads_and_edits_the_xliff(sova, translated, tmp_path):
    project, work = translated
    store = xliff.xlifffile.parsefile(str(exported(sova, project, "uk.xliff")))
    found = {unit.xmlelement.get("id"): (unit.target, unit.isapproved()) for unit in store.units}
    assert found == {id: (text, state == "approved") for id, (text, state) in work.items()}
    store.savefile(str(tmp_path / "saved.xliff"))
    assert_unchanged(sova, project, tmp_path / "saved.xliff", len(work))

    store.units[0].target = " інакше\n<i>"
    store.units[1].markapproved()
    store.savefile(str(tmp_path / "edited.xliff"))
    assert sova.json("import", project, tmp_path / "edited.xliff")["applied"] == 2
    rows = sova.rows(project)
    assert (rows[0]["translation"], rows[1]["state"]) == (" інакше\n<i>", "approved")


@pytest.mark.parametrize("chain", ["po xliff", "po csv", "po xliff po"])
def test_a_converter_that_drops_the_ids_still_gives_each_repeat_its_own_text(sova, tmp_path, chain):
    sova("sample", "missing", tmp_path / "game")
    for name in ("project", "empty"):
        sova("init", tmp_path / name, "--game", tmp_path / "game")
    texts = {row["id"]: f"{number} {row['source']}" for number, row in enumerate(sova.rows(tmp_path / "project"))}
    sova.put(tmp_path / "project", texts)
    first, *others = chain.split()
    file = exported(sova, tmp_path / "project", f"uk.{first}")
    for extension in others:
        converter, converted = f"{file.suffix[1:]}2{extension}", tmp_path / f"{file.name}.{extension}"
        subprocess.run([Path(sys.executable).parent / converter, file, converted], check=True, capture_output=True)
        file = converted
    sova("import", tmp_path / "empty", file)
    assert [it["translation"] for it in sova.rows(tmp_path / "empty")] == [
        it["translation"] for it in sova.rows(tmp_path / "project")
    ]


def test_translate_toolkit_reads_the_memory_and_writes_one_that_imports(sova, translated, tmp_path):
    project, work = translated
    units = tmx.tmxfile.parsefile(str(exported(sova, project, "uk.tmx"))).units
    assert {unit.target for unit in units} == {text for text, _ in work.values()}

    store = tmx.tmxfile()
    store.addtranslation("A <b>new</b> line", "en-US", "Новий <b>рядок</b>", "uk-UA")
    store.savefile(str(tmp_path / "theirs.tmx"))
    sova("import", project, tmp_path / "theirs.tmx")
    last = tmx.tmxfile.parsefile(str(exported(sova, project, "again.tmx"))).units[-1]
    assert (last.source, last.target) == ("A <b>new</b> line", "Новий <b>рядок</b>")


def test_a_workbook_saved_again_imports_with_no_change(sova, translated, tmp_path):
    project, work = translated
    file = exported(sova, project, "uk.xlsx")
    workbook = openpyxl.load_workbook(file)
    cells = {row[0].value: row[2] for row in workbook.active.iter_rows(min_row=2)}
    assert {id: (cell.value, cell.data_type) for id, cell in cells.items()} == {
        id: (text, "s") for id, (text, _) in work.items()
    }
    workbook.save(tmp_path / "openpyxl.xlsx")
    assert_unchanged(sova, project, tmp_path / "openpyxl.xlsx", len(work))
    for extension in ("xlsx", "ods"):
        assert_unchanged(sova, project, libreoffice(file, extension), len(work))


@pytest.mark.parametrize(
    "options", ["44,34,76", "59,34,76,1,,0,true", "9,34,65535"], ids=["comma", "semicolon", "utf-16"]
)
def test_a_csv_opened_and_saved_by_libreoffice_imports_with_no_change(sova, translated, options):
    project, work = translated
    saved = libreoffice(
        exported(sova, project, "uk.csv"), f"csv:Text - txt - csv (StarCalc):{options}", "--infilter=CSV:44,34,76"
    )
    assert_unchanged(sova, project, saved, len(work))


def test_a_workbook_saved_as_csv_imports_with_no_change(sova, translated):
    project, work = translated
    saved = libreoffice(exported(sova, project, "uk.xlsx"), "csv:Text - txt - csv (StarCalc):44,34,76")
    assert_unchanged(sova, project, saved, len(work))


def test_a_csv_saved_as_a_workbook_changes_nothing_and_names_the_cells_that_became_values(sova, translated):
    project, work = translated
    saved = libreoffice(exported(sova, project, "uk.csv"), "xlsx", "--infilter=CSV:44,34,76")
    preview = sova.json("import", project, saved, "--dry-run", status=1)
    assert (preview["changes"], preview["conflicts"]) == ([], [])
    assert {work[it["id"]][0]: it["reason"]["code"] for it in preview["rejected"]} == dict.fromkeys(
        ["3/4", "TRUE"], "converted"
    )


@pytest.mark.parametrize("game", ["missing", "goodlife"])
def test_an_export_lands_on_its_own_sources_in_the_next_build(sova, tmp_path, game):
    old, new = tmp_path / "old", tmp_path / "new"
    sova("init", old, "--game", standin(tmp_path / "old-game", game))
    sova("init", new, "--game", standin(tmp_path / "new-game", game, "--state", "updated"))
    sources = {source for source, _ in sova.translate(old, lambda source: "Отже: " + source).values()}
    sova("import", new, exported(sova, old, "old.csv"))
    for row in sova.rows(new):
        expected = "Отже: " + row["source"].replace("\r\n", "\n") if row["source"] in sources else ""
        assert row["translation"] == expected, row["id"]


def test_the_command_lists_conflicts_and_settles_them_only_when_told(sova, tmp_path):
    project = tmp_path / "project"
    sova("sample", "missing", tmp_path / "game")
    sova("init", project, "--game", tmp_path / "game")
    file = exported(sova, project, "a.po")
    untouched = file.read_text()
    file.write_text(untouched.replace('midnight."\nmsgstr ""', 'midnight."\nmsgstr "Їхнє"'))
    sova.put(project, {"msg:1010000": "Моє"})

    said = sova("import", project, file).stderr
    assert "msg:1010000" in said and "Моє" in said and "Їхнє" in said and "--prefer" in said
    assert "a.po" in sova("conflicts", project).stdout
    for options, expected, left in [
        (["theirs", "--dry-run"], "Моє", 1),
        (["theirs"], "Їхнє", 0),
        (["mine"], "Їхнє", 0),
    ]:
        sova("import", project, file, "--prefer", *options)
        assert (sova.rows(project)[0]["translation"], sova.json("status", project)["conflicts"]) == (expected, left)

    file.write_text(untouched.replace("It was only an owl.", "Це була лише сова."))
    said = sova("import", project, file, status=1).stderr
    assert "0 of" in said and "msgid" in said
