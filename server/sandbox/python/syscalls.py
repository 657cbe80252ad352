"""The system calls that a child may make. All others fail with EPERM."""

from __future__ import annotations

import ctypes
import errno
import fcntl
import os
import resource
import struct
import termios

from confine import PR_SET_SECCOMP, checked, prctl

ALLOWED = (
    "access brk clock_getres clock_gettime clock_nanosleep close exit exit_group faccessat fstat futex getcwd "
    "getdents64 getegid geteuid getgid getpid getppid getrandom getrusage gettid gettimeofday getuid lseek lstat "
    "madvise mmap mprotect mremap munmap nanosleep newfstatat pread64 pselect6 read readlink readlinkat "
    "restart_syscall rt_sigaction rt_sigprocmask rt_sigreturn sched_getaffinity sched_yield select stat statx "
    "sysinfo times uname write"
)
# What the server needs to make a child, and the child gives up before it reads a job.
SERVER_ONLY = "clone close_range connect dup2 dup3 prctl set_robust_list socket wait4 waitid"
EVERY_BIT = (1 << 64) - 1
# The first Landlock lets O_TRUNC through.
WRITING = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC
# A call is allowed when, for each (argument, mask, value), argument & mask == value.
ALLOWED_WHEN = [
    ("openat", [(2, WRITING, 0)]),
    ("open", [(1, WRITING, 0)]),
    *[("fcntl", [(1, EVERY_BIT, command)]) for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL)],
    *[("ioctl", [(1, EVERY_BIT, command)]) for command in (termios.TCGETS, termios.FIOCLEX)],
    ("prlimit64", [(0, EVERY_BIT, 0), (2, EVERY_BIT, 0)]),
    # With no capability, a limit can only be lowered.
    ("prlimit64", [(0, EVERY_BIT, 0), (1, EVERY_BIT, resource.RLIMIT_AS)]),
]
ALLOW, REFUSE, CMP_MASKED_EQ = 0x7FFF0000, 0x00050000 | errno.EPERM, 7
SECCOMP_MODE_FILTER = 2
Rule = tuple[str, list[tuple[int, int, int]]]


class Program(ctypes.Structure):
    """The kernel's sock_fprog."""

    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def load_libseccomp() -> ctypes.CDLL:
    try:
        return ctypes.CDLL("libseccomp.so.2")
    except OSError:
        raise SystemExit("libseccomp is missing. Install it (Debian and Ubuntu: apt install libseccomp2).") from None


def compile_filter(default: int, action: int, rules: list[Rule]) -> Program:
    """Compiled from names, so that it suits any architecture."""
    seccomp = load_libseccomp()
    seccomp.seccomp_init.restype = ctypes.c_void_p
    context = ctypes.c_void_p(seccomp.seccomp_init(default))
    for name, conditions in rules:
        number = seccomp.seccomp_syscall_resolve_name(name.encode())
        if number >= 0:
            packed = b"".join(struct.pack("IIQQ", at, CMP_MASKED_EQ, mask, value) for at, mask, value in conditions)
            checked(seccomp.seccomp_rule_add_array(context, action, number, len(conditions), packed), name)
    reader, writer = os.pipe()
    checked(seccomp.seccomp_export_bpf(context, writer), "seccomp")
    instructions = os.read(reader, 1 << 16)
    os.close(reader)
    os.close(writer)
    return Program(len(instructions) // 8, instructions)


def build_filters() -> tuple[Program, Program]:
    """The server's allow-list, which children inherit, and the few calls that each child then takes away.

    Loading the whole list in each child would cost a sixth of a quick job's CPU.
    """
    allowed: list[Rule] = [(name, []) for name in f"{ALLOWED} {SERVER_ONLY}".split()]
    return (
        compile_filter(REFUSE, ALLOW, allowed + ALLOWED_WHEN),
        compile_filter(ALLOW, REFUSE, [(name, []) for name in SERVER_ONLY.split()]),
    )


def install(program: Program) -> None:
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(program))
