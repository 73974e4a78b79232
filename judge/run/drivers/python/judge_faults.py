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


def stack_of(error: BaseException) -> tuple[str, int]:
    """The answer's own calls as the judge reads them, innermost first, and the depth of all calls."""
    # Recursion may be half a million calls deep, so only the innermost call from each line is kept, with its position.
    innermost: dict[tuple[int, str], int] = {}
    trace, own, depth = error.__traceback__, 0, 0
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename.endswith(ANSWER_SUFFIX):
            innermost[trace.tb_lineno or 0, code.co_name] = own = own + 1
        trace, depth = trace.tb_next, depth + 1
    calls, outer = [], 0
    for (line, name), position in sorted(innermost.items(), key=lambda call: call[1]):
        calls.append(f"{line}:{name},+{position - outer - 1}")
        outer = position
    return ",".join(reversed(calls)) or "0", depth


def describe(error: BaseException) -> tuple[str, str, str]:
    """The kind of fault, the answer's own calls that raised `error`, and the message."""
    stack, depth = stack_of(error)
    if isinstance(error, WrongError):
        return "wrong", stack, str(error)
    if isinstance(error, SystemExit):
        return "error", stack, f"it called exit({error.code or 0!r}) instead of returning"
    if isinstance(error, SyntaxError) and (error.filename or "").endswith(ANSWER_SUFFIX):
        stack, detail = str(error.lineno or 0), error.msg
    else:
        try:
            detail = str(error)[:2000]
        except Exception:
            detail = ""
    message = f"{type(error).__name__}: {detail}" if detail else type(error).__name__
    if gap := missing_feature(message) or missing_package(error, message) or interpreters_limit(error, depth):
        return "environment", stack, gap
    kind = "memory" if isinstance(error, MemoryError) else "stack" if isinstance(error, RecursionError) else "error"
    return kind, stack, message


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
    kind, stack, message = describe(error)
    if kind == "environment":
        os.write(2, f"Stopped ({kind}, line {stack}): {message}\n".encode(errors="replace"))
        os._exit(1)
