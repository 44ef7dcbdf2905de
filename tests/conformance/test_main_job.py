"""Open, translate, pack and restore every stand-in, with the stand-ins' own reader as the judge."""

import re

import pytest

from standins import SUBTITLE_FONT, changed_others, digests, play, run_standin, standin

MISSING = [(), ("--demo",), ("--english-slot", 0), ("--seed", 5)]
GOOD_LIFE = [(), ("--utf16",), ("--atlas", "dxt5"), ("--atlas", "rgba32")]
LEDGER = "sova-install.json"


def ukrainian(source):
    return "Ґава з’їла: " + source


def without_ledger(game):
    return {name: digest for name, digest in digests(game).items() if not name.endswith(LEDGER)}


def opened(sova, tmp_path, name, *options):
    game, project = standin(tmp_path / "гра", name, *options), tmp_path / "переклад"
    sova("init", project, "--game", game)
    return game, project


def pack_twice_and_restore(sova, game, project, stock):
    once = without_ledger(game)
    assert sova.json("pack", project)["files"]["written"] == []
    sova("restore", project)
    assert digests(game) == stock
    sova("pack", project)
    assert without_ledger(game) == once


@pytest.mark.parametrize("options", MISSING, ids=str)
def test_the_missing_reads_exactly_the_translated_lines(sova, tmp_path, options):
    game, project = opened(sova, tmp_path, "missing", *options)
    stock, before = digests(game), play(game)
    sova.translate(project, ukrainian)
    sova("pack", project)

    def expected(text):
        return text if text in ("", "NO_TEXT_en") or text.startswith("V_") else ukrainian(text)

    after = play(game)
    assert after["lines"] == {enum: expected(text) for enum, text in before["lines"].items()}
    assert after["unlisted"] == {name: list(map(expected, texts)) for name, texts in before["unlisted"].items()}
    assert changed_others(before, after) == [SUBTITLE_FONT]
    pack_twice_and_restore(sova, game, project, stock)


@pytest.mark.parametrize("options", GOOD_LIFE, ids=str)
def test_the_good_life_reads_exactly_the_translated_lines(sova, tmp_path, options):
    game, project = opened(sova, tmp_path, "goodlife", *options)
    layout = [option for option in options if option == "--utf16"]
    stock, before = digests(game), play(game, *layout)
    sova.translate(project, ukrainian)
    sova("pack", project)
    expected = [[key, text if text in ("", "---") else ukrainian(text)] for key, text in before["lines"]]
    assert play(game, *layout)["lines"] == expected
    pack_twice_and_restore(sova, game, project, stock)


def test_section_two_is_editable_in_both_layouts(sova, tmp_path):
    game, project = opened(sova, tmp_path, "missing")
    before = play(game)
    sova.put(project, {f"voice:{name}#0": "V_UA_довший_ключ" for name in ("msg0101en", "msg0106en")})
    sova("pack", project)
    after = play(game)
    for enum in ("1010000", "1060000"):
        before["voices"][enum] = "V_UA_довший_ключ"
    assert after == before


def test_the_longest_string_packs_and_one_byte_more_is_refused(sova, tmp_path):
    game, project = opened(sova, tmp_path, "missing", "--demo")
    line, stock = sova.rows(project)[0]["id"], digests(game)
    sova.put(project, {line: "я" * 16384})
    assert line in sova("pack", project, status=1).stderr
    assert digests(game) == stock

    sova.put(project, {line: "я" * 16383 + "!"})
    sova("pack", project)
    assert play(game)["lines"][line.removeprefix("msg:")] == "я" * 16383 + "!"


