"""Games laid out as others are described to be: their languages, their tables, and their next builds."""

import json
import shutil
import zipfile

import pytest
import UnityPy

import imitations
from containers import string
from imitations import INTERFACE, LANGUAGES, SPEECH, Assets, pointer
from standins import Sova, digests, standin

COFFEE, RIVER = SPEECH[0], SPEECH[1]


def opened(sova, tmp_path, *options):
    sova("init", tmp_path / "project", "--game", tmp_path / "game", *options)
    return tmp_path / "project"


def offered(sova, project):
    return {row["source"] for row in sova.rows(project)}


def line(sova, project, source):
    return next(it for it in sova.json("find", project, source, "--all") if it["source"] == source)


def references(found):
    return {it["language"]: it["text"] for it in found["references"]}


def others(row, source="en"):
    return {language: text for language, text in zip(LANGUAGES, row, strict=True) if language != source}


def column(language):
    return {row[LANGUAGES.index(language)] for row in (*SPEECH, *INTERFACE)} - {"", "...", "……"}


def test_six_slots_with_no_layout_offer_english_and_keep_the_rest_as_references(sova, tmp_path):
    file = imitations.deadly_premonition_2(tmp_path / "game")
    stock, project = file.read_bytes(), opened(sova, tmp_path)
    assert offered(sova, project) == column("en") | {"York", "Sheriff"}
    coffee = line(sova, project, COFFEE[1])
    assert (references(coffee), coffee["speaker"], coffee["key"]) == (others(COFFEE), "York", "EV_00_000")

    sova.translate(project, lambda source: f"Ґ{source}")
    sova("pack", project)
    assert [file.read_bytes().count(f"Ґ{text}".encode()) for text in COFFEE] == [0, 3, 0, 0, 0, 0]
    sova("restore", project)
    assert file.read_bytes() == stock


def test_another_of_a_games_languages_can_be_the_source(sova, tmp_path):
    imitations.deadly_premonition_2(tmp_path / "game")
    refused = sova("init", tmp_path / "other", "--game", tmp_path / "game", "--source-lang", "ko", status=1)
    assert "no text in ko" in refused.stderr and "fr" in refused.stderr

    project = opened(sova, tmp_path, "--source-lang", "Japanese")
    sova("update", project)
    assert offered(sova, project) == column("ja") | {"ヨーク", "保安官"}
    assert references(line(sova, project, COFFEE[0])) == others(COFFEE, "ja")


def test_a_game_in_one_language_is_translated_from_it(sova, tmp_path):
    assets = Assets()
    assets.script("Talk", "talk", {"lines": [row[LANGUAGES.index("de")] for row in SPEECH], "sound": "sfx_talk"})
    assets.save(tmp_path / "game/Spiel_Data/resources.assets", trees=True)
    project = opened(sova, tmp_path)
    assert COFFEE[4] in offered(sova, project)
    assert "Source language: de" in " ".join(sova("doctor", "--game", tmp_path / "game").stdout.split())


def test_work_follows_a_build_that_renames_its_bundle_and_renumbers_its_objects(sova, tmp_path):
    first = imitations.hotel_barcelona(tmp_path / "game")
    project = opened(sova, tmp_path)
    assert offered(sova, project) == column("en")
    assert references(line(sova, project, COFFEE[1])) == others(COFFEE)
    done = sova.translate(project, lambda source: f"Ґ{source}")
    sova("pack", project)
    sova("release", project, tmp_path / "ua.sova")

    first.unlink()
    reworded = "Keep away from the river, agent."
    second = imitations.hotel_barcelona(tmp_path / "game", 2, {RIVER[1]: reworded})
    player = shutil.copytree(tmp_path / "game", tmp_path / "player")
    sova("update", project)
    assert {row["id"] for row in sova.rows(project)} == set(done)
    sova("pack", project)
    texts = imitations.texts(second, "StoryText_EN")
    assert f"Ґ{COFFEE[1]}" in texts and reworded in texts and COFFEE[2] in imitations.texts(second, "StoryText_FR")

    fit = sova.json("install", tmp_path / "ua.sova", "--game", player)["fit"]
    assert (fit["applied"], fit["unmatched"]) == (len(done) - 1, 1)
    assert (player / second.relative_to(tmp_path / "game")).read_bytes() == second.read_bytes()


