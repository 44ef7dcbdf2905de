"""Exports and imports every line of The Good Life in each format, and merges a teammate's copy."""

import shutil
from pathlib import Path

from harness import Bench, Timing

FORMATS = ("csv", "xlsx", "po", "xliff", "tmx", "txt")
SECONDS = 1


def run(bench: Bench) -> None:
    project, _ = bench.project("translated", "goodlife")
    empty, scratch = Path(shutil.copytree(project, bench.folder / "empty")), bench.folder / "scratch"
    lines = len(bench.sova.translate(project, lambda source: "Отже, українською: " + source))

    def reset() -> None:
        # Its backups go too, or their newer work would be merged back in.
        shutil.rmtree(bench.sova.home / "backups", ignore_errors=True)
        shutil.copytree(empty, scratch, dirs_exist_ok=True)

    def row(job: str, timing: Timing) -> None:
        bench.row(job, timing, target=f"{SECONDS} s", met=timing.seconds <= SECONDS)

    for extension in FORMATS:
        file = bench.folder / f"lines.{extension}"
        row(f"Export {lines:,} lines as .{extension}", bench.time_sova("export", project, file))
        row(
            f"Import {lines:,} new translations from .{extension}",
            bench.time_sova("import", scratch, file, before=reset),
        )
    bench.row(
        f"Merge a teammate's project with {lines:,} new translations",
        bench.time_sova("import", scratch, project, before=reset),
    )
