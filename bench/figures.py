"""Measures the tensegrity figures of docs/figures.md, each as a ratio within this one run.

Run it from the checkout, after scripts/test, with a Python that has MuJoCo:

    python bench/figures.py [engines] [search] [screen] [threads]

With no names it measures all four, which takes about ten minutes.
"""

import json
import math
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

import mujoco
import numpy as np

FIBRA = "build/fibra"
SEEDS = range(1, 6)


def fibra(*arguments: object) -> Any:
    command = [FIBRA, *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def evolve(*arguments: object) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        return fibra("evolve", "walk", "--out", folder, *arguments)


def mujoco_model(body: Any) -> Any:
    """The body that `fibra grow` lists, with the sparse Jacobian, which is MuJoCo's fastest here."""
    joints = np.array(body["joints"]) + [0, 0, 0.01]
    parts = []
    for bar in body["bars"]:
        first, second = (joints[end] for end in bar["ends"])
        half = bar["span"] / 2
        place, axis = (" ".join(map(str, vector)) for vector in ((first + second) / 2, second - first))
        sites = "".join(f'<site name="{end}" pos="0 0 {z}"/>' for end, z in zip(bar["ends"], (-half, half)))
        # A thin free bar needs a little damping in MuJoCo, or it spins up about its axis.
        parts.append(
            f'<body pos="{place}" zaxis="{axis}"><joint type="free" damping="0.02"/>{sites}'
            f'<geom type="capsule" size="{bar["radius"]} {half}" mass="{bar["mass"]}"/></body>'
        )
    tendons = [
        f'<spatial stiffness="{cable["stiffness"]}" damping="{cable["damping"]}" '
        f'springlength="0 {cable["rest_length"]}">'
        + "".join(f'<site site="{end}"/>' for end in cable["ends"])
        + "</spatial>"
        for cable in body["cables"]
    ]
    return mujoco.MjModel.from_xml_string(
        f'<mujoco><option timestep="{1 / 240}" jacobian="sparse"/>'
        '<default><geom friction="0.8 0 0"/></default>'
        f'<worldbody><geom type="plane" size="0 0 1"/>{"".join(parts)}</worldbody>'
        f'<tendon>{"".join(tendons)}</tendon></mujoco>'
    )


def mujoco_rate(subject: str) -> float:
    """Simulated seconds for each CPU second, with every cable a muscle at a random phase."""
    model = mujoco_model(fibra("grow", subject))
    data = mujoco.MjData(model)
    steps_per_move = 8  # keeps Python's share of the time small
    times = np.arange(0, 12, steps_per_move / 240)[:, None]
    phases = np.array([random.Random(i).uniform(0, math.tau) for i in range(model.ntendon)])
    swings = 0.25 * np.minimum(1, 2 * times) * np.sin(math.tau * 0.9 * times + phases)
    schedule = model.tendon_lengthspring[:, 1] * (1 + swings)
    simulated, start = 0.0, time.process_time()
    while time.process_time() - start < 1.5:
        mujoco.mj_resetData(model, data)
        for rest_lengths in schedule:
            model.tendon_lengthspring[:, 1] = rest_lengths
            mujoco.mj_step(model, data, nstep=steps_per_move)
        if data.warning.number.any():
            sys.exit("MuJoCo found its simulation unstable")
        simulated += data.time
    return simulated / (time.process_time() - start)


def engines() -> None:
    print("bars  MuJoCo s/s  judge s/s  screen s/s  judge/MuJoCo  screen/MuJoCo")
    output = subprocess.run(["build/bench/engines"], check=True, capture_output=True, text=True).stdout
    for row in map(json.loads, output.splitlines()):
        peer = mujoco_rate(row["subject"]) if "subject" in row else math.nan
        print(
            f"{row['bars']:4} {peer:11.0f} {row['judge']:10.1f} {row['screen']:11.0f}"
            f" {row['judge'] / peer:13.1f} {row['screen'] / peer:14.0f}"
        )
        for task in ("light", "trail", "edge", "terrain"):
            if task in row:
                print(f"     on {task}, the screen keeps {row[task] / row['screen']:.0%} of that speed")


def search() -> None:
    runs = [evolve("--seed", seed, "--for", "30s", "--threads", 2) for seed in SEEDS]
    speeds = [run["best"]["held_out"] for run in runs]
    work = sum(sum(run["work"].values()) for run in runs) / sum(run["cpu_seconds"] for run in runs)
    print(f"held out after 30 s: median {statistics.median(speeds):.2f} m/s of", *(f"{s:.2f}" for s in speeds))
    print(f"search speed: {work / 6 / mujoco_rate('six-bar'):.0f} times MuJoCo's")


def screen() -> None:
    """The founders' generation alone, against a run with no screen and 30 times its CPU time."""
    for seed in SEEDS[:3]:
        quick = evolve("--seed", seed, "--generations", 0, "--threads", 1)
        limit = f"{30 * quick['cpu_seconds']:.1f}s"
        slow = evolve("--seed", seed, "--for", limit, "--threads", 1, "--set", "screen.enabled=false")
        print(
            f"seed {seed}: {quick['best']['held_out']:.2f} m/s in {quick['cpu_seconds']:.1f} CPU s;"
            f" with no screen, {slow['best']['held_out']:.2f} m/s in {slow['cpu_seconds']:.0f}"
        )


def threads() -> None:
    one, two = (evolve("--seed", 1, "--generations", 4, "--threads", count) for count in (1, 2))
    print(f"two threads: {one['seconds'] / two['seconds']:.2f} times one; digests", one["digest"], two["digest"])


def main() -> None:
    parts: dict[str, Callable[[], None]] = {part.__name__: part for part in (engines, search, screen, threads)}
    names = sys.argv[1:] or list(parts)
    if not set(names) <= set(parts):
        sys.exit(__doc__)
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
