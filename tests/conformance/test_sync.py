"""Syncs, backups and upgrades that fail or are killed at every file operation, made by strace."""

import shutil

import pytest

from standins import ROOT, Sova
from test_hard_use import operations, traced

FAULTS = ["error=ENOSPC", "signal=KILL"]


def texts(sova, project):
    return {row["id"]: row["translation"] for row in sova.rows(project) if row["translation"]}


def machine(folder):
    folder.mkdir(parents=True)
    return Sova(folder)


def faulty_runs(sova, desk, args, fault, stride=1):
    """Runs a command once for each of its file operations, on `desk` as it is now, with that one going wrong. Of its
    openings and writes, `stride` takes only some."""
    saved = shutil.copytree(desk, desk.with_name("saved"))

    def put_back():
        shutil.rmtree(desk)
        shutil.copytree(saved, desk)

    put_back()
    points = operations(sova, args)
    assert len(points) > 10
    for call, turn in points:
        if turn % stride and call in ("openat", "pwrite64", "write"):
            continue
        put_back()
        done = traced(sova, args, "-e", f"trace={call}", "-e", f"inject={call}:{fault}:when={turn}")
        assert "panicked" not in done.stderr, (call, turn)
        yield f"{call} number {turn}"


def leftovers(desk):
    hidden = (file for file in desk.rglob(".sova-*") if file.name != ".sova-sample")
    return [file.name for file in hidden if file.parent.name not in ("recent", "builds")]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_at_any_file_operation_of_a_sync_loses_nothing(tmp_path, fault):
    desk = tmp_path / "desk"
    (lead, first), (member, second) = ((machine(desk / f"{name}-home"), desk / name) for name in ("lead", "member"))
    lead("sample", "goodlife", desk / "game")
    lead("init", first, "--game", desk / "game")
    lead("sync", first, desk / "shared")
    member("join", desk / "shared", second)
    ids = [row["id"] for row in lead.rows(first)]
    member.put(second, {ids[0]: "їхнє", ids[1]: "їхнє"})
    member("sync", second)
    lead.put(first, {ids[1]: "моє", ids[2]: "моє"})

    for where in faulty_runs(lead, desk, ("sync", first), fault):
        assert texts(lead, first).items() >= {ids[1]: "моє", ids[2]: "моє"}.items(), where
        for sova, project in [(lead, first), (member, second)]:
            synced = sova.json("sync", project)
            assert (synced["conflicts"], synced["passed"]) == (1, []), where
        assert texts(member, second) == {ids[0]: "їхнє", ids[1]: "їхнє", ids[2]: "моє"}, where
        (first / "project.sqlite").write_bytes(b"")
        lead("recover", first)
        assert (texts(lead, first), leftovers(desk)) == ({ids[0]: "їхнє", ids[1]: "моє", ids[2]: "моє"}, []), where


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_at_any_file_operation_of_an_upgrade_loses_nothing(tmp_path, fault):
    desk = tmp_path / "desk"
    sova, project = machine(desk / "home"), desk / "project"
    stored = next(ROOT.glob("src-tauri/crates/*/tests/**/format-1-missing.zip"))
    for folder in (project, tmp_path / "undisturbed"):
        shutil.unpack_archive(stored, folder)
    expected = texts(machine(tmp_path / "home"), tmp_path / "undisturbed")
    assert {"Ґава  з’їла", "Два\nрядки"} <= set(expected.values())
    for where in faulty_runs(sova, desk, ("language", project), fault, stride=12):
        assert (texts(sova, project), leftovers(desk)) == (expected, []), where
    sova("sample", "missing", desk / "game")
    sova("update", project, "--game", desk / "game")
    sova("pack", project)
