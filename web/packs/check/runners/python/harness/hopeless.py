"""A loop that can be shown to outlast any limit, so that nobody has to wait for that.

It is a `for` over a range of a billion or more that can be left only by an error.
"""

import ast
from types import FrameType

from .source import program

# Python in a browser takes over 15 s for these, even with an empty body.
LEAST_TURNS = 10**9
HARMLESS_CALLS = {"abs", "divmod", "int", "len", "max", "min", "print", "range", "str"}
HARMLESS_MODULES = {"math", "sys"}
# With these, an error may be caught, or an operator may run the program's own code.
UNKNOWABLE = (ast.Try, ast.TryStar, ast.With, ast.ClassDef, ast.Lambda, ast.GeneratorExp, ast.Yield)
NOT_IN_LOOP = (ast.Break, ast.Return, ast.Raise, ast.FunctionDef)
ARITHMETIC = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)

loops: list[ast.For] = []


def given_in(tree: ast.AST) -> set[str]:
    """The names that get a value there."""
    nodes = list(ast.walk(tree))
    names = {n.id for n in nodes if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Load)}
    names |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    return names | {getattr(n, field, "") for n in nodes for field in ("name", "asname")}


def used_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def is_plain(tree: ast.Module, modules: set[str]) -> bool:
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    names = {function.name for function in functions}
    return (
        modules <= HARMLESS_MODULES
        and not any(isinstance(node, UNKNOWABLE) for node in ast.walk(tree))
        and not given_in(tree) & HARMLESS_CALLS
        # Deep in a recursion, there may be no room to look.
        and not any(used_in(function) & names for function in functions)
    )


def runs_to_its_end(loop: ast.For) -> bool:
    if not isinstance(loop.iter, ast.Call) or ast.unparse(loop.iter.func) != "range":
        return False
    calls = {ast.unparse(node.func) for node in ast.walk(loop) if isinstance(node, ast.Call)}
    return (
        calls <= HARMLESS_CALLS
        and not any(isinstance(node, NOT_IN_LOOP) for node in ast.walk(loop))
        # So that its range can be worked out again while it runs.
        and all(isinstance(node, ARITHMETIC) for end in loop.iter.args for node in ast.walk(end))
        and used_in(loop.iter).isdisjoint(given_in(loop))
    )


def find_loops(modules: set[str]) -> None:
    fors = [node for node in ast.walk(program.tree) if isinstance(node, ast.For)]
    if fors and is_plain(program.tree, modules):
        loops.extend(filter(runs_to_its_end, fors))


def is_in_long_loop(frame: FrameType) -> bool:
    for loop in loops:
        if loop.lineno <= frame.f_lineno <= (loop.body[-1].end_lineno or 0):
            turns = eval(ast.unparse(loop.iter), frame.f_globals, frame.f_locals)
            if turns[LEAST_TURNS - 1 :]:
                return True
    return False
