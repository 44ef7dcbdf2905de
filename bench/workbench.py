"""Checks, filters and searches on The Good Life with a glossary and a dictionary, at its size and at ten times that.

All but `sova check` are timed in the real window, from the page's call to its answer.
"""

import csv
import random
import re
from collections import Counter
from itertools import accumulate, pairwise
from pathlib import Path

from harness import Bench, Timing

DICTIONARY = Path("/usr/share/hunspell/uk_UA.dic")
TERMS = 300
WORD_OR_TAG = re.compile(r"(\[[^\]]*\]|\\control\{\d+\})|[A-Za-z']+")
MOST_GROWTH = 12

# Each job that workbench.ts times, with its target in seconds.
TARGETS = {"Search": 0.03, "Filter": 0.03, "Check all": 0.2, "Check a keystroke": 1 / 60}


def translate(bench: Bench, project: Path) -> int:
    """Gives every line as many Ukrainian words as it has English ones, as unevenly common as words in prose are.

    The glossary is the text's own commonest words and pairs of words, so every term occurs.
    """
    stems = [line.split("/")[0] for line in DICTIONARY.read_text(encoding="utf-8").splitlines()[1:]]
    words = random.Random(bench.seed).sample(
        [it for it in stems if it.isalpha() and it.islower() and len(it) < 9], 40_000
    )
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    sources = {row["source"] for row in bench.sova.rows(project)}
    said = [[it[0].lower() for it in WORD_OR_TAG.finditer(source) if not it[1]] for source in sorted(sources)]
    common = Counter(word for line in said for word in line if len(word) > 3 and word.isalpha())
    terms = {term: word for (term, _), word in zip(common.most_common(TERMS // 3), words[1000:], strict=False)}
    pairs = Counter(pair for line in said for pair in pairwise(line) if pair[0] in terms and pair[1] in terms)
    phrases = [(f"{a} {b}", f"{terms[a]} {terms[b]}") for (a, b), _ in pairs.most_common(TERMS - len(terms))]
    assert len(terms) + len(phrases) == TERMS, "the text has too few words for the glossary"

    def translation(source: str) -> str:
        chance = random.Random(source)
        return WORD_OR_TAG.sub(
            lambda it: it[1] or terms.get(it[0].lower()) or chance.choices(words, cum_weights=weights)[0], source
        )

    table = bench.folder / "glossary.csv"
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("term", "translation"), *terms.items(), *phrases])
    bench.sova("import", project, table)
    return len(bench.sova.translate(project, translation))


def measure(bench: Bench, scale: int) -> tuple[int, dict[str, Timing]]:
    project, _ = bench.project(f"scale{scale}", "goodlife", *(("--scale", scale) if scale > 1 else ()))
    lines = translate(bench, project)
    timings = {"Check all with `sova check`, opening included": bench.time_sova("check", project)}
    bench.sova("spelling", project, DICTIONARY)
    in_window = bench.in_window("workbench.ts", project)
    return lines, timings | {job: Timing(milliseconds / 1000) for job, milliseconds in in_window.items()}


def run(bench: Bench) -> None:
    (lines, usual), (more_lines, tenfold) = measure(bench, 1), measure(bench, 10)
    for job, timing in usual.items():
        target = next((seconds for start, seconds in TARGETS.items() if job.startswith(start)), None)
        if target is None:
            bench.row(f"{job}: {lines:,} lines", timing)
            bench.row(f"{job}: {more_lines:,} lines", tenfold[job])
            continue
        bench.row(f"{job}: {lines:,} lines", timing, target=f"{target * 1000:.0f} ms", met=timing.seconds <= target)
        if job.startswith("Check a keystroke"):
            wording, limit = f"{target * 1000:.0f} ms", target
        else:
            wording, limit = f"{MOST_GROWTH} times the above", MOST_GROWTH * timing.seconds
        bench.row(f"{job}: {more_lines:,} lines", tenfold[job], target=wording, met=tenfold[job].seconds <= limit)
