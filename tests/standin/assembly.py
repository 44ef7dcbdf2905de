"""A stand-in Assembly-CSharp.dll: the game's patch sites and literals, at the game's IL offsets."""

import struct
import subprocess
import tempfile
from pathlib import Path

QUALITY = ["Fantastic", "Beautiful", "Good", "Simple", "Fastest", "Fastest+"]
SIZE_KIND = "valuetype TheMISSING.UI.TypeSizeControl"


def cls(name: str, body: str) -> str:
    space, _, short = f"TheMISSING.{name}".rpartition(".")
    return f""".namespace {space} {{ .class public {short} extends [mscorlib]System.Object {{
.method public specialname rtspecialname instance void .ctor() {{
ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }}
{body} }} }}\n"""


def option_data() -> str:
    items = "".join(f'dup ldc.i4.{i} ldstr "{name}" stelem.ref\n' for i, name in enumerate(QUALITY))
    me = "TheMISSING.GameMainData.OptionData"
    return cls(
        "GameMainData.OptionData",
        f""".field public static string[] Quality
.field public static string Language
.method private static specialname rtspecialname void .cctor() {{ .maxstack 4
ldc.i4.6 newarr [mscorlib]System.String {items} stsfld string[] {me}::Quality
{"nop " * (0xA8 - 0x3B)} ldstr "English" stsfld string {me}::Language ret }}""",
    )


def option_menu(name: str, methods: list[str], on_at: int) -> str:
    return cls(
        name,
        "".join(
            f""".method public instance string {method}(bool enabled) {{
{"nop " * (on_at - 3)} ldarg.1 brfalse.s NO ldstr "ON" br END NO: ldstr "OFF" END: ret }}\n"""
            for method in methods
        ),
    )


def balloon(name: str) -> str:
    me = f"TheMISSING.UI.{name}"
    return cls(
        f"UI.{name}",
        f""".field private {SIZE_KIND} SizeControlType
.field public int32 Width
.method public instance void CheckProperties() {{ .maxstack 2 .locals init ({SIZE_KIND} kind)
ldarg.0 ldfld {SIZE_KIND} {me}::SizeControlType stloc.0
ldloc.0 switch (PIXELS, COUNTS, TEXT) ret
PIXELS: ldarg.0 ldc.i4 128 stfld int32 {me}::Width ret
COUNTS: ldarg.0 ldc.i4 1000 stfld int32 {me}::Width ret
TEXT: ldarg.0 ldc.i4 402 stfld int32 {me}::Width ret }}""",
    )


def source() -> str:
    text = """.assembly extern mscorlib { .publickeytoken = (B7 7A 5C 56 19 34 E0 89) .ver 4:0:0:0 }
.assembly 'Assembly-CSharp' {} .module 'Assembly-CSharp.dll'
.namespace TheMISSING.UI { .class public sealed TypeSizeControl extends [mscorlib]System.Enum {
.field public specialname rtspecialname int32 value__ } }\n"""
    text += option_data() + balloon("Ballon") + balloon("BallonController")
    text += option_menu("Menu.Option.OptionBasis", ["AdaptVibration", "AdaptAntiAliasing", "AdaptFullScreen"], 0x37)
    text += option_menu("Menu.Title.OptionBasis", ["AdaptVibration", "AdaptFullScreen"], 0x33)
    text += cls(
        "UI.TextExGenerator",
        """.field private int32 wordWrap
.method public specialname instance int32 get_WordWrapType() {
ldarg.0 ldfld int32 TheMISSING.UI.TextExGenerator::wordWrap ret }""",
    )
    # The same literal as the menu label, used as a key: it must survive a translated label.
    text += cls("Save.Flags", '.method public static string OnKey() { ldstr "ON" ret }')
    for i in range(650):
        text += cls(
            f"Stage.Gimmick{i}",
            "".join(
                f'.method public static string Path{j}() {{ ldstr "Prefabs/Stage{i}/obj_{j}" ret }}\n'
                for j in range(10)
            ),
        )
    return text


def with_third_section(dll: bytes) -> bytes:
    """A compiled assembly has three sections, which leave no room in its headers for a fourth."""
    out = bytearray(dll)
    (pe,) = struct.unpack_from("<I", out, 0x3C)
    count, optional = struct.unpack_from("<H12xH", out, pe + 6)
    (alignment,), (image_size,) = struct.unpack_from("<I", out, pe + 56), struct.unpack_from("<I", out, pe + 80)
    struct.pack_into(
        "<8s4I12xI", out, pe + 24 + optional + 40 * count, b".rsrc", 16, image_size, 512, len(out), 0x40000040
    )
    struct.pack_into("<H", out, pe + 6, count + 1)
    struct.pack_into("<I", out, pe + 80, image_size + alignment)
    return bytes(out) + bytes(512)


def build(path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch, "game.il")
        listing.write_text(source())
        subprocess.run(["ilasm", "/dll", "/quiet", f"/output:{path}", listing], check=True, stdout=subprocess.DEVNULL)
    path.write_bytes(with_third_section(path.read_bytes()))
