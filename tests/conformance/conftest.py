"""These tests run the `sova` binary, and have other people's tools read what it writes."""

import os

import pytest

from standins import CORPUS, GAMES, IMPORTS, Sova


def pytest_sessionstart():
    """Whoever names the folder, as CI does, expects its tests to run."""
    absent = [str(it) for it in (CORPUS, GAMES, IMPORTS) if not it.is_dir()]
    if absent and os.environ.get("SOVA_GAME_FILES"):
        pytest.exit(f"SOVA_GAME_FILES is set, but there is no {', '.join(absent)}", returncode=1)


def pytest_report_header():
    return [why_skipped(it) for it in (CORPUS, GAMES, IMPORTS) if not it.is_dir()]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A worker takes a whole file, so a module's fixtures are made once. The player's tests all go to one worker."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("player" if "own_game" in item.fixturenames else item.path.stem))


def why_skipped(folder):
    return f"Tests that need {folder} are skipped, as it is absent. See SOVA_GAME_FILES in docs/development.md."


def present(folder):
    if not folder.is_dir():
        pytest.skip(why_skipped(folder))
    return folder


@pytest.fixture(scope="session")
def corpus():
    """Single files that Unity built."""
    return present(CORPUS)


@pytest.fixture(scope="session")
def games():
    """Games that Unity built."""
    return present(GAMES)


@pytest.fixture(scope="session")
def imports():
    """Translations in the files of other tools."""
    return present(IMPORTS)


@pytest.fixture
def sova(tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    return Sova(home)


@pytest.fixture(scope="session")
def own_game(tmp_path_factory):
    """The Unity player's own game, after Sova has packed a message, a label, a font and a picture into it."""
    from own_game import OwnGame

    return OwnGame(tmp_path_factory.mktemp("own-game"))


@pytest.fixture(scope="session")
def unity(own_game):
    """One player for all the tests, since it is slow to start. It runs the game that Sova packed."""
    from unity_player import running

    with running(own_game.data) as player:
        yield player
