"""The boxes that Sova packs, against the lines that Unity's TextGenerator makes of their text in the packed font."""

import math
import re
from itertools import repeat
from random import Random

import pytest

import awkward_fonts
from standins import Sova, standin
from unity_player import fit_out_missing, packed_boxes

PHONE = "mplus-1m-regular"
# A bubble is its text, 20 px drawn at 95%, and margins.
# Unity rounds each advance to a pixel of the screen, so here it works ten times larger.
ZOOM, ROOM, MARGIN, WIDEST = 10, 314, 34, 348
WORDS = (
    "я і ти не що ще вже пором ліхтарик ґава з’їла Євину щуку, будь-ласка опівночі? Шшш... Wi-Fi illicit MOM WOW 213!"
)
LONG = ["Ні" + "і" * 90, "Ш" * 40 + " так", "Ой " + "ха" * 45 + " ну й ну", "https://example.org/" + "ferry-times/" * 5]


def translations():
    """Every beginning of some sentences, so that each break shows as a box one line taller than the last."""
    rng = Random(12)
    sentences = [rng.choices(WORDS.split(), k=20) for _ in range(12)]
    texts = [" ".join(words[:count]) for words in sentences for count in range(1, 21)]
    styled = ["Так,\n\nце <color=#ff4040>дуже</color> <i>важливо</i> для нас усіх, повір мені", "а  б" + " " * 60 + "в"]
    return list(dict.fromkeys(texts + styled + LONG + [LONG[1][:count] for count in range(10, 40)]))


def usual_boxes(resources):
    """The bubbles of script 801 have a least height of their own."""
    return {enum: box for enum, box in packed_boxes(resources).items() if enum // 10000 != 801}


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("boxes")
    sova, game, project = Sova(folder), standin(folder / "game", "missing"), folder / "project"
    resources = fit_out_missing(game)
    sova("init", project, "--game", game)
    boxed = {f"msg:{enum}" for enum in usual_boxes(resources)}
    lines = [row["id"] for row in sova.rows(project) if row["id"] in boxed and not set(row["source"]) & set("<{")]
    sova.put(project, dict(zip(lines, translations(), strict=False)))
    return sova, project, resources


def generated(unity, texts, rooms):
    """For each text in its room, the width of each line without the spaces that hang from it."""
    code = f"""const it = label(assets["{PHONE}"], "", 0, -9000, {{ size: 19 * {ZOOM}, }});
        return arg.map(([text, room]) => {{
            it.get("rectTransform").set({{ sizeDelta: [room * {ZOOM} + 0.5, 8000] }});
            const {{ lines, advances }} = layout(it, text);
            return [lines, advances];
        }})"""
    widths = []
    for text, (lines, advances) in zip(
        texts, unity.run(code, [list(it) for it in zip(texts, rooms, strict=False)]), strict=True
    ):
        starts = [line["start"] for line in lines]
        spans = zip(starts, [*starts[1:], len(text)], strict=True)
        widths.append([sum(advances[at : at + len(text[at:end].rstrip())]) / ZOOM for at, end in spans])
    return widths


def packed(unity, translated, font):
    """The number of lines and the width of each translated box and of some others, by their text as it is drawn."""
    sova, project, resources = translated
    sova("font", *(["replace", project, PHONE, font] if font else ["revert", project, PHONE]))
    sova("pack", project)
    unity.load_assets(resources)
    every = [(text, ((height - 28) / 24, width)) for text, width, height in usual_boxes(resources).values()]
    english = [text for text, _ in every if text.isascii() and not set(text) & set("<{")]
    wanted = {*translations(), *english[-100:]}
    boxes = {text: box for text, box in every if text in wanted}
    assert boxes.keys() == wanted
    assert max(width for _, width in boxes.values()) <= WIDEST
    return {re.sub("</?[a-z][^<>]*>", "", text): box for text, box in boxes.items()}


@pytest.mark.parametrize("font", ["SANS", "SERIF", "thin_by_default"])
def test_in_a_proportional_font_a_box_has_unitys_lines_and_width(unity, translated, tmp_path, font):
    file = getattr(awkward_fonts, font)
    if callable(file):
        file().save(file := tmp_path / "thin.ttf")
    boxes = packed(unity, translated, file)

    def agrees(box, widths):
        return box[0] == len(widths) and abs(box[1] - MARGIN - max(widths) - 0.5) <= 1.5

    layouts = dict(zip(boxes, generated(unity, list(boxes), repeat(ROOM)), strict=True))
    close_calls = [text for text, widths in layouts.items() if not agrees(boxes[text], widths)]
    assert len(close_calls) <= len(boxes) // 20
    # A word that ends within Unity's rounding of the edge may go either way.
    either = zip(close_calls, *(generated(unity, close_calls, repeat(ROOM + nudge)) for nudge in (-1, 1)), strict=True)
    assert [text for text, *ways in either if not any(agrees(boxes[text], way) for way in ways)] == []


def test_in_the_stock_font_a_box_holds_unitys_lines(unity, translated):
    """The stock boxes count the space after a word, which Unity lets hang, so a box may have a line to spare."""
    boxes = packed(unity, translated, None)
    layouts = dict(
        zip(boxes, generated(unity, list(boxes), [width - MARGIN for _, width in boxes.values()]), strict=True)
    )
    spare = {text: boxes[text][0] - len(widths) for text, widths in layouts.items()}
    assert set(spare.values()) <= {0, 1}
    for text in LONG:
        assert (spare[text], boxes[text][1]) == (0, MARGIN + math.ceil(max(layouts[text])))
