"""Times every command and task beside its peers, and prints the table of docs/figures.md.

Run it from the checkout, after scripts/test, with a Python that has MuJoCo. With no names it measures every row
but the slow ones, in about five CPU minutes.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import command_rows
import engine_rows
import search_rows
import swarm_rows
import viewer_rows
from inputs import Bench
from measure import Failure, Line, Rows

HEADINGS = ("row", "input", "CPU time", "peak MB", "job ×", "time ×", "memory ×", "result")
ALIGNMENTS = ("---", "---", "--:", "--:", "--:", "--:", "--:", "---")
NOISE = 1.25  # growth past the job's by more than this factor is set in bold


def time_text(seconds: float) -> str:
    for unit, size in (("µs", 1e-6), ("ms", 1e-3)):
        if seconds < 999.5 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds:.3g} s" if seconds < 100 else f"{seconds:.0f} s"


def growth_cells(line: Line, above: Line | None) -> list[str]:
    if not (above and above.job and above.usage and line.job and line.usage):
        return ["", "", ""]
    job = line.job / above.job
    factors = (job, line.usage.cpu / above.usage.cpu, line.usage.memory / above.usage.memory)
    return [f"**{factor:.1f}**" if factor > NOISE * job else f"{factor:.1f}" for factor in factors]


def print_cells(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_table(rows: Rows) -> bool:
    """Returns whether every row was measured."""
    print_cells(*HEADINGS)
    print_cells(*ALIGNMENTS)
    whole = True
    for name, lines in rows.items():
        above = None
        try:
            for line in lines():
                cost = [time_text(line.usage.cpu), f"{line.usage.memory:.0f}"] if line.usage else ["", ""]
                print_cells("" if above else name, line.input, *cost, *growth_cells(line, above), line.result)
                above = line
        except (Failure, FileNotFoundError) as failure:
            print(f"The row '{name}' failed: {failure}", file=sys.stderr)
            whole = False
    return whole


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only the rows whose names start so")
    parser.add_argument("--list", action="store_true", help="name the rows, and measure none")
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3, 4, 5], metavar="N", help="of the runs")
    parser.add_argument("--build", type=Path, default=Path("build"), metavar="DIR", help="where the programs are")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep inputs and runs here, and use them again")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.build, arguments.keep or Path(scratch), tuple(arguments.seeds))
        topics = (engine_rows, search_rows, swarm_rows, command_rows, viewer_rows)
        quick = {name: row for topic in topics for name, row in topic.rows(bench).items()}
        slow = search_rows.slow_rows(bench)
        if arguments.list:
            print(*quick, "\nOnly by name:", *slow, sep="\n")
            return
        every = quick | slow
        for start in arguments.names:
            if not any(name.startswith(start) for name in every):
                parser.error(f"no row's name starts with '{start}'; --list names them")
        chosen = {name: row for name, row in every.items() if name.startswith(tuple(arguments.names))}
        bench.folder.mkdir(parents=True, exist_ok=True)
        sys.exit(0 if print_table(chosen or quick) else 1)


if __name__ == "__main__":
    main()
