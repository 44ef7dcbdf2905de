"""Games that look translated, or are, on the full-size stand-ins."""

import shutil

import pytest
import UnityPy
from PIL import Image

from standins import digests, play, standin

ENGLISH = "StandaloneWindows64_Data/StreamingAssets/loc/English"


@pytest.fixture
def game(tmp_path):
    return standin(tmp_path / "game", "goodlife")


def overwrite(game, texts):
    """Edits records in place, as a hex editor would: each new text is padded to its record's length."""
    file = game / ENGLISH
    data, records = file.read_bytes(), [text.encode() for _, text in play(game)["lines"]]
    long = (record for record in records[len(records) // 2 :] if len(record) > 40 and data.count(record) == 1)
    for text, record in zip(texts, long, strict=False):
        data = data.replace(record, text.encode().ljust(len(record), b"."))
    file.write_bytes(data)


def first_text(game):
    return play(game)["lines"][0][1]


def test_ten_emoticons_ask_nothing(sova, game, tmp_path):
    overwrite(game, ["(ΦωΦ)"] * 10)
    project, player = tmp_path / "project", shutil.copytree(game, tmp_path / "player")
    sova("init", project, "--game", game)
    rows = sova.rows(project)
    assert all(row["source"] and not row["translation"] for row in rows)
    sova.put(project, {rows[0]["id"]: "Miau"})
    sova("pack", project)
    sova("release", project, tmp_path / "a.sova")
    sova("install", tmp_path / "a.sova", "--game", player)
    assert first_text(game) == first_text(player) == "Miau"


def test_a_question_shows_samples_and_its_flag_and_is_asked_once(sova, game, tmp_path):
    overwrite(game, [f"Привіт {number}" for number in range(12)])
    project, before = tmp_path / "project", digests(game)
    said = sova("init", project, "--game", game, status=1).stderr
    assert all(part in said for part in ("loc/English", "Привіт 0", "--answer original", "--answer translated"))
    question = sova.json("init", project, "--game", game, status=1)["error"]["question"]
    assert (len(question["samples"]), project.exists(), digests(game)) == (5, False, before)

    sova("init", project, "--game", game, "--answer", "original")
    sova.put(project, {sova.rows(project)[0]["id"]: "Tak"})
    for command in ("update", "pack", "restore", "update", "pack"):
        sova(command, project)
    assert first_text(game) == "Tak"


def test_polish_that_another_tool_edited_keeps_the_stock_copy_and_is_not_the_source(sova, game, tmp_path):
    project, stock, english = tmp_path / "project", digests(game), first_text(game)
    sova("init", project, "--game", game, "--lang", "pl")
    sova.put(project, {row["id"]: "Dzień dobry" for row in sova.rows(project)[:3]})
    sova("pack", project)
    overwrite(game, ["Edited by another tool"])
    sova("uninstall", "--game", game)
    assert digests(game)[f"{ENGLISH}.bak"] == stock[ENGLISH]

    sova("init", tmp_path / "new", "--game", game, "--lang", "pl")
    row = sova.rows(tmp_path / "new")[0]
    assert (row["source"], row["translation"]) == (english, "Dzień dobry")


def test_a_picture_with_only_its_own_kind_of_backup_is_kept(sova, tmp_path):
    game, project = standin(tmp_path / "game", "missing", "--demo"), tmp_path / "project"
    file = next(game.glob("*_Data")) / "resources.assets"

    def picture(env):
        return next(it for it in (o.read() for o in env.objects if o.type.name == "Texture2D") if it.m_Name == "load")

    env = UnityPy.load(str(file))
    texture = picture(env)
    texture.set_image(Image.new("RGBA", (texture.m_Width, texture.m_Height), (0, 255, 0, 255)))
    texture.save()
    theirs, backup = env.file.save(), shutil.copy2(file, f"{file}.tex.bak")
    file.write_bytes(theirs)

    sova("init", project, "--game", game)
    shutil.copyfile(backup, file)  # Steam verifies the game.
    sova("update", project)
    sova("pack", project)
    assert picture(UnityPy.load(str(file))).image.getpixel((1, 1)) == (0, 255, 0, 255)


def test_a_second_project_is_told_of_the_first_and_asks_before_replacing_it(sova, game, tmp_path):
    first, twin, english = tmp_path / "first", tmp_path / "twin", first_text(game)
    sova("init", first, "--game", game)
    sova.put(first, {sova.rows(first)[0]["id"]: "Witaj"})
    sova("pack", first)
    assert str(first) in sova("init", twin, "--game", game).stderr

    said = sova("pack", twin, status=1).stderr
    assert all(part in said for part in ('"first"', "Witaj", "--answer replace"))
    assert first_text(game) == "Witaj"
    sova("pack", twin, "--answer", "replace")
    assert first_text(game) == english
