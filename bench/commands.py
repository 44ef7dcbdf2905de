"""The commands that no other module times, on both games at their usual size and at ten times that."""

import shutil

from harness import Bench, Timing
from standins import standin


def timings(bench: Bench, game: str, scale: int) -> dict[str, Timing]:
    sova, name = bench.sova, f"{game}-{scale}"
    project, install = bench.project(name, game, "--scale", scale)
    updated = standin(
        bench.folder / f"{name}-updated", game, "--seed", bench.seed, "--scale", scale, "--state", "updated"
    )
    fresh, patch = bench.folder / "fresh", bench.folder / "ua.sova"
    sova.translate(project, lambda source: "Ґава з’їла: " + source)

    def clear() -> None:
        shutil.rmtree(fresh, ignore_errors=True)

    def copy() -> None:
        clear()
        shutil.copytree(project, fresh)

    def restore() -> None:
        sova("restore", project)

    return {
        "init": bench.time_sova("init", fresh, "--game", install, before=clear),
        "status": bench.time_sova("status", project),
        "check": bench.time_sova("check", project),
        "report": bench.time_sova("report", project, bench.folder / "report.html"),
        "pack": bench.time_sova("pack", project, before=restore),
        "restore": bench.time_sova("restore", project, before=lambda: sova("pack", project)),
        "release": bench.time_sova("release", project, patch),
        "install": bench.time_sova("install", patch, "--game", install, before=restore),
        "uninstall": bench.time_sova("uninstall", "--game", install, before=lambda: sova("pack", project)),
        "doctor": bench.time_sova("doctor", "--game", install),
        "update": bench.time_sova("update", fresh, "--game", updated, before=copy),
    }


def run(bench: Bench) -> None:
    for game, title in (("missing", "THE MISSING"), ("goodlife", "The Good Life")):
        usual, tenfold = timings(bench, game, 1), timings(bench, game, 10)
        for command, timing in usual.items():
            large = tenfold[command]
            met = large.seconds <= 12 * timing.seconds
            bench.row(f"`{command}`, {title}", timing, f"ten times the lines: {large}", "at most 12×", met)
