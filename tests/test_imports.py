"""No file imports itself, however many others lie between, and wherever the import stands."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import html2xml


def imports_by_module(package):
    files = {}
    for path in package.rglob("*.py"):
        parts = path.relative_to(package.parent).with_suffix("").parts
        files[".".join(parts).removesuffix(".__init__")] = path
    return {
        name: set(imported(path, package, files)) & files.keys() for name, path in files.items()
    }


def imported(path, package, modules):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = path.relative_to(package.parent).parts[: -node.level]
            origin = ".".join(filter(None, [*above, node.module]))
            for alias in node.names:
                inner = f"{origin}.{alias.name}"
                yield inner if inner in modules else origin


def circle_in(package):
    try:
        TopologicalSorter(imports_by_module(package)).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return None


@pytest.mark.slow
def test_the_package_has_no_circle_of_imports():
    assert circle_in(Path(html2xml.__file__).parent) is None


def test_an_import_inside_a_function_closes_a_circle(tmp_path):
    (package := tmp_path / "kit").mkdir()
    (package / "a.py").write_text("from kit.b import later")
    (package / "b.py").write_text("from . import c")
    (package / "c.py").write_text("import os")
    assert circle_in(package) is None
    (package / "c.py").write_text("def later():\n    import kit.a")
    assert set(circle_in(package)) == {"kit.a", "kit.b", "kit.c"}
