"""Failures and crashes at every file operation, made by strace, and at random moments."""

import collections
import random
import re
import shutil
import subprocess
import time

import pytest

from standins import digests, standin

CALLS = [
    *("openat", "write", "pwrite64", "copy_file_range", "fsync", "fdatasync", "ftruncate"),
    *("rename", "renameat", "renameat2", "link", "linkat", "unlink", "unlinkat", "mkdir", "rmdir"),
]
LIVE = ("TheMISSING_Data/resources.assets", "TheMISSING_Data/Managed/Assembly-CSharp.dll")
LINES = ("msg:1010000", "dll:TheMISSING.GameMainData.OptionData::.cctor+0x08")


def live(game):
    files = digests(game)
    return tuple(files[name] for name in LIVE)


def traced(sova, args, *options):
    command = ["strace", "-f", "-qq", "-o", sova.home / "trace", *options, *sova.command(*args)]
    return subprocess.run(command, env=sova.env, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)


def operations(sova, args):
    """Each file operation of a command, as strace counts them: a call, and its turn within a thread."""
    assert traced(sova, args, "-e", "trace=" + ",".join(CALLS)).returncode == 0
    turns, found = collections.Counter(), set()
    for thread, call, rest in re.findall(r"^(\d+) +(\w+)\((.*)", (sova.home / "trace").read_text(), re.MULTILINE):
        turns[thread, call] += 1
        if not re.match(r'AT_FDCWD, "/(etc|lib|usr|proc|sys|dev)/|[12],', rest):
            found.add((call, turns[thread, call]))
    return sorted(found)


class Desk:
    """A sample game, its project and a patch, which can be put back as they were."""

    def __init__(self, sova, folder):
        self.sova, self.folder = sova, folder / "desk"
        self.game, self.project, self.patch = (self.folder / name for name in ("game", "project", "ua.sova"))
        sova("sample", "missing", self.game)
        sova("init", self.project, "--game", self.game)
        self.stock = digests(self.game)
        self.say("Перший")
        assert sova.json("release", self.project, self.patch)["lines"] == len(LINES)

    def say(self, text):
        self.sova.put(self.project, dict.fromkeys(LINES, text))

    def save(self):
        shutil.copytree(self.folder, self.folder.with_name("saved"))

    def put_back(self):
        shutil.rmtree(self.folder)
        shutil.copytree(self.folder.with_name("saved"), self.folder)
        shutil.rmtree(self.sova.home / "backups", ignore_errors=True)

    def prepare(self, job):
        if job in ("repack", "restore", "update"):
            self.sova("pack", self.project)
            self.say("Другий")
        if job == "update":
            # A new build: the stock file with one word changed.
            file = self.game / LIVE[0]
            built = file.with_suffix(".assets.bak").read_bytes().replace(b"midnight", b"daybreak")
            file.unlink()
            file.write_bytes(built)
        if job == "install":
            return ("install", self.patch, "--game", self.game)
        return ("pack" if job == "repack" else job, self.project)


@pytest.mark.parametrize("fault", ["error=ENOSPC", "signal=KILL"])
@pytest.mark.parametrize("job", ["pack", "repack", "restore", "update", "install"])
def test_a_fault_at_any_file_operation_tears_nothing_and_loses_nothing(sova, tmp_path, job, fault):
    desk = Desk(sova, tmp_path)
    args = desk.prepare(job)
    desk.save()
    desk.put_back()
    before, rows_before = live(desk.game), sova.rows(desk.project)
    points = operations(sova, args)
    after, rows_after = live(desk.game), sova.rows(desk.project)
    sova("restore", desk.project)
    restored = digests(desk.game)
    assert len(points) > 20

    for call, turn in points:
        desk.put_back()
        where = f"{call} number {turn}"
        done = traced(sova, args, "-e", f"trace={call}", "-e", f"inject={call}:{fault}:when={turn}")
        assert "panicked" not in done.stderr, where
        assert all(file in pair for file, *pair in zip(live(desk.game), before, after, strict=True)), where

        sova("status", desk.project)
        assert live(desk.game) in ([after] if done.returncode == 0 else [before, after]), where
        assert sova.rows(desk.project) in ([rows_after] if done.returncode == 0 else [rows_before, rows_after]), where
        sova(*args)
        assert live(desk.game) == after, where
        sova("restore", desk.project)
        assert digests(desk.game) == restored, where


