"""A release made on Linux installs, updates and removes a translation under Wine, and on a Linux with nothing in it.

`npm run test:windows` runs this file, after it has built the installers and started Wine.
"""

import shutil
import subprocess

import pytest

from standins import digests, play, standin
from test_any_game import copy

WORD = "Ґанок і їжак"


class Wine:
    def __init__(self, root):
        self.root = root

    def install(self, *options):
        game = "Z:" + str(self.root / "Моя гра").replace("/", "\\")
        subprocess.run(["wine", self.root / "ua/Install-Windows.exe", "--game", game, *options], check=True)


class BareLinux:
    """Its root holds the release and the game: no library, shell, /tmp, /proc or /dev."""

    def __init__(self, root):
        self.root = root

    def start(self, *options, env=None):
        jail = [shutil.which("unshare"), "--map-root-user", f"--root={self.root}"]
        subprocess.run([*jail, "/ua/Install-Linux", *options], check=True, env=env or {}, stdin=subprocess.DEVNULL)

    def install(self, *options):
        self.start("--game", "/Моя гра", *options)


def release(sova, project, root, version):
    sova("release", project, sova.home / "ua.zip", "--version", version)
    subprocess.run(["unzip", "-qo", sova.home / "ua.zip", "-d", root], check=True)


def game_files(game):
    return {name: digest for name, digest in digests(game).items() if not name.endswith("sova-install.json")}


@pytest.mark.parametrize("system", [Wine, BareLinux])
@pytest.mark.parametrize("name", ["missing", "goodlife", "bemused-2020.2", "dusk-2019.3"])
def test_a_player_gets_what_the_team_packs_and_then_the_stock_game(sova, games, tmp_path, name, system):
    is_real, project, player = (games / name).exists(), tmp_path / "project", system(tmp_path / "root")
    theirs = copy(games / name, tmp_path / "game") if is_real else standin(tmp_path / "game", name)
    game = copy(theirs, player.root / "Моя гра")
    seen = [stock := digests(game)]
    sova("init", project, "--game", theirs, "--lang", "uk")
    lines = [row["id"] for row in sova.rows(project) if row["source"].replace(" ", "").strip(".").isalpha()][:20]

    for version in ("1", "2"):
        sova.put(project, {line: f"{WORD} {version}" for line in lines})
        if name == "goodlife":
            sova("glyphs", "add", project)
        sova("pack", project)
        release(sova, project, player.root, version)
        player.install()
        assert game_files(game) == game_files(theirs) and game_files(game) not in seen
        assert is_real or f"{WORD} {version}" in str(play(game)["lines"])
        seen.append(game_files(game))

    player.install("--remove")
    assert digests(game) == stock


def test_with_no_way_to_ask_it_installs_into_steams_game_and_leaves_a_note(sova, tmp_path):
    project, player = tmp_path / "project", BareLinux(tmp_path / "root")
    apps = player.root / "home/.local/share/Steam/steamapps"
    game = standin(apps / "common/The MISSING", "missing")
    (apps / "libraryfolders.vdf").write_text('"libraryfolders" { "0" { "path" "/home/.local/share/Steam" } }')
    (apps / "appmanifest_1.acf").write_text('"AppState" { "appid" "1" "installdir" "The MISSING" }')
    sova("init", project, "--game", game, "--lang", "uk")
    sova.put(project, {sova.rows(project)[0]["id"]: WORD})
    release(sova, project, player.root, "1")

    player.start(env={"HOME": "/home"})
    assert WORD in str(play(game)["lines"])
    assert "«project 1» установлено" in (player.root / "ua/install-log.txt").read_text()
