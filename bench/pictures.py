"""Scanning THE MISSING, and replacing a large picture in it, beside UnityPy."""

import importlib
import shutil
import sys
from pathlib import Path

from PIL import Image

from harness import Bench
from standins import STANDIN, standin

PEER = Path(__file__).parent / "peers/unitypy_picture.py"
SIDE = 2048


def run(bench: Bench) -> None:
    game = standin(bench.folder / "game", "missing", "--seed", bench.seed, "--ballast", 256)
    project, png, copy = bench.folder / "project", bench.folder / "poster.png", bench.folder / "copy"
    posters = game / "TheMISSING_Data/sharedassets1.assets"
    posters.write_bytes(poster_file())
    channels = [Image.effect_noise((SIDE // 8, SIDE // 8), 60).resize((SIDE, SIDE)) for _ in "RGBA"]
    Image.merge("RGBA", channels).save(png)

    def start() -> None:
        shutil.rmtree(project, ignore_errors=True)
        bench.sova("init", project, "--game", game)

    bench.row("Scan for pictures, fonts and labels", bench.time_sova("picture", "list", project, before=start))
    peer = bench.time([sys.executable, PEER, copy, png], lambda: shutil.copyfile(posters, copy))
    replace = bench.time_sova(
        "picture", "replace", project, "poster", png, before=lambda: bench.sova("picture", "revert", project, "poster")
    )
    bench.row(f"Encode a {SIDE}×{SIDE} DXT5 picture with 12 mip levels", replace, f"UnityPy, with saving: {peer}")
    bench.row("Pack that picture", bench.time_sova("pack", project, before=lambda: bench.sova("restore", project)))


def poster_file() -> bytes:
    """An asset file with one empty texture, from the stand-ins' own writer."""
    sys.path.append(str(STANDIN))
    containers, unity = importlib.import_module("containers"), "2017.2.1p3"
    size = sum(16 * max(1, (SIDE >> level) // 4) ** 2 for level in range(12))
    fields = {"m_Name": "poster", "m_Width": SIDE, "m_Height": SIDE, "m_TextureFormat": containers.DXT5}
    fields |= {"m_MipCount": 12, "m_CompleteImageSize": size, "m_ImageCount": 1, "image data": bytes(size)}
    poster = containers.asset(1, containers.TEXTURE, unity, fields)
    return bytes(containers.serialized_file([poster], unity, 17, type_trees=False))