def test_a_disk_without_hard_links_gets_copies(sova, tmp_path):
    desk = Desk(sova, tmp_path)
    for command in ("pack", "restore"):
        assert traced(sova, (command, desk.project), "-e", "inject=link,linkat:error=EPERM").returncode == 0
        assert (digests(desk.game) == desk.stock) == (command == "restore")


def test_the_second_file_held_open_leaves_both_as_they_were(sova, tmp_path):
    desk = Desk(sova, tmp_path)
    held = ("-P", desk.game / "TheMISSING_Data/sova-staging/1.new", "-e")
    done = traced(sova, ("pack", desk.project), *held, "inject=rename,renameat,renameat2:error=EBUSY")
    assert done.returncode == 1
    assert "resources.assets is open in another program. Close the game" in done.stderr
    assert (sova.home / "trace").read_text().count("EBUSY") == 31
    assert digests(desk.game) == desk.stock

    done = traced(sova, ("pack", desk.project), *held, "inject=rename,renameat,renameat2:error=EBUSY:when=1..2")
    assert (done.returncode, sova.json("status", desk.project)["installed"]["state"]) == (0, "latest")


@pytest.mark.parametrize(
    ("fault", "remedy"), [("copy_file_range,write:error=ENOSPC", "Free some space"), ("openat:error=EROFS", "writable")]
)
def test_a_full_or_read_only_disk_is_named_with_its_remedy(sova, tmp_path, fault, remedy):
    desk = Desk(sova, tmp_path)
    staged = desk.game / "TheMISSING_Data/sova-staging/1.new"
    done = traced(sova, ("pack", desk.project), "-P", staged, "-e", f"inject={fault}")
    assert (done.returncode, "resources.assets" in done.stderr, remedy in done.stderr) == (1, True, True), done.stderr
    assert digests(desk.game) == desk.stock


def test_two_packs_at_once_take_turns(sova, tmp_path):
    desk, other = Desk(sova, tmp_path), tmp_path / "other"
    sova("init", other, "--game", desk.game)
    sova.put(other, dict.fromkeys(LINES, "Інший"))
    results = set()
    for project in (desk.project, other):
        sova("pack", project, "--answer", "replace")
        results.add(live(desk.game))
    for _ in range(5):
        sova("restore", other)
        commands = [sova.command("pack", it, "--answer", "replace") for it in (desk.project, other)]
        packs = [subprocess.Popen(command, env=sova.env) for command in commands]
        assert [pack.wait() for pack in packs] == [0, 0]
        assert live(desk.game) in results
    sova("restore", other)
    assert digests(desk.game) == desk.stock


@pytest.mark.parametrize("wanted", [20, pytest.param(200, marks=pytest.mark.release)])
def test_kills_at_random_moments_of_edits_and_packs(sova, tmp_path, wanted):
    game, project, rng = standin(tmp_path / "game", "missing"), tmp_path / "project", random.Random(1)
    sova("init", project, "--game", game)
    stock, ids = digests(game), [row["id"] for row in sova.rows(project) if "{" not in row["source"]]
    builds, durations = {}, {}

    def finish(*args):
        start = time.monotonic()
        sova(*args)
        durations[args[0]] = time.monotonic() - start

    def killed(*args):
        process = subprocess.Popen(sova.command(*args), env=sova.env, stdout=subprocess.DEVNULL)
        time.sleep(rng.uniform(0, 1.1 * durations[args[0]]))
        process.kill()
        return process.wait() != 0

    def importing(word):
        return ("import", project, tmp_path / f"{word}.csv", "--prefer", "theirs")

    for word in ("Один", "Два"):
        (tmp_path / f"{word}.csv").write_text("id,translation\n" + "".join(f"{id},{word}\n" for id in ids))
        finish(*importing(word))
        finish("pack", project)
        builds[word] = live(game)

    kills, word = 0, "Два"
    while kills < wanted:
        other = "Один" if word == "Два" else "Два"
        cut = killed(*importing(other))
        (word,) = {row["translation"] for row in sova.rows(project) if "{" not in row["source"]}
        assert cut or word == other, "a confirmed edit was lost"
        kills += cut + killed("pack", project)
        assert all(file in whole for file, *whole in zip(live(game), *builds.values(), strict=True))
        sova("status", project)
        assert live(game) in builds.values()
    sova("restore", project)
    assert digests(game) == stock
