"""A circle that keeps its size while cells are marked, or an order of leaving that grows."""

from collections.abc import Iterator

from .game import Game
from .reading import Departure, Reading, Variable, goes_round, is_ascending, is_distinct, labels_of
from .sweets import bits_of
from .values import Row


def is_unmarked(row: Row, base: int, game: Game) -> bool:
    # A mark in cell n would show that the people are not numbered from 0.
    cells = row[base : game.n + 1]
    labels = labels_of(cells)
    is_numbered = labels is not None and labels == list(range(labels[0], labels[0] + len(cells)))
    return is_numbered or len(set(cells)) == 1 or bits_of(cells[: game.n]) == game.bits


def marks_from(at: int, base: int, variable: Variable) -> Reading | None:
    game = variable.game
    start, before = variable.history[at]
    # A 0 for an eaten sweet would not show on one that is not liked.
    holds_likes = len(set(before[base : base + game.n])) == 2 and "?" not in bits_of(before[base:])
    marked: dict[int, tuple[int, object]] = {}
    for step, row in variable.history[at + 1 :]:
        if len(row) != len(before) or len(marked) >= game.n:
            break
        changed = [i for i, cell in enumerate(row) if cell != before[i]]
        if len(changed) > 1 or marked.keys() & changed or any(i >= base + game.n for i in changed):
            return None
        marked.update({i: (step, row[i]) for i in changed})
        before = row
    departures = [Departure(step, i - base + game.first) for i, (step, _) in marked.items()]
    marks = {mark for _, mark in marked.values()}
    if not marks or (holds_likes and game.bits and bits_of(marks).strip("?")):
        return None
    lines = {variable.line_of(step) for step, _ in departures}
    # A turn that has marked the spare cell is no part of setting the list up.
    if variable.line_of(start) in lines:
        return None
    is_flag = len(marks) == 1 and lines <= variable.recorder.lines.storing_literals
    if is_ascending(list(marked)):
        if not is_flag or not variable.is_consulted(start, departures):
            return None
    elif not is_flag and len(marked) < 3:
        return None
    # With spare cells, a few marks may be right by luck in the wrong numbering.
    telling_marks = 4 if len(before) == game.n + 1 else 2
    is_guess = len(marked) < telling_marks and len(before) > game.n and base != game.first
    return Reading("marks", start, base, departures, -1 if is_guess else None)


def flags(variable: Variable) -> Iterator[Reading]:
    n = variable.game.n
    for at, (_, row) in enumerate(variable.history):
        for base in (0, 1):
            if len(row) >= base + n and is_unmarked(row, base, variable.game):
                if reading := marks_from(at, base, variable):
                    yield reading


def growing(variable: Variable) -> Iterator[Reading]:
    game = variable.game
    order: list[tuple[int, int]] = []
    for step, row in variable.history:
        labels = labels_of(row)
        if labels is None or len(labels) - len(order) not in (0, 1):
            return
        # A set keeps no order, so the new one may be anywhere.
        for _, label in order:
            if label not in labels:
                return
            labels.remove(label)
        order += [(step, label) for label in labels]
    start, labels = variable.history[0][0], [label for _, label in order]
    bases = {0} if 0 in labels else {1} if game.n in labels else {0, 1}
    for base in bases | ({game.first} if game.n in labels else set()) if order else ():
        items = [label - base + game.first for label in labels]
        departures = [Departure(step, item) for (step, _), item in zip(order, items, strict=True)]
        is_sweep = is_ascending(items) or goes_round(items, game.n)
        if variable.is_consulted(start, departures):
            if not (is_sweep and len(items) >= game.n):
                yield Reading("adds", start, base, departures)
        elif not is_sweep:
            begins_rightly = items[:2] == game.order[:2]
            is_an_order = is_distinct(items) and len(items) >= max(3, game.n - 1)
            if begins_rightly or is_an_order:
                yield Reading("adds", start, base, departures, is_log=True)
