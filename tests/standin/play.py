"""Prints, as JSON, what the game would read from a stand-in install. Fails on a malformed file."""

import argparse
import json
import sys
from pathlib import Path

import reader

cli = argparse.ArgumentParser(description=__doc__)
cli.add_argument("folder", type=Path)
cli.add_argument("--utf16", action="store_true", help="goodlife: the UTF-16 block layout of loc files")
cli.add_argument("--draw", nargs=2, metavar=("TEXT", "PNG"), help="goodlife: draw a line from the atlas instead")
args = cli.parse_args()
if args.draw:
    reader.chiaro(args.folder).draw(args.draw[0]).save(args.draw[1])
else:
    is_goodlife = reader.streaming_assets(args.folder).is_dir()
    seen = reader.goodlife(args.folder, args.utf16) if is_goodlife else reader.missing(args.folder)
    json.dump(seen, sys.stdout, ensure_ascii=False, indent=1)
