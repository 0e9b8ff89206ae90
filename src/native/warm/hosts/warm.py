"""Runs a Python file in a fork for each request. `server.rs` describes the exchange."""

from __future__ import annotations

import _thread
import atexit
import gc
import os
import sys
from types import ModuleType

PATH = sys.argv[-1]
IS_CPYTHON = sys.implementation.name == "cpython"
# Modules that keep nothing of the process that imported them, as `random` keeps its seed.
HARMLESS = {"bisect", "collections", "copy", "dataclasses", "functools", "heapq", "itertools"}
HARMLESS |= {"math", "operator", "pprint", "queue", "re", "string", "typing"}


def serve(most_memory: int) -> bytes:
    """Returns only in a fork, with the folder of its run."""
    os.write(1, b"ready\n")
    # `sys.stdin` has to reach the program unread.
    for request in iter(lambda: os.read(0, 1 << 16), b""):
        child = os.fork()
        if not child:
            return request[:-1]
        _, status, usage = os.wait4(child, 0)
        is_usual = os.WIFEXITED(status) and usage.ru_maxrss < most_memory
        os.write(1, b"%d\n" % os.WEXITSTATUS(status) if is_usual else b"given up\n")
    sys.exit()


def enter(folder: bytes) -> None:
    os.chdir(folder)
    written = os.O_WRONLY | os.O_CREAT | os.O_APPEND
    for stream, (name, flags) in enumerate([("in", os.O_RDONLY), ("out", written), ("err", written)]):
        file = os.open(f"gridjudge-{name}", flags, 0o600)
        os.dup2(file, stream)
        os.close(file)


def leave(main: ModuleType) -> None:
    """Skips CPython's own ending, which costs four small runs, if that has only files to flush."""
    streams = [sys.__stdout__, sys.__stderr__]
    if _thread._count() or atexit._ncallbacks() > CALLBACKS or [sys.stdout, sys.stderr] != streams:
        return
    for stream in streams:
        if stream and not stream.closed:
            stream.flush()
    vars(main).clear()
    gc.collect()
    os._exit(0)


with open(PATH, "rb") as source:
    program = compile(source.read(), PATH, "exec", dont_inherit=True)
for module in HARMLESS.intersection(program.co_names):
    __import__(module)
# The collector would otherwise touch every page, and so copy it, in every fork. PyPy's doesn't.
if IS_CPYTHON:
    gc.freeze()
    CALLBACKS = atexit._ncallbacks()

# A run of 128 MB is within every limit. Only macOS counts it in bytes.
enter(serve(128 << (20 if sys.platform == "darwin" else 10)))
host, main = sys.modules["__main__"], ModuleType("__main__")
main.__file__ = PATH
vars(main)["__builtins__"] = sys.modules["builtins"]
sys.modules["__main__"], sys.argv, sys.path[0] = main, [PATH], os.path.dirname(PATH)
try:
    exec(program, vars(main))
except SystemExit as ending:
    if ending.code is not None and ending.code != 0:
        raise
if IS_CPYTHON:
    leave(main)
