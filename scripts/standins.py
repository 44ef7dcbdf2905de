"""The full-size stand-in games, other people's game files, and a way to run `sova` on them."""

import csv
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent
STANDIN = ROOT / "tests/standin"
CACHE = ROOT / "target/standins"

# Other people's files, which the repository may not hold.
GAME_FILES = ROOT / (os.environ.get("SOVA_GAME_FILES") or "../shared")
CORPUS, GAMES, IMPORTS = (GAME_FILES.resolve() / name for name in ("corpus", "games", "imports"))
# In THE MISSING's stand-in, which lacks some Ukrainian letters.
SUBTITLE_FONT = "1100"

Argument = str | int | Path


def manifest(folder: Path) -> list[dict[str, str]]:
    """The rows of a folder's `manifest.tsv`, or none when the folder is absent."""
    if not folder.is_dir():
        return []
    with (folder / "manifest.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def run_standin(tool: str, *args: Argument) -> bytes:
    command = [sys.executable, "-B", str(STANDIN / f"{tool}.py"), *map(str, args)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def standin(folder: Path, game: str, *options: Argument) -> Path:
    """Copies a stand-in, made with `make`'s options, into `folder`. Each variant is made once and kept."""
    makers = (file for file in sorted(STANDIN.glob("*.py")) if file.stem not in ("play", "reader"))
    recipe = b"".join(file.read_bytes() for file in makers)
    kept = CACHE / "".join([game, *map(str, options), "-", hashlib.sha1(recipe).hexdigest()[:8]])
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{kept}.lock"):
        if not kept.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                run_standin("make", game, Path(scratch, "game"), *options)
                Path(scratch, "game").rename(kept)
    # Plain copies get a new time, as files that Steam has just written do.
    return Path(shutil.copytree(kept, folder, copy_function=shutil.copyfile, dirs_exist_ok=True))


def play(game: Path, *options: Argument) -> Any:
    """What the game would read, according to the stand-ins' own reader."""
    return json.loads(run_standin("play", game, *options))


def changed_others(before: Any, after: Any) -> list[str]:
    """The objects of THE MISSING, text aside, that differ between two of `play`'s answers."""
    old, new = before["others"], after["others"]
    return sorted(it for it in old.keys() | new.keys() if old.get(it) != new.get(it))


class Sova:
    """The `sova` command, with settings of its own in `home`."""

    def __init__(self, home: Path, profile: str = "debug") -> None:
        self.binary = Path(os.environ.get("SOVA_BIN", ROOT / "target" / profile / "sova"))
        self.home = home
        self.env = os.environ | {"SOVA_HOME": str(home), "DICPATH": ""}

    def command(self, *args: Argument) -> list[str]:
        return [str(self.binary), *map(str, args)]

    def __call__(self, *args: Argument, status: int | None = 0) -> subprocess.CompletedProcess[str]:
        """With a `status` of None, work that is refused in part will do too."""
        done = subprocess.run(self.command(*args), env=self.env, capture_output=True, text=True, check=False)
        expected = (0, 1) if status is None else (status,)
        assert done.returncode in expected, f"sova {args} exited with {done.returncode}:\n{done.stderr[-2000:]}"
        return done

    def json(self, *args: Argument, status: int | None = 0) -> Any:
        return json.loads(self(*args, "--json", status=status).stdout)

    def rows(self, project: Path) -> list[dict[str, str]]:
        """The project's CSV export, without the quotes that guard its cells against spreadsheets."""
        table = self.home / "export.csv"
        self("export", project, table)
        csv.field_size_limit(1 << 24)
        with table.open(encoding="utf-8-sig", newline="") as file:
            return [{name: unguarded(cell) for name, cell in row.items()} for row in csv.DictReader(file)]

    def table(self, texts: dict[str, str]) -> Path:
        """A file of translations by line id."""
        table = self.home / "import.csv"
        with table.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("id", "translation"), *((id, guarded(text)) for id, text in texts.items())])
        return table

    def put(self, project: Path, texts: dict[str, str]) -> None:
        """Imports translations by line id, over any that are there."""
        self("import", project, self.table(texts), "--prefer", "theirs")

    def translate(self, project: Path, translation: Callable[[str], str]) -> dict[str, tuple[str, str]]:
        """Translates every exported line, and returns each id's source and translation."""
        done = {row["id"]: (row["source"], translation(row["source"])) for row in self.rows(project)}
        self.put(project, {id: text for id, (_, text) in done.items()})
        return done


GUARDED = tuple("'-=+@")


def guarded(cell: str) -> str:
    return "'" + cell if cell.startswith(GUARDED) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(GUARDED) else cell


def digests(folder: Path) -> dict[str, str]:
    """Every file under a folder, by its path there."""
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): hashlib.sha1(file.read_bytes()).hexdigest() for file in files}
