"""Opening and packing THE MISSING's 273 MB `resources.assets`, beside UnityPy and a plain copy."""

import itertools
import shutil
import sys
from pathlib import Path

from harness import Bench

PEER = Path(__file__).parent / "peers/unitypy_messages.py"


def run(bench: Bench) -> None:
    project, game = bench.project("large", "missing", "--ballast", 256)
    assets, copy, fresh = game / "TheMISSING_Data/resources.assets", bench.folder / "copy", bench.folder / "fresh"

    def clear() -> None:
        copy.unlink(missing_ok=True)
        shutil.rmtree(fresh, ignore_errors=True)

    peer = bench.time([sys.executable, PEER, assets])
    ours = bench.time_sova("init", fresh, "--game", game, before=clear)
    bench.row("Open THE MISSING (273 MB)", ours, f"UnityPy {peer}", "1/6 of UnityPy", ours.seconds <= peer.seconds / 6)

    plain = bench.time(["sh", "-c", 'cp --reflink=never "$0" "$1" && sync "$1"', assets, copy], clear)
    peer = bench.time([sys.executable, PEER, assets, copy], clear)
    clear()
    turns = itertools.count()

    def translate() -> None:
        turn = next(turns)
        bench.sova.translate(project, lambda source: f"Переклад {turn}: {source}")

    translate()
    first = bench.time_sova("pack", project, before=lambda: bench.sova("restore", project))
    met = first.seconds <= min(2 * plain.seconds, peer.seconds / 9) and first.mebibytes < 64
    target = "2× the copy, 1/9 of UnityPy, 64 MiB"
    bench.row("Pack every message", first, f"copy and sync {plain}; UnityPy {peer}", target, met)
    bench.row("Pack again after edits", bench.time_sova("pack", project, before=translate))
    bench.row("Pack again with no edits", bench.time_sova("pack", project))
    bench.row("Restore", bench.time_sova("restore", project, before=lambda: bench.sova("pack", project)))
