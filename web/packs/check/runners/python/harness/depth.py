"""Recursion that ends at the same depth as at home."""

import functools
import sys
from collections.abc import Callable
from typing import Any

set_real_limit = sys.setrecursionlimit
LARGEST_LIMIT = 2**31 - 1


class Depth:
    limit = 1000
    # The harness's own frames, which lie under the program's.
    under = 0
    # A cache written in Python takes a frame of its own for each call.
    frames_per_call = 1

    def apply(self) -> None:
        set_real_limit(min(self.limit * self.frames_per_call + self.under, LARGEST_LIMIT))

    def set_limit(self, limit: int) -> None:
        set_real_limit(limit)  # raises what it would at home
        self.limit = limit
        self.apply()

    def allow_under(self, frames: int) -> None:
        self.under += frames
        self.apply()


depth = Depth()


def python_cache_wrapper() -> Callable[..., Any]:
    """The one in C takes the browser's stack for each call, and runs out some 400 calls deep."""
    names: dict[str, Any] = {"__name__": "functools"}
    in_c = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    exec(functools.__loader__.get_code("functools"), names)  # type: ignore[union-attr]
    sys.modules["_functools"] = in_c
    make_wrapper = names["_lru_cache_wrapper"]

    def wrap(function: Callable[..., Any], *settings: object) -> object:
        if getattr(function, "__module__", None) == "__main__":
            depth.frames_per_call = 2
            depth.apply()
        return make_wrapper(function, *settings)

    return wrap


def install() -> None:
    vars(sys).update(setrecursionlimit=depth.set_limit, getrecursionlimit=lambda: depth.limit)
    vars(functools).update(_lru_cache_wrapper=python_cache_wrapper())
