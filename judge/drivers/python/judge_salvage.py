"""Loads a file whose own top-level tests fail, so that the judge can find the real fault."""

from __future__ import annotations

import ast
from typing import Any

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def mentions(statement: ast.stmt) -> set[str]:
    nodes = list(ast.walk(statement))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def run_without_failing_tests(source: str, path: str, flags: int, entry: str, namespace: dict[str, Any]) -> None:
    """Runs the file a statement at a time. Only a failure in one that tests the entry or reads input is forgiven."""
    test_names = {entry, "Solution", "input", "raw_input", "stdin", "argv", "print", "unittest", "pytest", "exit"}
    for statement in ast.parse(source, path).body:
        used = mentions(statement)
        is_test = isinstance(statement, ast.Assert) or not test_names.isdisjoint(used)
        if is_test and isinstance(statement, ast.FunctionDef):
            test_names.add(statement.name)
        try:
            exec(compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True), namespace)
        except ImportError as error:
            if error.name != "pytest":
                raise
        except BaseException:
            if not is_test or isinstance(statement, DEFINITIONS):
                raise
            # What it should have set is missing, so a statement that uses that is a test too.
            test_names |= {name for name in used if name not in namespace and name in assigned(statement)}


def assigned(statement: ast.stmt) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
