"""What import-linter cannot see."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import lmbp_gui


def test_no_package_and_its_own_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("lmbp_gui", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_a_class_name_has_one_meaning():
    names = Counter(
        node.name
        for path in Path(lmbp_gui.__file__).parent.rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []
