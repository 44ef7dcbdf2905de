"""The first visit to every screen, and a pack from the window: on each sample, its stand-in and ten times that."""

from harness import Bench, Timing
from window import translation


def measure(bench: Bench, script: str, game: str, scale: int) -> dict[str, Timing]:
    """Runs a script in the window, on a project with every line translated."""
    project, _ = bench.sized(game, scale)
    bench.sova.translate(project, translation if game == "goodlife" else lambda source: f"Переклад: {source}")
    if game == "missing":
        bench.sova("dialog-fix", project, "on")
    return {job: Timing(ms / 1000) for job, ms in bench.in_window(script, project).items()}


def run(bench: Bench) -> None:
    bench.compare_sizes(lambda game, scale: measure(bench, "screens.ts", game, scale))
