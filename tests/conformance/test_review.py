"""Checks, figures and the report on the full-size stand-ins."""

import re
import shutil
import subprocess
from collections import Counter
from html.parser import HTMLParser

import pytest

from standins import standin

MARKUP = re.compile(r"<[^>]*>|\[[^\]]*\]|\\control\{\d+\}|\{\d\}")
WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
CYRILLIC = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "абцдефгхіжклмнопщрстувшчизАБЦДЕФГХІЖКЛМНОПЩРСТУВШЧИЗ"
)


def faithful(source):
    """Every letter changes, and all markup, numbers and spacing stay."""
    return re.sub(f"({MARKUP.pattern})|[A-Za-z]+", lambda it: it[1] or it[0].translate(CYRILLIC), source)


def new_project(sova, tmp_path, game):
    install, project = standin(tmp_path / "game", game), tmp_path / "project"
    sova("init", project, "--game", install)
    return install, project


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.elements, self.text = set(), ""
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.elements |= {tag, *(name for name, _ in attrs)}

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("game", ["missing", "goodlife"])
def test_a_faithful_translation_is_counted_and_raises_nothing_about_its_text(sova, tmp_path, game):
    _, project = new_project(sova, tmp_path, game)
    done = sova.translate(project, faithful)
    words = {id: len(WORD.findall(MARKUP.sub(" ", source))) for id, (source, _) in done.items()}
    changed = [id for id, (source, text) in done.items() if source != text]

    status = sova.json("status", project)
    assert (status["lines"]["total"], status["words"]["total"]) == (len(done), sum(words.values()))
    assert (status["lines"]["translated"], status["words"]["translated"]) == (
        len(changed),
        sum(map(words.get, changed)),
    )
    assert sum(file["words"]["total"] for file in status["files"]) == status["words"]["total"]
    # Ukrainian has a dash where the source has a hyphen.
    hyphened = {(id, "dashes") for id, (source, _) in done.items() if " - " in source}
    assert {(it["line"], it["problem"]["check"]) for it in sova.json("check", project)} == hyphened


def test_check_status_and_the_report_agree_with_and_without_the_game(sova, tmp_path):
    install, project = new_project(sova, tmp_path, "goodlife")
    rows = sova.rows(project)
    paid = next(row for row in rows if "{0}" in row["source"])
    plain = [row["id"] for row in rows if re.fullmatch(r"[\w ]{30,}\.", row["source"])]
    script = "<script>alert(1)</script>  & далі."
    sova.put(project, {paid["id"]: "Ніхто не платив.", plain[0]: "Привiт.", plain[1]: script})

    problems = sova.json("check", project, status=1)
    found = {(it["line"], it["problem"]["check"]) for it in problems}
    assert found == {(paid["id"], "placeholders"), (plain[0], "mixedScripts"), (plain[1], "doubledSpaces")}
    status = sova.json("status", project)
    assert {it["check"]: it["lines"] for it in status["problems"]["checks"]} == Counter(check for _, check in found)

    shutil.rmtree(install)
    assert sova.json("check", project, status=1) == problems
    reported = sova.json("report", project, tmp_path / "report.html")
    assert reported == {name: status[name] for name in reported} | {"installed": {"state": "noGame"}}
    page = Page(tmp_path / "report.html")
    assert script in page.text and f"Lines: 3 of {len(rows):,}" in page.text
    assert not page.elements & {"script", "link", "img", "src", "href"}


def test_spelling_finds_what_hunspell_finds(sova, tmp_path):
    game, project = tmp_path / "game", tmp_path / "project"
    sova("sample", "goodlife", game)
    sova("init", project, "--game", game)
    text = "Ґава з’їла пʼять пиріжків, а карова пішла до річкі й заснула під вербою. Здаеться, вечоріе."
    sova.put(project, {sova.rows(project)[0]["id"]: text})
    sova("spelling", project, "/usr/share/hunspell/uk_UA.dic")

    issues = [it["problem"]["issue"] for it in sova.json("check", project)]
    command = ["hunspell", "-l", "-i", "UTF-8", "-d", "uk_UA"]
    expected = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout.split()
    assert [it["word"] for it in issues if it["code"] == "misspelled"] == expected != []


def test_a_merge_credits_the_teammate_who_did_the_work(sova, tmp_path):
    game, mine, theirs = tmp_path / "game", tmp_path / "mine", tmp_path / "theirs"
    sova("sample", "goodlife", game)
    sova("init", mine, "--game", game)
    shutil.copytree(mine, theirs)
    ids = [row["id"] for row in sova.rows(mine)]
    for author, project, texts in [("teammate", theirs, {ids[0]: "Раз", ids[1]: "Два"}), ("me", mine, {ids[3]: "Три"})]:
        (sova.home / "settings.json").write_text(f'{{"author": "{author}"}}')
        sova.put(project, texts)
    sova("import", mine, theirs)
    authors = sova.json("status", mine)["authors"]
    assert [(it["author"], it["translated"]["lines"]) for it in authors] == [("teammate", 2), ("me", 1)]
