"""Mono.Cecil through CecilTool.cs, and Debian's own assemblies to try Sova on."""

import shutil
import subprocess
from pathlib import Path

from standins import Argument, Sova

MONO = Path("/usr/lib/mono/4.5")
LIBRARY = Path("/usr/lib/mono-cecil/Mono.Cecil.dll")


def assembly_of(game: Path) -> Path:
    return next(game.glob("TheMISSING*_Data")) / "Managed/Assembly-CSharp.dll"


def project_on(sova: Sova, folder: Path, assembly: Path) -> tuple[Path, Path]:
    """A project on the sample game, which has `assembly` for its own. Returns the project and that copy."""
    sova("sample", "missing", folder / "game")
    copy = Path(shutil.copyfile(assembly, assembly_of(folder / "game")))
    sova("init", folder / "project", "--game", folder / "game")
    return folder / "project", copy


class Cecil:
    def __init__(self, folder: Path) -> None:
        """Compiles the tool into `folder`."""
        self.tool = folder / "CecilTool.exe"
        library = shutil.copy(LIBRARY, folder)
        source = Path(__file__).with_name("CecilTool.cs")
        subprocess.run(["mcs", "-optimize+", f"-r:{library}", f"-out:{self.tool}", source], check=True)

    def command(self, *args: Argument) -> list[str]:
        return ["mono", str(self.tool), *map(str, args)]

    def __call__(self, *args: Argument) -> str:
        return subprocess.run(self.command(*args), check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    def code(self, assembly: Path) -> list[tuple[str, str, str]]:
        """The id, opcode and operand of every instruction, with each method's token and exception handlers."""
        rows = (line.split("\t") for line in self("code", assembly).split("\n")[:-1])
        return [(id, opcode, text(operand) if opcode == "ldstr" else operand) for id, opcode, operand in rows]

    def literals(self, assembly: Path) -> dict[str, str]:
        return {id: operand for id, opcode, operand in self.code(assembly) if opcode == "ldstr"}

    def edit_command(self, assembly: Path, out: Path, texts: dict[str, str]) -> list[str]:
        """The command that sets literals by id. The texts hold no tab or line break."""
        edits = self.tool.with_name("edits.tsv")
        edits.write_text("".join(f"{id}\t{text}\n" for id, text in texts.items()), encoding="utf-8")
        return self.command("edit", assembly, out, edits)


def text(operand: str) -> str:
    return bytes.fromhex(operand).decode("utf-16-le", "replace")
