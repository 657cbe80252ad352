"""The fork server: `server.py SOCKET [PACKAGE...]`, driven by fork-server.ts.

It never sees a job, so no child can find another player's code in its memory. It reads one command a line:

    fork COUNT [PID...]   start COUNT children, and reap these, which have been killed
    status PID            say how this child ended, if it has
"""

from __future__ import annotations

import ctypes
import gc
import importlib.metadata
import io
import json
import os
import platform
import resource
import signal
import struct
import sys
from typing import NamedTuple, NoReturn

import confine
import jail
import job
import preload
import syscalls
import wire
from answers import SOURCE_NAME

AF_UNIX = SOCK_STREAM = 1
# os.fork also runs Python's at-fork hooks, which a server with one thread doesn't need and a child pays for in pages.
fork = ctypes.PyDLL(None, use_errno=True).fork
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
    descriptors: int
    program: syscalls.Program
    importable: str


def notify(**notice: object) -> None:
    os.write(1, f"\n{json.dumps(notice)}\n".encode())


def rehearse() -> None:
    """Fills numpy's and the interpreter's caches, which every child would otherwise fill in pages of its own."""
    for _ in range(20):
        job.solve(REHEARSAL, job.unpack(bytes(8 * 4 * 5), 4, 4, 2), 0, "")


def live_as_child(setup: Setup) -> NoReturn:
    try:
        confine.prctl(confine.PR_SET_PDEATHSIG, signal.SIGKILL)
        connection = confine.libc.socket(AF_UNIX, SOCK_STREAM, 0)
        confine.checked(confine.libc.connect(connection, setup.judge_address, len(setup.judge_address)), "connect")
        for standard in (0, 1, 2):
            os.dup2(setup.null, standard)
        os.dup2(connection, wire.JUDGE)
        os.closerange(wire.JUDGE + 1, setup.descriptors)
        syscalls.install(setup.program)
        if os.getppid() == setup.server_pid:
            wire.send(wire.READY, os.getpid().to_bytes(4, "little"))
            job.serve(setup.server_bytes, setup.importable)
    finally:
        os._exit(1)


def confine_server(socket_path: str, allow_list: syscalls.Program) -> tuple[list[str], str]:
    """Returns the measures in force, and the path by which children now reach the judge."""
    listable, readable = preload.close_import_path()
    measures = []
    if jail.enter([*readable, socket_path]):
        measures.append("private root folder")
    else:
        socket_path = f"/proc/self/fd/{os.open(socket_path, os.O_PATH)}"
    if confine.restrict_files(listable, readable):
        measures.append("Landlock")
    if not measures:
        raise SystemExit(
            "This system offers neither Landlock (Linux 5.13 or later) nor mount namespaces, "
            "so files can't be kept from submissions."
        )
    if confine.drop_privileges():
        measures.append("unprivileged user")
    syscalls.install(allow_list)
    return ["seccomp", *measures, "resource limits"], socket_path


def prepare(socket_path: str, packages: list[str]) -> Setup:
    # Ctrl+C and a service manager signal the whole group, while the judge still has jobs to finish.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.environ.pop("PATH", None)
    server_filter, child_filter = syscalls.build_filters()
    installed = preload.installed_packages()
    libraries = {name: found.version for name in installed for found in importlib.metadata.distributions(name=name)}
    preload.load(packages)
    job.replace_entropy()
    rehearse()

    null = os.open(os.devnull, os.O_RDWR)
    statm = os.open("/proc/self/statm", os.O_RDONLY)
    highest_descriptor = max(map(int, os.listdir("/proc/self/fd")))
    confinement, socket_path = confine_server(socket_path, server_filter)

    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = job.stdout
    sys.argv[:] = [SOURCE_NAME]
    gc.collect()
    gc.disable()
    gc.freeze()
    server_bytes = int(os.read(statm, 100).split()[0]) * resource.getpagesize()
    os.close(statm)
    versions = {"python": platform.python_version(), "numpy": sys.modules["numpy"].__version__, **libraries}
    notify(ready={"versions": versions, "confinement": confinement, "installed": installed})
    return Setup(
        server_pid=os.getpid(),
        server_bytes=server_bytes,
        judge_address=struct.pack("H", AF_UNIX) + os.fsencode(socket_path),
        null=null,
        # Two more may have been opened since: the hold on the socket, and the child's connection.
        descriptors=highest_descriptor + 3,
        program=child_filter,
        importable=", ".join(["numpy", *packages]),
    )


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
                if confine.checked(fork(), "fork") == 0:
                    live_as_child(setup)
            unreaped = [pid for pid in (*unreaped, *map(int, killed)) if os.waitpid(pid, os.WNOHANG)[0] == 0]


if __name__ == "__main__":
    try:
        serve(prepare(sys.argv[1], sys.argv[2:]))
    finally:
        sys.stderr = sys.__stderr__
