"""What one trial costs in MuJoCo, in the judge and in the screen, by size and by task."""

import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

from inputs import TRIAL_SECONDS, Bench
from measure import Line, Rows, Usage, measure, per_repeat

BARS = (3, 6, 18, 36, 99, 360, 999)
MOST_BARS_IN_MUJOCO = 99  # larger bodies would take a tenth of the whole table's time
SCREENED_TASKS = ("darwin", "light", "trail", "edge", "terrain", "jump")
FLAT_CREATURES = ("plain-slime", "plain-physarum", "vehicle-2")
LANES = 16


@cache
def mujoco_trial(bench: Bench, bars: int) -> Usage:
    model = bench.made(f"{bars}-bars.xml", lambda path: bench.fibra("export", bench.body(bars), "-o", path))
    script = Path(__file__).with_name("mujoco_trials.py")
    return per_repeat(lambda trials: measure(sys.executable, script, model, trials), 150 // bars)


def judge_trial(bench: Bench, subject: object, trials: int) -> Usage:
    return per_repeat(lambda count: bench.fibra("score", subject, "--trials", count), trials, fewest=1)


@cache
def screen_trial(bench: Bench, bars: int, task: str) -> Usage:
    """One lane's share of a round."""
    rounds = max(1, 1200 // bars)
    idle, busy = (bench.program("screen", bench.body(bars, task), count) for count in (0, rounds))
    return busy.each(rounds * LANES, idle)


def by_size(bench: Bench, trial: Callable[[int], Usage], sizes: tuple[int, ...] = BARS) -> Iterator[Line]:
    for bars in sizes:
        usage = trial(bars)
        result = f"{TRIAL_SECONDS / usage.cpu:,.0f} times real time"
        if bars <= MOST_BARS_IN_MUJOCO and usage is not mujoco_trial(bench, bars):
            result += f", {mujoco_trial(bench, bars).cpu / usage.cpu:.1f} times MuJoCo"
        yield Line(f"a trial of {bars} bars", usage, bars, result)


def judged_tasks(bench: Bench) -> Iterator[Line]:
    for task in (*SCREENED_TASKS, "push"):
        yield Line(f"`{task}`, a trial of 18 bars", judge_trial(bench, bench.body(18, task), 12))
    for creature in FLAT_CREATURES:
        yield Line(f"a trial of `{creature}`", judge_trial(bench, creature, 24))


def screened_tasks(bench: Bench) -> Iterator[Line]:
    def rate(task: str) -> float:
        usage = screen_trial(bench, 6, task)
        return float(usage.json["trial_seconds"]) / usage.cpu

    for task in SCREENED_TASKS:
        share = f"{rate(task) / rate('walk'):.0%} of its speed on `walk`"
        yield Line(f"`{task}`, a trial of 6 bars", screen_trial(bench, 6, task), result=share)


def rows(bench: Bench) -> Rows:
    small = tuple(bars for bars in BARS if bars <= MOST_BARS_IN_MUJOCO)
    return {
        "MuJoCo": lambda: by_size(bench, partial(mujoco_trial, bench), small),
        "score": lambda: by_size(bench, lambda bars: judge_trial(bench, bench.body(bars), 450 // bars)),
        "score, by task": partial(judged_tasks, bench),
        "screen": lambda: by_size(bench, lambda bars: screen_trial(bench, bars, "walk")),
        "screen, by task": partial(screened_tasks, bench),
    }
