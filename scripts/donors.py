"""Makes the serif and the monospaced donor in the crate `glyphs` from their makers' packages on npm.

Each keeps its weight axis and the letters that a donor is asked for, and loses its hints and layout rules. The
licence reserves the name Source for unchanged fonts, so they are renamed.
"""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

FONTS = Path(__file__).parent.parent / "src-tauri/crates/glyphs/fonts"
DONORS = {
    "Sova Serif": ("source-serif@4.5.1", "package/VAR/SourceSerif4Variable-Roman.ttf"),
    "Sova Mono": ("source-code-pro@2.42.0", "package/VF/SourceCodeVF-Upright.ttf"),
}
# Latin with Vietnamese, accents, Greek, Cyrillic, punctuation, currencies, № and ™.
CHARACTERS = "20-24F,259,2B9-2DD,300-328,370-52F,1E00-1EFF,2010-203A,20A0-20BF,2116,2122"
COPYRIGHT, FAMILY, STYLE, FULL_NAME, LICENCE, LICENCE_URL = 0, 1, 2, 4, 13, 14


def download(package: str, member: str) -> TTFont:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            file = archive.extractfile(member)
            assert file
            return TTFont(io.BytesIO(file.read()), recalcTimestamp=False)


for name, source in DONORS.items():
    font = download(*source)
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[COPYRIGHT, LICENCE, LICENCE_URL])
    options.drop_tables += ["BASE", "GDEF", "GPOS", "GSUB", "MVAR", "STAT"]
    font["fvar"].instances = []
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    subsetter.subset(font)
    if others := {axis.axisTag: None for axis in font["fvar"].axes if axis.axisTag != "wght"}:
        font = instancer.instantiateVariableFont(font, others)
    for number, text in {FAMILY: name, STYLE: "Regular", FULL_NAME: name}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    font.save(FONTS / f"{name.replace(' ', '')}.ttf")
