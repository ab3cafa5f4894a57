"""Sweets in a string look alike, so the program is given twins that remember their seats.

A twin behaves as the str, int or bool that it stands for, and its seat travels with it through
slices, lists and calls.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, SupportsIndex, TypeVar

# From 0. None is for a character that the program has put in.
Seats = tuple[int | None, ...]
Value = TypeVar("Value")
BITS: dict[object, str] = {"0": "0", "1": "1", 0: "0", 1: "1"}


class Text(str):
    seats: Seats

    def __getitem__(self, key: SupportsIndex | slice) -> str:
        text = super().__getitem__(key)
        return seated(text, self.seats[key] if isinstance(key, slice) else (self.seats[key],))

    def __iter__(self) -> Iterator[str]:
        return map(seated, super().__iter__(), zip(self.seats))

    def __add__(self, other: str) -> str:
        return seated(super().__add__(other), self.seats + seats_of(other))

    def __radd__(self, other: str) -> str:
        return seated(other + str(self), seats_of(other) + self.seats)


class Number(int):
    seats: Seats


class Truth(Number):
    def __repr__(self) -> str:
        return repr(bool(self))


TWINS = {str: Text, int: Number, bool: Truth}
TWIN_TYPES = set(TWINS.values())
SWEETS = {*TWINS, *TWIN_TYPES}
# Python's errors name the type.
for plain_type, twin_type in TWINS.items():
    twin_type.__name__ = plain_type.__name__


def seated(value: Value, seats: Seats) -> Value:
    kind: Any = TWINS.get(type(value), type(value))
    twin: Value = kind(value)
    vars(twin).update(seats=seats)
    return twin


def seats_of(text: str) -> Seats:
    return text.seats if isinstance(text, Text) else (None,) * len(text)


def seat_of(item: object) -> int | None:
    return item.seats[0] if isinstance(item, Text | Number) and len(item.seats) == 1 else None


def bits_of(items: Iterable[object]) -> str:
    """Anything else becomes a question mark."""
    return "".join(BITS.get(item, "?") if type(item) in SWEETS else "?" for item in items)


class Seating:
    def __init__(self, rows: list[str]) -> None:
        self.rows = set(rows)
        # Some programs leave out the first sweet as they read.
        self.tails = {row[1:] for row in rows}
        self.longest = max(map(len, rows))
        # The last twins of each length, so that seats outlive a join or a conversion to int.
        self.latest: dict[int, Sequence[object]] = {}

    def seats_for(self, bits: str) -> Seats | None:
        latest = self.latest.get(len(bits), ())
        if bits in self.rows:
            return tuple(range(len(bits)))
        if "?" not in bits and bits == bits_of(latest):
            return tuple(map(seat_of, latest))
        return tuple(range(1, len(bits) + 1)) if bits in self.tails else None

    def seat(self, value: Any) -> Any:
        """Returns a twin for a string. A list's items are replaced where they are."""
        if not isinstance(value, str | list | deque) or not 1 < len(value) <= self.longest:
            return value
        if isinstance(value, Text) or not TWIN_TYPES.isdisjoint(map(type, value)):
            self.latest[len(value)] = value if isinstance(value, Text) else tuple(value)
            return value
        seats = self.seats_for(bits_of(value))
        if isinstance(value, str):
            return seated(value, seats) if seats else value
        for i, seat in enumerate(seats or ()):
            value[i] = seated(value[i], (seat,))
        return value
