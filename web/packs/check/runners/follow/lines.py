"""What the program's text says about each of its lines."""

import ast
import contextlib

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)


def own_nodes(statement: ast.stmt) -> list[ast.AST]:
    """For a loop or a condition, only its heading."""
    blocks = (ast.stmt, ast.excepthandler, ast.match_case)
    parts = [part for part in ast.iter_child_nodes(statement) if not isinstance(part, blocks)]
    return [node for part in parts for node in ast.walk(part)]


def is_literal(value: ast.expr) -> bool:
    """Such as False, -1, GONE, `not alive[i]`, or a string with a letter put into it."""
    match value:
        case ast.Name(name):
            return name.isupper()
        case ast.BinOp():
            return any(isinstance(getattr(node, "value", 0), str) for node in ast.walk(value))
    return isinstance(value, ast.Constant | ast.UnaryOp)


def is_plain_store(statement: ast.stmt) -> bool:
    """Such as `alive[i] = False`, `at.next = after` or `gone.add(i)`."""
    calls = sum(isinstance(node, ast.Call) for node in ast.walk(statement))
    match statement:
        case ast.Assign([ast.Subscript() | ast.Attribute()], value):
            return calls == 0 and not isinstance(value, ast.Compare | ast.IfExp | ast.BoolOp)
        case ast.Expr(ast.Call(ast.Attribute(_, "add" | "discard"))):
            return calls == 1
    return False


def looks_at_identity(node: ast.AST) -> bool:
    match node:
        case ast.Compare(_, [ast.Is() | ast.IsNot()], [ast.Constant(value)]):
            return value is not None
    return isinstance(node, ast.Name) and node.id == "type"


class Lines:
    def __init__(self, text: str) -> None:
        tree = ast.Module([], [])
        with contextlib.suppress(SyntaxError, ValueError):
            tree = ast.parse(text)
        nodes = list(ast.walk(tree))
        stored = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
        # These leave out what `from math import *` brings.
        self.variables = {n.id for n in stored} | {n.arg for n in nodes if isinstance(n, ast.arg)}
        self.looks_at_identity = any(map(looks_at_identity, nodes))
        # The first line of a statement that Python comes back to before it has finished it.
        self.long_statement: dict[int, int] = {}
        self.names: dict[int, set[str]] = {}
        self.storing_literals: set[int] = set()
        # These do nothing else, so they are meant to change something whenever they run.
        self.plain_stores: set[int] = set()
        for node in nodes:
            if isinstance(node, ast.stmt):
                self.add(node)

    def add(self, statement: ast.stmt) -> None:
        line, nodes = statement.lineno, own_nodes(statement)
        last = max((getattr(node, "end_lineno", line) for node in nodes), default=line)
        if last > line or any(isinstance(node, COMPREHENSIONS) for node in nodes):
            self.long_statement.update(dict.fromkeys(range(line, last + 1), line))
        if line in self.names:
            self.plain_stores.discard(line)
        elif is_plain_store(statement):
            self.plain_stores.add(line)
        names = (getattr(node, "id", getattr(node, "attr", "")) for node in nodes)
        self.names.setdefault(line, set()).update(names)
        if isinstance(statement, ast.Assign | ast.AugAssign) and is_literal(statement.value):
            self.storing_literals.add(line)
