"""How a run ends. ../interpreter.ts reads the exit status and the file of doubts."""

import contextlib
import itertools
import os
import sys
import traceback
from collections.abc import Callable
from types import FrameType, TracebackType
from typing import NoReturn

from . import limits
from .source import FILE_NAME

OUT_OF_MEMORY = 1001
OUT_OF_TIME = 1002
SHOWN_FRAMES = 1000
HARNESS = os.path.dirname(__file__)

exit_at_once = os._exit
# Each gets the exit status.
last_words: list[Callable[[int], None]] = []
# Freed when memory runs out, so that the report can be written.
reserve = bytearray(1 << 20)


def leave(status: int) -> NoReturn:
    while last_words:
        last_words.pop()(status)
    exit_at_once(status)


def say(text: str) -> None:
    with contextlib.suppress(OSError):
        os.write(2, text.encode(errors="replace"))


def doubt(reason: limits.Reason, detail: str = "") -> None:
    """If this run fails, the browser may be to blame."""
    with open("/tmp/.doubt", "w") as file:
        file.write(f"{reason}\n{detail}")


def flush(*streams: object) -> None:
    for stream in streams:
        with contextlib.suppress(Exception):  # the program may have closed or replaced it
            stream.flush()  # type: ignore[attr-defined]


def last_entries(entry: TracebackType | None) -> TracebackType | None:
    """Formatting a million of them would take longer than the run did."""
    entries = []
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    shown = entries[-SHOWN_FRAMES:]
    return next((e for e in shown if not e.tb_frame.f_code.co_filename.startswith(HARNESS)), None)


def report(error: BaseException) -> None:
    """Writes the traceback of an exception that nothing caught."""
    error.__traceback__ = last_entries(error.__traceback__)
    flush(sys.stderr)
    say("".join(traceback.format_exception(error, chain=False)))
    if reason := limits.limit_behind(error):
        doubt(reason, f"{type(error).__name__}: {error}")
    elif limits.is_out_of_memory(error):
        leave(OUT_OF_MEMORY)


def stop(frame: FrameType | None, last_line: str, status: int) -> NoReturn:
    """Ends the run where it stands, with no chance for the program to catch anything."""
    reserve.clear()
    flush(sys.stdout, sys.stderr)
    frames = itertools.islice(traceback.walk_stack(frame), SHOWN_FRAMES)
    own = [place for place in frames if place[0].f_code.co_filename == FILE_NAME]
    places = traceback.StackSummary.extract(reversed(own)).format()
    say("".join(["Traceback (most recent call last):\n", *places, last_line, "\n"]))
    leave(status)
