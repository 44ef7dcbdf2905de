"""Unity lays out labels that Sova has fitted, against what Sova said of them."""

import re
from random import Random

import pytest

import engine
from missing import subtitle_font
from prefabs import Node, Prefabs
from standins import Sova
from unity_player import running

# Each source, with translations for a font that Sova fills and for the player's Arial, which has only Latin.
TEXTS = [
    ("Options", "Налаштування", "Einstellungen"),
    ("New Game", "Нова гра", "Neues Spiel"),
    ("Quit", "Вийти з гри", "Verlassen"),
    ("Continue", "Продовжити з останнього місця, де ґава з’їла квиток", "Vom letzten Speicherpunkt aus weiterspielen"),
    ("Load a saved game", "Завантажити збережену гру", "Einen Spielstand laden"),
    (
        "The <b>last</b> ferry came in at <color=red>midnight</color>, and nobody was aboard.",
        "<b>Останній</b> пором прийшов <color=red>опівночі</color>, і на його борту не було жодної душі. AVATAR",
        "Die <b>letzte</b> Bahn kam um <color=red>Mitternacht</color> an, und es war niemand an Bord zu sehen. AVATAR",
    ),
    (
        "Press the button\nto light a well-known lamp.",
        "Натисніть <i>будь-яку</i> кнопку,\nщоб запалити добре відомий усім ліхтар.",
        "Irgendeine <i>Aktions-Taste</i> antippen,\num die wohlbekannte Lampe anzumachen.",
    ),
]
CANVASES = {"plain": 1.0, "dense": 1.6}
WHOLE = ((0, 0), (1, 1))


def label(prefabs, serif, rng, kind, source, size):
    if kind != "mesh":
        options = rng.choice([{}, {}, {"spacing": 1.2}, {"style": 1}, {"best": 1, "least": size - 2}, {"deep": 1}])
        options |= {"align": rng.randrange(9), "spills": int(len(source) < 20 and rng.random() < 0.2)}
        return prefabs.text(source, serif if kind == "serif" else prefabs.built_in_font, size, **options)
    sized = {"m_enableAutoSizing": 1, "m_fontSizeMin": size - 2.0}
    margins = {"m_margin": {"x": 6.0, "y": 0.0, "z": 3.0, "w": 0.0}}
    options = [{}, {"m_fontStyle": 1}, {"m_fontStyle": 16}, {"m_characterSpacing": 4.0}, {"m_overflowMode": 0}]
    across = {"m_HorizontalAlignment": rng.choice([1, 2, 4])}
    return prefabs.mesh(source, size, **rng.choice([*options, sized, margins]) | across)


def holder(prefabs, rng, name, component, size):
    """Gives a label its size in one of the ways that a game does."""
    (width, height), own = size, "label"
    grid = prefabs.script("GridLayoutGroup", "7i4f2i", *[0] * 7, width, height, 0, 0, 0, 2)
    return rng.choice(
        [
            Node(name, (width * 3, height), Node(own, size, component)),
            Node(name, (width * 3, height), Node(own, size, component), Node("next", size, position=(width + 30, 0))),
            Node(name, (width + 20, height + 8), Node(own, (-20, -8), component, anchors=WHOLE)),
            Node(
                name, (width + 10, height + 10), prefabs.line("Vertical", 5, True, True), Node(own, (0, 0), component)
            ),
            Node(name, (width * 3, height), prefabs.line("Horizontal", 0, False, False), Node(own, size, component)),
            Node(name, (900, 500), grid, Node(own, (0, 0), component)),
        ]
    )


