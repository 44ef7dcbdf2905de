"""The command line of Sova 0.1.0, built from the repository's history, to make work that later versions must keep."""

import io
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from standins import ROOT, Sova

COMMIT = "fe7701071687556fdedcd90ea01b8f4d5bd62073"
BINARY = ROOT / "target/released/sova-0.1.0"


def released(home: Path) -> Sova:
    """It is built once and kept."""
    if not BINARY.exists():
        BINARY.parent.mkdir(parents=True, exist_ok=True)
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        with tempfile.TemporaryDirectory() as source, tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(source)
            build = ["cargo", "build", "--locked", "--package", "sova-cli"]
            subprocess.run(build, cwd=source, env=os.environ | {"CARGO_TARGET_DIR": f"{source}/target"}, check=True)
            shutil.move(Path(source, "target/debug/sova"), BINARY)
    old = Sova(home)
    old.binary = BINARY
    return old
