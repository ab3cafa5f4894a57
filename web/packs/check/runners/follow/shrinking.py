"""A circle that loses its members: a list, a set, a string of sweets, or a linked list."""

from collections.abc import Iterator
from typing import NamedTuple

from .game import Game
from .reading import Departure, Reading, Variable, goes_round, is_distinct, labels_of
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


class Labelled(NamedTuple):
    """What a variable holds after a step."""

    step: int
    labels: list[int]


class Leaving(NamedTuple):
    # The step at which each has left for good.
    left: dict[int, int]
    last_return: int | None
    is_from_front: bool
    # The last state that could be read.
    latest: Labelled


def leaving_in(states: list[Labelled]) -> Leaving | None:
    """The first state is the whole circle. None if some go as others come back."""
    latest, whole = states[0], set(states[0].labels)
    left: dict[int, int] = {}
    last_return, is_from_front = None, False
    for state in (state for state in states[1:] if whole.issuperset(state.labels)):
        gone = [label for label in latest.labels if label not in state.labels]
        back = [label for label in state.labels if label in left]
        if gone and back:
            return None
        # A queue takes each from its front, and puts most of them back.
        for label in back:
            del left[label]
            last_return = state.step
        left.update(dict.fromkeys(gone, state.step))
        is_from_front = gone[0] == latest.labels[0] if gone else is_from_front
        latest = state
    return Leaving(left, last_return, is_from_front, latest)


def certain_in(leaving: Leaving, start: int, variable: Variable) -> int | None:
    left, last_return, is_from_front, latest = leaving
    last_step, last_row = variable.history[-1]
    # It has gone on in a form that cannot be read.
    if last_step > latest.step and 0 < len(last_row) < len(latest.labels):
        return -1
    since = sum(step > (start if last_return is None else last_return) for step in left.values())
    if last_return is not None and (since > 1 or not variable.has_ended):
        return len(left) - since
    if is_from_front and not variable.has_ended:
        return sum(step < latest.step for step in left.values())
    return None


def holds_ranks(leaving: Leaving, whole: list[int], variable: Variable) -> bool:
    """A list of ranks that is made anew after each turn only seems to lose its last person."""
    gone = list(leaving.left)
    is_made_anew = "range" in variable.names_at(leaving.latest.step)
    return is_made_anew and len(gone) > 1 and gone == sorted(whole, reverse=True)[: len(gone)]


def members(variable: Variable) -> Iterator[Reading]:
    game = variable.game
    read = ((step, labels_of(row)) for step, row in variable.history)
    states = [Labelled(step, one) for step, one in read if one is not None and is_distinct(one)]
    starts = [i for i, (_, labels) in enumerate(states) if is_whole(labels, game)]
    if not starts:
        return
    at = max(starts, key=lambda i: (len(states[i].labels) >= game.n, i))
    start, whole = states[at]
    leaving = leaving_in(states[at:])
    if not leaving or holds_ranks(leaving, whole, variable):
        return
    base = game.first if len(whole) > game.n else min(whole)
    if game.bits and len(whole) < game.n:
        base -= 1
        leaving = leaving._replace(left={base: start} | leaving.left)
    yield Reading(
        "removes",
        start,
        base if seat_of(dict(variable.history)[start][0]) is None else None,
        [Departure(step, label - base + game.first) for label, step in leaving.left.items()],
        certain_in(leaving, start, variable),
        has_returns=leaving.last_return is not None,
    )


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
