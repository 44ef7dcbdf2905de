"""Adding letters to a TextMeshPro font of the engine's game and packing it, beside UnityPy, FreeType and SciPy."""

import os
import pty
import re
import subprocess
import sys
import termios
from pathlib import Path

import engine
from harness import Bench
from standins import GAMES, ROOT, Argument

PEER = Path(__file__).parent / "peers/unitypy_text_mesh_pro.py"
UKRAINIAN = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"
SEVENTY = f"{UKRAINIAN}ыэ{UKRAINIAN.upper()}ЫЭ"
CHINESE = "".join(map(chr, range(0x4E00, 0x4E00 + 3000)))
INTER = ROOT / "src-tauri/crates/glyphs/fonts/Inter.ttf"
MICRO_HEI = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")


def steps_shown(bench: Bench, total: int, *args: Argument) -> int:
    """How many different counts out of about `total` a command shows on a terminal."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 100))
    env = bench.sova.env | {"TERM": "xterm"}
    with subprocess.Popen(bench.sova.command(*args), env=env, stdout=theirs, stderr=theirs):
        os.close(theirs)
        shown = b""
        try:
            while chunk := os.read(ours, 4096):
                shown += chunk
        except OSError:  # How Linux ends a terminal's output.
            os.close(ours)
    return len({done for done, of in re.findall(rb"\((\d+) of (\d+)\)", shown) if int(of) >= total})


def run(bench: Bench) -> None:
    data, project, wanted = bench.folder / "game/Game_Data", bench.folder / "project", bench.folder / "letters.txt"
    stock = bench.folder / "stock/Game_Data"
    engine.install(data)
    engine.install(stock)
    bench.sova("init", project, "--game", data)
    label = next(row["id"] for row in bench.sova.rows(project) if row["source"] == "Welcome")

    for letters, donor in ((SEVENTY, INTER), (CHINESE, MICRO_HEI)):
        # With no twins every letter is drawn, as the peer draws them.
        bench.sova("glyphs", "fit", project, "on", "--from", donor, "--twins", "off")
        bench.sova.put(project, {label: letters})
        [font] = [it for it in bench.sova.json("font", "list", project) if it["added"]]
        assert set(letters) <= set(font["added"])
        ours = bench.time_sova("pack", project, before=lambda: bench.sova("restore", project))
        job = f"Add {len(letters):,} letters to a TextMeshPro font and pack"
        if not GAMES.is_dir():
            bench.row(job, ours, f"the peer needs the layouts in {GAMES}")
            continue
        wanted.write_text(letters, encoding="utf-8")
        peer = bench.time([sys.executable, PEER, stock, font["name"], donor, wanted])
        beside = f"UnityPy, FreeType and SciPy {peer}"
        if letters == SEVENTY:
            bench.row(job, ours, beside, "1/10 of UnityPy", ours.seconds <= peer.seconds / 10)
        else:
            bench.sova("restore", project)
            steps = steps_shown(bench, len(letters), "pack", project)
            bench.row(
                job, ours, f"{beside}; {steps} steps shown", "progress; under 5 s", steps > 1 and ours.seconds < 5
            )
