"""One way to read one variable as the circle."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from .game import Game
from .recorder import History, Recorder
from .sweets import seat_of
from .values import Row


class Departure(NamedTuple):
    step: int
    # As the problem numbers it. None if the line has run and nobody has left.
    item: int | None


class Reading(NamedTuple):
    # What a line does to whoever leaves.
    verb: Literal["removes", "marks", "adds"]
    # The step at which the circle is whole.
    start: int
    # What the program calls the first item. None if it has no numbers for them.
    base: int | None
    departures: list[Departure]
    # How many of them are certain, if the rest may only be on their way back. With -1, not even
    # their agreeing with the true count is.
    certain: int | None = None
    # Whether the program only writes to it.
    is_log: bool = False
    # Whether some have left it and come back.
    has_returns: bool = False


class Variable(NamedTuple):
    name: str
    history: History
    # Those of the test.
    steps: range
    game: Game
    recorder: Recorder
    # Whether the program has come to its end, with no error and no cut.
    has_ended: bool

    def line_of(self, step: int) -> int:
        return self.recorder.steps[step].line

    def names_at(self, step: int) -> set[str]:
        return self.recorder.lines.names.get(self.line_of(step), set())

    def is_named_at(self, step: int) -> bool:
        return self.name.rpartition(".")[2] in self.names_at(step)

    def is_consulted(self, start: int, departures: list[Departure]) -> bool:
        """Whether other lines use it meanwhile. A loop that only fills a list does not."""
        changing = {self.line_of(step) for step, _ in departures}
        others = (i for i in range(start + 1, departures[-1].step))
        return any(self.line_of(i) not in changing and self.is_named_at(i) for i in others)


def label_of(item: object) -> int | None:
    seat = seat_of(item)
    if seat is not None:
        return seat
    if isinstance(item, str):
        return int(item) if item.isascii() and item.isdigit() and len(item) < 4 else None
    return item if type(item) is int else None


def labels_of(row: Row) -> list[int] | None:
    labels = [label for label in map(label_of, row) if label is not None]
    return labels if len(labels) == len(row) else None


def is_distinct(items: Sequence[int]) -> bool:
    return len(set(items)) == len(items)


def is_ascending(items: Sequence[int]) -> bool:
    return all(one < other for one, other in pairwise(items))


def goes_round(items: Sequence[int], n: int, by: int = 1) -> bool:
    return all((other - one - by) % n == 0 for one, other in pairwise(items))
