"""These tests run the `sova` binary, and have other people's tools read what it writes."""

import pytest

from standins import CORPUS, ENGINE, STANDIN, Sova


def pytest_sessionstart():
    for folder in (STANDIN, CORPUS, ENGINE):
        if not folder.is_dir():
            pytest.exit(f"{folder} is missing, and the conformance tests need it", returncode=1)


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
