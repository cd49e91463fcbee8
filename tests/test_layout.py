"""The shape that keeps the code easy to find one's way in. import-linter holds the layers themselves."""

import tomllib
from graphlib import TopologicalSorter

import grimp

from tests.driving import ROOT

PACKAGES = ("mao", "rules_dsl")


def test_there_are_at_most_13_layers():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    assert max(len(contract.get("layers", ())) for contract in contracts) <= 13


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len([*TopologicalSorter(imports).static_order()]) == len(imports)
