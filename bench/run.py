"""Runs each benchmark module in this folder, or those named, and prints one Markdown table."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from harness import Bench
from standins import ROOT

MODULES = sorted(file.stem for file in Path(__file__).parent.glob("*.py") if file.stem not in ("harness", "run"))


def main() -> int:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("modules", nargs="*", metavar="MODULE", help=", ".join(MODULES))
    cli.add_argument("--seed", type=int, default=7, help="gives the stand-ins other text and other ids")
    args = cli.parse_args()
    if unknown := set(args.modules) - set(MODULES):
        cli.error(f"no such module: {', '.join(unknown)}")

    print("| Job | Sova | Beside it | Target | |\n|---|---|---|---|---|")
    missed: list[str] = []
    for name in args.modules or MODULES:
        # Under target/, because /tmp is often memory, where a sync costs nothing.
        with tempfile.TemporaryDirectory(dir=ROOT / "target") as folder:
            bench = Bench(Path(folder), args.seed)
            importlib.import_module(name).run(bench)
            missed += bench.missed
    if missed:
        print(f"\nTargets missed: {'; '.join(missed)}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
