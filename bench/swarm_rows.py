"""What one step of a flat world costs, beside the plain loops of plain_swarm.cpp."""

import math
from collections.abc import Iterator
from functools import cache, partial

from inputs import Bench, settings
from measure import Line, Rows, Usage, per_repeat

POWERS = (14, 18, 20, 24)  # of two, of the number of particles


def scene_step(
    bench: Bench, scene: str, agents: int, side: int, steps: int, *more: str, threads: int = 1
) -> Usage:
    """The first step sorts particles that lie in no order, and counts as part of the start."""
    keys = settings(agents={"count": agents}, world={"width": side, "height": side})
    return per_repeat(
        partial(bench.fibra, "swarm", scene, *keys, *more, "--steps", threads=threads), steps, fewest=1
    )


@cache
def plain_step(bench: Bench, kind: str, power: int) -> Usage:
    return per_repeat(partial(bench.program, "plain_swarm", kind, 2 ** (power // 2)), 2**23 // 2**power)


def rate_text(agents: int, step: Usage) -> str:
    return f"{agents / step.cpu / 1e6:.1f} million agent-steps a second"


def plain(bench: Bench, kind: str) -> Iterator[Line]:
    for power in POWERS:
        step = plain_step(bench, kind, power)
        yield Line(f"a step of 2^{power}", step, 2**power, rate_text(2**power, step))


def mould(bench: Bench, kind: str, exclusive: bool) -> Iterator[Line]:
    """One particle for each cell, or for four if they exclude each other."""
    for power in POWERS:
        side = 2 ** (power // 2 + exclusive)
        keys = settings(**{kind: {"exclusive": str(exclusive).lower()}})
        step = scene_step(bench, kind, 2**power, side, max(48, 2**28 // 2**power), *keys)
        gain = plain_step(bench, kind, power).cpu / step.cpu
        result = f"{rate_text(2**power, step)}, {gain:.1f} times the plain loop"
        yield Line(f"a step of 2^{power}", step, 2**power, result)


def crowd(bench: Bench, scene: str, spacing: int, agent_steps: int) -> Iterator[Line]:
    for agents in (1_000, 10_000, 100_000):
        step = scene_step(bench, scene, agents, spacing * math.isqrt(agents), agent_steps // agents)
        yield Line(f"a step of {agents:,}", step, agents, rate_text(agents, step))


def on_two_threads(bench: Bench) -> Iterator[Line]:
    one, two = (scene_step(bench, "slime", 2**20, 2048, 50, threads=count) for count in (1, 2))
    yield Line("a step of 2^20 exclusive slime", two, result=f"{one.clock / two.clock:.2f} times as fast as one")


def rows(bench: Bench) -> Rows:
    return {
        "plain slime": partial(plain, bench, "slime"),
        "plain physarum": partial(plain, bench, "physarum"),
        "swarm slime": partial(mould, bench, "slime", False),
        "swarm slime, exclusive": partial(mould, bench, "slime", True),
        "swarm physarum": partial(mould, bench, "physarum", False),
        "swarm vehicles": partial(crowd, bench, "vehicles", 20, 1_000_000),
        "swarm walkers": partial(crowd, bench, "walkers", 4, 5_000_000),
        "swarm, two threads": partial(on_two_threads, bench),
    }
