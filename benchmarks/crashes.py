"""Kill the real bot and crash its PostgreSQL under load, then audit: `python -m benchmarks.crashes`."""

import asyncio
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from tests.faults.drill import Result, drill
from tests.postgres import running_server


def report(result: Result) -> Table:
    table = Table("Posts and rolls", "Count")
    table.add_row("tried", str(result.deeds))
    table.add_row("acknowledged", str(result.acknowledged))
    table.add_row("sends left in doubt by a kill", str(result.in_doubt), end_section=True)
    for fault, deeds in result.faults.items():
        table.add_row(fault, str(len(deeds)), style="red" if deeds else None)
    return table


def main(kills: int = 50, restarts: int = 5, stories: int = 4, seed: int = 1, sqlite: bool = False) -> None:
    """Exits 1 if anything was lost, repeated or out of order. With --sqlite there are no restarts."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url, outages = f"sqlite:///{folder}/kronikarz.db", []
        if not sqlite:
            server = stack.enter_context(running_server())
            url, outages = server.url, [partial(server.restart, "immediate")] * restarts
        bar = stack.enter_context(Progress(console=Console(stderr=True)))
        advance = partial(bar.advance, bar.add_task("Crashing", total=kills + len(outages)))
        result = asyncio.run(
            drill(folder, url, stories=stories, kills=kills, outages=outages, seed=seed, progress=advance)
        )
    Console().print(report(result))
    if any(result.faults.values()):
        raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
