"""The full-size stand-in games in ../shared, and a way to run `sova` on them."""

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

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
STANDIN = SHARED / "standin"
CORPUS = SHARED / "corpus"
ENGINE = SHARED / "engine"
CACHE = ROOT / "target/standins"

Argument = str | int | Path


def run_standin(tool: str, *args: Argument) -> bytes:
    command = [sys.executable, "-B", str(STANDIN / tool), *map(str, args)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def standin(folder: Path, game: str, *options: Argument) -> Path:
    """Copies a stand-in, made with `make`'s options, into `folder`. Each variant is made once and kept."""
    recipe = b"".join(file.read_bytes() for file in sorted(STANDIN.iterdir()) if file.is_file())
    kept = CACHE / "".join([game, *map(str, options), "-", hashlib.sha1(recipe).hexdigest()[:8]])
    if not kept.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            run_standin("make", game, Path(scratch, "game"), *options)
            if not kept.exists():
                Path(scratch, "game").rename(kept)
    # Plain copies get a new time, as files that Steam has just written do.
    return Path(shutil.copytree(kept, folder, copy_function=shutil.copyfile, dirs_exist_ok=True))


def play(game: Path, *options: Argument) -> Any:
    """What the game would read, according to the stand-ins' own reader."""
    return json.loads(run_standin("play", game, *options))


class Sova:
    """The `sova` command, with settings of its own in `home`."""

    def __init__(self, home: Path, profile: str = "debug") -> None:
        self.binary = Path(os.environ.get("SOVA_BIN", ROOT / "target" / profile / "sova"))
        self.home = home
        self.env = os.environ | {"SOVA_HOME": str(home)}

    def command(self, *args: Argument) -> list[str]:
        return [str(self.binary), *map(str, args)]

    def __call__(self, *args: Argument, status: int = 0) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(self.command(*args), env=self.env, capture_output=True, text=True, check=False)
        assert done.returncode == status, f"sova {args} exited with {done.returncode}:\n{done.stderr[-2000:]}"
        return done

    def json(self, *args: Argument, status: int = 0) -> Any:
        return json.loads(self(*args, "--json", status=status).stdout)

    def rows(self, project: Path) -> list[dict[str, str]]:
        """The project's CSV export, without the quotes that guard its cells against spreadsheets."""
        table = self.home / "export.csv"
        self("export", project, table)
        csv.field_size_limit(1 << 24)
        with table.open(encoding="utf-8-sig", newline="") as file:
            return [{name: unguarded(cell) for name, cell in row.items()} for row in csv.DictReader(file)]

    def put(self, project: Path, texts: dict[str, str]) -> None:
        """Imports translations by line id, over any that are there."""
        table = self.home / "import.csv"
        with table.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("id", "translation"), *((id, guarded(text)) for id, text in texts.items())])
        self("import", project, table, "--prefer", "theirs")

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