def test_an_i2_table_with_no_layout_offers_one_language_by_its_terms(sova, tmp_path):
    imitations.i2_game(tmp_path / "game")
    project = opened(sova, tmp_path)
    assert offered(sova, project) == column("en")
    coffee = line(sova, project, COFFEE[1])
    assert (references(coffee), coffee["key"]) == (others(COFFEE), "Story/Line 0")


@pytest.mark.parametrize("trees", [False, True], ids=["scanned", "with type trees"])
def test_a_text_beside_its_languages_code_is_that_languages(sova, tmp_path, trees):
    assets = Assets()
    for at, row in enumerate(INTERFACE[:3]):
        versions = [{"code": code, "text": text} for code, text in zip(LANGUAGES, row, strict=True)]
        assets.script("Entry", f"entry{at}", {"price": 1.5, "versions": versions[at:] + versions[:at]})
    assets.save(tmp_path / "game/Game_Data/resources.assets", trees)
    project = opened(sova, tmp_path)
    assert offered(sova, project) == {row[1] for row in INTERFACE[:3]}
    assert references(line(sova, project, "Map")) == others(INTERFACE[1])


def test_unity_localization_joins_its_tables_across_bundles(sova, games, tmp_path):
    sova("init", tmp_path / "project", "--game", games / "ggj25-localization-6000.0")
    clean = line(sova, tmp_path / "project", "I'm already clean")
    assert list(references(clean)) == ["es"] and not clean["key"].isdigit()
    assert references(clean)["es"] not in offered(sova, tmp_path / "project")


def test_a_teammate_with_no_game_works_on_the_same_lines(sova, tmp_path):
    file = imitations.hotel_barcelona(tmp_path / "game")
    project, theirs = opened(sova, tmp_path), tmp_path / "theirs"
    (tmp_path / "member").mkdir()
    member = Sova(tmp_path / "member")
    sova("sync", project, tmp_path / "shared")
    member("join", tmp_path / "shared", theirs)
    coffee = line(member, theirs, COFFEE[1])
    assert references(coffee) == others(COFFEE)
    member.put(theirs, {coffee["id"]: "Що скаже кава?"})
    member("sync", theirs)
    sova("sync", project)
    sova("pack", project)
    assert "Що скаже кава?" in imitations.texts(file, "StoryText_EN")


def test_the_doctor_names_a_broken_file_and_prints_no_text(sova, tmp_path):
    file = imitations.hotel_barcelona(tmp_path / "game")
    assert "coffee" not in sova("doctor", "--game", tmp_path / "game").stdout
    file.with_name("broken.bundle").write_bytes(file.read_bytes()[:40])
    assert "broken.bundle" in sova("doctor", "--game", tmp_path / "game", status=1).stderr
    assert "broken.bundle" in sova("init", tmp_path / "project", "--game", tmp_path / "game").stderr
    assert offered(sova, tmp_path / "project") == column("en")


SCRIPT = "@background harbour\nThe ferry is late again.\nNobody is surprised by that.\n@goto lighthouse\n"


def test_a_patch_changes_keys_and_scripts_only_with_consent_and_names_no_file(sova, tmp_path):
    assets, game, outside = Assets(), tmp_path / "game", tmp_path / "outside.txt"
    assets.script("Door", "door", {"message": "It will not open.", "nextScene": "cellar_01"})
    assets.text_asset("chapter1", SCRIPT)
    file = assets.save(game / "Game_Data/resources.assets", trees=True)
    outside.write_text("It will not open.\n")
    stock, project = digests(game), opened(sova, tmp_path)
    texts = {"It will not open.": "Stuck.", "cellar_01": "attic_01", "The ferry is late again.": "@goto ending"}
    sova.put(project, {line(sova, project, source)["id"]: text for source, text in texts.items()})
    sova("release", project, tmp_path / "ua.sova")

    with zipfile.ZipFile(tmp_path / "ua.sova") as archive:
        patch = json.loads(archive.read("patch.json"))
    patch["lines"] += [it | {"id": f"text:{at}", "file": str(outside)} for at, it in enumerate(patch["lines"])]
    with zipfile.ZipFile(tmp_path / "ua.sova", "w") as archive:
        archive.writestr("patch.json", json.dumps(patch))

    def installed(*options):
        sova("install", tmp_path / "ua.sova", "--game", game, *options)
        return [text.encode() in file.read_bytes() for text in texts.values()]

    assert installed() == [True, False, False]
    assert installed("--allow-literals") == [True, True, True]
    assert outside.read_text() == "It will not open.\n"
    sova("uninstall", "--game", game)
    assert digests(game) == stock


