"""THE MISSING's whole messages, judged by the stand-in's copy of the game's own reader."""

import random
import re
import struct

import pytest
import UnityPy

from missing import bubble
from standins import SUBTITLE_FONT, changed_others, play, standin

STYLES = [("<b>", "</b>"), ("<i>", "</i>"), ("<color=#80ff00>", "</color>"), ("<scale=1.5>", "</scale>")]
WORDS = ["а", "і", "Так", "ні,", "ліхтарик", "…", "ґ’їє", "owl", "🦉", "<3", "\n", " ", "{9}"]


def shown(text):
    return re.sub("</?aside>", "", text)


def skipping(text):
    return re.sub("<aside>.*?</aside>", "", text, flags=re.DOTALL)


def opened(sova, tmp_path, *options):
    game, project = standin(tmp_path / "game", "missing", *options), tmp_path / "project"
    sova("init", project, "--game", game)
    return game, project, {row["id"][4:]: row["source"] for row in sova.rows(project) if row["id"][4:].isdigit()}


def scripts(game):
    """The bytes of each English script."""
    objects = UnityPy.load((game / "TheMISSING_Data/resources.assets").read_bytes()).objects
    raws = [bytes(it.get_raw_data()) for it in objects if it.class_id == 49 and it.peek_name().endswith("en")]
    return [raw[20 : 20 + struct.unpack_from("<i", raw, 16)[0]] for raw in raws]


def runs_by_enum(game):
    """Each message's runs: their string, length, flags, command and arguments."""
    found = {}
    for script in scripts(game):
        enums, _, runs, offsets, blob, _, _, _, count, *_, base = struct.unpack_from("<14I", script, 4)
        for n, record in enumerate(struct.unpack_from(f"<{count}i", script, enums)):
            first, many = struct.unpack_from("<2i", script, 0x44 + 48 * record)
            stored = struct.iter_unpack("<iHBxB3s4x", script[runs + 16 * first :][: 16 * many])
            starts = ((blob + struct.unpack_from("<i", script, offsets + 4 * i)[0], rest) for i, *rest in stored)
            found[str(base * 10000 + n)] = [(script[at : script.index(0, at)], *rest) for at, rest in starts]
    return found


def marked_up(rng, source):
    """Random words and styling around the source's placeholders, in any order, often far shorter than the source."""

    def words():
        return "".join(rng.choices(WORDS[:-1], k=rng.choice((1, 1, 2, 5))))

    def piece(depth):
        luck = rng.random()
        if luck < 0.3 and depth < 2:
            start, end = rng.choice(STYLES)
            return start + piece(depth + 1) + end
        return f"<aside>{words()}</aside>" if luck < 0.4 else words()

    pieces = ["я", *(piece(0) for _ in range(rng.choice((0, 0, 1, 4)))), *re.findall(r"\{\d+\}", source)]
    return "".join(rng.sample(pieces, len(pieces)))


@pytest.mark.parametrize("options", [(), ("--seed", 5), ("--state", "updated")], ids=str)
def test_every_source_is_what_the_game_shows_for_its_id(sova, tmp_path, options):
    game, _, sources = opened(sova, tmp_path, *options)
    seen = play(game)
    said = {enum: text for enum, text in seen["lines"].items() if text not in ("", "NO_TEXT_en", "V_EM_001")}
    assert {enum: shown(text) for enum, text in sources.items()} == said
    assert {enum: skipping(text) for enum, text in sources.items() if "<aside>" in text} == seen["short"]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_random_marked_up_translations_read_back_within_the_buffer(sova, tmp_path, seed):
    (game, project, sources), rng = opened(sova, tmp_path), random.Random(seed)
    before, stock = play(game), runs_by_enum(game)
    # A linked repeat would follow the others, so a source is translated everywhere or nowhere.
    left = {source for source in sorted(set(sources.values())) if rng.random() < 0.2}
    texts = {enum: marked_up(rng, source) for enum, source in sources.items() if source not in left}
    sova.put(project, {f"msg:{enum}": text for enum, text in texts.items()})
    sova("pack", project)

    after, packed = play(game), runs_by_enum(game)
    assert after["lines"] == before["lines"] | {enum: shown(text) for enum, text in texts.items()}
    short = {enum: text for enum, text in before["short"].items() if enum not in texts}
    assert after["short"] == short | {enum: skipping(text) for enum, text in texts.items() if "<aside>" in text}
    assert all(after[part] == before[part] for part in ("speakers", "voices", "unlisted"))
    assert changed_others(before, after) == [SUBTITLE_FONT]
    assert all(packed[enum] == runs for enum, runs in stock.items() if enum not in texts)

    def wildcards(runs):
        return sorted(run[4][0] for run in runs if run[3] == 15)

    def spare(runs, text):
        return 2 * sum(run[1] for run in runs) - len(text.encode())

    filled = [enum for enum in texts if wildcards(stock[enum])]
    assert len(filled) > 20
    for enum in filled:
        assert wildcards(packed[enum]) == wildcards(stock[enum])
        assert spare(packed[enum], after["lines"][enum]) >= spare(stock[enum], before["lines"][enum])
    for enum, sizes in after["boxes"].items():
        if "🦉" not in after["lines"][enum] and max(map(len, after["lines"][enum].split())) < 30:
            assert sizes[1][1] >= bubble(int(enum), after["lines"][enum])[1], enum


def test_the_older_toolkits_numbers_count_runs(sova, tmp_path):
    game, project, _ = opened(sova, tmp_path)
    patched, blocks = standin(tmp_path / "patched", "missing", "--state", "patched"), []
    for script in scripts(patched):
        _, _, runs, offsets, blob, *_, count, _, _, base = struct.unpack_from("<14I", script, 4)
        blocks.append(f"[msg{base:04}en]")
        for run in range(count):
            start = (
                blob
                + struct.unpack_from("<i", script, offsets + 4 * struct.unpack_from("<i", script, runs + 16 * run)[0])[
                    0
                ]
            )
            blocks.append(f"# enum {base * 10000 + run}\n{script[start : script.index(0, start)].decode()}\n")
    (tmp_path / "all.txt").write_text("\n".join(blocks), encoding="utf-8")
    assert sova.json("import", project, tmp_path / "all.txt")["rejected"] == []
    sova("pack", project)
    assert play(game)["lines"] == play(patched)["lines"]
