"""What import-linter cannot see."""

import ast
from pathlib import Path

import wordle_tui

PACKAGE = Path(wordle_tui.__file__).parent
NODES = [
    (path, node)
    for path in PACKAGE.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_bytes()))
]


def test_only_one_module_imports_textuals_private_ones():
    imports = [(path, node.module) for path, node in NODES if isinstance(node, ast.ImportFrom)]
    private = {path.name for path, name in imports if name.startswith("textual") and "._" in name}
    assert private == {"internals.py"}
