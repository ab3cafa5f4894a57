"""Which errors come from the browser, and would not have happened at home."""

import ast
import difflib
import re
import sys
import traceback
from typing import Literal

from .source import FILE_NAME, program

# Among those of judging/doubt-words.ts.
Reason = Literal["module", "threads", "width", "other"]

# Sizes and C's long have 32 bits here.
TOO_WIDE = re.compile(r"to C (ssize_t|(unsigned )?long$)|index-sized|sys\.maxsize|'[lLnN]' format")
UNSUPPORTED = re.compile(r"not implemented|emscripten|new thread|stack switch|JSPI", re.IGNORECASE)
DIFFERENT_MODULES = {"ctypes", "platform"}
CONTAINERS = {"list", "tuple", "sorted", "bytes", "bytearray"}


def calls_hash(tree: ast.Module) -> bool:
    return any(isinstance(n, ast.Call) and ast.unparse(n.func) == "hash" for n in ast.walk(tree))


def is_too_wide(error: BaseException) -> bool:
    # No list is long enough for such an index at home either.
    return not isinstance(error, IndexError) and bool(TOO_WIDE.search(str(error)))


def makes_container(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        # A function that is passed in could be what failed, as in list(map(len, ranges)).
        is_plain = not node.keywords and "map(" not in ast.unparse(node)
        return is_plain and ast.unparse(node.func) in CONTAINERS
    return isinstance(node, ast.List) or isinstance(getattr(node, "op", None), ast.Mult)


def is_out_of_memory(error: BaseException) -> bool:
    """[0] * 10**18 fails here for its size's width, before it can run out of memory."""
    if not isinstance(error, OverflowError) or not is_too_wide(error):
        return isinstance(error, MemoryError)
    last = traceback.extract_tb(error.__traceback__, -1)[0]
    span = (last.lineno, last.colno, last.end_lineno, last.end_colno)
    return last.filename == FILE_NAME and any(
        span == (node.lineno, node.col_offset, node.end_lineno, node.end_col_offset)
        and makes_container(node)
        for node in ast.walk(program.tree)
        if isinstance(node, ast.expr | ast.AugAssign)
    )


def is_misspelt(module: str) -> bool:
    known = sys.stdlib_module_names
    return module not in known and bool(difflib.get_close_matches(module.lower(), known, 1, 0.85))


def limit_behind(error: BaseException) -> Reason | None:
    if isinstance(error, ModuleNotFoundError):
        return None if is_misspelt(error.name or "") else "module"
    if isinstance(error, OSError | RuntimeError):
        return "other" if UNSUPPORTED.search(str(error)) else None
    return "width" if is_too_wide(error) and not is_out_of_memory(error) else None
