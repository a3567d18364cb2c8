"""What evolution costs and, in the slow rows, what it finds."""

import csv
import os
import signal
import sys
import time
from collections.abc import Iterator
from functools import partial
from operator import itemgetter
from pathlib import Path
from statistics import median
from typing import Any

from engine_rows import SCREENED_TASKS, mujoco_trial
from inputs import BRIEF_TRIALS, TRIAL_SECONDS, Bench, settings
from measure import Line, Rows, Usage, measure

NO_SCREEN = settings(screen={"enabled": "false"})
SMALL_BODIES = settings(body={"max_bars": 6})
GIVEN_SPEED = 2.5  # m/s, held out
MOST_GAIN = 32  # a run with no screen is stopped at this many times the CPU time of its twin


def evolve(bench: Bench, *arguments: object, threads: int = 1) -> Usage:
    return bench.ask("evolve", *arguments, "--out", bench.fresh("run"), "--seed", bench.seeds[0], threads=threads)


def search_speed(bench: Bench, run: Any, cpu_seconds: float) -> float:
    """Simulated bar-seconds for each CPU second, over MuJoCo's on six bars."""
    return float(sum(run["work"].values()) / cpu_seconds / (6 * TRIAL_SECONDS / mujoco_trial(bench, 6).cpu))


def speed_text(bench: Bench, usage: Usage) -> str:
    return f"searches at {search_speed(bench, usage.json, usage.json['cpu_seconds']):.1f} times MuJoCo"


def by_preset(bench: Bench) -> Iterator[Line]:
    for preset in ("walk", *SCREENED_TASKS, "push"):
        usage = evolve(bench, preset, "--generations", 0, *SMALL_BODIES, *settings(search={"children": 4}))
        yield Line(f"`{preset}`, 4 founders of up to 6 bars", usage, result=speed_text(bench, usage))
    for preset in ("evolve-slime", "evolve-physarum", "evolve-vehicle"):
        yield Line(
            f"`{preset}`, 4 founders", evolve(bench, preset, "--generations", 0, *settings(search={"children": 4}))
        )


def screen_off(bench: Bench) -> Iterator[Line]:
    for name, keys in (("on", settings()), ("off", NO_SCREEN)):
        usage = evolve(bench, "walk", "--generations", 0, *keys)
        result = f"{usage.json['best']['held_out']:.2f} m/s; {speed_text(bench, usage)}"
        yield Line(f"the founders of `walk`, screen {name}", usage, result=result)


def by_count(bench: Bench, key: str) -> Iterator[Line]:
    for count in (10, 100):
        counts = {"generations": 1, "children": 2, key: count}
        keys = settings(search={"children": counts["children"]}, screen={"rounds": 8})
        usage = evolve(
            bench, "walk", "--generations", counts["generations"] - 1, *keys, *SMALL_BODIES, *BRIEF_TRIALS
        )
        yield Line(f"{count} {key}, up to 6 bars, 1 s trials", usage, count)


def in_parallel(bench: Bench) -> Iterator[Line]:
    job = ["walk", "--generations", 3, "--seed", bench.seeds[0]]
    one = bench.ask("evolve", *job, "--out", bench.fresh("run"))
    two = bench.ask("evolve", *job, "--out", bench.fresh("run"), threads=2)
    launch = [
        "mpirun",
        "--allow-run-as-root",
        "--oversubscribe",
        "--bind-to",
        "none",
        "-n",
        2,
        bench.build / "fibra",
    ]
    ranks = measure(*launch, "evolve", *job, "--out", bench.fresh("run"), "--threads", 1, "--json", read=True)
    for name, usage in {"one thread": one, "two threads": two, "two MPI ranks": ranks}.items():
        same = "the same" if usage.json["digest"] == one.json["digest"] else "**another**"
        result = f"{one.clock / usage.clock:.2f} times as fast as one thread, with {same} digest"
        yield Line(f"4 generations of `walk`, {name}", usage, result="" if usage is one else result)


def on_many_cores(bench: Bench) -> Iterator[Line]:
    usage = bench.program("cluster", bench.short_run(), 2048)
    cores = ("16", "64", "256", "1024")
    speed_ups = ", ".join(f"{usage.json['speed_ups'][count]:.0f} on {count}" for count in cores)
    traffic = "{order_bytes:.0f} bytes an order; {serial_share:.3%} serial".format(**usage.json)
    yield Line("32 real broods, dealt out as 2,048", usage, result=f"speed-up {speed_ups} cores; {traffic}")


def slowest_size(bench: Bench, run: Path, status: Any) -> tuple[float, int]:
    """Of the best survivors with 6, 9... 36 bars, the lowest held-out speed and its bars. A missing size has 0."""
    best = {one["bars"]: one["id"] for one in sorted(status["survivors"], key=itemgetter("score"))}
    return min(
        (bench.ask("score", f"{run}:{best[bars]}", threads=2).json["score"] if bars in best else 0, bars)
        for bars in range(6, 37, 3)
    )


