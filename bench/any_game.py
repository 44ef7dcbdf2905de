"""Opening and packing games that Sova has no profile for, beside UnityPy and plain reading and copying.

SOVA_BENCH_BUNDLES sets the number of 2 MB bundles in the largest game, which has 5,000 otherwise.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import engine
import imitations
import prose
from containers import TEXTURE
from harness import Bench, Timing

PEER = Path(__file__).parent / "peers/unitypy_scripts.py"
BUNDLES = int(os.environ.get("SOVA_BENCH_BUNDLES", "5000"))
CLASSES, INSTANCES = 300, 20

UNITY_ENGINE = """namespace UnityEngine {
    public class Object {} public class Component : Object {} public class Behaviour : Component {}
    public class MonoBehaviour : Behaviour {} public class ScriptableObject : Object {}
    public class SerializeField : System.Attribute {} }"""
SCRIPT = """public class Talk{n} : UnityEngine.MonoBehaviour {{
    [System.Serializable] public class Step {{ public string id; public string text; public float delay; }}
    public string title; [UnityEngine.SerializeField] int chapter;
    public System.Collections.Generic.List<Step> steps; }}"""


def opening(bench: Bench, game: Path) -> Timing:
    """A first look: what Sova remembers of a game's files is cleared with the project."""

    def forget() -> None:
        for folder in (bench.folder / "project", bench.sova.home / "games"):
            shutil.rmtree(folder, ignore_errors=True)

    return bench.time_sova("init", bench.folder / "project", "--game", game, before=forget)


def packing(bench: Bench, job: str, data: Path) -> None:
    project, copies = bench.folder / "project", bench.folder / "copies"
    bench.sova.translate(project, lambda source: f"Ґава {source}")
    changed = [data / name for name in bench.sova.json("pack", project)["files"]["written"]]

    def clear() -> None:
        shutil.rmtree(copies, ignore_errors=True)
        copies.mkdir()

    plain = bench.time(["sh", "-c", 'cp --reflink=never -t "$0" "$@" && sync "$0"/*', copies, *changed], clear)
    ours = bench.time_sova("pack", project, before=lambda: bench.sova("restore", project))
    beside = f"copy and sync of the files that change ({len(changed):,}) {plain}"
    bench.row(job, ours, beside, "1.5× the copy", ours.seconds <= 1.5 * plain.seconds)
    shutil.rmtree(copies)


def engine_game(bench: Bench) -> None:
    data = bench.folder / "engine/Game_Data"
    engine.install(data)
    peer, ours = bench.time([sys.executable, PEER, data]), opening(bench, data)
    met = ours.seconds <= peer.seconds / 5
    bench.row("Open the engine's game (194 MB)", ours, f"UnityPy, bytes only {peer}", "1/5 of UnityPy", met)
    packing(bench, "Pack every line into it, with fonts", data)


def mono_game(bench: Bench) -> None:
    data, rng = bench.folder / "mono/Game_Data", Random(bench.seed)
    managed, assets = data / "Managed", imitations.Assets()
    managed.mkdir(parents=True)
    shutil.copyfile("/usr/lib/mono/4.5/mscorlib.dll", managed / "mscorlib.dll")
    scripts = "\n".join(SCRIPT.format(n=n) for n in range(CLASSES))
    for name, code, uses in (("UnityEngine", UNITY_ENGINE, []), ("Assembly-CSharp", scripts, ["-r:UnityEngine.dll"])):
        source = bench.folder / f"{name}.cs"
        source.write_text(code)
        subprocess.run(["mcs", "-t:library", "-warn:0", f"-out:{name}.dll", *uses, source], cwd=managed, check=True)
    for at in range(CLASSES * INSTANCES):
        steps = [{"id": f"step_{at}_{n}", "text": prose.line(rng), "delay": 0.5} for n in range(2)]
        fields = {"title": prose.line(rng), "chapter": at, "steps": steps}
        assets.script(f"Talk{at % CLASSES}", "", fields, on=assets.game_object(f"Talker {at}"))
    assets.save(data / "sharedassets0.assets")

    peer, ours = bench.time([sys.executable, PEER, data, managed]), opening(bench, data)
    assert len(bench.sova.rows(bench.folder / "project")) > CLASSES * INSTANCES * 2
    job, met = f"Open a Mono game ({CLASSES} classes), deriving layouts", ours.seconds <= peer.seconds / 10
    bench.row(job, ours, f"UnityPy with TypeTreeGeneratorAPI {peer}", "1/10 of UnityPy", met)


def bundled_game(bench: Bench) -> None:
    """Each bundle is a picture that does not compress and a script object. One in ten has a dialogue."""
    data, rng = bench.folder / "bundled/Game_Data", Random(bench.seed)
    folder = data / "StreamingAssets"
    for at in range(BUNDLES):
        assets = imitations.Assets()
        assets.script("Prop", f"prop_{at}", {"sound": f"sfx_{at % 50}", "weight": 1.5})
        if at % 10 == 0:
            assets.script("Dialogue", f"talk_{at}", {"lines": [prose.line(rng) for _ in range(40)]})
        size = {"m_Width": 1024, "m_Height": 512, "m_TextureFormat": 4, "m_MipCount": 1, "m_ImageCount": 1}
        assets.add(TEXTURE, {"m_Name": f"picture_{at}", "image data": rng.randbytes(2 << 20)} | size)
        assets.save_bundle(folder / f"{at:05}", f"CAB-{at:032x}")

    plain = bench.time(["sh", "-c", 'find "$0" -type f -exec cat {} + > /dev/null', folder])
    ours = opening(bench, data)
    job, met = (
        f"Open {BUNDLES / 500:g} GB in {BUNDLES:,} bundles",
        ours.seconds <= plain.seconds and ours.mebibytes < 512,
    )
    bench.row(job, ours, f"reading them once {plain}", "no longer; 512 MiB", met)
    again = bench.time_sova("update", bench.folder / "project", before=(folder / "00000").touch)
    bench.row("Look again after one has changed", again, f"the first look {ours}")
    packing(bench, "Pack every line into them", data)


def run(bench: Bench) -> None:
    for game in (engine_game, mono_game, bundled_game):
        game(bench)
