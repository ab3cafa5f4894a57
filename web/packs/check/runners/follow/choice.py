"""Of all the ways to read the variables as the circle, the one that suits the program best."""

from collections import Counter
from itertools import groupby
from typing import Any

from .game import Game
from .marking import flags, growing
from .reading import Departure, Reading, Variable
from .recorder import Recorder
from .shrinking import linked, members
from .sweets import bits_of

# Of two readings that fit equally well, the earlier is taken.
READERS = (members, flags, linked, growing)


def with_idle_turns(reading: Reading, variable: Variable) -> list[Departure]:
    """A turn may remove nobody, as when it lands on someone who has left already."""
    departures, steps = reading.departures, variable.steps
    busy = {step for step, _ in departures}
    lines = set(map(variable.line_of, busy)) & variable.recorder.lines.plain_stores
    # The last line of a broken run has not finished, and the last person has nobody to remove.
    end = steps.stop - (not variable.has_ended)
    if len(departures) >= variable.game.n - 1:
        end = departures[-1].step
    idle = [i for i in range(reading.start + 1, end) if variable.line_of(i) in lines]
    turns = departures + [Departure(i, None) for i in idle if i not in busy][: variable.game.n]
    return sorted(turns, key=lambda turn: turn.step)


def in_turns(departures: list[Departure], order: list[int]) -> list[Departure]:
    """Those that go on one line, as when a lap is rebuilt, are taken in the true order."""
    turns: list[Departure] = []
    for step, group in groupby(departures, lambda departure: departure.step):
        items = [item for _, item in group]
        while items:
            due = order[len(turns)] if len(turns) < len(order) else None
            turns.append(Departure(step, items.pop(items.index(due) if due in items else 0)))
    return turns


def assess(reading: Reading, variable: Variable) -> tuple[Any, dict[str, Any] | None]:
    """Its rank, and its circle if that can be trusted."""
    game = variable.game
    turns = in_turns(with_idle_turns(reading, variable), game.order)
    pairs = list(zip((item for _, item in turns), game.order, strict=False))
    agreed = next((i for i, (item, due) in enumerate(pairs) if item != due), len(pairs))
    parts = agreed < len(pairs)
    at_once = Counter(step for step, _ in turns)
    is_stepwise = len(at_once) == len(turns)
    is_complete = not parts and is_stepwise and len(turns) >= min(len(game.order), game.n - 1)
    telling_step = turns[min(agreed, len(turns) - 1)].step
    rank = (
        is_complete,
        not reading.is_log,
        is_stepwise,
        agreed,
        not reading.has_returns,
        reading.verb != "adds",
        len(turns),
        variable.is_named_at(telling_step),
        -telling_step,
        reading.base == game.first,
    )
    is_doubtful = reading.certain is not None and (
        reading.certain <= agreed if parts else reading.certain < 0
    )
    # More than a lap at once says nothing of the order.
    if is_doubtful or at_once[turns[0].step] > (game.n + 1) // 2:
        return rank, None
    return rank, {
        "variable": variable.name,
        "verb": reading.verb,
        "base": reading.base,
        "departures": [turn._asdict() for turn in turns],
        "turn": agreed + 1 if parts else None,
    }


def circle_in(recorder: Recorder, game: Game, steps: range, has_ended: bool) -> Any:
    assessed = []
    for (_, name, _), whole in recorder.histories.items():
        history = [(step, row) for step, row in whole if step in steps]
        variable = Variable(name, history, steps, game, recorder, has_ended)
        readings = (reading for read in READERS if history for reading in read(variable))
        assessed += [assess(reading, variable) for reading in readings if reading.departures]
    return max(assessed, key=lambda one: one[0], default=(0, None))[1]


def steps_of_tests(recorder: Recorder, games: list[Game], has_ended: bool) -> list[range]:
    """A test ends with the line of its answer. It is left out unless it has its own sweets."""
    count = len(recorder.steps)
    if len(games) == 1:
        return [range(count)]
    output = recorder.output.getvalue()
    tests = [output.count(b"\n", 0, step.printed) for step in recorder.steps]
    if has_ended and output.count(b"\n") != len(games):
        return []
    ends = [sum(test <= i for test in tests) + 1 for i in range(len(games))]
    spans = [range(start, min(end, count)) for start, end in zip([0, *ends], ends, strict=False)]
    all_bits = {game.bits for game in games}
    read = [(step, bits_of(row)) for rows in recorder.histories.values() for step, row in rows]
    return [
        span
        if all_bits & {bits for step, bits in read if step in span} == {game.bits}
        else range(0)
        for span, game in zip(spans, games, strict=True)
    ]


def circles_in(recorder: Recorder, games: list[Game], has_ended: bool) -> list[dict[str, Any]]:
    circles = []
    for test, steps in enumerate(steps_of_tests(recorder, games, has_ended) if games else []):
        is_over = has_ended or steps.stop < len(recorder.steps)
        if games[test].n > 1 and (circle := circle_in(recorder, games[test], steps, is_over)):
            circles.append({**circle, "test": test, "from": steps.start})
    return circles
