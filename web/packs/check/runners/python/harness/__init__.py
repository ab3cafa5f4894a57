"""Runs a program as `python solution.py < input` would.

Nothing here tidies up: ../interpreter.ts puts the whole interpreter back after each run.
"""

import ast
import atexit
import builtins
import contextlib
import gc
import importlib
import io
import random
import signal
import sys
import types

from . import ending, hopeless, limits, system, threads
from .depth import depth
from .source import FILE_NAME, program

# Importing these does something.
NOT_LOADED_AHEAD = {"this", "antigravity"}
MONITOR = 4
# Deeper than this, leaving the calls one by one takes seconds.
DEEP = 100_000


def imported_by(tree: ast.Module) -> set[str]:
    nodes = list(ast.walk(tree))
    names = {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    return names | {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}


def load() -> None:
    """The library comes as source, and compiling it anew for each run would take most of it."""
    with open(FILE_NAME, encoding="utf-8") as file:
        program.text = file.read()
    with contextlib.suppress(Exception):
        program.tree = ast.parse(program.text)
    modules = imported_by(program.tree)
    for name in modules:
        if name in limits.DIFFERENT_MODULES:
            ending.doubt("other", name)
        if name.partition(".")[0] in sys.stdlib_module_names - NOT_LOADED_AHEAD:
            with contextlib.suppress(Exception):
                importlib.import_module(name)
    if limits.calls_hash(program.tree):
        ending.doubt("width", "hash")
    hopeless.find_loops(modules)
    gc.freeze()


def on_raise(_code: types.CodeType, _offset: int, error: BaseException) -> None:
    """Sees each exception before the program can catch it."""
    if isinstance(error, MemoryError):
        ending.stop(sys._getframe(1), "MemoryError", ending.OUT_OF_MEMORY)
    if isinstance(error, RecursionError):
        sys.monitoring.set_events(MONITOR, 0)
        if depth.limit > DEEP and "except" not in program.text:
            depth.allow_under(100)
            ending.stop(sys._getframe(1), f"RecursionError: {error}", 1)
    if isinstance(error, OverflowError) and limits.limit_behind(error):
        ending.doubt("width", f"OverflowError: {error}")


def on_time_limit(_signal: int, frame: types.FrameType | None) -> None:
    if threads.pending:
        ending.doubt("threads")
    ending.stop(frame, "Stopped here by the time limit", ending.OUT_OF_TIME)


def on_early_look(number: int, frame: types.FrameType | None) -> None:
    # An error here must not reach the program.
    with contextlib.suppress(Exception):
        if frame and frame.f_code.co_filename == FILE_NAME and hopeless.is_in_long_loop(frame):
            on_time_limit(number, frame)


def status_of(exit_request: SystemExit) -> int:
    if exit_request.code is None or isinstance(exit_request.code, int):
        return (exit_request.code or 0) % 256
    ending.say(f"{exit_request.code}\n")
    return 1


def execute() -> int:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=FILE_NAME, __builtins__=builtins)
    depth.allow_under(3)  # the caller of run, run and this
    try:
        exec(compile(program.text.removeprefix("\ufeff"), FILE_NAME, "exec"), vars(main))
    except SystemExit as exit_request:
        return status_of(exit_request)
    except BaseException as error:
        signal.signal(signal.SIGXCPU, signal.SIG_IGN)
        ending.report(error)
        return 1
    finally:
        depth.allow_under(100)
    return 0


def shut_down() -> None:
    """What Py_Finalize does that a program can print from, without its 50 ms."""
    threads.finish()
    atexit._run_exitfuncs()
    files = [item for item in vars(sys.modules["__main__"]).values() if isinstance(item, io.IOBase)]
    ending.flush(sys.stdout, sys.stderr, sys.__stdout__, *files)
    sys.stdout = sys.__stdout__
    del sys.modules["__main__"], files
    gc.collect()
    ending.flush(sys.stdout, sys.stderr)


def start_following(request: str) -> None:
    from follow import Following  # most runs have no need of it

    following = Following(FILE_NAME, request, ending.leave)

    def finish(status: int) -> None:
        signal.signal(signal.SIGXCPU, signal.SIG_IGN)
        following.finish(status)

    ending.last_words.append(finish)
    following.start()


def run(following_request: str) -> None:
    random.seed()
    signal.signal(signal.SIGXCPU, on_time_limit)
    signal.signal(signal.SIGPROF, on_early_look if hopeless.loops else signal.SIG_IGN)
    sys.monitoring.use_tool_id(MONITOR, __name__)
    sys.monitoring.register_callback(MONITOR, sys.monitoring.events.RAISE, on_raise)
    sys.monitoring.set_events(MONITOR, sys.monitoring.events.RAISE)
    if following_request:
        start_following(following_request)
    status = execute()
    shut_down()
    ending.leave(status)


system.install()
