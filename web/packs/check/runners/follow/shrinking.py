"""A circle that loses its members: a list, a set, a string of sweets, or a linked list."""

from collections.abc import Iterator

from .game import Game
from .reading import Departure, Reading, Variable, goes_round, labels_of
from .sweets import seat_of


def is_whole(labels: list[int], game: Game) -> bool:
    """A program may have an item too many or too few."""
    size = len(labels)
    if size < 2 or abs(size - game.n) > 1 or max(labels) - min(labels) != size - 1:
        return False
    # Two numbers that fall may be the input itself.
    if not goes_round(labels, size) and not goes_round(labels, size, -1) or labels == [2, 1]:
        return False
    lacks_first_sweet = bool(game.bits) and size < game.n
    return min(labels) - lacks_first_sweet in (0, 1)


def members(variable: Variable) -> Iterator[Reading]:
    game = variable.game
    read = [(step, labels_of(row), row) for step, row in variable.history]
    rows = [(step, labels, row) for step, labels, row in read if labels is not None]
    rows = [one for one in rows if len(set(one[1])) == len(one[1])]
    starts = [i for i, (_, labels, _) in enumerate(rows) if is_whole(labels, game)]
    if not starts:
        return
    at = max(starts, key=lambda i: (len(rows[i][1]) >= game.n, i))
    start, present, first_row = rows[at]
    whole, base = set(present), min(present)
    left: dict[int, int] = {}
    if game.bits and len(whole) < game.n:
        base -= 1
        left[base] = start
    elif len(whole) > game.n:
        base = game.first

    last_return, latest, is_from_front = None, start, False
    for step, labels, _ in rows[at + 1 :]:
        if not whole.issuperset(labels):
            continue
        gone = [label for label in present if label not in labels]
        back = [label for label in labels if label in left]
        if gone and back:
            return
        # A queue takes each from its front, and puts most of them back.
        for label in back:
            del left[label]
            last_return = step
        left.update(dict.fromkeys(gone, step))
        is_from_front = gone[0] == present[0] if gone else is_from_front
        present, latest = labels, step

    # A list of ranks that is made anew after each turn only seems to lose its last person.
    if len(left) > 1 and list(left) == sorted(whole, reverse=True)[: len(left)]:
        if "pop" not in variable.recorder.lines.names.get(variable.line_of(latest), ()):
            return
    departures = [Departure(step, label - base + game.first) for label, step in left.items()]
    since = sum(step > (start if last_return is None else last_return) for step in left.values())
    certain = None
    if last_return is not None and (since > 1 or not variable.has_ended):
        certain = len(left) - since
    elif is_from_front and not variable.has_ended:
        certain = sum(step < latest for step in left.values())
    last_step, last_row = variable.history[-1]
    # It has gone on in a form that cannot be read.
    if last_step > latest and 0 < len(last_row) < len(present):
        certain = -1
    own_base = base if seat_of(first_row[0]) is None else None
    has_returns = last_return is not None
    yield Reading("removes", start, own_base, departures, certain, has_returns=has_returns)


def in_cycles(links: dict[int, object]) -> set[int]:
    reached = set(links)
    for _ in links:
        reached = {to for at in reached if isinstance(to := links[at], int) and to in links}
    return reached


def linked(variable: Variable) -> Iterator[Reading]:
    """A list in which each person's cell says who is next."""
    n, first = variable.game.n, variable.game.first
    for base, by in ((0, 1), (1, 1), (0, -1), (1, -1)):
        whole = tuple((i + by) % n + base for i in range(n))
        rows = [(step, row[base : base + n]) for step, row in variable.history]
        at = next((i for i, (_, row) in enumerate(rows) if row == whole), None)
        if at is None:
            continue
        present, departures = set(range(base, base + n)), []
        for (_, before), (step, row) in zip(rows[at:], rows[at + 1 :], strict=False):
            if len(row) != n or sum(a != b for a, b in zip(before, row, strict=True)) > 2:
                break
            cycle = in_cycles(dict(enumerate(row, base))) & present or present
            departures += [Departure(step, label - base + first) for label in present - cycle]
            present = cycle
        else:
            yield Reading("removes", rows[at][0], base, departures)
