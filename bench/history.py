"""Everyday jobs on a project whose every line has been rewritten twenty times, and syncing a day's work."""

import csv
import itertools
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness import Bench, Timing
from standins import ROOT, Sova, guarded

TYPIST = ROOT / "target/release/examples/typist"
REWRITES = 20
DAY = 500


def type_in(sova: Sova, project: Path, lines: int, *words: str) -> None:
    subprocess.run([TYPIST, project, str(lines), *words], env=sova.env, check=True)


def import_rows(sova: Sova, rows: list[dict[str, str]], word: str) -> Path:
    """A sheet with these exported rows, each translated anew."""
    sheet = sova.home / "sheet.csv"
    with sheet.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, rows[0].keys())
        table.writeheader()
        for row in rows:
            cells = row | {"translation": f"{word}: {row['source']}"}
            table.writerow({name: guarded(cell) for name, cell in cells.items()})
    return sheet


def rewritten(bench: Bench, source: Path, name: str, times: int) -> Path:
    """By sheets and by typing in turn, typing last. It is done in memory: a disk would take hours over the saves."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        Path(folder, "home").mkdir()
        sova, project = Sova(Path(folder, "home"), "release"), Path(shutil.copytree(source, Path(folder, "project")))
        for left in range(times, 0, -1):
            if left % 2:
                type_in(sova, project, 10**6, f"Набрано {left}")
            else:
                sova("import", project, import_rows(sova, sova.rows(project), f"З таблиці {left}"))
        return Path(shutil.copytree(project, bench.folder / name))


def everyday(bench: Bench, project: Path) -> dict[str, Timing]:
    turns, sheet = itertools.count(), bench.sova.home / "sheet.csv"

    def one_row() -> None:
        import_rows(bench.sova, bench.sova.rows(project)[:1], f"Знову {next(turns)}")

    return {
        "Open": bench.time_sova("language", project),
        "`status`": bench.time_sova("status", project),
        "Export": bench.time_sova("export", project, bench.folder / "lines.csv"),
        "Import one row": bench.time_sova("import", project, sheet, before=one_row),
    }


def sync(bench: Bench, lead: Path, title: str) -> None:
    shared, member, days = lead.with_suffix(".shared"), lead.with_suffix(".member"), itertools.count()
    bench.sova("sync", lead, shared)
    bench.sova("join", shared, member)

    def work() -> None:
        type_in(bench.sova, member, DAY, f"День {next(days)}", "review")

    def work_and_send() -> None:
        work()
        bench.sova("sync", member)

    sending = bench.time_sova("sync", member, before=work)
    size = max(shared.iterdir()).stat().st_size
    target = "200 ms, 200 KB"
    met = sending.seconds <= 0.2 and size <= 200_000
    bench.row(f"Send a day's {DAY} lines, {title}", sending, f"{size / 1000:.0f} KB written", target, met)
    taking = bench.time_sova("sync", lead, before=work_and_send)
    bench.row(f"Take in a day's {DAY} lines, {title}", taking, "", "200 ms", taking.seconds <= 0.2)


def run(bench: Bench) -> None:
    empty, _ = bench.project("empty", "goodlife")
    new, aged = rewritten(bench, empty, "new", 1), rewritten(bench, empty, "aged", REWRITES)
    for (job, before), after in zip(everyday(bench, new).items(), everyday(bench, aged).values(), strict=True):
        met = after.seconds <= 1.5 * before.seconds
        bench.row(f"{job} after {REWRITES} rewrites", after, f"translated once: {before}", "1.5×", met)
    sync(bench, new, "a new project")
    sync(bench, aged, "the aged project")
