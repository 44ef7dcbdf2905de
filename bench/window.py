"""Times the real window on a translation of The Good Life, at its own size and at ten times that."""

from harness import Bench, Timing

FRAME = 1000 / 60
# Each job's name in window.ts, its description, its target in milliseconds, and how far it may grow with the lines.
JOBS = (
    ("launch", "Launch to a usable grid", 1200, 12),
    ("keystroke", "Keystroke to paint", FRAME, 1),
    ("scroll", "A frame while scrolling", None, 1),
    ("script", "Show the lines as a script", None, 1),
    ("scriptKeystroke", "Keystroke to paint, in a script", FRAME, 1),
    ("scriptScroll", "A frame while scrolling a script", None, 1),
    ("find", "Search, until the page has its rows", 30, 12),
    ("search", "Search, from the key to the rows laid out", 30, 12),
    ("suggest", "Suggestions for a line", 30, 12),
    ("check", "Check every line", 200, 12),
)
# "Unchanged" allows for noise, and for the web view's clock, which counts whole milliseconds.
NOISE = 1.25
CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхійклмнопкрстувшжиз")


def measure(bench: Bench, scale: int) -> tuple[int, dict[str, float]]:
    project, _ = bench.project(f"times-{scale}", "goodlife", *(("--scale", scale) if scale > 1 else ()))
    lines = len(bench.sova.translate(project, translation))
    return lines, bench.in_window("window.ts", project)


def translation(source: str) -> str:
    """Cyrillic of the source's length, with its tags as they are."""
    return " ".join(
        word if set(word) & set("[]{}\\") else word.lower().translate(CYRILLIC) for word in source.split(" ")
    )


def run(bench: Bench) -> None:
    (lines, usual), (more_lines, more) = measure(bench, 1), measure(bench, 10)
    for name, job, target, growth in JOBS:
        wanted, met = (f"{target:,.0f} ms", usual[name] <= target) if target else ("", True)
        bench.row(f"{job}, {lines:,} lines", Timing(usual[name] / 1000), target=wanted, met=met)
        wanted, allowed = ("unchanged", NOISE) if growth == 1 else (f"{growth}× the above", growth)
        met = more[name] <= allowed * usual[name]
        bench.row(f"{job}, {more_lines:,} lines", Timing(more[name] / 1000), target=wanted, met=met)
