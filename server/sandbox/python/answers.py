"""Turns what the player's code returned or raised into a report. ../outcome.ts has the words for most of them."""

from __future__ import annotations

import linecache
import numbers
import reprlib
import traceback
from collections.abc import Mapping, Set
from typing import Any

import numpy as np

SOURCE_NAME = "solution.py"
MAX_TEXT = 8000
Report = dict[str, object]


def describe(value: object) -> str:
    if value is None:
        return "None"
    if isinstance(value, (str, bytes)):
        return f"the text {reprlib.repr(value[:])}"
    if isinstance(value, numbers.Real):
        return "a single number"
    return f"a value of type {type(value).__name__}"


def is_sequence(value: object) -> bool:
    return hasattr(value, "__len__") and not isinstance(value, (str, bytes, Mapping, Set, type))


def plain(value: Any) -> Any:
    """Arrays, Series, DataFrames and numpy scalars as Python's own lists and numbers."""
    if isinstance(value, np.ma.MaskedArray):
        return value.tolist()
    return np.asarray(value).tolist() if hasattr(value, "__array__") and not isinstance(value, type) else value


def as_predictions(value: Any, rows: int) -> bytes | Report:
    """The predictions as doubles, or else what is wrong with them."""
    if type(value) is np.ndarray and value.dtype.kind in "fiub" and value.shape in ((rows,), (rows, 1)):
        return value.astype(np.float64, copy=False).tobytes()
    if value is None:
        return {"problem": "nothing"}
    value = plain(value)
    if not is_sequence(value):
        return {"problem": "not-a-list", "found": describe(value)}
    if len(value) != rows:
        return {"problem": "length", "length": len(value)}
    predictions = np.empty(rows)
    if set(map(type, value)) <= {float, np.float64, bool}:
        predictions[:] = value
        return predictions.tobytes()
    for index, item in enumerate(value):
        number = plain(item)
        if is_sequence(number):
            if len(number) != 1:
                return {"problem": "nested", "index": index, "length": len(number)}
            number = plain(number[0])
        if not hasattr(number, "__float__") or isinstance(number, (complex, type)):
            return {"problem": "not-a-number", "index": index, "found": describe(number)}
        try:
            predictions[index] = float(number)
        except OverflowError:
            predictions[index] = np.inf
    return predictions.tobytes()


def advice(error: BaseException, importable: str) -> str:
    if isinstance(error, SystemExit):
        return "Don't call exit(): return the predictions from predict."
    if isinstance(error, EOFError):
        return "There is no input() here: the data arrives as the arguments of predict."
    if isinstance(error, RecursionError):
        return "A function calls itself too deeply. Check its base case, or use a loop."
    if isinstance(error, ModuleNotFoundError):
        return f"In this lab you can import {importable} and the standard library."
    if isinstance(error, OSError):
        return "Files, the network and other processes are out of reach: the data arrives as the arguments of predict."
    if isinstance(error, TypeError) and str(error).startswith("predict() "):
        return "predict is called with three arguments: train_X, train_y and test_X."
    return ""


def as_report(error: BaseException, source: str, importable: str) -> Report:
    """A traceback of the player's own frames, with the line that failed."""
    frames = [
        (line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == SOURCE_NAME
    ]
    line = frames[-1][0] if frames else None
    if isinstance(error, MemoryError):
        return {"problem": "memory", "line": line}
    if isinstance(error, SyntaxError) and error.filename == SOURCE_NAME:
        line = error.lineno or None
    linecache.cache[SOURCE_NAME] = (len(source), None, [f"{text}\n" for text in source.split("\n")], SOURCE_NAME)
    stack = "".join(traceback.format_list([traceback.FrameSummary(SOURCE_NAME, *frame) for frame in frames]))
    text = f"Traceback (most recent call last):\n{stack[-MAX_TEXT:]}" if frames else ""
    text += "".join(traceback.format_exception_only(type(error), error))[:MAX_TEXT]
    return {"problem": "raised", "text": f"{text}\n{advice(error, importable)}".rstrip(), "line": line}
