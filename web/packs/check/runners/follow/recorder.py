"""After each line: which line it was, and what the variables hold."""

import io
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from .game import Game
from .lines import Lines
from .sweets import Seating
from .values import Row, fields_of, freeze, link_of, rows_of, text_of

MAX_OUTPUT_BYTES = 1 << 16
MODULE = "<module>"
# The flag of a function's code, which a class's body lacks.
IS_FUNCTION = 1

# What a row was after each step that changed it.
History = list[tuple[int, Row]]


class Step(NamedTuple):
    line: int
    function: str
    # The variables, as places in the recorder's cells.
    cells: list[int]
    printed: int


class Output(io.BytesIO):
    def close(self) -> None:
        """It is read after the program has ended."""

    def fileno(self) -> int:
        return 1


class Scope:
    """The variables of one call."""

    def __init__(self, frame: FrameType) -> None:
        self.frame = frame
        self.name = frame.f_code.co_name
        self.running = 0
        self.held: dict[str, tuple[Any, int]] = {}

    @property
    def variables(self) -> dict[str, Any]:
        return self.frame.f_globals if self.name == MODULE else self.frame.f_locals


def parts_of(name: str, value: object) -> Iterator[tuple[str, object]]:
    """An object that is no link of a chain is shown field by field."""
    fields = fields_of(value)
    if fields and not link_of(value):
        yield from ((f"{name}.{field}", part) for field, part in fields.items())
    elif not callable(value):
        yield name, value


class Recorder:
    def __init__(
        self, path: str, games: list[Game], max_steps: int, cut_off: Callable[[], NoReturn]
    ) -> None:
        with open(path, encoding="utf-8-sig") as file:
            self.lines = Lines(file.read())
        self.path, self.max_steps, self.cut_off = path, max_steps, cut_off
        # Such a program could tell a twin from a plain value.
        rows = [game.bits for game in games if game.bits and not self.lines.looks_at_identity]
        self.seating = Seating(rows) if rows else None
        self.output = Output()
        self.steps: list[Step] = []
        # Each has a variable's name and its value as text.
        self.cells: list[tuple[str, str]] = []
        # By the function, the variable and the row's name.
        self.histories: dict[tuple[str, str, str], History] = defaultdict(list)
        # The calls under way, by their function.
        self.calls: dict[str, list[Scope]] = defaultdict(list)
        self.raised: object = None
        self.is_cut = False

    def start(self) -> None:
        sys.stdout = io.TextIOWrapper(self.output, "utf-8", newline="\n", write_through=True)
        vars(sys.stdout).update(mode="w")
        sys.settrace(self.on_call)

    def stop(self) -> None:
        sys.settrace(None)

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        is_own = code.co_flags & IS_FUNCTION and not code.co_name.startswith("<")
        if code.co_filename != self.path or not (is_own or code.co_name == MODULE):
            return None
        scope = Scope(frame)
        self.calls[scope.name].append(scope)
        if frame.f_back and frame.f_back.f_code.co_filename == self.path:
            line = frame.f_back.f_lineno
            self.record(self.lines.long_statement.get(line, line), scope)

        def on_event(frame: FrameType, event: str, argument: Any) -> Any:
            self.advance(scope, event, argument)
            return on_event

        return on_event

    def advance(self, scope: Scope, event: str, argument: Any) -> None:
        statement = self.lines.long_statement.get(scope.frame.f_lineno)
        if event == "line" and statement == scope.running:
            return
        # An exception passes through every caller, and belongs to the line that raised it.
        is_passing = event == "exception" and argument[1] is self.raised
        if event == "exception":
            self.raised = argument[1]
        if scope.running and not is_passing:
            self.record(scope.running, scope)
        scope.running = (statement or scope.frame.f_lineno) if event == "line" else 0
        if event == "return":
            self.calls[scope.name].pop()

    def record(self, line: int, scope: Scope) -> None:
        if len(self.steps) == self.max_steps or self.output.tell() > MAX_OUTPUT_BYTES:
            self.is_cut = True
            self.cut_off()
        # A function may change its caller's list.
        cells = {name: self.look_at(calls[-1]) for name, calls in self.calls.items() if calls}
        shown = cells.get(MODULE, {}) | cells[scope.name]
        function = "" if scope.name == MODULE else scope.name
        self.steps.append(Step(line, function, list(shown.values()), self.output.tell()))

    def look_at(self, scope: Scope) -> dict[str, int]:
        cells = {}
        variables = scope.variables
        for variable in [name for name in variables if name in self.lines.variables]:
            if self.seating:
                variables[variable] = self.seating.seat(variables[variable])
            for name, value in parts_of(variable, variables[variable]):
                cells[name] = self.cell_of(scope, name, value)
        return cells

    def cell_of(self, scope: Scope, name: str, value: object) -> int:
        frozen, held = freeze(value), scope.held.get(name)
        if held and type(held[0]) is type(frozen) and held[0] == frozen:
            return held[1]
        scope.held[name] = frozen, len(self.cells)
        self.cells.append((name, text_of(frozen)))
        for row_name, row in rows_of(frozen).items():
            self.histories[scope.name, name, row_name].append((len(self.steps), row))
        return len(self.cells) - 1
