"""These tests run the `sova` binary, and have other people's tools read what it writes."""

import pytest

from standins import CORPUS, STANDIN, Sova


def pytest_sessionstart():
    for folder in (STANDIN, CORPUS):
        if not folder.is_dir():
            pytest.exit(f"{folder} is missing, and the conformance tests need it", returncode=1)


@pytest.fixture
def sova(tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    return Sova(home)
