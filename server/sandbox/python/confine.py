"""Takes files and privileges away from the fork server, and so from every child."""

from __future__ import annotations

import contextlib
import ctypes
import os
import resource
import struct

libc = ctypes.CDLL(None, use_errno=True)
libc.prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]

PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_KEEPCAPS, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 4, 8, 22, 38
# These three have the same numbers on every architecture.
LANDLOCK_CREATE_RULESET, LANDLOCK_ADD_RULE, LANDLOCK_RESTRICT_SELF = 444, 445, 446
READ_FILE, READ_DIR, EVERY_ACCESS_OF_ABI_1 = 1 << 2, 1 << 3, (1 << 13) - 1
CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH, CAP_KILL = 1 << 1, 1 << 2, 1 << 5
CAPABILITY_VERSION_3 = 0x20080522
NOBODY = 65534


def checked(result: int, what: str) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{what}: {os.strerror(ctypes.get_errno())}")
    return result


def prctl(option: int, first: int, second: int = 0) -> None:
    checked(libc.prctl(option, first, second, 0, 0), "prctl")


def syscall(number: int, *arguments: int | bytes | None) -> int:
    return int(libc.syscall(*(ctypes.c_long(a) if isinstance(a, int) else a for a in (number, *arguments))))


def restrict_files(listable: list[str], readable: list[str]) -> bool:
    """Allows reading these paths and nothing else. False where the kernel has no Landlock."""
    ruleset = syscall(LANDLOCK_CREATE_RULESET, struct.pack("Q", EVERY_ACCESS_OF_ABI_1), 8, 0)
    if ruleset < 0:
        return False
    grants = [(path, READ_DIR) for path in listable]
    grants += [(path, READ_FILE | READ_DIR if os.path.isdir(path) else READ_FILE) for path in readable]
    for path, access in grants:
        with contextlib.suppress(FileNotFoundError):
            target = os.open(path, os.O_PATH)
            checked(syscall(LANDLOCK_ADD_RULE, ruleset, 1, struct.pack("=Qi", access, target), 0), "Landlock")
            os.close(target)
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    checked(syscall(LANDLOCK_RESTRICT_SELF, ruleset, 0), "Landlock")
    os.close(ruleset)
    return True


def drop_privileges() -> bool:
    """Gives up capabilities and, for root, the user. True if the user changed."""
    header = ctypes.create_string_buffer(struct.pack("Ii", CAPABILITY_VERSION_3, 0))
    held = ctypes.create_string_buffer(24)
    checked(libc.capget(header, held), "capget")
    permitted = struct.unpack("6I", held.raw)[1]
    kept = 0
    changed = False
    # Without CAP_KILL the judge could not end a job that runs as another user.
    if os.getuid() == 0 and permitted & CAP_KILL:
        prctl(PR_SET_KEEPCAPS, 1)
        # A container may have no other user to become.
        with contextlib.suppress(OSError):
            os.setgroups([])
            os.setgid(NOBODY)
            os.setuid(NOBODY)
            changed = True
            # The interpreter may live in root's private home. Docker grants only the second of these.
            kept = permitted & CAP_DAC_READ_SEARCH or permitted & CAP_DAC_OVERRIDE
    checked(libc.capset(header, struct.pack("6I", kept, kept, 0, 0, 0, 0)), "capset")
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    prctl(PR_SET_DUMPABLE, 0)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
    return changed
