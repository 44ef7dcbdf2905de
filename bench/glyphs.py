"""Adding the nine glyphs that Ukrainian lacks and packing the font bundle, beside UnityPy."""

import shutil
import sys
from pathlib import Path

from harness import Bench, Timing
from standins import ROOT

NINE = "ЄєІіЇїҐґ’"
BUNDLE = "StandaloneWindows64_Data/StreamingAssets/c0718fc478f6943d"
DONOR = ROOT / "src-tauri/crates/glyphs/fonts/Inter.ttf"
PEER = Path(__file__).parent / "peers/unitypy_glyphs.py"


def add_and_pack(bench: Bench, atlas: str) -> None:
    project, game = bench.project(atlas, "goodlife", "--atlas", atlas)
    copy = bench.folder / "bundle"
    peer = bench.time([sys.executable, PEER, copy, DONOR, NINE], lambda: shutil.copyfile(game / BUNDLE, copy))

    def forget() -> None:
        bench.sova("glyphs", "reset", project, "--chars", NINE)

    # With --from all nine are drawn, as the peer draws them, and none shares a twin's pixels.
    add = bench.time_sova("glyphs", "add", project, "--from", DONOR, "--chars", NINE, before=forget)
    pack = bench.time_sova("pack", project, before=lambda: bench.sova("restore", project))
    both = Timing(add.seconds + pack.seconds, max(add.mebibytes, pack.mebibytes))
    met = both.seconds <= peer.seconds / 10 and both.mebibytes < 160
    job = f"Add nine glyphs and pack the bundle ({atlas})"
    bench.row(job, both, f"UnityPy {peer}", "1/10 of UnityPy; under 160 MiB", met)


def run(bench: Bench) -> None:
    for atlas in ("alpha8", "dxt5", "rgba32"):
        add_and_pack(bench, atlas)
