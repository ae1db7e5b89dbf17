"""Times rolling against d20, and cold odds against icepool; exits 1 if a target is missed.

    python -m benchmarks.dice [--d20-python PYTHON] [--json]

d20's lark-parser would overwrite our lark, so d20 gets a temporary environment unless one is named.
"""

import json
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import median
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

ROOT = Path(__file__).parent.parent
ROUNDS = 5
ROLLS = 20_000

# Both libraries get their dice from random.randrange.
OUR_SETUP = """
from random import randrange
from bot.rules.dice import distribution, parse, roll
roller = lambda sides: randrange(sides) + 1
roll(parse("d2"), roller)
"""
TIMER = "import time, timeit; print(timeit.timeit({!r}, {!r}, time.process_time, {number}) / {number})"


@dataclass(frozen=True)
class Program:
    python: str
    setup: str
    statement: str
    number: int

    def seconds(self) -> float:
        """Processor time for one run of the statement, in a new process so that no cache carries over."""
        code = TIMER.format(self.statement, self.setup, number=self.number)
        return float(subprocess.check_output([self.python, "-c", code], cwd=ROOT))


@dataclass(frozen=True)
class Measure:
    name: str
    ours_ms: float
    theirs_ms: float
    ratio: float
    target: float


Case = tuple[str, Program, Program, float]


def cases(d20_python: str) -> Iterator[Case]:
    for text in ("1d100", "4d6kh3+2"):
        ours, theirs = f"roll(parse({text!r}), roller).total", f"d20.roll({text!r}).total"
        yield (
            f"Roll {text}, against d20",
            Program(sys.executable, OUR_SETUP + ours, ours, ROLLS),
            Program(d20_python, f"import d20; {theirs}", theirs, ROLLS),
            1.5,
        )
    # icepool is quicker when told that every die counts, so 10z10 is measured both ways.
    for text, pool in (
        ("10z5", "die.highest(10, 5)"),
        ("10z10", "die.highest(10, 10)"),
        ("10z10", "(10 @ die)"),
    ):
        theirs = f"die = icepool.d10.explode(depth=11); {pool}.probability('>=', 50)"
        yield (
            f"Odds of {text}, against icepool's {pool}",
            Program(sys.executable, OUR_SETUP, f"distribution(parse({text!r})).at_least(50)", 1),
            Program(sys.executable, "import icepool", theirs, 1),
            25,
        )


def measure(name: str, ours: Program, theirs: Program, target: float) -> Measure:
    rounds = [(ours.seconds(), theirs.seconds()) for _ in range(ROUNDS)]
    our_time, their_time = map(median, zip(*rounds, strict=True))
    return Measure(name, our_time * 1000, their_time * 1000, their_time / our_time, target)


def install_d20(directory: str) -> str:
    venv.create(directory, with_pip=True)
    python = str(Path(directory, "bin", "python"))
    subprocess.run([python, "-m", "pip", "install", "-q", "d20==1.1.2"], check=True, stdout=sys.stderr)
    return python


def table(measures: list[Measure]) -> Table:
    result = Table("Measure", "Ours, ms", "Theirs, ms", "Faster by", "Target")
    for row in measures:
        result.add_row(
            row.name, f"{row.ours_ms:.3g}", f"{row.theirs_ms:.4g}", f"{row.ratio:.1f}×", f"{row.target}×"
        )
    return result


def main(
    d20_python: Annotated[str | None, typer.Option(help="A Python that has d20 installed.")] = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    with tempfile.TemporaryDirectory() as directory:
        todo = list(cases(d20_python or install_d20(directory)))
        measures = [
            measure(*case) for case in track(todo, "Timing", console=Console(stderr=True), transient=True)
        ]
    if as_json:
        typer.echo(json.dumps([asdict(row) for row in measures]))
    else:
        Console().print(table(measures))
    raise typer.Exit(any(row.ratio < row.target for row in measures))


if __name__ == "__main__":
    typer.run(main)
