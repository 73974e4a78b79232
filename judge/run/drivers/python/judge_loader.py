"""Loads an answer as LeetCode would, with the standard library's names supplied."""

from __future__ import annotations

import builtins
import marshal
import os
import sys

import judge_depth
import judge_faults
import judge_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ast import Module
    from collections.abc import Iterator
    from types import CodeType, ModuleType
    from typing import Any

LAZY_ANNOTATIONS = 0x1000000  # `from __future__ import annotations`: hints need no imports


class ModuleAndFunction:
    """A name that means both, as in `bisect.bisect_left(a, x)` and `bisect(a, x)`."""

    def __init__(self, module: ModuleType, function: Any) -> None:
        vars(self).update(vars(module), _function=function)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self._function(*arguments, **keywords)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._function, name)


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from names_in(constant)


def supply(names: set[str]) -> None:
    """Adds to the built-ins, so the answer's own names win. Only what it mentions is imported, to start fast."""
    with open(os.path.join(os.path.dirname(__file__), "names.marshal"), "rb") as table:
        homes: dict[str, str] = marshal.loads(table.read())
    supplied = vars(builtins)
    for name in names.intersection(homes):
        try:
            module = __import__(homes[name])
        except ImportError:
            judge_faults.unsupplied[name] = homes[name]
            continue
        if name != homes[name]:
            supplied[name] = getattr(module, name)
        elif hasattr(module, name):
            supplied[name] = ModuleAndFunction(module, getattr(module, name))
        else:
            supplied[name] = module
    supplied.update(judge_values.node_classes, exit=sys.exit, quit=sys.exit)
    supplied.update(xrange=range, raw_input=input, unicode=str, basestring=str, long=int, unichr=chr)
    supplied.update(cmp=lambda a, b: (a > b) - (a < b))
    vars(sys).update(maxint=sys.maxsize)


def signed_gcd(a: int, b: int) -> int:
    """`fractions.gcd`, which older contest programs import and Python 3.9 removed."""
    while b:
        a, b = b, a % b
    return a


def prepare(path: str) -> tuple[str | Module, CodeType]:
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    with open(path, encoding="utf-8") as file:
        source: str | Module = file.read()
    if "JUDGE_PROBE" in os.environ:
        import judge_rewrite

        source = judge_rewrite.rewritten(str(source), path)
    code: CodeType = compile(source, path, "exec", LAZY_ANNOTATIONS, dont_inherit=True)
    names = set(names_in(code))
    supply(names)
    if "Counter" in names and sys.version_info < (3, 10):
        import judge_counter

        judge_counter.compare_as_multisets()
    if "fractions" in names and "gcd" in names:
        vars(__import__("fractions")).setdefault("gcd", signed_gcd)
    if "threading" in names:
        judge_depth.raise_c_limit_in_new_threads()
    return source, code


def new_module(name: str, path: str) -> ModuleType:
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = path
    return module


def load(path: str, entry: str) -> ModuleType:
    source, code = prepare(path)
    module = new_module("answer", path)
    try:
        exec(code, vars(module))
    except MemoryError:
        raise
    except BaseException:
        import judge_fallback

        module = new_module("answer", path)
        judge_fallback.run_without_failing_tests(source, path, LAZY_ANNOTATIONS, entry, vars(module))
    judge_values.use_node_classes(vars(module))
    wrap_classless_methods(vars(module))
    return module


def wrap_classless_methods(namespace: dict[str, Any]) -> None:
    """Gives a class to methods that were copied without theirs."""
    functions = {name: value for name, value in namespace.items() if type(value) is type(load)}
    methods = {name: function for name, function in functions.items() if function.__code__.co_varnames[:1] == ("self",)}
    if methods and "Solution" not in namespace:
        namespace["Solution"] = type("Solution", (), methods)
