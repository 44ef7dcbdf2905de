"""Two people who worked in copies of one project with Sova 0.1.0, and go on with this version."""

import shutil

import pytest

from released import released
from standins import Sova

pytestmark = pytest.mark.release

# In 0.1.0 the sample's "Her coat was on the wheel, " and "still warm", which are one message.
COAT, WARM, WHOLE = "msg:1010004", "msg:1010005", "msg:1010004"
FIRST = "msg:1010000"


class Person:
    def __init__(self, folder):
        (folder / "home").mkdir(parents=True)
        self.sova, self.old, self.project = Sova(folder / "home"), released(folder / "home"), folder / "project"

    def then(self, texts):
        self.old.put(self.project, texts)

    def row(self, id):
        return next(row for row in self.sova.rows(self.project) if row["id"] == id)

    def sides(self):
        return [[side["value"]["text"] for side in it["sides"]] for it in self.sova.json("conflicts", self.project)]


@pytest.fixture
def pair(tmp_path, sova):
    """The first has the game, and the second has not."""
    a, b = Person(tmp_path / "a"), Person(tmp_path / "b")
    sova("sample", "missing", tmp_path / "game")
    a.old("init", a.project, "--game", tmp_path / "game")
    shutil.copytree(a.project, b.project)
    return a, b


def reworded(tmp_path):
    game = shutil.copytree(tmp_path / "game", tmp_path / "reworded")
    assets = game / "TheMISSING_Data/resources.assets"
    assets.write_bytes(assets.read_bytes().replace(b"midnight", b"daybreak"))
    return game


def message(start, colored):
    return f"{start}<color=#ff4040>{colored}</color>."


@pytest.mark.parametrize("by_sync", [False, True])
def test_two_translations_of_one_messages_fragments_are_a_conflict_of_those_two(pair, tmp_path, by_sync):
    a, b = pair
    a.then({COAT: "А один "})
    b.then({COAT: "Б один ", WARM: "Б два"})
    a.then({WARM: "А два"})
    both = [message("А один ", "А два"), message("Б один ", "Б два")]
    if by_sync:
        for person in (a, b, a):
            person.sova("sync", person.project, tmp_path / "shared")
        assert b.sides() == [both[::-1]]
    else:
        a.sova("import", a.project, b.project)
    assert a.sides() == [both]


def test_work_that_was_merged_and_then_revised_or_updated_in_both_is_no_conflict(pair, tmp_path):
    a, b = pair
    b.then({FIRST: "перше", COAT: "один ", WARM: "два"})
    a.old("import", a.project, b.project)
    game = reworded(tmp_path)
    for person in pair:
        person.old("update", person.project, "--game", game)
    b.then({FIRST: "друге", WARM: "три"})
    a.sova("import", a.project, b.project)
    assert (a.sides(), a.row(FIRST)["translation"], a.row(WHOLE)["translation"]) == (
        [],
        "друге",
        message("один ", "три"),
    )


def test_an_approval_returns_after_joining_on_the_wrong_build(pair, tmp_path):
    _, b = pair
    (tmp_path / "a.csv").write_text(f"id,translation,state\n{FIRST},перше,approved\n", encoding="utf-8")
    b.old("import", b.project, tmp_path / "a.csv")
    for game, state in [(reworded(tmp_path), "draft"), (tmp_path / "game", "approved")]:
        b.sova("update", b.project, "--game", game)
        assert (b.row(FIRST)["translation"], b.row(FIRST)["state"]) == ("перше", state)


def test_a_copy_in_fragments_is_told_to_update_before_it_takes_whole_messages(pair, tmp_path):
    a, b = pair
    b.then({COAT: "один "})
    a.sova.put(a.project, {FIRST: "перше"})
    before = b.sova.rows(b.project)
    for args in [
        ("import", b.project, a.project),
        ("sync", b.project, tmp_path / "empty"),
        ("release", b.project, tmp_path / "a.sova"),
    ]:
        assert b.sova.json(*args, status=1)["error"]["code"] == "inFragments"
    assert b.sova.rows(b.project) == before


def test_a_sample_game_that_the_old_version_wrote_still_packs(tmp_path):
    person, game = Person(tmp_path / "a"), tmp_path / "game"
    person.old("sample", "missing", game)
    person.old("init", person.project, "--game", game)
    person.then({FIRST: "Пором", "msg:6010001": "Так, звісно"})
    assert person.sova.json("pack", person.project)["lines"] == 3
    assert person.sova.json("doctor", "--game", game)["faults"] == []
