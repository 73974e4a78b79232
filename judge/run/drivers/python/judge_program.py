"""Runs a whole program: once, or for each case that the judge sends."""

from __future__ import annotations

import os
import sys
from _io import _IOBase

import judge_faults
import judge_loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

# Importing these reads no input and prints nothing, so it can be done once for all cases.
PRELOADED = (
    "__future__ abc array atexit bisect cmath collections contextlib copy dataclasses datetime decimal enum fileinput "
    "fractions functools graphlib heapq io itertools json math mmap numbers operator pprint queue random re statistics "
    "string struct textwrap threading time traceback types typing argparse "
    "atcoder more_itertools networkx numpy scipy sortedcontainers sympy"
)


def run(path: str) -> None:
    replaced = os.environ.pop("JUDGE_SERVES", None)
    try:
        if replaced is None:
            exec(prepare(path), vars(judge_loader.new_module("__main__", path)))
        else:
            serve(path, int(replaced))
    except Exception as error:
        judge_faults.stop_if_not_to_blame(error)
        raise


def prepare(path: str) -> CodeType:
    _, code = judge_loader.prepare(path)
    if "threading" in sys.modules:
        watch_threads()
    if "JUDGE_PROBE" in os.environ:
        import judge_probe

        judge_probe.watch_program()
    return code


def watch_threads() -> None:
    """A program may do all its work in a thread, to get a deep stack."""
    import threading

    report = threading.excepthook

    def on_failure(failure: threading.ExceptHookArgs) -> None:
        if failure.exc_value:
            judge_faults.stop_if_not_to_blame(failure.exc_value)
        report(failure)

    threading.excepthook = on_failure


def serve(path: str, replaced: int) -> None:
    import atexit
    import gc

    # The program's own files must not run before the fork, as one with the name of a library would.
    search_path, folder = sys.path[:], os.path.dirname(path)
    sys.path.remove(folder)
    import judge_fork

    helpers = [name.removesuffix(".py") for name in os.listdir(folder) if name != os.path.basename(path)]
    judge_fork.require(not any(is_library(name) for name in helpers))
    code = prepare(path)
    names = set(judge_loader.names_in(code))
    preload(names)
    sys.path[:] = search_path
    namespace = vars(judge_loader.new_module("__main__", path))
    threading, numpy_random = sys.modules.get("threading"), sys.modules.get("numpy.random")
    has_destructors = "__del__" in names or "ctypes" in names
    judge_fork.serve(replaced)

    # `random` reseeds itself after a fork.
    if numpy_random:
        numpy_random.seed()
    try:
        exec(code, namespace)
    except SystemExit as stop:
        if stop.code is not None and stop.code != 0:
            raise
    if has_destructors:
        return
    # What the interpreter does as it ends, less freeing everything, which would take longer than all the rest.
    if threading := threading or sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    own_files = [each for each in gc.get_objects() if isinstance(each, _IOBase)]
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    for file in own_files:
        try:  # noqa: SIM105 - contextlib is slow to import
            file.flush()
        except Exception:
            pass  # as when the interpreter frees it
    os._exit(0)


def is_library(name: str) -> bool:
    return any(os.path.exists(os.path.join(folder, name + ending)) for folder in sys.path for ending in ("", ".py"))


def preload(names: set[str]) -> None:
    harmless = PRELOADED.split()
    for name in sorted(names):
        if name.partition(".")[0] in harmless:
            try:  # noqa: SIM105
                __import__(name)
            except ImportError:
                pass  # the program meets the same error, if it does import that
