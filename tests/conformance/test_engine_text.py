"""Real Unity starts its own game with everything that Sova offers translated."""

import engine
import unity_player

MARK = " Sova"


def test_the_engine_shows_the_translations(sova, tmp_path):
    data, project = tmp_path / "game/Game_Data", tmp_path / "project"
    engine.install(data)
    sova("init", project, "--game", data.parent)
    done = sova.translate(project, lambda source: source + MARK)
    assert len(done) > 500
    assert sova.json("pack", project)["skipped"] == []

    with unity_player.running(data) as player:
        labels = player.run(
            """const all = U("Resources").call("FindObjectsOfTypeAll", C("TMPro.TMP_Text").type).items;
            return all.map((it) => it.get("text"))"""
        )
        log = list(player.page.log)
    texts = {text for _, text in done.values()}
    assert sum(label in texts for label in labels) > 20
    assert [line for line in log if "serialization layout" in line or "corrupted" in line] == []
