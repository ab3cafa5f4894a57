from typing import NamedTuple


class Game(NamedTuple):
    """One test of counting out, as the core has played it."""

    n: int
    first: int
    # Who leaves on each turn, until the game stops.
    order: list[int]
    # For sweets, a 0 or a 1 for each.
    bits: str = ""
