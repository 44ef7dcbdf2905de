"""Runs the gettext catalogues that Debian has installed through `sova check`, and counts what each style check flags.

    PYTHONPATH=scripts .venv/bin/python bench/accuracy/style_checks.py [--half tuning] [--show 20] [LANGUAGE ...]

The catalogues are split in two by their names. The rules were tuned on one half, and figures come from the other.
"""

import argparse
import random
import re
import struct
import tempfile
import zlib
from collections import defaultdict
from pathlib import Path

from translate.storage.mo import mofile

from standins import Sova

CHECKS = ["ending", "spaceBefore", "quotes", "dashes", "overlong", "entities", "encoding"]
PRINTF = re.compile(r"%(\d+\$)?[-+#0']*[\d*]*(\.[\d*]+)?(hh|ll|[hlzjtL])?[a-zA-Z]")
Pair = tuple[str, str]


def read_pairs(language: str, half: str) -> list[Pair]:
    """Each source once, with its translation. Lists of countries and languages are no running text."""
    pairs: dict[str, str] = {}
    for file in sorted(Path("/usr/share/locale", language, "LC_MESSAGES").glob("*.mo")):
        # Versions of one program share their text, so they stay in one half.
        family = re.sub(r"[\d_.-].*", "", file.stem)
        if family == "iso" or (zlib.crc32(family.encode()) % 2 == 0) != (half == "tuning"):
            continue
        for unit in mofile.parsefile(str(file)).units:
            if unit.source and unit.target and not unit.hasplural() and unit.source != "translator-credits":
                # The game's name for a value that is filled in.
                source, text = (PRINTF.sub("{0}", str(it)) for it in (unit.source, unit.target))
                pairs.setdefault(source, text)
    return list(pairs.items())


def language_file(sources: list[str]) -> bytes:
    """The Good Life's: a count, then each record's key and its text with a length of seven bits a byte."""
    out = bytearray(struct.pack("<I", len(sources)))
    for key, source in enumerate(sources):
        text = source.encode()
        out += struct.pack("<Q", key)
        length = len(text)
        while length > 127:
            out.append(length & 127 | 128)
            length >>= 7
        out += bytes([length]) + text
    return bytes(out)


def flagged(folder: Path, language: str, pairs: list[Pair]) -> tuple[int, dict[str, list[Pair]]]:
    """How many lines were checked, and those that each check flags."""
    sova, game, project = Sova(folder, "release"), folder / "game", folder / "project"
    sova("sample", "goodlife", game)
    next(game.rglob("English")).write_bytes(language_file([source for source, _ in pairs]))
    sova("init", project, "--game", game, "--lang", language)
    texts = dict(pairs)
    lines = {row["id"]: (row["source"], texts[row["source"]]) for row in sova.rows(project) if row["source"] in texts}
    found = defaultdict(list)
    # Lines that an import refuses, and problems that block a pack, make both commands exit with 1.
    table = sova.table({id: text for id, (_, text) in lines.items()})
    sova.json("import", project, table, "--prefer", "theirs", status=None)
    for it in sova.json("check", project, status=None):
        if it["line"] in lines:
            found[it["problem"]["check"]].append(lines[it["line"]])
    return sum(bool(row["translation"]) for row in sova.rows(project)), found


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("languages", nargs="*", metavar="LANGUAGE", default=["uk", "pl", "de", "fr"])
    cli.add_argument("--half", choices=["tuning", "held-out"], default="held-out")
    cli.add_argument("--show", type=int, default=0, metavar="N", help="print a seeded sample of N for each check")
    args = cli.parse_args()
    results = {}
    for language in args.languages:
        with tempfile.TemporaryDirectory() as folder:
            results[language] = flagged(Path(folder), language, read_pairs(language, args.half))

    print("| Check | " + " | ".join(f"{language}: {lines:,} lines" for language, (lines, _) in results.items()) + " |")
    print("|---" * (len(results) + 1) + "|")
    for check in CHECKS:
        cells = (f"{len(found[check]):,} ({len(found[check]) / lines:.2%})" for lines, found in results.values())
        print(f"| `{check}` | " + " | ".join(cells) + " |")
    for check in CHECKS:
        every = [(language, *pair) for language, (_, found) in results.items() for pair in found[check]]
        for language, source, text in random.Random(1).sample(every, min(args.show, len(every))):
            print(f"{check} {language} {source!r} {text!r}")


if __name__ == "__main__":
    main()
