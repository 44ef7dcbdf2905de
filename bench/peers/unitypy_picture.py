"""Replaces the one texture of an asset file as a modder would with UnityPy: FILE PICTURE."""

import os
import sys
from pathlib import Path

import UnityPy
from PIL import Image


def main(file: Path, picture: str) -> None:
    environment = UnityPy.load(file.read_bytes())
    texture = environment.objects[0].read()
    texture.set_image(Image.open(picture), mipmap_count=texture.m_MipCount)
    texture.save()
    with file.open("wb") as out:
        out.write(environment.file.save())
        os.fsync(out.fileno())


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
