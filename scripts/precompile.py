"""Runs in a Pyodide that has just started, and adds a .pyc for each module that it has imported.

Compiling them takes two thirds of a start. Their sources stay, since tracebacks quote them.
"""

import importlib
import py_compile
import shutil
import sys
import zipfile
from pathlib import Path

LIBRARY = "/lib/python314.zip"
IMPORTED_BY_HARNESS = ["_ast_unparse", "difflib", "importlib.metadata", "queue"]


def compiled(source: bytes, path: str) -> bytes:
    Path("module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("module.py", "module.pyc", path, doraise=True, invalidation_mode=unchecked)
    return Path("module.pyc").read_bytes()


for name in IMPORTED_BY_HARNESS:
    importlib.import_module(name)
origins = {getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values()}
with zipfile.ZipFile(shutil.copyfile(LIBRARY, "python_stdlib.zip"), "a") as archive:
    for path in sorted(origin for origin in origins if origin.startswith(LIBRARY)):
        name = path.removeprefix(f"{LIBRARY}/")
        # A ZipInfo has a fixed date.
        entry = zipfile.ZipInfo(f"{name}c")
        archive.writestr(entry, compiled(archive.read(name), path), zipfile.ZIP_DEFLATED, 9)
