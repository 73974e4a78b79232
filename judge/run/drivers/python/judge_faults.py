"""Says what went wrong, where in the answer, and whether the answer is to blame."""

from __future__ import annotations

import os
import sys

import judge_depth

ANSWER_SUFFIX = "judged-answer.py"

# For each name that would have been supplied, the package that is missing.
unsupplied: dict[str, str] = {}


class WrongError(BaseException):
    """The answer has broken a rule of the problem. Its own `except Exception` must not hide that."""


def describe(error: BaseException) -> tuple[str, int, str]:
    """The kind of fault, the answer's own line that raised `error` (0 if none did), and the message."""
    line = depth = 0
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename.endswith(ANSWER_SUFFIX):
            line = trace.tb_lineno
        trace, depth = trace.tb_next, depth + 1
    if isinstance(error, WrongError):
        return "wrong", line, str(error)
    if isinstance(error, SystemExit):
        return "error", line, f"it called exit({error.code or 0!r}) instead of returning"
    if isinstance(error, SyntaxError) and (error.filename or "").endswith(ANSWER_SUFFIX):
        line, detail = error.lineno or 0, error.msg
    else:
        try:
            detail = str(error)[:2000]
        except Exception:
            detail = ""
    message = f"{type(error).__name__}: {detail}" if detail else type(error).__name__
    if gap := missing_feature(message) or missing_package(error, message) or interpreters_limit(error, depth):
        return "environment", line, gap
    kind = "memory" if isinstance(error, MemoryError) else "stack" if isinstance(error, RecursionError) else "error"
    return kind, line, message


def missing_feature(message: str) -> str | None:
    """The judge lists what the answer seems to use that this version lacks, and how each would fail."""
    lacks = os.environ.get("JUDGE_LACKS", "[]")
    if lacks == "[]":
        return None
    import json
    import re

    return next((reason for failure, reason in json.loads(lacks) if re.search(failure, message)), None)


def missing_package(error: BaseException, message: str) -> str | None:
    if isinstance(error, ModuleNotFoundError):
        package = error.name
    elif isinstance(error, NameError):
        package = next((home for name, home in unsupplied.items() if f"name '{name}' is not" in message), None)
    else:
        package = None
    if package and package.isidentifier():
        return f"the package {package} is not installed ({os.environ.get('JUDGE_INSTALLER')} {package})"
    # A name that an installed module lacks is the answer's own fault.
    is_absent = isinstance(error, ModuleNotFoundError) or (isinstance(error, ImportError) and error.name is None)
    return message if is_absent else None


def interpreters_limit(error: BaseException, depth: int) -> str | None:
    if isinstance(error, RecursionError) and judge_depth.is_limited_in_c and depth < sys.getrecursionlimit() - 100:
        return (
            f"Python {sys.version.split()[0]} stops a recursion through built-in functions, such as `@cache`, after"
            f" {depth} calls, and the judge needs ctypes to raise that limit: name another version in JUDGE_PYTHON"
        )
    return None


def stop_if_not_to_blame(error: BaseException) -> None:
    """Ends a whole program with a last line that the judge reads."""
    kind, line, message = describe(error)
    if kind == "environment":
        os.write(2, f"Stopped ({kind}, line {line}): {message}\n".encode(errors="replace"))
        os._exit(1)
