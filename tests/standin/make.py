"""Builds a stand-in game install in an empty folder."""

import argparse
from pathlib import Path

import goodlife
import missing

cli = argparse.ArgumentParser(description=__doc__)
cli.add_argument("game", choices=["missing", "goodlife"])
cli.add_argument("folder", type=Path)
cli.add_argument("--seed", type=int, default=0, help="other text and other ids")
cli.add_argument("--scale", type=int, default=1, help="times the usual number of lines")
cli.add_argument("--ballast", type=int, default=8, metavar="MB", help="missing: unrelated data in resources.assets")
cli.add_argument("--english-slot", type=int, default=1, help="missing: the box slot that fits the English text")
cli.add_argument("--demo", action="store_true", help="missing: the demo's folder, with a dozen lines")
cli.add_argument("--atlas", choices=goodlife.FORMATS, default="alpha8", help="goodlife: texture format")
cli.add_argument("--utf16", action="store_true", help="goodlife: the UTF-16 block layout of loc files")
cli.add_argument(
    "--state",
    choices=["stock", "updated", "patched"],
    default="stock",
    help="a later build of the same seed, or one that another tool translated, with its .bak",
)
args = cli.parse_args()
for state in ["stock", "patched"] if args.state == "patched" else [args.state]:
    if args.game == "missing":
        missing.build(args.folder, args.seed, args.scale, args.ballast, args.english_slot, args.demo, state)
    else:
        goodlife.build(args.folder, args.seed, args.scale, args.atlas, args.utf16, state)
