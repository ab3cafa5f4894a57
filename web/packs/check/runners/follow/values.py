"""A copy of a value as it is now, made without running any of the program's own code."""

from array import array
from collections import deque
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from .sweets import SWEETS

# Enough for the largest circle that is drawn, with a spare cell at each end.
MAX_ITEMS = 102
MAX_TEXT = 240
ATOMS = {type(None), float, range, *SWEETS}
SEQUENCES = (list, tuple, deque, bytearray, array)
BRACKETS = {"list": ("[", "]"), "tuple": ("(", ")"), "set": ("{", "}"), "dict": ("{", "}")}

Row = tuple[Any, ...]


class Frozen(NamedTuple):
    """`kind` is a type's name, or "chain" or "ring" for objects that lead one to another."""

    kind: str
    items: Row | None = None
    # Of a dict or of an object.
    keys: Row | None = None
    # The item to which a ring comes back. A node that has left still leads into the ring.
    loop: int = 0


def fields_of(value: object) -> dict[str, Any]:
    """Only for an object of the program's own class."""
    kind = type(value)
    if kind.__module__ != "__main__" or isinstance(value, tuple):
        return {}
    slots = getattr(kind, "__slots__", ())
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots}


def link_of(value: object) -> str | None:
    links = [name for name, field in fields_of(value).items() if type(field) is type(value)]
    return min(links, key=lambda name: name.startswith("pr"), default=None)


def freeze_chain(node: object, link: str) -> Frozen:
    nodes: dict[int, object] = {}
    kind = type(node)
    while type(node) is kind and id(node) not in nodes and len(nodes) <= MAX_ITEMS:
        nodes[id(node)] = node
        node = fields_of(node).get(link)
    items = freeze_all(nodes.values(), 1)
    if id(node) not in nodes:
        return Frozen("chain", items)
    return Frozen("ring", items, loop=list(nodes).index(id(node)))


def freeze_all(values: Iterable[object], depth: int) -> Row:
    items = tuple(islice(values, MAX_ITEMS + 1))
    return items if ATOMS.issuperset(map(type, items)) else tuple(freeze(x, depth) for x in items)


def freeze(value: Any, depth: int = 2) -> Any:
    if type(value) in ATOMS:
        return value
    kind = type(value).__name__
    if depth == 0:
        return Frozen(kind)
    if isinstance(value, SEQUENCES):
        return Frozen(kind, freeze_all(value, depth - 1))
    if isinstance(value, set | frozenset):
        items = freeze_all(value, depth - 1)
        return Frozen(kind, tuple(sorted(items)) if set(map(type, items)) == {int} else items)
    if isinstance(value, dict):
        return Frozen("dict", freeze_all(value.values(), depth - 1), freeze_all(value, 0))
    if depth > 1 and (link := link_of(value)):
        return freeze_chain(value, link)
    fields = {name: field for name, field in fields_of(value).items() if type(field) in ATOMS}
    return Frozen(kind, tuple(fields.values()), tuple(fields)) if fields else Frozen(kind)


def spelled_node(node: Frozen) -> str:
    fields = [spelled(field) for field in node.items or () if field is not None]
    return fields[0] if len(fields) == 1 else f"({', '.join(fields)})"


def spelled(value: Any) -> str:
    if isinstance(value, int) and value.bit_length() > 3 * MAX_TEXT:
        return f"≈ {'-' * (value < 0)}2^{value.bit_length()}"
    if not isinstance(value, Frozen):
        return repr(value[:MAX_TEXT] if isinstance(value, str) else value)
    kind, items, keys, loop = value
    if items is None:
        return f"<{kind}>"
    if kind in ("chain", "ring"):
        back = [items[loop]] if kind == "ring" else []
        return " → ".join(map(spelled_node, [*items, *back])) + " …" * len(back)
    parts = [spelled(item) for item in items]
    if keys is not None:
        labels = [f"{spelled(key)}: " if kind == "dict" else f"{key}=" for key in keys]
        parts = [label + part for label, part in zip(labels, parts, strict=True)]
    opening, closing = BRACKETS.get(kind) or (f"{kind}(", ")")
    return opening + ", ".join(parts) + closing


def text_of(value: Any) -> str:
    text = spelled(value)
    return text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "…"


def rows_of(value: Any) -> dict[str, Row]:
    """Each list of plain values in it, such as a dict's keys, or one field of all its items."""
    if isinstance(value, str):
        return {"": tuple(value[: MAX_ITEMS + 1])}
    if not isinstance(value, Frozen) or value.items is None:
        return {}
    kind, items, keys = value.kind, value.items[value.loop :], value.keys
    rows = {"keys": keys} if keys is not None else {}
    if keys and keys[0] == 1:
        items = (items[-1] if isinstance(items[-1], Frozen) else None, *items)  # as a list's cell 0
    name = kind if kind in ("chain", "ring") else ""
    parts = [item.items or () for item in items if isinstance(item, Frozen)]
    if parts and len(parts) == len(items):
        return rows | {f"{name}{i}": row for i, row in enumerate(zip(*parts, strict=False))}
    return rows | {name: items}
