"""THE MISSING's message scripts: writing one, and reading it as the game's native reader does."""

import struct
from random import Random
from typing import NamedTuple

from containers import pad

BREAK, BOLD, ITALIC, STRIKE, RUBY = (1 << bit for bit in range(5))
NAMED_COLOR, COLOR, END_COLOR, TRANS, END_TRANS, NAMED_SCALE, SCALE, END_SCALE, WILDCARD, ASIDE = (
    1,
    2,
    3,
    7,
    8,
    10,
    11,
    12,
    15,
    16,
)
STYLES = {BOLD: b"b", ITALIC: b"i", STRIKE: b"strike"}


class Run(NamedTuple):
    text: str
    flags: int = 0
    command: int = 0
    arguments: bytes = b""


class Message(NamedTuple):
    runs: tuple[Run, ...]
    speaker: int = 0
    voice: str | None = None


class Seen(NamedTuple):
    text: str  # with wildcard n as {n}
    short: str  # without the runs that a caller may skip
    speaker: int
    voice: str | None
    kept: bytes  # the parts of its record that no translation may change


def packed(texts: list[str]) -> tuple[bytes, bytes]:
    offsets, blob = b"", b""
    for text in texts:
        offsets += struct.pack("<i", len(blob))
        blob += text.encode() + b"\0"
    return offsets, blob


def write(
    rng: Random, base: int, messages: list[Message], orphans: list[str], late_table: bool, shuffle: bool
) -> bytes:
    """`late_table` stores the voice offsets after the text blob. `shuffle` stores the records out of enum order."""
    order = rng.sample(range(len(messages)), len(messages)) if shuffle else list(range(len(messages)))
    texts = list(dict.fromkeys(run.text for n in order for run in messages[n].runs)) + orphans
    index = {text: n for n, text in enumerate(texts)}
    voices = [messages[n].voice for n in order if messages[n].voice]
    records, runs = b"", []
    for message in (messages[n] for n in order):
        voice = voices.index(message.voice) if message.voice else -1
        records += rng.randbytes(4) + struct.pack(
            "<4ib", len(runs), len(message.runs), voice, rng.randrange(30, 400), message.speaker
        )
        records += rng.randbytes(27)
        for run in message.runs:
            length = 0 if run.command in (NAMED_COLOR, NAMED_SCALE) else len(run.text.encode())
            runs.append(struct.pack("<iHBxB3s4x", index[run.text], length, run.flags, run.command, run.arguments))
    enums = struct.pack(f"<{len(order)}i", *sorted(range(len(order)), key=order.__getitem__))
    tree = b"".join(struct.pack("<4i", n, n + 1 if n + 1 < len(order) else -1, -1, 0) for n in range(len(order)))
    (offsets, blob), (offsets2, blob2) = packed(texts), packed(voices)
    parts = {
        "records": records,
        "enums": pad(enums, 16),
        "tree": tree,
        "runs": b"".join(runs),
        "offsets": pad(offsets, 16),
    }
    if late_table:
        parts |= {"blob": pad(blob, 4), "offsets2": offsets2}
    else:
        parts |= {"offsets2": pad(offsets2, 16), "blob": pad(blob, 16)}
    parts["blob2"] = blob2
    at, cursor = {}, 0x40
    for name, part in parts.items():
        at[name], cursor = cursor, cursor + len(part)
    head = b"MSG." + struct.pack(
        "<7I", *(at[k] for k in ("enums", "tree", "runs", "offsets", "blob", "offsets2", "blob2"))
    )
    return (
        head
        + struct.pack("<8I", *[len(order)] * 3, len(runs), len(texts), len(voices), base, 1)
        + b"".join(parts.values())
    )


def _commanded(command: int, arguments: bytes, string: bytes) -> bytes:
    tag = {
        NAMED_COLOR: b"<color=%s>" % string,
        COLOR: b"<color=#%02x%02x%02x>" % tuple(arguments),
        END_COLOR: b"</color>",
        TRANS: b"<trans=#%02x>" % arguments[0],
        END_TRANS: b"</trans>",
        NAMED_SCALE: b"<scale=%s>" % string,
        SCALE: b"<scale=#%f>" % (int.from_bytes(arguments[:2], "little") / 8192),
        END_SCALE: b"</scale>",
        WILDCARD: b"{%d}" % arguments[0],
    }.get(command, b"")
    assert len(tag) < 32, "a tag overruns the reader's 32 bytes"
    return tag


def _text(runs: list[tuple], strings: list[bytes], skip: bool) -> str:
    out, before, held = b"", 0, b""
    for index, length, flags, command, arguments in runs:
        string = strings[index]
        out += _commanded(command, arguments, string)
        if skip and command == ASIDE:
            continue
        ended, begun = before & ~flags, flags & ~before
        out += b"".join(b"</%s>" % name for bit, name in STYLES.items() if ended & bit)
        out += b"".join(b"<%s>" % name for bit, name in STYLES.items() if begun & bit)
        if ended & RUBY:
            assert len(string) + len(held) + 14 < 256, "a ruby overruns the reader's 256 bytes"
            out += b"<ruby=%s>%s</ruby>" % (string, held)
        elif begun & RUBY:
            held = string
        else:
            assert length in (len(string), 0), f"a run of {len(string)} bytes has the length {length}"
            out += string[:length]
        out += b"\n" * (begun & BREAK)
        before = flags & ~BREAK
    room = 2 * sum(run[1] for run in runs)
    assert len(out) <= room, f"the reader writes {len(out)} bytes into a buffer of {room}"
    return out.decode()


def read(script: bytes) -> tuple[dict[int, Seen], list[str], bytes]:
    """The messages by enum, the strings that no run uses, and the bytes outside messages that no edit may change."""
    enums, tree, runs, offsets, blob, offsets2, blob2, *counts, base, flags = struct.unpack_from("<15I", script, 4)
    record_count, enum_count, node_count, run_count, count, count2 = counts
    assert (blob2 - blob) % (16 if offsets2 <= blob else 4) == 0, "the second section is misaligned"

    def section(table: int, start: int, n: int) -> list[bytes]:
        return [script[start + o : script.index(0, start + o)] for o in struct.unpack_from(f"<{n}i", script, table)]

    strings, voices = section(offsets, blob, count), section(offsets2, blob2, count2)
    table = list(struct.iter_unpack("<iHBxB3s4x", script[runs : runs + 16 * run_count]))
    assert all(0 <= run[0] < count and run[1] < 32768 for run in table), "a run is outside the strings, or too long"
    seen = {}
    for n, number in enumerate(struct.unpack_from(f"<{enum_count}i", script, enums)):
        assert 0 <= number < record_count, f"enum {n} has no record"
        record = script[0x40 + 48 * number :][:48]
        first, many, voice, _, speaker = struct.unpack_from("<4ib", record, 4)
        assert 0 <= first <= first + many <= run_count, f"enum {n} is outside the runs"
        whole, short = (_text(table[first : first + many], strings, skip) for skip in (False, True))
        key = voices[voice].decode() if 0 <= voice < count2 else None
        seen[base * 10000 + n] = Seen(whole, short, speaker, key, record[:4] + record[12:])
    used = {run[0] for run in table}
    kept = script[tree : tree + 16 * node_count] + struct.pack("<2I", base, flags)
    return seen, [text.decode() for n, text in enumerate(strings) if n not in used], kept
