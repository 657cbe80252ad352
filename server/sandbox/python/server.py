"""The fork server: `server.py SOCKET [PACKAGE...]`, driven by fork-server.ts.

It never sees a job, so no child can find another player's code in its memory. It reads one command a line:

    fork COUNT [PID...]   start COUNT children, and reap these, which have been killed
    status PID            say how this child ended, if it has
"""

from __future__ import annotations

import _socket
import ctypes
import gc
import io
import json
import os
import platform
import resource
import signal
import sys
from typing import NamedTuple, NoReturn

import confine
import job
import preload
import syscalls
import wire

SECCOMP_MODE_FILTER = 2
REHEARSAL = """
import numpy as np
def predict(train_X, train_y, test_X):
    X = np.column_stack([np.ones(len(train_X)), np.array(train_X)])
    weights = np.linalg.lstsq(X, np.asarray(train_y), rcond=None)[0]
    np.median(np.abs(X @ weights - train_y))
    return (np.c_[np.ones(len(test_X)), test_X] @ weights).tolist()
"""


class Setup(NamedTuple):
    """All that a child needs, worked out in advance."""

    server_pid: int
    server_bytes: int
    judge_address: bytes
    null: int
    program: syscalls.Program
    importable: str


def notify(**notice: object) -> None:
    os.write(1, f"\n{json.dumps(notice)}\n".encode())


def rehearse() -> None:
    job.solve(REHEARSAL, job.unpack(bytes(8 * 4 * 5), 4, 4, 2), 0, "")


def live_as_child(setup: Setup) -> NoReturn:
    try:
        confine.prctl(confine.PR_SET_PDEATHSIG, signal.SIGKILL)
        connection = _socket.socket(_socket.AF_UNIX)
        connection.connect(setup.judge_address)
        os.dup2(connection.detach(), wire.JUDGE)
        for standard in (0, 1, 2):
            os.dup2(setup.null, standard)
        os.closerange(wire.JUDGE + 1, 64)
        confine.prctl(confine.PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(setup.program))
        if os.getppid() == setup.server_pid:
            wire.send(wire.READY, os.getpid().to_bytes(4, "little"))
            job.serve(setup.server_bytes, setup.importable)
    except BaseException as error:
        # Heard only while the child still has the server's stderr, which is before it is confined.
        os.write(2, f"{error!r}\n".encode())
    finally:
        os._exit(1)


def prepare(socket_path: str, packages: list[str]) -> Setup:
    # Ctrl+C and a service manager signal the whole group, while the judge still has jobs to finish.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.environ.pop("PATH", None)
    os.closerange(3, 1024)
    null = os.open(os.devnull, os.O_RDWR)
    # Held below `null`, so that a child's connection can take this number without closing anything it needs.
    null, _ = os.dup(null), null
    door = os.open(socket_path, os.O_PATH)
    program = syscalls.build_filter()
    installed = preload.installed_packages()
    preload.load(packages)
    job.replace_entropy()
    for _ in range(20):
        rehearse()
    listable, readable = preload.close_import_path()
    statm = os.open("/proc/self/statm", os.O_RDONLY)

    if not confine.restrict_files(listable, readable):
        raise SystemExit("This system has no Landlock (Linux 5.13 or later), so files can't be kept from submissions.")
    confinement = ["seccomp", "Landlock", "resource limits"]
    if confine.drop_privileges():
        confinement.append("unprivileged user")

    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = job.stdout
    sys.argv[:] = ["solution.py"]
    gc.collect()
    gc.disable()
    gc.freeze()
    server_bytes = int(os.read(statm, 100).split()[0]) * resource.getpagesize()
    os.close(statm)
    versions = {"python": platform.python_version(), "numpy": sys.modules["numpy"].__version__}
    notify(ready={"versions": versions, "confinement": confinement, "installed": installed})
    address = f"/proc/self/fd/{door}".encode()
    return Setup(os.getpid(), server_bytes, address, null, program, ", ".join(["numpy", *packages]))


def report_status(pid: int) -> None:
    ended = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    if ended:
        name = None if ended.si_code == os.CLD_EXITED else signal.Signals(ended.si_status).name
        notify(ended=pid, signal=name, code=ended.si_status)


def serve(setup: Setup) -> None:
    unreaped: list[int] = []
    with open(0, "rb", closefd=False) as commands:
        for line in commands:
            command, number, *killed = line.split()
            if command == b"status":
                report_status(int(number))
                continue
            for _ in range(int(number)):
                if os.fork() == 0:
                    live_as_child(setup)
            unreaped = [pid for pid in (*unreaped, *map(int, killed)) if os.waitpid(pid, os.WNOHANG)[0] == 0]


if __name__ == "__main__":
    try:
        serve(prepare(sys.argv[1], sys.argv[2:]))
    finally:
        sys.stderr = sys.__stderr__
