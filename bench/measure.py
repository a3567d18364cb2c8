"""The one way that anything is measured: as a whole process, by the kernel's own accounts."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self


@dataclass(frozen=True)
class Usage:
    cpu: float  # s, over all its threads and the programs that it started
    clock: float  # s
    memory: float  # MB at its peak; Linux starts the count at this script's own size, so that must stay small
    output: str = ""

    @property
    def json(self) -> Any:
        return json.loads(self.output)

    def each(self, repeats: float, idle: "Usage") -> Self:
        """What one repeat costs, without the start and the end, which the idle process had too."""
        if self.cpu <= idle.cpu:
            raise Failure("its repeats took less time than its start varies by; measure it again")
        return replace(self, cpu=(self.cpu - idle.cpu) / repeats, clock=(self.clock - idle.clock) / repeats)


@dataclass(frozen=True)
class Line:
    """One line of the table. With a job, it is compared with the line above it."""

    input: str
    usage: Usage | None
    job: float | None = None
    result: str = ""


# A row's lines, from its smallest input to its largest.
Rows = dict[str, Callable[[], Iterable[Line]]]


class Failure(Exception):
    pass


def measure(
    *command: object,
    read: bool = False,
    into: Path | None = None,
    good_exits: tuple[int, ...] = (0,),
    meanwhile: Callable[[int], None] = lambda pid: None,
) -> Usage:
    """Runs a command to its end, and returns its output if that is to be read. Large output goes `into` a file."""
    words = [str(word) for word in command]
    with (
        into.open("w+") if into else tempfile.TemporaryFile("w+") as output,
        tempfile.TemporaryFile("w+") as errors,
    ):
        start = time.monotonic()
        with subprocess.Popen(words, stdout=output, stderr=errors) as process:
            try:
                meanwhile(process.pid)
                _, status, spent = os.wait4(process.pid, 0)
            except BaseException:
                process.kill()
                raise
        clock = time.monotonic() - start
        output.seek(0)
        errors.seek(0)
        if os.waitstatus_to_exitcode(status) not in good_exits:
            raise Failure(f"{' '.join(words)}\n{errors.read()}")
        return Usage(spent.ru_utime + spent.ru_stime, clock, spent.ru_maxrss / 1024, output.read() if read else "")


def per_repeat(run: Callable[[int], Usage], repeats: int, fewest: int = 0) -> Usage:
    """Of a command that takes a count of trials, steps or frames."""
    return run(fewest + max(1, repeats)).each(max(1, repeats), run(fewest))
