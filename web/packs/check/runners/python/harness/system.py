"""What a program expects of the machine round it."""

import atexit
import signal
import sys
import time
import types
from typing import TextIO

from . import depth, threads
from .source import FILE_NAME

NO_LIMIT = -1


def open_standard(descriptor: int, mode: str, errors: str) -> TextIO:
    return open(descriptor, mode, encoding="utf-8", errors=errors, closefd=False)  # type: ignore[return-value]


def resource_module() -> types.ModuleType:
    """Accepts any limit. Python's own calls take no stack, so none has to be raised."""
    resource = types.ModuleType("resource")
    kinds = ["CPU", "FSIZE", "DATA", "STACK", "CORE", "RSS", "NPROC", "NOFILE", "MEMLOCK", "AS"]
    limits = dict.fromkeys(range(len(kinds)), (NO_LIMIT, NO_LIMIT))

    def getrusage(_who: int) -> object:
        return types.SimpleNamespace(ru_utime=time.process_time(), ru_stime=0.0, ru_maxrss=0)

    vars(resource).update(
        {f"RLIMIT_{kind}": number for number, kind in enumerate(kinds)},
        RLIM_INFINITY=NO_LIMIT,
        RUSAGE_SELF=0,
        error=OSError,
        getrlimit=limits.__getitem__,
        setrlimit=limits.__setitem__,
        getrusage=getrusage,
    )
    return resource


def install() -> None:
    streams = {
        "stdin": open_standard(0, "r", "strict"),
        "stdout": open_standard(1, "w", "strict"),
        "stderr": open_standard(2, "w", "backslashreplace"),
    }
    vars(sys).update(streams, **{f"__{name}__": stream for name, stream in streams.items()})
    vars(sys).update(maxsize=2**63 - 1, argv=[FILE_NAME], platform="linux")
    sys.modules["resource"] = resource_module()
    vars(signal).update(alarm=lambda _seconds: 0)
    atexit._clear()
    depth.install()
    threads.install()
