"""A root folder of our own that holds only the granted paths. It needs namespaces, which Docker and Ubuntu may deny."""

from __future__ import annotations

import os

from confine import checked, libc

CLONE_NEWNS, CLONE_NEWUSER = 0x20000, 0x10000000
MS_BIND, MS_REC, MS_PRIVATE = 0x1000, 0x4000, 0x40000
ROOT = "/proc"
"""Where the new root is built, unseen by other processes: a folder that always exists and holds no grant."""


def mount(source: str, target: str, kind: bytes | None, flags: int) -> None:
    checked(libc.mount(os.fsencode(source), os.fsencode(target), kind, flags, None), f"mount {source}")


def unshare() -> None:
    uid, gid = os.getuid(), os.getgid()
    if libc.unshare(CLONE_NEWNS) == 0:
        return
    checked(libc.unshare(CLONE_NEWUSER | CLONE_NEWNS), "unshare")
    for name, text in (("setgroups", "deny"), ("uid_map", f"{uid} {uid} 1"), ("gid_map", f"{gid} {gid} 1")):
        with open(f"/proc/self/{name}", "w") as file:
            file.write(text)


def lay_foundation() -> None:
    unshare()
    mount("none", "/", None, MS_REC | MS_PRIVATE)
    mount("tmpfs", ROOT, b"tmpfs", 0)


def is_possible() -> bool:
    """Tried in a throwaway process, because a failure halfway can't be undone."""
    pid = os.fork()
    if pid == 0:
        try:
            lay_foundation()
            os.chroot(ROOT)
            os._exit(0)
        finally:
            os._exit(1)
    return os.waitpid(pid, 0)[1] == 0


def enter(paths: list[str]) -> bool:
    """Moves this process into a root that has these paths and no others. False where that isn't allowed."""
    if not is_possible():
        return False
    lay_foundation()
    os.umask(0o022)
    # In order, so that a folder comes before what it already provides.
    for path in sorted(filter(os.path.exists, paths)):
        target = ROOT + path
        if os.path.lexists(target):
            continue
        os.makedirs(target if os.path.isdir(path) else os.path.dirname(target), exist_ok=True)
        if not os.path.isdir(path):
            os.mknod(target)
        mount(path, target, None, MS_BIND | MS_REC)
    os.chroot(ROOT)
    os.chdir("/")
    return True
