"""Runs a lesson's program on each input of a JSON list, and prints its variables after each commented line."""

import contextlib
import io
import json
import sys
from pathlib import Path

source = Path(sys.argv[1]).read_text(encoding="utf-8")
comments = [i for i, line in enumerate(source.splitlines(), 1) if line.lstrip().startswith("# ")]
program = compile(source, "lesson", "exec")


def run(text):
    lines = []
    running = {}

    def follow(frame, event, _):
        if frame.f_code.co_filename != "lesson" or frame.f_code.co_name == "<listcomp>":
            return None
        # A comprehension comes back to its own line.
        if event == "line" and running.get(frame) == frame.f_lineno:
            return follow
        above = running.get(frame, 0) - 1
        if above in comments:
            held = {k: v for k, v in frame.f_locals.items() if isinstance(v, (int, str, list))}
            lines.append({"comment": comments.index(above), "variables": json.loads(json.dumps(held))})
        running[frame] = frame.f_lineno if event == "line" else 0
        return follow

    sys.stdin = io.StringIO(text)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        sys.settrace(follow)
        exec(program, {})
        sys.settrace(None)
    return {"lines": lines, "output": output.getvalue()}


print(json.dumps([run(text) for text in json.load(sys.stdin)]))
