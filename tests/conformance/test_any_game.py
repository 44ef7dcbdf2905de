"""Sova opens games that Unity built, with no options, and UnityPy reads what it packs into them."""

import json
import re
import shutil
from xml.etree import ElementTree

import pytest
import UnityPy

from containers import BEHAVIOUR, TEXT_ASSET, string
from standins import GAMES, digests, manifest

TEXT_MESH = 102
NOT_TEXT = re.compile(
    r"m_PersistentCalls|m_AnimationTriggers|TypeName|m_ActionMaps|m_ControlSchemes|m_\w+(Axis|Button)$|Guid|Id$"
    r"|(?i:scene|levels|path)(\[\d+\])?$|^references"
)
MACHINE_MADE = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-|, (UnityEngine|Assembly-CSharp)|<(Keyboard|Gamepad|Mouse)>")


def copy(folder, to):
    shutil.copytree(folder, to, copy_function=shutil.copyfile)
    for it in (to, *filter(lambda it: it.is_dir(), to.rglob("*"))):
        it.chmod(0o755)
    return to


def shortened(source):
    """Without the first letter outside its markup. It needs no new letter and no more room, so only text changes."""
    letter = next(it for it in re.finditer(r"<[^>]*>|\{[^}]*\}|([^\W\d])", source) if it[1])
    return source[: letter.start()] + source[letter.end() :]


def objects(file):
    found = UnityPy.load(file.read_bytes()).objects
    return {
        (it.assets_file.name if it.assets_file.parent.__class__.__name__ == "BundleFile" else "", it.path_id): it
        for it in found
    }


def changed_strings(old, new, texts):
    """The sources that are translated in an object, which must not differ in anything else."""
    before, after = bytes(old.get_raw_data()), bytes(new.get_raw_data())
    if old.class_id == TEXT_ASSET:
        trees = (ElementTree.fromstring(it.read().m_Script.lstrip("\ufeff")).iter() for it in (old, new))
        pairs = [(one, other) for one, other in zip(*trees, strict=True)]
        assert all((one.tag, one.attrib, one.tail) == (other.tag, other.attrib, other.tail) for one, other in pairs)
        assert all(other.text in (one.text, texts.get(one.text)) for one, other in pairs)
        return [one.text for one, other in pairs if one.text != other.text]
    assert old.class_id in (BEHAVIOUR, TEXT_MESH)
    found, at, to = [], 0, 0
    while at < len(before):
        if before[at : at + 4] == after[to : to + 4]:
            at, to = at + 4, to + 4
            continue
        stock = before[at + 4 :][: int.from_bytes(before[at : at + 4], "little")].decode()
        source = stock.replace("\r\n", "\n")
        written = string((texts[source].replace("\n", "\r\n") if "\r\n" in stock else texts[source]).encode())
        assert after[to:].startswith(written)
        found.append(source)
        at, to = at + len(string(stock.encode())), to + len(written)
    assert to == len(after)
    return found


@pytest.mark.parametrize("row", manifest(GAMES), ids=lambda row: row["name"])
def test_a_real_game_offers_its_text_and_a_pack_changes_nothing_else(sova, games, tmp_path, row):
    original, project = games / row["name"], tmp_path / "project"
    game = copy(original, tmp_path / "game")
    sova("init", project, "--game", game)
    done = sova.translate(project, shortened)
    texts = dict(done.values())

    for seen in json.loads(row["players_see"]):
        assert any(source.startswith(seen) for source in texts), seen
    listed = [json.loads(line) for line in (original / "strings.jsonl").read_text().splitlines()]
    may_be_text = {it["text"] for it in listed if not NOT_TEXT.search(it["field"])}
    keys = {it["text"] for it in listed} - may_be_text | {"Highlighted", "Horizontal", "Submit"}
    assert [source for source in texts if source in keys or MACHINE_MADE.search(source)] == []

    packed = sova.json("pack", project)
    assert [it for it in packed["skipped"] if it["name"] in done] == []
    stock, translated = digests(original), []
    for name in (name for name, digest in digests(game).items() if stock.get(name, digest) != digest):
        if "/aa/catalog." in name:
            continue
        old, new = objects(original / name), objects(game / name)
        assert list(old) == list(new)
        differing = (key for key in old if bytes(old[key].get_raw_data()) != bytes(new[key].get_raw_data()))
        translated += [source for key in differing for source in changed_strings(old[key], new[key], texts)]
    assert sorted(translated) == sorted(source for source, _ in done.values())

    sova("restore", project)
    assert digests(game) == stock
