"""Runs a pupil's program as `python solution.py < input` would, many times in one interpreter."""

import atexit
import builtins
import gc
import json
import linecache
import os
import sys
import traceback
import types

FILE_NAME = "solution.py"
SHOWN_FRAMES = 3


def connect(descriptor, path, flags):
    """Real descriptors keep open(0) and os.read working, even after a program has closed them."""
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)
    mode = "r" if flags == os.O_RDONLY else "w"
    return open(descriptor, mode, encoding="utf-8", closefd=False)


def describe(error):
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == FILE_NAME][-SHOWN_FRAMES:]
    places = [f"{FILE_NAME}, line {frame.lineno}: {frame.line[:100]}\n" for frame in own]
    return "".join(places + traceback.format_exception_only(error))


def flush(*streams):
    for stream in streams:
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # the program has closed or replaced it


def execute(code, names):
    """Returns the exception that ended the program, if one did."""
    try:
        exec(compile(code, FILE_NAME, "exec"), names)
    except BaseException as error:
        return error
    finally:
        atexit._run_exitfuncs()  # fast-output templates print from there


def ending_of(error):
    if error is None or isinstance(error, SystemExit) and error.code in (None, 0):
        return {"verdict": "passed"}
    # Sizes have 32 bits here, so [0] * 10**18 overflows before it can run out of memory.
    is_too_long = isinstance(error, OverflowError) and "index-sized" in str(error)
    verdict = "memory" if is_too_long or isinstance(error, MemoryError) else "crashed"
    return {"verdict": verdict, "error": describe(error)}


def run_program(code, text):
    with open("/tmp/input", "w") as file:
        file.write(text)
    linecache.cache[FILE_NAME] = (len(code), None, code.splitlines(True), FILE_NAME)
    # What programs commonly change, such as `sys.stdin = ...`, is put back after each.
    saved = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
    depth = sys.getrecursionlimit()
    sys.stdin = sys.__stdin__ = connect(0, "/tmp/input", os.O_RDONLY)
    sys.stdout = sys.__stdout__ = stdout = connect(1, "/dev/stdout", os.O_WRONLY)
    sys.stderr = sys.__stderr__ = connect(2, "/dev/stderr", os.O_WRONLY)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE_NAME
    names = main.__dict__

    error = execute(code, names)

    # Frees the program's memory, and closes its files before the next run reuses their numbers.
    names.clear()
    if error is not None:
        traceback.clear_frames(error.__traceback__)
    last_stdout = sys.stdout
    for current, before in saved:
        current.update(before)
        for added in current.keys() - before.keys():
            del current[added]
    sys.setrecursionlimit(depth)
    flush(stdout, last_stdout)
    ending = ending_of(error)
    del error, last_stdout
    gc.collect()
    return json.dumps(ending)


atexit._clear()
os._exit = sys.exit  # the real one would end the interpreter that the next test needs
gc.freeze()  # so that a collection after each run looks only at what that run made

run_program
