"""Work made by Sova 0.1.0 on the full-size stand-ins, opened, packed, installed and merged by this version."""

import collections
import csv
import shutil

import pytest

from released import released
from standins import Sova, digests, guarded, play, standin

pytestmark = pytest.mark.release

STATES = ["draft", "review", "approved"]


def text_in(game):
    seen = play(game)
    return {part: seen.get(part) for part in ("lines", "short", "unlisted", "voices", "assembly")}


def write(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, rows[0].keys())
        table.writeheader()
        table.writerows({name: guarded(cell) for name, cell in row.items()} for row in rows)
    return path


class Work:
    """A game, and a project, a patch and a sheet that 0.1.0 made on it, with one line in seven left in English."""

    def __init__(self, folder, name):
        (folder / "home").mkdir()
        self.name, self.folder, self.old = name, folder, released(folder / "home")
        self.game, self.project, self.patch = standin(folder / "game", name), folder / "project", folder / "ua.sova"
        self.old("init", self.project, "--game", self.game)
        for word in ("Перше", "Ґава"):
            rows = self.old.rows(self.project)
            for n, row in enumerate(rows):
                if n % 7 and row["source"] != "red":
                    row |= {"translation": f"{word} {n}: {row['source']}", "state": STATES[n % 3]}
            self.old("import", self.project, write(folder / "work.csv", rows))
        self.rows = self.old.rows(self.project)
        self.old("pack", self.project)
        self.old("release", self.project, self.patch)
        self.packed = text_in(self.game)

    def copy(self, tmp_path, name):
        """The project on another machine, which has no game."""
        (tmp_path / f"{name}-home").mkdir()
        return Sova(tmp_path / f"{name}-home"), shutil.copytree(self.project, tmp_path / name)


@pytest.fixture(scope="module", params=["missing", "goodlife"])
def work(request, tmp_path_factory):
    return Work(tmp_path_factory.mktemp(request.param), request.param)


def test_a_project_packs_what_it_did_and_an_old_pack_is_still_restored(work, tmp_path):
    shutil.copytree(work.folder, tmp_path / "kept")
    try:
        sova = Sova(work.old.home)
        assert "0.1.0" not in sova("status", work.project).stderr
        sova("restore", work.project)
        assert digests(work.game) == digests(standin(tmp_path / "stock", work.name))
        sova("pack", work.project)
        assert text_in(work.game) == work.packed

        # A line that was one string is as it was.
        old = collections.Counter((row["source"], row["translation"], row["state"]) for row in work.rows)
        sources = {source for source, _, _ in old}
        plain = [
            (it["source"], it["translation"], it["state"]) for it in sova.rows(work.project) if it["source"] in sources
        ]
        assert len(plain) > 5000 and all(row in old for row in plain)
    finally:
        shutil.rmtree(work.folder)
        shutil.copytree(tmp_path / "kept", work.folder)


def test_a_patch_installs_what_it_did(work, sova, tmp_path):
    player = standin(tmp_path / "player", work.name)
    assert sova.json("install", work.patch, "--game", player)["fit"]["unmatched"] == 0
    assert text_in(player) == work.packed


@pytest.mark.parametrize("extension", ["csv", "xlsx", "po", "xliff"])
def test_a_sheet_fills_a_new_project_and_changes_nothing_in_its_own(work, sova, tmp_path, extension):
    sheet, game = tmp_path / f"old.{extension}", standin(tmp_path / "game", work.name)
    work.old("export", work.project, sheet)
    own_sova, own = work.copy(tmp_path, "own")
    own_sova("update", own, "--game", game)
    preview = own_sova.json("import", own, sheet)
    assert (preview["applied"], preview["conflicts"], preview["rejected"]) == (0, [], [])

    sova("init", tmp_path / "new", "--game", game)
    assert sova.json("import", tmp_path / "new", sheet)["rejected"] == []
    columns = ("id", "translation", "state")
    assert [[row[it] for it in columns] for row in sova.rows(tmp_path / "new")] == [
        [row[it] for it in columns] for row in own_sova.rows(own)
    ]


def test_an_edited_sheet_merges_and_conflicts_only_with_what_was_changed_since(work, tmp_path):
    (sova, project), game = work.copy(tmp_path, "own"), standin(tmp_path / "game", work.name)
    sova("update", project, "--game", game)
    before = sova.rows(project)
    mine = next(row for row in before if row["translation"].startswith("Ґава") and len(row["source"]) > 60)
    sova.put(project, {mine["id"]: "Моє " + mine["translation"]})
    edited = [row | {"translation": row["translation"].replace("Ґава", "Сова")} for row in work.rows]
    preview = sova.json("import", project, write(tmp_path / "edited.csv", edited))
    assert ([it["line"] for it in preview["conflicts"]], preview["rejected"]) == ([mine["id"]], [])
    sova("conflicts", project, "--prefer", "theirs")
    assert [row["translation"] for row in sova.rows(project)] == [
        it["translation"].replace("Ґава", "Сова") for it in before
    ]


def test_without_the_game_nothing_is_lost_and_copies_that_upgrade_apart_still_merge(work, tmp_path):
    (lead, first), (member, second) = work.copy(tmp_path, "lead"), work.copy(tmp_path, "member")
    theirs = next(
        row
        for row in work.rows
        if row["translation"] and row["source"].endswith(" Take the " if work.name == "missing" else ".")
    )
    released(member.home).put(second, {theirs["id"]: "Ще у 0.1.0 "})
    in_fragments = "sova update" in member("status", second).stderr
    assert in_fragments == (work.name == "missing")
    assert sum(row["translation"] == "Ще у 0.1.0 " for row in member.rows(second)) == 1
    assert len(member.rows(second)) == len(work.rows)

    game = standin(tmp_path / "game", work.name)
    lead("update", first, "--game", game)
    for sova, project in [(lead, first), (member, second), (lead, first)]:
        assert sova.json("sync", project, tmp_path / "shared")["conflicts"] == 0
    assert member.rows(second) == lead.rows(first)
    assert sum(row["translation"].startswith("Ще у 0.1.0 ") for row in lead.rows(first)) == 1


def test_a_project_joins_on_a_newer_build_and_a_teammates_old_folder_still_imports(work, tmp_path):
    (sova, project), (_, untouched) = work.copy(tmp_path, "own"), work.copy(tmp_path, "theirs")
    updated = sova.json("update", project, "--game", standin(tmp_path / "game", work.name, "--state", "updated"))
    assert (len(updated["changed"]), updated["vanished"]) == (1, 0)
    before = digests(untouched)
    preview = sova.json("import", project, untouched)
    assert (preview["applied"], preview["conflicts"], digests(untouched)) == (0, [], before)
