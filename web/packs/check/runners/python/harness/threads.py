"""Threads for a browser that has none: each runs to its end once something waits for it."""

import queue
import threading
import time
from typing import Any

from . import ending
from .depth import depth

# More than lie between a thread's first call and the code that waits for it.
SPARE_FRAMES = 20

pending: list[threading.Thread] = []


class Blocked(BaseException):
    """Only a thread that runs at the same time could end this wait."""


def start(thread: threading.Thread) -> None:
    pending.append(thread)


def join(thread: threading.Thread, timeout: float | None = None) -> None:
    if thread not in pending:
        return
    # An earlier thread may make what this one needs.
    for earlier in pending[: pending.index(thread)]:
        if not earlier.daemon:
            join(earlier)
    if thread in pending:
        pending.remove(thread)
        run(thread)


def run(thread: threading.Thread) -> None:
    depth.allow_under(SPARE_FRAMES)
    try:
        thread.run()
    except (SystemExit, Blocked):
        pass
    except BaseException as error:
        ending.say(f"Exception in thread {thread.name}:\n")
        ending.report(error)
    depth.allow_under(-SPARE_FRAMES)


def is_alive(thread: threading.Thread) -> bool:
    join(thread)
    return False


def finish() -> None:
    while waiting := [thread for thread in pending if not thread.daemon]:
        join(waiting[0])


def wait(condition: Any, timeout: float | None = None) -> bool:
    """Queues, events, semaphores and futures all wait here."""
    ending.doubt("threads")
    if not pending:
        if timeout is None:
            raise Blocked
        return False
    saved = condition._release_save()
    while pending:
        join(pending[0])
    condition._acquire_restore(saved)
    return True


def install() -> None:
    for name, method in {"start": start, "join": join, "is_alive": is_alive}.items():
        setattr(threading.Thread, name, method)
    threading.Condition.wait = wait  # type: ignore[method-assign, assignment]
    # The one in C would wait for ever.
    vars(queue).update(SimpleQueue=vars(queue)["_PySimpleQueue"])
    plain_sleep = time.sleep

    def sleep(seconds: float) -> None:
        finish()
        plain_sleep(seconds)

    vars(time).update(sleep=sleep)
