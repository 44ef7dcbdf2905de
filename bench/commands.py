"""Every command, on both games: the sample, the stand-in, and ten times the stand-in."""

import shutil
from pathlib import Path

from PIL import Image, ImageChops

from harness import Bench, Timing
from standins import ROOT, Argument, standin

DICTIONARY = "/usr/share/hunspell/uk_UA.dic"
FONT = ROOT / "src-tauri/crates/glyphs/fonts/Inter.ttf"


def after(bench: Bench, setup: list[Argument], *command: Argument) -> Timing:
    """Times a command that has work to do only once `setup` has run."""
    return bench.time_sova(*command, before=lambda: bench.sova(*setup))


def repainted(png: Path) -> Path:
    """A picture in which every pixel differs, since an unchanged one is not stored."""
    other = png.with_stem("repainted")
    ImageChops.invert(Image.open(png).convert("RGBA")).save(other)
    return other


def of_any_game(bench: Bench, project: Path, install: Path, updated: Path) -> dict[str, Timing]:
    fresh, patch, table = (bench.folder / name for name in ("fresh", "ua.sova", "lines.csv"))

    def clear() -> None:
        shutil.rmtree(fresh, ignore_errors=True)
        shutil.rmtree(bench.sova.home / "backups", ignore_errors=True)

    def copy() -> None:
        clear()
        shutil.copytree(project, fresh)
        # The first opening in a folder takes a backup, which no later one does.
        bench.sova("recover", fresh)

    def start() -> None:
        clear()
        bench.sova("init", fresh, "--game", install)

    return {
        "init": bench.time_sova("init", fresh, "--game", install, before=clear),
        "status": bench.time_sova("status", project),
        "check": bench.time_sova("check", project),
        "report": bench.time_sova("report", project, bench.folder / "report.html"),
        "export": bench.time_sova("export", project, table),
        "import": bench.time_sova("import", fresh, table, before=start),
        "pack": after(bench, ["restore", project], "pack", project),
        "restore": after(bench, ["pack", project], "restore", project),
        "release": bench.time_sova("release", project, patch),
        "install": after(bench, ["restore", project], "install", patch, "--game", install),
        "uninstall": after(bench, ["pack", project], "uninstall", "--game", install),
        "doctor": bench.time_sova("doctor", "--game", install),
        "update": bench.time_sova("update", fresh, "--game", updated, before=copy),
        "recover": bench.time_sova("recover", project),
        "spelling": after(bench, ["spelling", project, "--off"], "spelling", project, DICTIONARY),
    }


def of_missing(bench: Bench, project: Path, install: Path) -> dict[str, Timing]:
    font = bench.sova.json("font", "list", project)[0]["name"]
    picture = next(it["address"] for it in bench.sova.json("picture", "list", project) if it["convertible"])
    assets, png, out = install / "TheMISSING_Data/resources.assets", bench.folder / "picture.png", bench.folder / "out"
    path_id = bench.sova.json("unity", "list", assets)[0]["pathId"]
    return {
        "autofit": after(bench, ["autofit", project, "--mode", "off"], "autofit", project, "--mode", "measured"),
        "dialog-fix": after(bench, ["dialog-fix", project, "off"], "dialog-fix", project, "on"),
        "font list": bench.time_sova("font", "list", project),
        "font export": bench.time_sova("font", "export", project, font, bench.folder / "font.ttf"),
        "font replace": after(bench, ["font", "revert", project, font], "font", "replace", project, font, FONT),
        "picture list": bench.time_sova("picture", "list", project),
        "picture export": bench.time_sova("picture", "export", project, picture, png),
        "picture replace": after(
            bench, ["picture", "revert", project, picture], "picture", "replace", project, picture, repainted(png)
        ),
        "unity list": bench.time_sova("unity", "list", assets),
        "unity replace": bench.time_sova(
            "unity", "replace", assets, f"--path-id={path_id}", "--with", png, "--out", out
        ),
    }


def of_good_life(bench: Bench, project: Path, _: Path) -> dict[str, Timing]:
    reset: list[Argument] = ["glyphs", "reset", project, "--chars", "Ґґ"]
    return {
        "glyphs list": bench.time_sova("glyphs", "list", project),
        "glyphs export": bench.time_sova("glyphs", "export", project, bench.folder / "atlas.png"),
        "glyphs fit": after(bench, ["glyphs", "fit", project, "off"], "glyphs", "fit", project, "on"),
        "glyphs add": after(bench, reset, "glyphs", "add", project, "--chars", "Ґґ"),
        "glyphs remove": after(
            bench, ["glyphs", "add", project, "--chars", "Ґґ"], "glyphs", "remove", project, "--chars", "Ґґ"
        ),
        "glyphs respace": after(bench, ["glyphs", "respace", project, "--off"], "glyphs", "respace", project),
    }


def timings(bench: Bench, game: str, scale: int) -> dict[str, Timing]:
    """A scale of 0 is the sample, which has no newer build to update to."""
    project, install = bench.sized(game, scale)
    options = ("--seed", bench.seed, "--scale", scale, "--state", "updated")
    updated = standin(bench.folder / f"{project.name}-updated", game, *options) if scale else install
    bench.sova.translate(project, lambda source: "Ґава з’їла: " + source)
    own = of_missing if game == "missing" else of_good_life
    return of_any_game(bench, project, install, updated) | own(bench, project, install)


def run(bench: Bench) -> None:
    bench.compare_sizes(lambda game, scale: {f"`{name}`": it for name, it in timings(bench, game, scale).items()})
