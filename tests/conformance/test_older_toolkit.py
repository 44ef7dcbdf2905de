"""The older toolkit's folders, made and read with UnityPy in place of the toolkit and UABEA."""

import json
import re
import struct
from pathlib import Path

import pytest
import UnityPy
from PIL import Image

from standins import digests, play, standin

RESOURCES = "TheMISSING_Data/resources.assets"
FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")


def load(game):
    return UnityPy.load((game / RESOURCES).read_bytes())


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def dump(game, folder):
    """Writes each English script, wrapped and bare by turns, and returns the box table."""
    objects = load(game).objects
    scripts = [it for it in objects if it.class_id == 49 and it.peek_name().endswith("en")]
    for number, asset in enumerate(scripts):
        raw, name = bytes(asset.get_raw_data()), asset.peek_name()
        bare = raw[20 : 20 + struct.unpack_from("<i", raw, 16)[0]]
        write(*((folder / f"{name}.dat", bare) if number % 2 else (folder / f"{name}-{asset.path_id}.dat", raw)))
    return next(raw for it in objects if (raw := bytes(it.get_raw_data()))[32:44] == b"IMHeightInfo")


def work(sova, project):
    return [(row["id"], row["translation"], row["state"]) for row in sova.rows(project)]


def started(sova, tmp_path, name, *options):
    game = standin(tmp_path / f"{name}-game", *options)
    sova("init", tmp_path / name, "--game", game)
    return tmp_path / name, game


@pytest.mark.parametrize("slot", [0, 1])
def test_the_toolkits_folder_imports_whole(sova, tmp_path, slot):
    project, game = started(sova, tmp_path, "project", "missing", "--english-slot", slot)
    done = standin(tmp_path / "done", "missing", "--english-slot", slot, "--state", "patched")
    root = tmp_path / "SWERY-Localization-Tool"
    table = dump(game, root / "MISSING/Text/Original")
    dump(done, root / "MISSING/Text/Done")
    write(root / "MISSING/Text/Meta/heightinfo.bin", table)
    # The first entry's enum, and its width in slot 0.
    name = struct.unpack_from("<i", table, 0x154)[0]
    at = 0x158 + name + -name % 4
    (enum,) = struct.unpack_from("<i", table, at)
    write(root / "MISSING/Text/Done/heightinfo.bin", table[: at + 8] + struct.pack("<f", 777) + table[at + 12 :])
    statuses = {"version": 1, "rows": {str(enum): {"status": "approved"}}}
    write(root / "MISSING/Text/Meta/status.json", json.dumps(statuses).encode())
    write(root / "MISSING/Fonts/Replacement/TT_NewCinemaB-D-1.ttf", FONT.read_bytes())
    picture = next(it for it in load(game).objects if it.class_id == 28 and it.peek_name() == "load")
    size = picture.read().m_Width, picture.read().m_Height
    (root / "MISSING/Textures/Replacement").mkdir(parents=True)
    Image.new("RGBA", size, (255, 0, 0, 255)).save(
        root / f"MISSING/Textures/Replacement/load-resources.assets-{picture.path_id}.png"
    )
    before = digests(root)

    preview = sova.json("import", project, root)
    assert [it["reason"]["code"] for it in preview["rejected"]] == ["otherSlot"] * slot
    assert digests(root) == before
    assert next(row for row in sova.rows(project) if row["id"] == f"msg:{enum}")["state"] == "approved"
    sova("pack", project)
    seen, expected = play(game), play(done)
    assert (seen["lines"], seen["unlisted"]) == (expected["lines"], expected["unlisted"])
    assert (seen["boxes"][str(enum)][0][0] == 777) == (slot == 0)
    packed = {it.peek_name(): it.read() for it in load(game).objects if it.class_id in (28, 128)}
    assert bytes(packed["TT_NewCinemaB-D"].m_FontData) == FONT.read_bytes()
    assert packed["load"].image.convert("RGBA").getpixel((1, 1)) == (255, 0, 0, 255)


def test_our_dumps_import_whole_and_go_into_the_game_as_raw_objects(sova, tmp_path):
    (first, game), (second, other) = (started(sova, tmp_path, name, "missing") for name in ("first", "second"))
    sova.translate(first, lambda source: "Отже, трохи довше: " + source)
    sova("export", first, tmp_path / "дампи")
    preview = sova.json("import", second, tmp_path / "дампи", "--dry-run")
    assert (preview["rejected"], {it["kind"] for it in preview["changes"]}) == ([], {"work"})
    sova("import", second, tmp_path / "дампи")
    assert work(sova, second) == work(sova, first)

    assets = load(other)
    by_id = {it.path_id: it for it in assets.objects}
    for file in (tmp_path / "дампи/Text/Done").glob("*.dat"):
        by_id[int(file.stem.split("-")[1])].set_raw_data(file.read_bytes())
    boxes = next(it for it in by_id.values() if bytes(it.get_raw_data())[32:44] == b"IMHeightInfo")
    boxes.set_raw_data((tmp_path / "дампи/Text/Done/heightinfo.bin").read_bytes())
    (other / RESOURCES).write_bytes(assets.file.save())
    sova("pack", first)
    seen, packed = play(other), play(game)
    assert all(seen[part] == packed[part] for part in ("lines", "unlisted", "boxes"))


@pytest.mark.parametrize("game", ["missing", "goodlife"])
def test_our_text_file_imports_whole(sova, tmp_path, game):
    (first, _), (second, _) = (started(sova, tmp_path, name, game) for name in ("first", "second"))
    sova.translate(first, lambda source: re.sub(r"\b(the|you)\b", r"ґава\\n", source) if " " in source else "Так")
    left_out = sova.json("export", first, tmp_path / "all.txt")["leftOut"]
    sova("import", second, tmp_path / "all.txt")
    kept = [[row for row in work(sova, project) if row[0] not in left_out] for project in (first, second)]
    assert kept[1] == kept[0]
    assert all(id.startswith("dll:") for id in left_out)