def build(data):
    """Returns each label's translation, by its path."""
    engine.install(data)
    prefabs, rng, translations = Prefabs(data), Random(16), {}
    serif = prefabs.font("Serif", subtitle_font(), {"AV": -0.8, "VA": -1.1, "AT": -0.9, "TA": -0.9})
    for canvas, factor in CANVASES.items():
        holders = []
        for kind in ("serif", "arial", "mesh"):
            for source, filled, latin in TEXTS * 6:
                size, name, is_short = rng.randrange(14, 44), f"{kind}{len(holders)}", len(source) < 20
                ems = (len(source) * rng.uniform(0.72, 1.1), 1.5) if is_short else (rng.uniform(16, 22), 3.9)
                rect = (round(ems[0] * size), round(ems[1] * size))
                holders.append(holder(prefabs, rng, name, label(prefabs, serif, rng, kind, source, size), rect))
                translations[f"{canvas}/{name}/label"] = latin if kind == "arial" else filled
        prefabs.add(Node(canvas, (0, 0), *prefabs.canvas(factor), *holders))
    prefabs.save()
    return translations


SEEN = """
const column = (info, array, length, name, read) => {
    const items = u32(info.field(array));
    const offset = C(`TMPro.TMP_${array[0].toUpperCase()}${array.slice(1)}`).field(name) - 8;
    return Array.from({ length }, (_, i) => read(items + 16 + X.array_element_size(u32(items)) * i + offset));
};
const ofMesh = (label) => {
    const info = label.get("textInfo"), lines = u32(info.field("lineCount"));
    const of = (name, read) => column(info, "characterInfo", u32(info.field("characterCount")), name, read);
    const [index, origin, end] = [of("index", u32), of("origin", f32), of("xAdvance", f32)];
    const [first, last] = ["first", "lastVisible"]
        .map((it) => column(info, "lineInfo", lines, `${it}CharacterIndex`, u32));
    return {
        starts: first.map((it) => index[it]),
        width: Math.max(...first.map((it, n) => end[last[n]] - origin[it])),
        isCut: !!Module.HEAPU8[label.field("m_isTextTruncated")],
    };
};
const ofText = (label) => {
    const generator = label.get("cachedTextGenerator"), text = label.get("text");
    const characters = generator.get("characters").rows, starts = generator.get("lines").rows.map(u32);
    const widths = starts.map((start, n) => {
        const end = start + text.slice(start, starts[n + 1]).trimEnd().length;
        const line = characters.slice(start, end).filter((p) => f32(p + 8));
        return line.length && f32(line.at(-1)) + f32(line.at(-1) + 8) - f32(line[0]);
    });
    return { starts, width: Math.max(...widths) / label.get("pixelsPerUnit"), isCut: characters.length <= text.length };
};
const seen = (label) => ({
    ...(label.kind === "Text" ? ofText : ofMesh)(label),
    text: label.get("text"),
    size: label.get("fontSize"),
    rect: label.get("rectTransform").get("rect").floats(4).slice(2),
    middle: label.get("rectTransform").get("anchoredPosition").floats(1)[0],
    align: label.kind === "Text" ? label.get("alignment") % 3 : (label.get("alignment") & 7) >> 1,
});
const instantiate = (name) => U("Object").call("Instantiate", resource(name, "GameObject"));
const roots = Object.fromEntries(arg.canvases.map((name) => [name, instantiate(name)]));
const labels = arg.labels.map(([path]) => {
    const [root, ...rest] = path.split("/");
    return roots[root].get("transform").call("Find", rest.join("/")).call("GetComponent", U("UI.Graphic").type);
});
await frames(4);
const packed = labels.map(seen);
labels.forEach((label, n) => {
    const [, size, wider] = arg.labels[n], rect = label.get("rectTransform"), [x, y] = rect.get("sizeDelta").floats(2);
    label.set({ fontSize: size });
    rect.set({ sizeDelta: [x - wider, y] });
});
await frames(4);
return labels.map((label, n) => [packed[n], seen(label)]);
"""


