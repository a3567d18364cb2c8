"""Each command on a usual input, and on one ten times as large."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from inputs import BRIEF_TRIALS, Bench, settings
from measure import Line, Rows

# For each input: what to call it, the size of its job, and the arguments that name it.
Inputs = Iterator[tuple[str, float, list[object]]]

LONGEST_GENOME = 1_048_576


class Commands:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench

    def on(self, inputs: Callable[[], Inputs], command: str, *flags: object) -> Callable[[], Iterator[Line]]:
        def lines() -> Iterator[Line]:
            for name, job, arguments in inputs():
                # A random body does not walk, so it fails its audit.
                exits = (0, 1) if command == "audit" else (0,)
                yield Line(name, self.bench.fibra(command, *arguments, *flags, good_exits=exits), job)

        return lines

    def output(self, ending: str) -> Path:
        return self.bench.folder / f"output.{ending}"

    def bodies(self, *sizes: int) -> Callable[[], Inputs]:
        return lambda: ((f"{bars} bars", bars, [self.bench.body(bars)]) for bars in sizes or (36, 360))

    def models(self) -> Inputs:
        for bars in (36, 360):
            export = partial(self.bench.fibra, "export", self.bench.body(bars), "-o")
            yield f"{bars} bars", bars, [self.bench.made(f"{bars}-bars.yaml", export)]

    def genomes(self) -> Inputs:
        for bits in (1024, LONGEST_GENOME // 10, LONGEST_GENOME):
            yield f"{bits:,} random bits", bits, [self.bench.genome(bits)]

    def pairs(self) -> Inputs:
        for bits in (1024, LONGEST_GENOME // 10, LONGEST_GENOME):
            yield (
                f"{bits:,} random bits each",
                bits,
                [self.bench.genome(bits), "--against", self.bench.genome(bits - 1)],
            )

    def listings(self) -> Inputs:
        def write(genome: object, path: Path) -> None:
            self.bench.fibra("decode", genome, "--listing", into=path)

        for name, bits, (genome,) in self.genomes():
            yield name, bits, [self.bench.made(f"{bits}-bits.fibra", partial(write, genome))]

    def knockouts(self) -> Inputs:
        """Each acting word has its own trials, so the job is words times bars."""
        for bars in (6, 18):
            words = self.bench.ask("decode", self.bench.body(bars)).json["words"]
            acting = sum(word["status"] == "acted" for word in words)
            yield f"{acting} words, {bars} bars, 1 s trials", acting * bars, [self.bench.body(bars), *BRIEF_TRIALS]

    def audits(self) -> Inputs:
        return ((f"{bars} bars, 1 s trials", bars, [self.bench.body(bars), *BRIEF_TRIALS]) for bars in (6, 60))

    def nights(self) -> Inputs:
        for hours in (0.8, 8):
            night = self.bench.night(hours)
            generations = self.bench.ask("status", night).json["generation"]
            yield f"{hours} hours, {generations:,} generations", generations, [night]

    def flips(self) -> Inputs:
        return ((f"{flips} flips", flips, ["--flips", flips]) for flips in (5, 50))

    def tiny_runs(self, folder: Path, runs: int) -> list[object]:
        keys = settings(body={"max_bars": 3}, search={"children": 2}, screen={"rounds": 2})
        grid = ["--vary", "selection.method=elites,age", "--replicates", runs // 2]
        return ["walk", *grid, "--generations", 3, "--out", folder, *keys, *BRIEF_TRIALS]

    def grids(self) -> Inputs:
        return ((f"{runs} tiny runs", runs, self.tiny_runs(self.bench.fresh("sweep"), runs)) for runs in (2, 20))

    def sweeps(self) -> Inputs:
        def sweep(runs: int, folder: Path) -> None:
            self.bench.fibra("sweep", *self.tiny_runs(folder, runs))

        for runs in (2, 20):
            yield f"a sweep of {runs} tiny runs", runs, [self.bench.made(f"{runs}-runs", partial(sweep, runs))]


def rows(bench: Bench) -> Rows:
    commands = Commands(bench)
    on, output, bodies = commands.on, commands.output, commands.bodies
    genomes, nights = commands.genomes, commands.nights
    page = ["-o", output("html"), "--no-knockout"]
    return {
        "presets": lambda: [Line("`walk`", bench.fibra("presets", "walk"))],
        "manual": lambda: [Line("the man page", bench.fibra("manual"))],
        "grow": on(bodies(3, 36, 360, 999), "grow"),
        "grow, long genome": on(genomes, "grow"),
        "grow, NTRTsim file": on(commands.models, "grow"),
        "audit": on(commands.audits, "audit"),
        "export .json": on(commands.audits, "export", "-o", output("json")),
        **{
            f"export .{kind}": on(bodies(), "export", "-o", output(kind)) for kind in ("xml", "glb", "yaml", "csv")
        },
        "decode": on(genomes, "decode"),
        "decode --json": on(genomes, "decode", "--json"),
        "decode --parts": on(bodies(), "decode", "--parts"),
        "decode --listing": on(genomes, "decode", "--listing"),
        "decode --flip": on(genomes, "decode", "--flip", 500, *BRIEF_TRIALS),
        "decode --against": on(commands.pairs, "decode", *BRIEF_TRIALS),
        "decode --knockout": on(commands.knockouts, "decode", "--knockout"),
        "decode --minimise": on(commands.knockouts, "decode", "--minimise"),
        "decode -o .html": on(genomes, "decode", *page),
        "decode -o .html, run": on(nights, "decode", *page),
        "assemble": on(commands.listings, "assemble"),
        "census": on(commands.flips, "census"),
        "census, run": on(nights, "census", "--flips", 5),
        "status": on(nights, "status"),
        "status --csv": on(nights, "status", "--csv", output("csv")),
        "resume, to its start": on(nights, "resume", "--generations", 0),
        "lineage": on(nights, "lineage"),
        "lineage --json": on(nights, "lineage", "--json"),
        "report": on(nights, "report", "-o", output("html")),
        "report, sweep": on(commands.sweeps, "report", "-o", output("html")),
        "sweep": on(commands.grids, "sweep"),
        "render .png": on(bodies(), "render", "-o", output("png"), "--at", 1),
        "render .png, run": on(nights, "render", "-o", output("png"), "--history"),
    }
