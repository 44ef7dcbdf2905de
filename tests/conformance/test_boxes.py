"""The boxes that the stand-ins' reader finds, against the stand-ins' own model of a bubble."""

import math
import re
import shutil
from fractions import Fraction

import pytest

import missing
from standins import digests, play, standin


@pytest.fixture
def bubble():
    return lambda enum, text: list(missing.bubble(int(enum), text))


def longer(text):
    return "Отже, " + text + " Чи не так, люба моя подруго?"


def start(sova, tmp_path, *options):
    game, project = standin(tmp_path / "game", "missing", *options), tmp_path / "project"
    sova("init", project, "--game", game)
    return game, project, play(game)


def translate(sova, project, translation):
    sova.put(project, {row["id"]: translation(row["source"]) for row in sova.rows(project) if row["id"][:4] == "msg:"})


def changed_slots(before, after):
    return {
        slot
        for enum, sizes in after["boxes"].items()
        for slot in range(4)
        if sizes[slot] != before["boxes"][enum][slot]
    }


def unfit(sova, project):
    return sova("check", project, "--json").stdout.count("doesNotFit")


@pytest.mark.parametrize(
    ("options", "slot"),
    [((), 1), (("--english-slot", 0), 0), (("--demo",), 1), (("--demo", "--english-slot", 0), 0)],
)
def test_autofit_fits_every_box_in_the_english_slot_and_only_once(sova, bubble, tmp_path, options, slot):
    game, project, stock = start(sova, tmp_path, *options)
    translate(sova, project, longer)
    summary = sova.json("autofit", project)["summary"]
    assert (summary["slot"], summary["rule"], summary["unfit"]) == (slot, "measured", 0)
    sova("pack", project)

    seen = play(game)
    assert changed_slots(stock, seen) == {slot}
    assert seen["others"] == stock["others"]
    for enum, sizes in seen["boxes"].items():
        assert seen["lines"][enum] == longer(stock["lines"][enum])
        assert sizes[slot] == bubble(enum, seen["lines"][enum])

    packed = digests(game)
    assert sova.json("autofit", project)["changed"] == 0
    assert sova.json("pack", project)["files"]["written"] == []
    assert digests(game) == packed


def test_boxes_follow_the_text_with_no_autofit_command(sova, bubble, tmp_path):
    game, project, stock = start(sova, tmp_path, "--demo")
    for translation in (longer, lambda _: "Так"):
        translate(sova, project, translation)
        sova("pack", project)
        seen = play(game)
        assert all(sizes[1] == bubble(enum, seen["lines"][enum]) for enum, sizes in seen["boxes"].items())
    translate(sova, project, lambda _: "Ні")
    sova("pack", project, "--approved-only")
    assert play(game) == stock


@pytest.mark.parametrize(("options", "padding", "scaled"), [((), "1.15", True), (("--no-scale-height",), "1.1", False)])
def test_ratio_fit_is_the_notes_formula(sova, tmp_path, options, padding, scaled):
    def extent(text):
        lines = re.sub("</?[a-z][^<>]*>", "", text).split("\n")
        return max(map(len, lines)), len(lines)

    game, project, stock = start(sova, tmp_path)
    translate(
        sova,
        project,
        lambda text: [longer(text), "Так" + "".join(re.findall(r"\{\d\}", text)), text + "\nі ще рядок"][len(text) % 3],
    )
    sova("autofit", project, "--mode", "ratio", "--padding", padding, *options)
    sova("pack", project)

    seen = play(game)
    for enum, sizes in seen["boxes"].items():
        (was, had), (now, has) = extent(stock["lines"][enum]), extent(seen["lines"][enum])
        width, height = map(Fraction, stock["boxes"][enum][1])
        width = math.ceil(width * now / max(1, was) * Fraction(padding)) if now > max(1, was) else width
        height = math.ceil(height * has / had) if scaled and has > had else height
        assert sizes[1] == [width, height]
    assert changed_slots(stock, seen) == {1}


def test_a_dry_run_changes_nothing_and_the_slot_can_be_overridden(sova, tmp_path):
    game, project, stock = start(sova, tmp_path, "--demo")
    translate(sova, project, longer)
    assert sova.json("autofit", project, "--slot", 3, "--dry-run")["changed"] == 2 * len(stock["boxes"])
    sova("pack", project)
    assert changed_slots(stock, play(game)) == {1}

    assert "slots 0 to 3" in sova("autofit", project, "--slot", 4, status=1).stderr
    assert "1.00 to 1.50" in sova("autofit", project, "--padding", "1.6", status=2).stderr
    sova("autofit", project, "--slot", 3)
    sova("pack", project)
    assert changed_slots(stock, play(game)) == {3}


def test_with_autofit_off_boxes_stay_and_lines_warn(sova, tmp_path):
    game, project, stock = start(sova, tmp_path, "--demo")
    translate(sova, project, longer)
    sova("autofit", project, "--mode", "off")
    sova("pack", project)
    assert play(game)["boxes"] == stock["boxes"]
    assert unfit(sova, project) > 0
    sova("autofit", project)
    assert unfit(sova, project) == 0


def test_a_box_that_another_tool_resized_is_kept(sova, tmp_path):
    game, project, _ = start(sova, tmp_path, "--demo")
    live = game / "TheMISSING_Demo_Data/resources.assets"
    translate(sova, project, longer)
    sova("autofit", project, "--mode", "ratio")
    sova("pack", project)
    resized = play(game)["boxes"]

    # The same files in a game that Sova has never written to.
    other, project = standin(tmp_path / "other", "missing", "--demo"), tmp_path / "salvaged"
    theirs = other / live.relative_to(game)
    backup = shutil.copyfile(theirs, f"{theirs}.bak")
    shutil.copyfile(live, theirs)
    sova("init", project, "--game", other)
    shutil.copyfile(backup, theirs)  # Steam verifies the game.
    sova("update", project)
    sova("pack", project)
    assert [sizes[1][0] for sizes in play(other)["boxes"].values()] == [sizes[1][0] for sizes in resized.values()]