def kept_in_mujoco(bench: Bench, run: Path, speed: float) -> float:
    model = bench.folder / "output.xml"
    bench.fibra("export", run, "-o", model)
    play = Path(__file__).parents[1] / "examples/mujoco/play.py"
    return float(measure(sys.executable, play, model, read=True).json["speed"] / speed)


def walks(bench: Bench, duration: str) -> Iterator[Line]:
    """Here the search speed is over the whole process's CPU time, the audit's too."""
    found = []
    for seed in bench.seeds:
        run = bench.fresh(f"walk-{duration}-{seed}")
        usage = bench.ask("evolve", "walk", "--out", run, "--seed", seed, "--for", duration, threads=2)
        speed, passed = usage.json["best"]["held_out"], usage.json["audit"]["passed"]
        work, (slowest, bars) = search_speed(bench, usage.json, usage.cpu), slowest_size(bench, run, usage.json)
        kept = kept_in_mujoco(bench, run, speed)
        found.append((speed, work, slowest, kept, passed))
        yield Line(
            f"seed {seed}, two threads",
            usage,
            result=f"{speed:.2f} m/s, audit {'passed' if passed else 'failed'}; {work:.0f} times MuJoCo; "
            f"slowest size {slowest:.2f} m/s ({bars} bars); keeps {kept:.0%} in MuJoCo",
        )
    speeds, works, slowests, kepts, audits = zip(*found)
    yield Line(
        "median",
        None,
        result=f"{median(speeds):.2f} m/s, {sum(audits)} of {len(audits)} audits passed; "
        f"{median(works):.0f} times MuJoCo; slowest size {median(slowests):.2f} m/s; "
        f"keeps {median(kepts):.0%} in MuJoCo",
    )


def race_to_speed(bench: Bench, seed: int, keys: list[str], most_cpu_seconds: float) -> tuple[Usage, float, float]:
    """Evolves to GIVEN_SPEED, or until the time is up. Returns the CPU time and the speed by then."""
    run, table = bench.fresh("run"), bench.folder / "output.csv"
    ends: list[tuple[float, float]] = []

    def stop_at_end(pid: int) -> None:
        while not ends and os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None:
            time.sleep(2)
            if not (run / "run.db").exists():
                continue
            bench.fibra("status", run, "--csv", table)
            for row in csv.DictReader(table.read_text().splitlines()):
                spent, speed = float(row["cpu_seconds"]), float(row["held_out"] or 0)
                if speed >= GIVEN_SPEED or spent >= most_cpu_seconds:
                    ends.append((spent, speed))
        os.kill(pid, signal.SIGINT)

    usage = bench.fibra("evolve", "walk", "--out", run, "--seed", seed, *keys, threads=2, meanwhile=stop_at_end)
    return usage, *ends[0]


def screen_gain(bench: Bench) -> Iterator[Line]:
    """A gain is a lower bound where the run with no screen was stopped short of the speed."""
    gains = []
    for seed in bench.seeds:
        usage, quick, speed = race_to_speed(bench, seed, [], float("inf"))
        yield Line(f"seed {seed}, screen on", usage, result=f"{speed:.2f} m/s after {quick:.1f} CPU s")
        usage, slow, speed = race_to_speed(bench, seed, NO_SCREEN, MOST_GAIN * quick)
        gains.append((slow / quick, "" if speed >= GIVEN_SPEED else "over "))
        result = f"{speed:.2f} m/s after {slow:.1f} CPU s: {gains[-1][1]}{gains[-1][0]:.0f} times as long"
        yield Line(f"seed {seed}, screen off", usage, result=result)
    gain, bound = sorted(gains)[(len(gains) - 1) // 2]
    yield Line("median", None, result=f"the screen cuts the time to {GIVEN_SPEED} m/s {bound}{gain:.0f} times")


def champion(bench: Bench) -> Iterator[Line]:
    summary = bench.ask("decode", "walker").json["summary"].partition(" in ")[0]
    for command in ("audit walker", "decode walker --knockout"):
        usage = bench.fibra(*command.split(), threads=2, good_exits=(0, 1))
        yield Line(f"`{command}`, {summary}", usage, result=f"{usage.clock:.1f} s on two threads")


def rows(bench: Bench) -> Rows:
    return {
        "evolve, by preset": partial(by_preset, bench),
        "evolve, screen on and off": partial(screen_off, bench),
        "evolve, by generations": partial(by_count, bench, "generations"),
        "evolve, by children": partial(by_count, bench, "children"),
    }


def slow_rows(bench: Bench) -> Rows:
    return {
        "search 30s": partial(walks, bench, "30s"),
        "search 10m": partial(walks, bench, "10m"),
        "search screen": partial(screen_gain, bench),
        "parallel": partial(in_parallel, bench),
        "cluster": partial(on_many_cores, bench),
        "champion": partial(champion, bench),
    }
