"""Bulk changes, undo and the dialogs' previews in the window: on each sample, its stand-in and ten times that."""

from harness import Bench
from screens import measure


def run(bench: Bench) -> None:
    bench.compare_sizes(lambda game, scale: measure(bench, "actions.ts", game, scale))
