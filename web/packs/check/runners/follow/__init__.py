"""Records a program line by line, and finds its circle. judging/follow.ts reads the result."""

import json
import os
import runpy
import sys
import traceback
from collections.abc import Callable
from typing import NoReturn

from .choice import circles_in
from .game import Game
from .recorder import Recorder


class Following:
    """`request` has the limits and the games, as JSON. `leave` ends a run that is cut off."""

    def __init__(self, path: str, request: str, leave: Callable[[int], NoReturn]) -> None:
        asked = json.loads(request)
        self.games = [Game(**game) for game in asked["games"]]
        self.recorder = Recorder(path, self.games, asked["maxSteps"], lambda: leave(0))

    def start(self) -> None:
        self.recorder.start()

    def finish(self, status: int) -> None:
        """Writes the trace as the last line of the real output."""
        recorder = self.recorder
        recorder.stop()
        has_ended = status == 0 and not recorder.is_cut
        trace = {
            "steps": [step._asdict() for step in recorder.steps],
            "cells": recorder.cells,
            "output": recorder.output.getvalue().decode(errors="replace"),
            "isCut": recorder.is_cut,
            "circles": circles_in(recorder, self.games, has_ended),
        }
        with open(1, "w", closefd=False) as output:
            output.write("\n" + json.dumps(trace, separators=(",", ":")))


def main(path: str, request: str) -> NoReturn:
    """For an installed Python. In the page, the harness runs the program."""

    def leave(status: int) -> NoReturn:
        following.finish(status)
        sys.stderr.flush()
        os._exit(status)

    following = Following(path, request, leave)
    following.start()
    try:
        runpy.run_path(path, run_name="__main__")
    except SystemExit as exit_request:
        leave(1 if exit_request.code else 0)
    except Exception:
        traceback.print_exc()
        leave(1)
    leave(0)
