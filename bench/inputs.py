"""The programs, and the inputs that they are given. Each input is drawn from a seed, and made at its first use."""

import itertools
import random
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measure import Usage, measure

TRIAL_SECONDS = 12  # of `walk`, with its warm-up
OWN_CABLES = {3: 9, 6: 24}  # of a brick with this many bars
JOIN_CABLES = 12


def settings(**tables: Mapping[str, object]) -> list[str]:
    """settings(body={"span": 2}) is --set body.span=2."""
    return [f"--set={table}.{key}={value}" for table, keys in tables.items() for key, value in keys.items()]


BRIEF_TRIALS = settings(task={"warmup": 0, "duration": 1})


def random_branch(draw: random.Random, bricks: int) -> list[str]:
    """A straight stem of so many bricks, then twigs on the way back. Those with no room die."""

    def bud(face: int) -> str:
        return f"bud face {face} kind {draw.choice(['prism', 'six-bar'])}"

    words = [bud(7) for _ in range(bricks)]
    for _ in range(bricks + 1):
        for _ in range(6):
            twig = [bud(draw.randrange(8)), *(bud(7) for _ in range(draw.randrange(6)))]
            words += twig + ["climb"] * len(twig)
        words.append("climb")
    return words


def muscles(draw: random.Random, cables: int) -> list[str]:
    return [f"connect cable {cable} phase {draw.random():.3f}" for cable in range(cables)]


@dataclass(frozen=True)
class Bench:
    build: Path
    folder: Path
    seeds: tuple[int, ...]

    def fibra(self, *arguments: object, threads: int = 1, **options: Any) -> Usage:
        return measure(self.build / "fibra", *arguments, "--threads", threads, **options)

    def ask(self, *arguments: object, **options: Any) -> Usage:
        return self.fibra(*arguments, "--json", read=True, **options)

    def program(self, name: str, *arguments: object) -> Usage:
        """One of those that are built from this folder."""
        return measure(self.build / "bench" / name, *arguments, read=True)

    def fresh(self, name: str) -> Path:
        """A path for output, with nothing at it."""
        path = self.folder / name
        shutil.rmtree(path, ignore_errors=True)
        return path

    def made(self, name: str, make: Callable[[Path], object]) -> Path:
        path = self.folder / name
        if not path.exists():
            draft = self.fresh("draft-" + name)
            make(draft)
            draft.rename(path)
        return path

    def genome(self, bits: int) -> Path:
        text = f"{random.Random(bits).getrandbits(bits):0{bits}b}"
        return self.made(f"{bits}-bits.txt", lambda path: path.write_text(text))

    def body(self, bars: int, task: str = "walk") -> Path:
        """A listing of a sound random body, with every cable a muscle at a random phase."""
        return self.made(f"{bars}-bars-{task}.fibra", lambda path: self._write_body(path, bars, task))

    def _write_body(self, path: Path, bars: int, task: str) -> None:
        def write(lines: list[str]) -> Path:
            path.write_text("\n".join([f'preset = "{task}"', f"body.max_bars = {bars}", "---", *lines]))
            return path

        draw = random.Random(bars)
        for bricks in itertools.count(bars // 7, 1 + bars // 100):
            words = ["tune egg six-bar", *random_branch(draw, bricks)]
            body = self.ask("grow", write(words)).json
            if len(body["bars"]) == bars and not body["failure"]:
                break
        makers = [bar["word"] or 0 for bar in body["bars"]]  # the egg's word is the first
        lines = muscles(draw, OWN_CABLES[makers.count(0)])
        living = []  # for each bud that has not been climbed out of, whether it grew
        for index, word in enumerate(words[1:], start=1):
            if word != "climb":
                living.append(index in makers)
                if living[-1]:
                    lines += [word, *muscles(draw, OWN_CABLES[makers.count(index)] + JOIN_CABLES)]
            elif living and living.pop():
                lines.append(word)
        write(words[:1] + lines)

    def short_run(self) -> Path:
        return self.made(
            "short", lambda path: self.fibra("evolve", "--out", path, "--seed", 1, "--generations", 1)
        )

    def night(self, hours: float) -> Path:
        """The store that the short run would leave after so long on two cores; see night.cpp."""

        def make(path: Path) -> None:
            shutil.copytree(self.short_run(), path)
            self.program("night", path, 2 * 3600 * hours)
            self.fibra("resume", path, "--generations", 0)  # audits its best

        return self.made(f"{hours}-hours", make)