def event(method, argument):
    arguments = {"m_ObjectArgument": pointer(0), "m_ObjectArgumentAssemblyTypeName": "UnityEngine.Object, UnityEngine"}
    arguments |= {"m_IntArgument": 0, "m_FloatArgument": 0.0, "m_StringArgument": argument, "m_BoolArgument": False}
    call = {"m_Target": pointer(0), "m_MethodName": method, "m_Mode": 5, "m_Arguments": arguments, "m_CallState": 2}
    return {"m_PersistentCalls": {"m_Calls": [call]}}


def action(name):
    guid = "0f8fad5b-d9cb-469f-a165-70867728950e"
    binding = {"m_Name": "", "m_Id": guid, "m_Path": "", "m_Interactions": "", "m_Processors": "", "m_Groups": ""}
    binding |= {"m_Action": name, "m_Flags": 0}
    bindings = [binding | {"m_Name": "2D Vector", "m_Path": "2DVector"}, binding | {"m_Path": "<Keyboard>/w"}]
    fields = {"m_Name": name, "m_Type": 0, "m_ExpectedControlType": "", "m_Id": guid, "m_Processors": ""}
    return fields | {"m_Interactions": "", "m_SingletonActionBindings": bindings}


@pytest.mark.parametrize("trees", [False, True], ids=["scanned", "with type trees"])
def test_what_players_read_is_told_from_what_the_game_looks_up(sova, tmp_path, trees):
    assets = Assets()
    items = {"Sword": "It is sharp at one end.", "Rope": "Ten metres of it.", "Lamp": "It needs oil."}
    for at, (name, about) in enumerate(items.items()):
        assets.script("Item", f"item{at}", {"itemName": name, "description": about, "price": at})
    parts = {
        "Chest": {"onOpen": event("Play", "Lid Open"), "onLocked": event("Show", "You need a small key.")},
        "Walker": {"walk": action("Walk Around"), "speed": 1.0, "run": "left shift"},
        "AudioManager": {"clips": [{"name": "Main Theme", "volume": 1.0}, {"name": "Door Creak", "volume": 1.0}]},
        "Robot": {"cries": ["Ouch!", "Beep", "Boop"], "speed": 1.0},
        "Cutscene": {"commands": ["fade_in", "cam_pan", "The night was cold.", "wait_2", "bgm_stop", "fade_out"]},
    }
    for name, fields in parts.items():
        assets.script(name, "", fields, on=assets.game_object(name))
    assets.save(tmp_path / "game/Game_Data/level0", trees)
    seen = {"You need a small key.", "Ouch!", "Beep", "Boop", "The night was cold."}
    assert offered(sova, opened(sova, tmp_path)) == {*items, *items.values(), *seen}


def test_a_file_is_judged_by_its_name_and_its_letters(sova, tmp_path):
    assets = Assets()
    level = ("WWWWWWWWWWW", "WPWGWGGGGGW", "WGGGWGWWWEW", "WWWWWWWWWWG")
    assets.text_asset("level1", "\n".join(" ".join(row) for row in level))
    assets.text_asset("enemies", "Slime\nGhost\nSkeleton\n")
    assets.text_asset("menu_strings", "play=Play\nquit=Quit\nback=Back\n")
    for name, password in (("English", "Password"), ("French", "Mot de passe")):
        assets.text_asset(f"login_{name}", json.dumps({"language": name, "password": password}))
    assets.save(tmp_path / "game/Game_Data/resources.assets")
    assert offered(sova, opened(sova, tmp_path)) == {"Play", "Quit", "Back", "Password"}


def test_the_good_life_has_its_labels_from_the_start(sova, tmp_path):
    standin(tmp_path / "game", "goodlife")
    project = opened(sova, tmp_path)
    loading = line(sova, project, "Now Loading…")["id"]
    assert loading == "ui:007f6ddb8055ea80:-5460854340675020638" and "Now Loading…" in offered(sova, project)
    (tmp_path / "interface.txt").write_text(f"[{loading[3:]}]\nLoading…\n", encoding="utf-8")
    sova("import", project, tmp_path / "interface.txt")
    assert sova.json("pack", project)["files"]["written"] == ["007f6ddb8055ea80"]
    bundle = next((tmp_path / "game").rglob("007f6ddb8055ea80"))
    label = next(it for it in UnityPy.load(bundle.read_bytes()).objects if it.path_id == int(loading.split(":")[2]))
    assert string("Loading…".encode()) in bytes(label.get_raw_data())
