"""Times whole commands side by side, and prints each job beside its peers and its target."""

import json
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from standins import ROOT, Argument, Sova, standin

RUNS = 5


@dataclass
class Timing:
    seconds: float
    mebibytes: float = 0

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.0f} ms" + (f", {self.mebibytes:.0f} MiB" if self.mebibytes else "")


class Bench:
    """What a benchmark module's `run(bench)` gets: an empty folder, the release binary, and the table."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.seed = folder, seed
        (folder / "home").mkdir()
        self.sova = Sova(folder / "home", "release")
        self.missed: list[str] = []

    def project(self, name: str, game: str, *options: Argument) -> tuple[Path, Path]:
        """A fresh stand-in and a new project on it."""
        install = standin(self.folder / f"{name}-game", game, "--seed", self.seed, *options)
        self.sova("init", self.folder / name, "--game", install)
        return self.folder / name, install

    def sized(self, game: str, scale: int) -> tuple[Path, Path]:
        """As `project`, on a stand-in with `scale` times the lines. A scale of 0 is the sample."""
        project = self.folder / f"{game}-{scale}"
        if scale:
            return self.project(project.name, game, "--scale", scale)
        self.sova("sample", game, self.folder / game)
        self.sova("init", project, "--game", self.folder / game)
        return project, self.folder / game

    def compare_sizes(self, measure: Callable[[str, int], dict[str, Timing]]) -> None:
        """A row for each job that `measure(game, scale)` times, on each sample, its stand-in and ten times that."""
        for game, title in (("missing", "THE MISSING"), ("goodlife", "The Good Life")):
            sample, usual, tenfold = (measure(game, scale) for scale in (0, 1, 10))
            for job, timing in usual.items():
                others = f"the sample: {sample[job]}; ten times: {tenfold[job]}"
                self.row(f"{job}, {title}", timing, others, "at most 12×", tenfold[job].seconds <= 12 * timing.seconds)

    def time(self, command: Sequence[Argument], before: Callable[[], object] = lambda: None) -> Timing:
        """The median wall time and the peak memory of five runs, after one that warms the caches."""
        seconds, peaks, report = [], [], self.folder / "peak"
        for _ in range(RUNS + 1):
            before()
            subprocess.run(["sync"], check=True)
            # GNU time reports the peak: a child forked from Python would count Python's memory as its own.
            timed = ["time", "--format=%M", f"--output={report}", *map(str, command)]
            start = time.perf_counter()
            done = subprocess.run(timed, env=self.sova.env, capture_output=True, text=True, check=False)
            seconds.append(time.perf_counter() - start)
            assert done.returncode == 0, f"{command} failed:\n{done.stderr[-2000:]}"
            peaks.append(int(report.read_text()) / 1024)
        return Timing(statistics.median(seconds[1:]), max(peaks[1:]))

    def time_sova(self, *args: Argument, before: Callable[[], object] = lambda: None) -> Timing:
        return self.time(self.sova.command(*args), before)

    def in_window(self, script: str, project: Path) -> dict[str, float]:
        """Runs a script of this folder that drives the real window, and returns the milliseconds that it prints."""
        command = ["node", "--import", "tsx", f"bench/{script}", str(project)]
        done = subprocess.run(command, cwd=ROOT, env=self.sova.env, check=True, stdout=subprocess.PIPE)
        return dict(json.loads(done.stdout))

    def row(self, job: str, sova: Timing, peers: str = "", target: str = "", met: bool = True) -> None:
        verdict = ("met" if met else "MISSED") if target else ""
        print(f"| {job} | {sova} | {peers} | {target} | {verdict} |", flush=True)
        if not met:
            self.missed.append(job)
