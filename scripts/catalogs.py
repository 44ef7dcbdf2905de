"""Addressables' catalogs as addressablestools reads them, and bundles as UnityPy unpacks them."""

import json
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import UnityPy
from filelock import FileLock

from standins import CACHE

REQUIREMENT = "addressablestools==1.1.1"
READER = """
import json, sys
from addressablestools import AssetBundleRequestOptions, parse_binary, parse_json

data = sys.stdin.buffer.read()
catalog = parse_json(data.decode("utf-8-sig")) if data.rstrip().endswith(b"}") else parse_binary(data)
locations = [it for listed in catalog.resources.values() for it in listed]
bundles = {it.internal_id: it.data for it in locations if isinstance(it.data, AssetBundleRequestOptions)}
checksums = {id: (it.crc, it.bundle_size) for id, it in bundles.items()}
for it in bundles.values():
    it.crc = it.bundle_size = 0
print(json.dumps([checksums, [repr((it.primary_key, it.internal_id, it.provider_id, it.data)) for it in locations]]))
"""

Checksum = tuple[int, int]


def make_environment(folder: Path) -> None:
    """addressablestools needs Python 3.12, which is newer than Debian 12's."""
    named = (shutil.which(f"python3.{minor}") for minor in range(12, 17))
    for python in filter(None, [sys.executable, *named, *Path.home().glob(".pyenv/versions/3.*/bin/python")]):
        is_new = [str(python), "-c", "import sys; sys.exit(sys.version_info < (3, 12))"]
        if subprocess.run(is_new, capture_output=True, check=False).returncode == 0:
            subprocess.run([str(python), "-m", "venv", str(folder)], check=True)
            return
    if not shutil.which("micromamba"):
        raise RuntimeError("addressablestools needs Python 3.12 or later. Install it, or micromamba to fetch it.")
    subprocess.run(
        ["micromamba", "create", "-qy", "-p", str(folder), "-c", "conda-forge", "python=3.12", "pip"], check=True
    )


def interpreter() -> Path:
    """A Python that has addressablestools. It is made once and kept."""
    folder = CACHE / REQUIREMENT.replace("==", "-")
    python, ready = folder / "bin/python", folder / "ready"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not ready.exists():
            shutil.rmtree(folder, ignore_errors=True)
            make_environment(folder)
            subprocess.run(
                [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", REQUIREMENT], check=True
            )
            ready.touch()
    return python


def read(catalog: bytes) -> tuple[dict[str, Checksum], list[str]]:
    """Each bundle's CRC and size by its file's name, and everything else that the catalog says of its locations."""
    done = subprocess.run([interpreter(), "-I", "-c", READER], input=catalog, stdout=subprocess.PIPE, check=True)
    checksums, rest = json.loads(done.stdout)
    return {id.replace("\\", "/").rsplit("/")[-1]: (crc, size) for id, (crc, size) in checksums.items()}, rest


def checksum(bundle: Path) -> Checksum:
    crc = 0
    for entry in UnityPy.load(bundle.read_bytes()).file.files.values():
        crc = zlib.crc32(getattr(entry, "reader", entry).bytes, crc)
    return crc, bundle.stat().st_size
