"""`sova unity` on files that Unity built, with UnityPy as the judge."""

import pytest
import UnityPy
from UnityPy.files import BundleFile, SerializedFile

import containers
from standins import CORPUS, manifest

FILES = [row["file"] for row in manifest(CORPUS) if row["container"] != "resS"]


def contents(path):
    """Each object's class and bytes by (entry, path id), and each streamed entry's bytes by (entry, None)."""
    file = UnityPy.load(path.read_bytes()).file
    found = {}
    for entry, inner in (file.files if isinstance(file, BundleFile) else {"": file}).items():
        if isinstance(inner, SerializedFile):
            for id, obj in inner.objects.items():
                assert (obj.byte_start - inner.header.data_offset) % 8 == 0
                found[entry, id] = obj.class_id, bytes(obj.get_raw_data())
        else:
            found[entry, None] = None, bytes(inner.bytes)
    return found


def replace(sova, path, key, data):
    entry, id = key
    (sova.home / "data").write_bytes(data)
    options = [f"--path-id={id}", "--with", sova.home / "data", "--out", sova.home / "out"]
    sova("unity", "replace", path, *options, *(["--entry", entry] if entry else []))
    return sova.home / "out"


def check_replacing(sova, path, growths=(1, 200_003)):
    stock = contents(path)
    keys = [key for key in stock if key[1] is not None]
    for key in {keys[0], keys[len(keys) // 2], keys[-1]}:
        class_id, data = stock[key]
        assert replace(sova, path, key, data).read_bytes() == path.read_bytes()
        # UnityPy parses a bundle's AssetBundle object on loading, and insists that it ends where its fields do.
        for growth in growths if class_id != 142 else ():
            grown = data + (bytes(range(1, 252)) * 800)[:growth]
            assert contents(replace(sova, path, key, grown)) == stock | {key: (class_id, grown)}


@pytest.mark.parametrize("file", FILES)
def test_list_agrees(sova, corpus, file):
    listed = sova.json("unity", "list", corpus / file)
    expected = {key: (class_id, len(data)) for key, (class_id, data) in contents(corpus / file).items() if class_id}
    assert {(it["entry"], int(it["pathId"])): (it["classId"], it["size"]) for it in listed} == expected

    named = (1, 28, 49, 115, 128)
    objects = UnityPy.load((corpus / file).read_bytes()).objects
    names = sorted((str(obj.path_id), obj.peek_name()) for obj in objects if obj.class_id in named)
    assert sorted((it["pathId"], it["name"]) for it in listed if it["classId"] in named) == names


@pytest.mark.parametrize("file", FILES)
def test_own_bytes_change_nothing_and_growth_changes_one_object(sova, corpus, file):
    check_replacing(sova, corpus / file)


@pytest.mark.parametrize(
    "file", ["kerbalengineer-5.4/prefabs", "jotunn-2020.3/colorpicker", "jotunn-2020.3/dolmenexample"]
)
def test_plain_lz4_with_the_table_at_the_end(sova, corpus, tmp_path, file):
    bundle = UnityPy.load((corpus / file).read_bytes()).file
    (tmp_path / "bundle").write_bytes(bundle.save(packer=(0xC2 | int(bundle.dataflags) & 0x200, 2)))
    check_replacing(sova, tmp_path / "bundle")


@pytest.mark.parametrize("version", [17, 21, 22])
def test_growth_a_byte_at_a_time_with_type_trees(sova, tmp_path, version):
    unity = "2019.4.1f1"
    assets = [containers.asset(id, 49, unity, {"m_Name": f"n{id}", "m_Script": "x" * id}) for id in (3, 1, 2)]
    (tmp_path / "file").write_bytes(containers.serialized_file(assets, unity, version, type_trees=True))
    check_replacing(sova, tmp_path / "file", range(17))


def test_a_refusal_names_its_cause_and_leaves_the_output_alone(sova, corpus, tmp_path):
    bundle, out, data = corpus / "autoya-5.6/data.unity3d", tmp_path / "out", tmp_path / "data"
    cut = tmp_path / "cut"
    cut.write_bytes(bundle.read_bytes()[:-1])
    out.write_bytes(b"earlier")
    data.write_bytes(b"new")
    for arguments, cause in [
        ([bundle, "--path-id=1"], "Choose one with --entry"),
        ([bundle, "--path-id=-99"], "no object with the path id -99"),
        ([bundle, "--path-id=1", "--entry", "level9"], "no asset file named level9"),
        ([cut, "--path-id=1"], "cut short"),
        ([corpus / "manifest.tsv", "--path-id=1"], "not a Unity asset file"),
    ]:
        assert cause in sova("unity", "replace", *arguments, "--with", data, "--out", out, status=1).stderr
    assert out.read_bytes() == b"earlier"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cut", "data", "home", "out"]


def test_a_file_can_be_its_own_output(sova, corpus, tmp_path):
    source, file = corpus / "snek-2020.3/level0", tmp_path / "level0"
    file.write_bytes(source.read_bytes())
    expected = replace(sova, source, ("", 1), b"new!").read_bytes()
    sova("unity", "replace", file, "--path-id", 1, "--with", sova.home / "data", "--out", file)
    assert file.read_bytes() == expected
