"""Runs a Python file, and records its lines, calls and boards in the format of `trace.rs`."""

from __future__ import annotations

import os
import sys
import threading
from collections import deque
from itertools import islice
from types import FrameType
from typing import Any, Callable

PATH = sys.argv[1]
ROWS, COLUMNS, STRIDE, MOST_LINES = map(int, os.environ["GRIDJUDGE_WATCH"].split())
MOST_LAYERS = 6
IS_FUNCTION = 1  # `inspect.CO_OPTIMIZED`, without the slow import.
SEQUENCES = (list, tuple, deque)

out = open("gridjudge-trace.txt", "w", encoding="utf-8")  # noqa: SIM115
names: dict[str, Any] = {"__name__": "__main__", "__file__": PATH}
# Each array under the name that it last had, and how it last looked.
arrays: dict[str, Any] = {}
looks: dict[str, str] = {}
lines = 0


def discover(scope: dict[str, Any], prefix: str = "") -> None:
    for name, value in list(scope.items()):
        kind = type(value)
        if kind is list or kind.__name__ == "ndarray":
            if len(value) >= ROWS:
                arrays[prefix + name] = value
        elif not prefix and kind.__module__ == "__main__" and hasattr(value, "__dict__"):
            discover(vars(value), name + ".")


def corner(array: Any) -> list[Any] | None:
    """The cells that may hold a board with a border, or a board laid out in one line."""
    try:
        if isinstance(array[0], int):
            is_board = len(array) == ROWS * COLUMNS
            return [array[at : at + COLUMNS] for at in range(0, len(array), COLUMNS)] if is_board else None
        if len(array[0]) >= COLUMNS:
            return [list(islice(row, COLUMNS + 2)) for row in array[: ROWS + 2]]
    except (TypeError, IndexError):
        pass
    return None


def parts(cell: Any) -> list[Any]:
    """A cell may be a record, or a list of the records that are in it."""
    if isinstance(cell, SEQUENCES):
        return parts(cell[0]) if len(cell) == 1 else list(cell)
    return list(vars(cell).values()) if hasattr(cell, "__dict__") else [cell]


def word(cell: list[Any], layer: int) -> str:
    value = cell[min(layer, len(cell) - 1)] if cell else None
    if isinstance(value, bool):
        value = int(value)
    return "_" if value is None else "".join(str(value).split())[:12].replace("|", "") or "_"


def snapshot() -> None:
    for name, array in arrays.items():
        rows = corner(array)
        look = repr(rows)
        if rows is None or (look == looks.get(name) and "<" not in look):
            continue
        looks[name] = look
        cells = [[parts(cell) for cell in row] for row in rows]
        for layer in range(min(MOST_LAYERS, max(len(cell) for row in cells for cell in row)) or 1):
            text = " | ".join(" ".join(word(cell, layer) for cell in row) for row in cells)
            out.write(f"= {name} {layer} {text}\n")


def on_event(frame: FrameType, event: str, _: Any) -> Callable[..., Any]:
    global lines
    if ROWS:
        discover(names)
        # Outside a function, reading `f_locals` makes Python 3.12 clear a comprehension's variables.
        if frame.f_code.co_flags & IS_FUNCTION:
            discover(frame.f_locals)
        snapshot()
    if event == "line":
        lines += 1
        if lines % STRIDE == 0:
            out.write(f"{frame.f_lineno}\n")
        if lines == MOST_LINES:
            out.write("~\n")
            out.flush()
            os._exit(0)
    elif event == "return" and STRIDE == 1:
        out.write("<\n")
    return on_event


def on_call(frame: FrameType, _event: str, _: Any) -> Callable[..., Any] | None:
    code = frame.f_code
    is_comprehension = code.co_name.endswith(("comp>", "expr>"))
    if code.co_filename != PATH or is_comprehension:
        return None
    if STRIDE == 1:
        out.write(">\n")
    return on_event


def main() -> None:
    with open(PATH, "rb") as source:
        program = compile(source.read(), PATH, "exec")
    sys.argv = sys.argv[1:]
    threading.settrace(on_call)
    sys.settrace(on_call)
    try:
        exec(program, names)
    finally:
        sys.settrace(None)
        out.flush()


main()
