"""After a pack, addressablestools finds in each catalog the checksums of the bundles as UnityPy unpacks them."""

import shutil

import pytest
import UnityPy

import catalogs
import containers
from standins import digests

UNITY = "2021.3.2f1"


def wrap(aa):
    """Puts the catalog in a bundle, as Addressables' option to compress it does."""
    asset = containers.asset(
        1, containers.TEXT_ASSET, UNITY, {"m_Name": "catalog", "m_Script": (aa / "catalog.json").read_text()}
    )
    assets = containers.serialized_file([asset], UNITY, 22, type_trees=True)
    (aa / "catalog.bundle").write_bytes(containers.bundle("CAB-catalog", assets, UNITY))
    (aa / "catalog.json").unlink()


def listed(catalog):
    if catalog.suffix != ".bundle":
        return catalogs.read(catalog.read_bytes())
    (asset,) = UnityPy.load(catalog.read_bytes()).objects
    return catalogs.read(asset.read().m_Script.encode())


def copy(games, name, tmp_path):
    game = shutil.copytree(
        games / name / "StreamingAssets", tmp_path / "game/StreamingAssets", copy_function=shutil.copyfile
    )
    for folder in (game, *filter(lambda it: it.is_dir(), game.rglob("*"))):
        folder.chmod(0o755)
    return game.parent, game / "aa"


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("ggj25-localization-6000.0", "catalog.bin"),
        ("arendonk-catalog-2021.3", "catalog.json"),
        ("arendonk-catalog-2021.3", "catalog.bundle"),
    ],
)
def test_a_catalog_follows_its_bundles_through_packs_and_a_restore(sova, games, tmp_path, name, file):
    (game, aa), project = copy(games, name, tmp_path), tmp_path / "project"
    if file == "catalog.bundle":
        wrap(aa)
    stock, (stock_sums, stock_rest) = digests(game), listed(aa / file)

    def true_sums():
        return stock_sums | {it.name: catalogs.checksum(it) for it in aa.glob("WebGL/*.bundle")}

    assert true_sums() == stock_sums
    sova("init", project, "--game", game)
    before = stock_sums
    for ending in (" one", " and another, which is longer"):
        sova.translate(project, lambda source, ending=ending: source + ending)
        sova("pack", project)
        sums, rest = listed(aa / file)
        assert sums == true_sums() != before
        assert rest == stock_rest
        before = sums

    assert sova.json("pack", project)["files"]["written"] == []
    sova("restore", project)
    assert digests(game) == stock


def test_a_damaged_catalog_stops_the_pack_and_nothing_is_written(sova, games, tmp_path):
    (game, aa), project = copy(games, "ggj25-localization-6000.0", tmp_path), tmp_path / "project"
    (aa / "catalog.bin").write_bytes((aa / "catalog.bin").read_bytes()[:2000])
    stock = digests(game)
    sova("init", project, "--game", game)
    sova.translate(project, lambda source: source + " one")
    assert "catalog.bin" in sova("pack", project, status=1).stderr
    assert digests(game) == stock
