"""Keep a child process to its limits from outside, where its code cannot interfere."""

import contextlib
import os
import threading
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import psutil

from . import limits

TICK = 0.05
CPU, WAITING, MEMORY, DISK, THREADS, ENDED = "cpu", "waiting", "memory", "disk", "threads", "ended"


def _overfull(scratch: Path) -> bool:
    with contextlib.suppress(OSError), os.scandir(scratch) as listing:
        entries, total = list(islice(listing, limits.SCRATCH_FILES + 1)), 0
        for entry in entries:
            with contextlib.suppress(OSError):
                total += entry.stat().st_size
        return len(entries) > limits.SCRATCH_FILES or total > limits.SCRATCH_BYTES
    return False


class Watch:
    """Kills a process that passes a limit, which ends any read or write that is waiting for it."""

    def __init__(self, pid: int, scratch: Path, kill: Callable[[], None], memory_bytes: int) -> None:
        self.reason = ENDED  # why the process stopped, once it has
        self._process, self._scratch, self._kill = psutil.Process(pid), scratch, kill
        self._memory = self._process.memory_info().rss + memory_bytes
        self._lock, self._done = threading.Lock(), threading.Event()
        self._cpu = 0.0
        self.allow(limits.START_SECONDS)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def cpu(self) -> float:
        """Return the CPU seconds that the process has used."""
        with contextlib.suppress(psutil.Error):
            self._cpu = sum(self._process.cpu_times()[:2])
        return self._cpu

    def allow(self, seconds: float) -> None:
        """From now, allow this much CPU time, and as much again asleep."""
        with self._lock:
            self._cpu_limit, self._sleep_left = self.cpu() + seconds, seconds
            self._deadline = time.monotonic() + limits.WALL_CLOCK_FACTOR * seconds

    def _breach(self) -> str | None:
        before = self._cpu
        if self.cpu() > self._cpu_limit:
            return CPU
        if self._cpu == before and self._process.status() == psutil.STATUS_SLEEPING:
            self._sleep_left -= TICK  # queueing for a busy processor is not sleeping
        if self._sleep_left < 0 or time.monotonic() > self._deadline:
            return WAITING
        return self.excess()

    def excess(self) -> str | None:
        """Return what the process holds too much of, if anything."""
        with contextlib.suppress(psutil.Error):
            if self._process.memory_info().rss > self._memory:
                return MEMORY
            if self._process.num_threads() > limits.THREADS:
                return THREADS
        return DISK if _overfull(self._scratch) else None

    def _run(self) -> None:
        while not self._done.wait(TICK):
            with self._lock:
                try:
                    reason = self._breach()
                except psutil.Error:
                    reason = ENDED
            if reason:
                self.reason = reason
                self._kill()
                return

    def stop(self) -> None:
        self._done.set()
        self._thread.join()
