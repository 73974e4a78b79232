"""Loads a file whose own tests, or the imports that only they need, fail, so that the judge can find the real fault."""

from __future__ import annotations

import ast
import builtins
import sys
from collections.abc import Iterator, Sequence
from typing import Any

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def run_without_failing_tests(
    source: str | ast.Module, path: str, flags: int, entry: str, namespace: dict[str, Any]
) -> None:
    """Runs the file a statement at a time. Only a failure in one that tests the entry or reads input is ignored."""
    test_names = {entry, "Solution", "input", "raw_input", "stdin", "argv", "print", "unittest", "pytest", "exit"}
    statements = (ast.parse(source, path) if isinstance(source, str) else source).body
    failed_imports: list[tuple[ast.Import | ast.ImportFrom, ImportError]] = []
    for statement in statements:
        used = mentions(statement)
        is_test = isinstance(statement, ast.Assert) or not test_names.isdisjoint(used)
        if is_test and isinstance(statement, ast.FunctionDef):
            test_names.add(statement.name)
        try:
            exec(compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True), namespace)
        except BaseException as error:
            if isinstance(statement, IMPORTS) and isinstance(error, ImportError):
                failed_imports.append((statement, error))
            elif is_test_definition(statement) or (is_test and not isinstance(statement, DEFINITIONS)):
                # What it should have set is missing, so a statement that uses that is a test too.
                test_names |= assigned(statement) - namespace.keys()
            else:
                raise_if_import_needed(failed_imports, [statement], namespace)
                raise
    code = [each for each in statements if isinstance(each, DEFINITIONS) and not is_test_definition(each)]
    raise_if_import_needed(failed_imports, code, namespace)


def raise_if_import_needed(
    failed: list[tuple[ast.Import | ast.ImportFrom, ImportError]], code: Sequence[ast.stmt], namespace: dict[str, Any]
) -> None:
    """Raises the error of an import that would have given `code` a name that it lacks."""
    free = set().union(*map(free_names, code)) - namespace.keys()
    lacking = free - vars(builtins).keys()
    for statement, error in failed:
        given = {(alias.asname or alias.name).split(".")[0] for alias in statement.names}
        # What is supplied cannot stand in for `SortedSet as S`, nor the module `array` for `numpy.array`.
        unlike = {alias.asname for alias in statement.names} | (given & sys.modules.keys())
        if lacking & given or (lacking and "*" in given) or (isinstance(error, ModuleNotFoundError) and free & unlike):
            raise error


def is_test_definition(statement: ast.stmt) -> bool:
    if not isinstance(statement, DEFINITIONS):
        return False
    name = statement.name
    return name == "main" or name.startswith(("test_", "Test")) or name.endswith(("Test", "Tests", "TestCase"))


def mentions(statement: ast.stmt) -> set[str]:
    nodes = list(ast.walk(statement))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def assigned(statement: ast.stmt) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def free_names(statement: ast.stmt) -> set[str]:
    nodes = list(evaluated(statement))
    bound = {node.arg for node in nodes if isinstance(node, ast.arg)}
    bound |= {node.name for node in nodes if isinstance(node, (*DEFINITIONS, ast.ExceptHandler)) and node.name}
    return {node.id for node in nodes if isinstance(node, ast.Name)} - bound - assigned(statement)


def evaluated(node: ast.AST) -> Iterator[ast.AST]:
    """`node` and those below it, without type hints, which are never evaluated."""
    yield node
    hints = (getattr(node, "annotation", None), getattr(node, "returns", None))
    for child in ast.iter_child_nodes(node):
        if child not in hints:
            yield from evaluated(child)
