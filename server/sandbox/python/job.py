"""Runs one job. The player's code shares this process, so nothing here is trusted by the judge."""

from __future__ import annotations

import gc
import io
import json
import random
import resource
import sys
import time
import types
from typing import Any

import numpy as np
import numpy.random.bit_generator

import wire
from answers import SOURCE_NAME, Report, as_predictions, as_report

printed = wire.Printed()
stdout = io.TextIOWrapper(io.BufferedWriter(printed), "utf-8", "backslashreplace", line_buffering=True)
entropy = random.Random(0)


def replace_entropy() -> None:
    """Makes generators that are created without a seed draw one from the job's."""
    seed = random.Random.seed

    def seed_from_job(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, entropy.getrandbits(128) if a is None else a, version)

    vars(numpy.random.bit_generator)["randbits"] = entropy.getrandbits
    random.Random.seed = seed_from_job  # type: ignore[method-assign]
    random.seed = random.seed.__self__.seed  # type: ignore[attr-defined]


def unpack(data: bytes, train_rows: int, test_rows: int, columns: int) -> tuple[Any, Any, Any]:
    labels_at = train_rows * columns
    test_at = labels_at + train_rows
    numbers = np.frombuffer(data, np.float64, test_at + test_rows * columns)
    return (
        numbers[:labels_at].reshape(train_rows, columns).tolist(),
        numbers[labels_at:test_at].tolist(),
        numbers[test_at:].reshape(test_rows, columns).tolist(),
    )


def solve(source: str, arguments: tuple[Any, Any, Any], seed: int, importable: str) -> bytes | Report:
    rows = len(arguments[2])
    random.seed(seed)
    entropy.seed(seed + (1 << 32))
    np.random.seed(seed)
    # Not __main__, so that a block which tries the code on the player's own computer is skipped.
    module = sys.modules["solution"] = types.ModuleType("solution")
    try:
        exec(compile(source, SOURCE_NAME, "exec", dont_inherit=True), vars(module))
        predict = vars(module).get("predict")
        if not callable(predict):
            return {"problem": "undefined", "name": "predict"}
        return as_predictions(predict(*arguments), rows)
    except MemoryError as error:
        # Make room for the report.
        vars(module).clear()
        frames = error.__traceback__
        while frames and (frames := frames.tb_next):
            frames.tb_frame.clear()
        return as_report(error, source, importable)
    except BaseException as error:
        return as_report(error, source, importable)


def serve(server_bytes: int, importable: str) -> None:
    """Reads a job from the judge and answers it."""
    header = wire.PREDICT_HEADER.unpack(wire.receive(wire.PREDICT_HEADER.size))
    seed, memory_bytes, printed.bytes_left, train_rows, test_rows, columns, code_bytes = map(int, header)
    data = wire.receive(8 * ((train_rows + test_rows) * columns + train_rows))
    arguments = unpack(data, train_rows, test_rows, columns)
    del data
    source = wire.receive(code_bytes).decode().removeprefix("\ufeff")
    resource.setrlimit(resource.RLIMIT_AS, (server_bytes + memory_bytes,) * 2)
    gc.freeze()
    gc.enable()

    started = time.process_time()
    answer = solve(source, arguments, seed, importable)
    cpu_ms = (time.process_time() - started) * 1000
    if not stdout.closed:
        stdout.flush()
    if isinstance(answer, bytes):
        wire.send(wire.PREDICTIONS, wire.DOUBLE.pack(cpu_ms) + answer)
    else:
        wire.send(wire.REPORT, json.dumps({**answer, "cpuMs": cpu_ms}).encode())
