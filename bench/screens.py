"""The first visit to every screen, and a pack from the window: on each sample, its stand-in and ten times that."""

from harness import Bench, Timing
from window import translation


def measure(bench: Bench, game: str, scale: int) -> dict[str, float]:
    """A scale of 0 is the sample."""
    project = bench.folder / f"{game}-{scale}"
    if scale:
        bench.project(project.name, game, "--scale", scale)
    else:
        bench.sova("sample", game, bench.folder / game)
        bench.sova("init", project, "--game", bench.folder / game)
    bench.sova.translate(project, translation if game == "goodlife" else lambda source: f"Переклад: {source}")
    if game == "missing":
        bench.sova("dialog-fix", project, "on")
    return bench.in_window("screens.ts", project)


def run(bench: Bench) -> None:
    for game, title in (("missing", "THE MISSING"), ("goodlife", "The Good Life")):
        sample, usual, tenfold = (measure(bench, game, scale) for scale in (0, 1, 10))
        for screen, milliseconds in usual.items():
            others = f"the sample: {Timing(sample[screen] / 1000)}; ten times: {Timing(tenfold[screen] / 1000)}"
            met = tenfold[screen] <= 12 * milliseconds
            bench.row(f"{screen}, {title}", Timing(milliseconds / 1000), others, "at most 12×", met)