@pytest.mark.parametrize("variant", [("missing",), ("goodlife",), ("goodlife", "--utf16")], ids=str)
def test_a_patched_game_gives_translations_and_packs_once_it_is_verified(sova, tmp_path, variant):
    game, project = opened(sova, tmp_path, *variant, "--state", "patched")
    rows, patched = sova.rows(project), digests(game)
    translated = [row for row in rows if row["translation"]]
    assert len(translated) > len(rows) * 0.9
    assert not any(re.search("[а-я]", row["source"]) for row in rows)
    # The other tool put its mark on each run of a message.
    unmarked = [row["translation"].replace("Давній переклад: ", "") for row in translated]
    assert unmarked == [row["source"].replace("\r\n", "\n") for row in translated]
    for command in ("pack", "update"):
        assert "Steam" in sova(command, project, status=1).stderr
    assert digests(game) == patched

    expected = play(game, *variant[1:])["lines"]
    standin(game, *variant)
    sova("update", project)
    sova("pack", project)
    assert play(game, *variant[1:])["lines"] == expected
    assert len(list(game.rglob("*.bak.other-tool-1"))) == 1


def lines_of(game, *layout):
    lines = play(game, *layout)["lines"]
    return list(lines.values()) if isinstance(lines, dict) else [text for _, text in lines]


@pytest.mark.parametrize("variant", [("missing",), ("goodlife",), ("goodlife", "--utf16")], ids=str)
def test_an_updated_game_is_guarded_then_followed_and_a_patch_still_installs(sova, tmp_path, variant):
    game, project = opened(sova, tmp_path, *variant)
    layout, patch = variant[1:], tmp_path / "ua.sova"
    old_sources = set(lines_of(game, *layout))
    sova.translate(project, ukrainian)
    sova("pack", project)
    sova("release", project, patch, "--name", "Сова")

    player = standin(tmp_path / "player", *variant)
    stock = digests(player)
    sova("install", patch, "--game", player)
    assert without_ledger(player) == without_ledger(game)
    sova("uninstall", "--game", player)
    assert digests(player) == stock
    sova("install", patch, "--game", player)
    backups = [name for name in digests(player) if name.endswith(".bak")]

    new_build = digests(standin(tmp_path / "new", *variant, "--state", "updated"))
    new_sources = lines_of(tmp_path / "new", *layout)
    for folder in (game, player):
        standin(folder, *variant, "--state", "updated")
    for command in ("pack", "restore"):
        assert "sova update" in sova(command, project, status=1).stderr
        assert new_build.items() <= digests(game).items()

    updated = sova.json("update", project)
    assert (len(updated["changed"]), updated["added"], updated["vanished"]) == (1, 1, 0)
    sova("pack", project)
    installed = sova.json("install", patch, "--game", player)["fit"]
    assert (installed["unmatched"], len(installed["english"])) == (1, 2)

    def expected(text):
        return ukrainian(text) if text in old_sources - {"", "---", "NO_TEXT_en", "V_EM_001"} else text

    assert lines_of(game, *layout) == lines_of(player, *layout) == list(map(expected, new_sources))
    sova("restore", project)
    sova("uninstall", "--game", player)
    earlier = {f"{name}.earlier-1": stock[name[:-4]] for name in backups if stock[name[:-4]] != new_build[name[:-4]]}
    assert digests(game) == digests(player) == new_build | earlier


def test_a_project_moves_from_the_demo_to_retail(sova, tmp_path):
    _, project = opened(sova, tmp_path, "missing", "--demo")
    done = sova.translate(project, ukrainian)
    updated = sova.json("update", project, "--game", standin(tmp_path / "retail", "missing"))
    assert updated["kept"] >= 17 + 3
    assert updated["kept"] + len(updated["changed"]) + updated["vanished"] == len(done)
    sova("pack", project)
    texts = zip(lines_of(standin(tmp_path / "stock", "missing")), lines_of(tmp_path / "retail"), strict=True)
    assert all(text in (source, ukrainian(source)) for source, text in texts)


def test_doctor_finds_no_fault_and_prints_no_text(sova, tmp_path):
    for name in ("missing", "goodlife"):
        run_standin("make", name, tmp_path / name, "--seed", 11)
        before, report = digests(tmp_path / name), sova("doctor", "--game", tmp_path / name).stdout
        assert "rebuilds unchanged" in report
        assert not any(text in report for text in lines_of(tmp_path / name) if " " in text)
        assert digests(tmp_path / name) == before
