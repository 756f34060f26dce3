"""Confine a process on Linux, without privileges: Landlock for files, seccomp for the rest, and rlimits."""

import ctypes
import errno
import os
import resource
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import psutil
import py_landlock as landlock
import pyseccomp as seccomp
from py_landlock import AccessFs
from py_landlock.abi import get_supported_fs
from py_landlock.prctl import set_no_new_privs

import adaboost_course

from . import limits
from .readable import readable

# Everything else fails with EPERM: sockets, new processes, signals, tracing, chmod, truncate, System V IPC.
SYSTEM_CALLS = """
    read readv pread64 write writev pwrite64 lseek close dup dup2 dup3 pipe pipe2 ftruncate fsync fdatasync
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64 getcwd chdir
    mkdir mkdirat unlink unlinkat rename renameat renameat2 poll ppoll select pselect6
    brk mmap munmap mremap mprotect madvise futex rseq set_robust_list sched_yield sched_getaffinity
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall alarm setitimer getitimer pause
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage getrlimit
    getpid gettid getuid geteuid getgid getegid getrandom uname sysinfo exit exit_group
"""
CLONE_THREAD, PR_SET_PDEATHSIG = 0x10000, 1
FCNTL_COMMANDS = (0, 1, 2, 3, 4, 1030)  # duplicate, and get or set flags; F_SETOWN could signal the grader
IOCTL_COMMANDS = (0x5450, 0x5451)  # FIONCLEX and FIOCLEX
READ = AccessFs.READ_FILE | AccessFs.READ_DIR
WRITE = AccessFs.WRITE_FILE | AccessFs.TRUNCATE


def _system_call_filter() -> Any:
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *conditions: Any) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:  # not every processor has every call
            rules.add_rule(seccomp.ALLOW, name, *conditions)

    for name in SYSTEM_CALLS.split():
        allow(name)
    for name, flags in (("open", 1), ("openat", 2)):  # early Landlock lets O_RDONLY | O_TRUNC empty a file
        for mask, value in ((os.O_TRUNC, 0), (os.O_ACCMODE, os.O_WRONLY), (os.O_ACCMODE, os.O_RDWR)):
            allow(name, seccomp.Arg(flags, seccomp.MASKED_EQ, mask, value))
    for name, commands in (("fcntl", FCNTL_COMMANDS), ("ioctl", IOCTL_COMMANDS)):
        for command in commands:
            allow(name, seccomp.Arg(1, seccomp.EQ, command))
    allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))  # reading only
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, CLONE_THREAD, CLONE_THREAD))
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # its flags cannot be seen; libc then uses clone
    return rules


def _file_rules(scratch: Path, private: Sequence[Path]) -> Any:
    supported = get_supported_fs(landlock.get_abi_version())
    ruleset = landlock.create_ruleset(landlock.RulesetAttr(handled_access_fs=supported))
    paths, listable = readable(private)
    grants = [(path, READ if path.is_dir() else AccessFs.READ_FILE) for path in paths]
    grants += [(folder, AccessFs.READ_DIR) for folder in listable]
    grants.append((Path(os.devnull), AccessFs.READ_FILE | WRITE))
    grants.append((scratch, READ | WRITE | AccessFs.MAKE_REG | AccessFs.REMOVE_FILE))
    for path, access in grants:
        handle = os.open(path, os.O_PATH)
        landlock.add_rule(ruleset, landlock.PathBeneathAttr(access & supported, handle))
        os.close(handle)
    return ruleset


def _become(user: int, private: Sequence[Path]) -> None:
    """Give up root, and make sure that file modes leave Python readable and nothing private."""
    needed = (os.__file__, psutil.__file__, adaboost_course.__file__)
    os.setgroups([])
    os.setgid(user)
    os.setuid(user)
    for file in needed:
        if not os.access(file, os.R_OK):
            raise PermissionError(f"user {user} cannot read {file}")
    for path in private:
        if os.access(path, os.R_OK) or os.access(path, os.X_OK):
            raise PermissionError(f"user {user} can read {path}")


class Confinement:
    """Rules that are prepared once, and entered by each forked child. A `user` takes the place of Landlock."""

    def __init__(self, scratch: Path, private: Sequence[Path], memory_bytes: int, user: int | None) -> None:
        self._private, self._memory_bytes, self._user = private, memory_bytes, user
        if user is None:
            self._files = _file_rules(scratch, private)
        else:
            os.chown(scratch, user, user)
            scratch.parent.chmod(0o711)
        self._calls = _system_call_filter()
        self._libc = ctypes.CDLL(None)

    def enter(self) -> None:
        """Confine this process for good. It must have a single thread."""
        for kind, wanted in (
            (resource.RLIMIT_AS, psutil.Process().memory_info().vms + self._memory_bytes),
            (resource.RLIMIT_FSIZE, limits.SCRATCH_FILE_BYTES),
            (resource.RLIMIT_NOFILE, limits.OPEN_FILES),
            (resource.RLIMIT_CORE, 0),
        ):
            ceiling = resource.getrlimit(kind)[1]
            limit = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
            resource.setrlimit(kind, (limit, limit))
        set_no_new_privs()
        if self._user is None:
            landlock.restrict_self(self._files, None)
            os.close(self._files)
        else:
            _become(self._user, self._private)
        self._libc.prctl(PR_SET_PDEATHSIG, signal.SIGKILL)  # a change of user would clear this
        self._calls.load()
