"""Changing 17 literals: a whole `sova pack` beside Mono.Cecil reading, editing and writing the assembly."""

from pathlib import Path

from cecil import MONO, Cecil, assembly_of, project_on
from harness import Bench


def compare(bench: Bench, cecil: Cecil, job: str, project: Path, assembly: Path, ids: list[str]) -> None:
    texts = {id: f"Переклад {number}" for number, id in enumerate(ids)}
    assert len(texts) == 17
    peer = bench.time(cecil.edit_command(assembly, bench.folder / "cecil.dll", texts))
    bench.sova.put(project, texts)
    ours = bench.time_sova("pack", project, before=lambda: bench.sova("restore", project))
    assert texts.items() <= cecil.literals(assembly).items()
    bench.row(job, ours, f"Mono.Cecil {peer}", "1/5 of Cecil", ours.seconds <= peer.seconds / 5)


def run(bench: Bench) -> None:
    cecil = Cecil(bench.folder)
    project, game = bench.project("assembly", "missing")
    labels = [row["id"] for row in bench.sova.rows(project) if row["id"].startswith("dll:")]
    compare(bench, cecil, "Change 17 literals", project, assembly_of(game), labels)

    project, corlib = project_on(bench.sova, bench.folder / "corlib", MONO / "mscorlib.dll")
    # Losing a placeholder would block the pack.
    ids = [id for id, text in cecil.literals(corlib).items() if text.isalpha()]
    compare(bench, cecil, "Change 17 literals in `mscorlib.dll`", project, corlib, ids[:: len(ids) // 17][:17])
