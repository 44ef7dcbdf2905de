"""Real Unity starts its own game with everything that Sova offers translated."""

import re

import engine
import unity_player

MARK = " Ґава"
MENUS = ["ControlsHUD", "SignupHUD", "Taskbar", "AvatarEditorHUD", "TermsOfServiceHUD"]


def test_the_engine_shows_the_translations(sova, tmp_path):
    data, project = tmp_path / "game/Game_Data", tmp_path / "project"
    engine.install(data)
    sova("init", project, "--game", data.parent)
    done = sova.translate(project, lambda source: source + MARK)
    assert len(done) > 1000
    assert [it for it in sova.json("pack", project)["skipped"] if it["name"] in done] == []

    with unity_player.running(data) as player:
        scene, menus, shown = player.run(
            """const text = C("TMPro.TMP_Text").type;
            const scene = U("Object").call("FindObjectsOfType", text, true).items;
            const labels = (name) =>
                resource(name, "GameObject").call("GetComponentsInternal", text, true, true, true, false, null);
            const menus = arg.flatMap((name) => labels(name).items);
            const first = menus.find((it) => it.get("text").includes(" "));
            const shown = meshLabel(first.get("font"), first.get("text"), 20, 20);
            await frames(3);
            const texts = (all) => all.map((it) => it.get("text"));
            return [texts(scene), texts(menus), shown.get("preferredWidth")]""",
            MENUS,
        )
        ink, log = player.screen()[..., 1] > 128, list(player.page.log)
    sources, texts = (set(it) for it in zip(*done.values(), strict=True))
    assert [label for label in scene + menus if label in sources] == []
    assert texts & set(scene) and sum(label in texts for label in menus) > 50
    assert abs(ink.any(axis=0).nonzero()[0][-1] - 20 - shown) < 8
    assert [line for line in log if re.search("serialization layout|corrupted|was not found in", line)] == []
