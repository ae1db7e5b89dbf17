"""The memory of the real bot after a tour of its features, against a bare client on the same servers."""

import asyncio
import sys
import time
from pathlib import Path

from benchmarks.bench import Bench, Row
from benchmarks.servers import Servers, servers
from benchmarks.tour import tour
from tests.faults.process import ROOT


def _megabytes(pid: int, field: str = "VmRSS") -> float:
    """Linux only."""
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status[field].split()[0]) / 1024


async def _bare_megabytes(world: Servers) -> float:
    command = (sys.executable, "-m", "benchmarks.bare_client", str(world.stand_in.port))
    client = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdout=asyncio.subprocess.PIPE)
    try:
        held = int(await client.stdout.readline())
        assert held == len(world.stand_in.backend.guilds)
        return _megabytes(client.pid)
    finally:
        client.kill()
        await client.wait()


async def measure(bench: Bench) -> list[Row]:
    async with servers(bench, bench.sizes.many_stories) as world:
        bare = await _bare_megabytes(world)
        start = time.perf_counter()
        await world.start()
        details = {"seconds_to_catch_up": time.perf_counter() - start}
        await tour(world)
        await world.until_idle()
        ours, details["peak"] = _megabytes(world.bot.pid), _megabytes(world.bot.pid, "VmHWM")
    name = f"Memory with {len(world.homes):,} stories, against a bare client"
    return [Row(name, ours, bare, "MB", "≤", 3, details)]
