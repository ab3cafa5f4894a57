"""The pupil's program."""

import ast

FILE_NAME = "solution.py"


class Program:
    text = ""
    # Empty if the text has a syntax error.
    tree = ast.Module([], [])


program = Program()
