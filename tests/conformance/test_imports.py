"""Each folder of other tools' files gives the result that the README beside them names."""

import shutil

import pytest
from translate.storage import tmx

WAIT = {"msg:1010006": "Зачекай!"}
OWL = {"msg:1010009": "То була лише сова."}
NOTHING_YET = {"msg:6010004": "Поки нічого."}

# A file, the translations that it gives, and the reasons for the rows that it does not.
READ = [
    ("cat-extensions/in.mqxliff", WAIT, []),
    ("cat-extensions/in.xliff.sdlxliff", WAIT, []),
    ("context-as-id/weblate.csv", {"msg:1010013": "Я готова.", "msg:1020009": "Я готовий."}, []),
    ("context-as-id/po2xliff.xlf", {"msg:1010013": "Я готова.", "msg:1010006": "Стій!"}, []),
    ("formula-errors-local/in.csv", {}, ["formula"] * 5),
    ("mojibake/in.csv", {}, ["lettersLost"] * 2),
    ("ods/in.ods", WAIT, []),
    ("po-declared-charset/cp1251.po", WAIT, []),
    ("po-declared-charset/cp1251.xliff", WAIT, []),
    ("po-declared-charset/escaped.po", {"msg:1010006": "Стій"}, []),
    *((f"table-headers/{name}.csv", WAIT, []) for name in ("codes", "ident", "langs", "status")),
    (
        "tsv-unquoted/in.tsv",
        {
            "msg:1010006": '"Стій!" — крикнула вона.',
            "msg:1020000": '"Тут 212 сходинок.',
            "msg:1020001": 'Ми їх рахували."',
        },
        [],
    ),
    ("wrong-cause-messages/ua.po", WAIT, []),
    ("xliff-2/in.xliff", WAIT, []),
    ("xliff-half-segmented/in.xliff", {}, ["unfinished"]),
    ("xliff-indented/in.xliff", WAIT | {"msg:6010003": "Чому? Що сталося?"}, []),
    ("xliff-memoq-history/in.xliff", WAIT | OWL | NOTHING_YET, []),
    ("xliff-placeholders/memoq.xliff", {"msg:10010004": "Ключів: {0}"}, []),
    ("xliff-placeholders/raw-tag.xliff", NOTHING_YET, ["rawTag"]),
    (
        "xliff-placeholders/x-g.xliff",
        {
            "msg:1010004": "Пальто на штурвалі, <color=#ff4040>ще тепле</color>.",
            "msg:1010005": "Без нього нікуди.\nНавіть у серпні.",
            "msg:10010004": "Ключів: {0}",
        },
        [],
    ),
    ("xliff-tracked-deletion/in.xliff", OWL, []),
    ("xlsx-hidden-sheet/in.xlsx", WAIT, []),
    ("xlsx-sheet-skipped/in.xlsx", WAIT | NOTHING_YET, []),
]


@pytest.fixture
def start(sova, tmp_path):
    def start(language="uk"):
        sova("sample", "missing", tmp_path / "game")
        sova("init", tmp_path / "project", "--game", tmp_path / "game", "--lang", language)
        return tmp_path / "project"

    return start


def column(sova, project, name):
    return {row["id"]: row[name] for row in sova.rows(project) if row["translation"]}


def problems(sova, project, status=0):
    return [it["problem"] for it in sova.json("check", project, status=status)]


def memory(sova, project):
    sova("export", project, project.parent / "memory.tmx")
    return {unit.source: unit.target for unit in tmx.tmxfile.parsefile(str(project.parent / "memory.tmx")).units}


@pytest.mark.parametrize(("file", "texts", "reasons"), READ, ids=[it[0] for it in READ])
def test_a_file_gives_its_translations_and_names_the_rest(sova, imports, start, file, texts, reasons):
    project = start()
    preview = sova.json("import", project, imports / file, status=0 if texts else 1)
    assert [it["reason"]["code"] for it in preview["rejected"]] == reasons
    stored = column(sova, project, "translation")
    # A line's linked repeats get its text too.
    assert texts.items() <= stored.items() and set(stored.values()) == set(texts.values())


@pytest.mark.parametrize(
    ("file", "state"), [("context-as-id/po2xliff.xlf", "review"), ("table-headers/status.csv", "draft")]
)
def test_nothing_is_approved_that_nobody_approved(sova, imports, start, file, state):
    project = start()
    sova("import", project, imports / file)
    assert set(column(sova, project, "state").values()) == {state}


@pytest.mark.parametrize(
    ("folder", "words"), [("xlsx-hidden-sheet", ["hidden"]), ("xlsx-sheet-skipped", ["ch2", "ch3"])]
)
def test_a_sheet_that_is_not_read_is_named(sova, imports, start, folder, words):
    said = sova("import", start(), shutil.copy(imports / folder / "in.xlsx", sova.home)).stderr
    assert all(word in said.replace(str(sova.home), "") for word in words)


def test_numbers_that_a_spreadsheet_rewrote_keep_their_texts(sova, imports, start):
    project = start()
    sova("import", project, imports / "csv-numbers-rewritten/mine.csv")
    sova("import", project, imports / "csv-numbers-rewritten/calc.csv", "--prefer", "theirs")
    assert set(column(sova, project, "translation").values()) == {"(1)", "$5", "1,5"}


@pytest.mark.parametrize(("name", "words"), [("cs", "hrad hrady"), ("da", "hus"), ("tr", "kitap kitaplar")])
def test_a_dictionary_that_hunspell_loads_loads(sova, imports, start, name, words):
    project = start(name)
    sova("spelling", project, imports / f"dictionary-refused/{name}.dic")
    sova.put(project, {"msg:1010009": f"{words} zzyx"})
    assert [it["issue"]["word"] for it in problems(sova, project) if it["check"] == "spelling"] == ["zzyx"]


def test_an_abbreviation_is_spelled_with_its_stop(sova, imports, start):
    project = start("de")
    sova("spelling", project, imports / "spelling-abbreviations/de.dic")
    sova("import", project, imports / "spelling-abbreviations/in.csv")
    assert [it for it in problems(sova, project) if it["check"] == "spelling"] == []


def test_entities_that_the_source_lacks_have_a_warning_and_a_fix(sova, imports, start):
    project = start()
    sova("import", project, imports / "html-entities/in.csv")
    assert 'П\'ять "сов"' in [it["fix"] for it in problems(sova, project)]


def test_letters_that_the_game_cannot_join_have_a_warning(sova, imports, start):
    project = start("ar")
    sova("import", project, imports / "right-to-left/in.csv")
    assert "unshaped" in [it["issue"]["code"] for it in problems(sova, project)]


def test_only_the_projects_variant_of_a_language_is_taken(sova, imports, start):
    project = start("pt-BR")
    sova("import", project, imports / "language-variant/pt.tmx")
    assert memory(sova, project) == {"Save your progress?": "Salvar o progresso?"}
    assert 'into "pt-PT"' in sova("import", project, imports / "language-variant/pt-PT.xliff", status=1).stderr


def test_another_tools_formatting_stays_out_of_the_memory(sova, imports, start):
    project = start()
    sova("import", project, imports / "tmx-inline-codes/in.tmx")
    assert memory(sova, project) == {"Wait!": "Зачекай!", "Quit": "Вийти"}


@pytest.mark.parametrize(
    ("file", "cause"), [("ja-uk.tmx", "the memory has no English"), ("glossary.txt", "no header row")]
)
def test_a_refusal_names_its_cause(sova, imports, start, file, cause):
    assert cause in sova("import", start(), imports / "wrong-cause-messages" / file, status=1).stderr