@pytest.fixture(scope="module")
def labels(games, tmp_path_factory):
    """Each label as Sova reports it, as Unity draws it, and as Unity draws it with its own sizes back."""
    folder = tmp_path_factory.mktemp("labels")
    sova, project, data = Sova(folder), folder / "project", folder / "game/Game_Data"
    translations = build(data)
    sova("init", project, "--game", data)

    def listed():
        return [it for it in sova.json("label", "list", project, "--all") if it["object"] in translations]

    sova.put(project, {it["line"]: translations[it["object"]] for it in listed()})
    sova("pack", project)
    ours = listed()
    assert len(ours) == len(translations)
    stock = [[it["object"], it["size"]["stock"], it["width"]["packed"] - it["width"]["stock"]] for it in ours]
    with running(data) as unity:
        seen = unity.run(SEEN, {"canvases": list(CANVASES), "labels": stock})
    assert [packed["text"] for packed, _ in seen] == [translations[it["object"]] for it in ours]
    return [(report, *both) for report, both in zip(ours, seen, strict=True)]


def letters(text):
    return len(re.sub("<[^<>]*>", "", text))


def test_rectangles_are_the_engines(labels):
    for ours, packed, _ in labels:
        assert [ours["width"]["packed"], ours["height"]["packed"]] == pytest.approx(packed["rect"], abs=0.01), ours


def test_lines_break_where_the_engines_do_and_are_as_wide(labels):
    whole = [(ours, packed) for ours, packed, _ in labels if not packed["isCut"]]
    errors = {}
    for ours, packed in whole:
        starts = [letters(packed["text"].encode()[:start].decode()) for start in ours["lineStarts"]]
        assert starts == [letters(packed["text"][:start]) for start in packed["starts"]], (ours, packed)
        assert ours["textWidth"] == pytest.approx(packed["width"], rel=0.02), (ours, packed)
        errors.setdefault(ours["font"], []).append(abs(ours["textWidth"] / packed["width"] - 1))
    assert sum(len(ours["lineStarts"]) > 1 for ours, _ in whole) > 50
    print(*(f"\n{font}: {len(all)} labels, within {max(all):.2%}" for font, all in errors.items()))


def test_the_engine_cuts_off_only_what_sova_says_it_will(labels):
    judged = [it for it in labels if it[0]["isJudged"]]
    assert len(judged) > len(labels) * 0.9
    for ours, packed, _ in judged:
        assert packed["isCut"] == (ours["misfit"] == "cutOff"), (ours, packed)
    saved = [ours for ours, packed, stock in judged if stock["isCut"] and not packed["isCut"]]
    assert len(saved) > 30
    assert all(ours["isFitted"] for ours in saved)
    cut = [sum(it[when]["isCut"] for it in judged) for when in (2, 1)]
    print(f"\nOf {len(judged)} labels, {cut[0]} are cut off with their own sizes, and {cut[1]} once fitted")


def test_a_widened_label_keeps_its_text_in_place(labels):
    widened = [(ours, packed) for ours, packed, _ in labels if ours["width"]["packed"] > ours["width"]["stock"]]
    assert {packed["align"] for _, packed in widened} == {0, 1, 2}
    for ours, packed in widened:
        side = (packed["align"] - 1) / 2
        assert packed["middle"] + side * packed["rect"][0] == pytest.approx(side * ours["width"]["stock"], abs=0.01)


def test_a_label_that_shrinks_its_text_out_of_sight_does_not_fit(games, tmp_path):
    sova, project, data = Sova(tmp_path), tmp_path / "project", tmp_path / "game/Game_Data"
    engine.install(data)
    prefabs = Prefabs(data)
    texts = {"short": "Einstellungen", "long": "Einstellungen und noch viel mehr " * 4}
    labels = [Node(it, (120, 24), prefabs.text("Options", prefabs.built_in_font, 20, best=1, least=2)) for it in texts]
    prefabs.add(Node("menu", (0, 0), *prefabs.canvas(1.0), *labels))
    prefabs.save()
    sova("init", project, "--game", data)

    def listed():
        all_labels = sova.json("label", "list", project, "--all")
        return {it["object"].removeprefix("menu/"): it for it in all_labels if it["object"].startswith("menu/")}

    sova.put(project, {it["line"]: texts[name] for name, it in listed().items()})
    assert {name: it["misfit"] for name, it in listed().items()} == {"short": None, "long": "tooSmall"}
