"""Rewrites solution.py in UTF-8, since Python refuses some files as Notepad saves them."""

import codecs
import re

# Each bad byte becomes a letter of its own, so that names and strings which differ still differ.
codecs.register_error("letter", lambda bad: (chr(0x350 + bad.object[bad.start]), bad.start + 1))

with open("solution.py", "rb") as file:
    saved = file.read()
text = saved.decode("utf-16" if saved[:1] >= b"\xfe" else "utf-8-sig", "letter")
# A declaration of the encoding would no longer be true.
text = re.sub(r"\A(.*\n)?[ \t]*#.*coding[:=].*", lambda found: (found.group(1) or "") + "#", text)
with open("solution.py", "wb") as file:
    file.write(text.encode("utf-8"))
