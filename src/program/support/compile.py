"""Checks the syntax of a file, and prints the interpreter's own path."""

import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as source:
    compile(source.read(), sys.argv[1], "exec")
print(sys.executable)
