"""Times `/story export` for 1,000 and 10,000 posts; exits 1 if the second takes over 12 times the first.

python -m benchmarks.export
"""

import asyncio
import gc
import sys
import time
from itertools import product
from tempfile import TemporaryDirectory
from typing import get_args

from rich.console import Console
from rich.table import Table
from sqlalchemy import insert, select

from bot.discord_ui.commands.export import Format, package_story
from bot.game.chronicle import read_chronicle
from bot.game.service import Call, Game
from bot.sandbox.harness import Sandbox
from bot.store.models import Action, Base, Post, Roll, Turn

SIZES = (1_000, 10_000)
POSTS_A_TURN = 10
MOST_GROWTH = 12
LIMIT = 10 * 2**20
TICK = 0.01
POST = "Lolla klęka przy zamku i *bardzo powoli* wyjmuje wytrychy, nasłuchując kroków.\n" * 8 + "NC: Zmysły"


def clone(row: Base, **changes: object) -> dict[str, object]:
    columns = {column.key: getattr(row, column.key) for column in row.__table__.c if column.key != "id"}
    return columns | changes


async def play_one_turn(box: Sandbox) -> Call:
    await box.slash("gm", "story new", title="Wieża", language="pl")
    await box.slash("ann", "character import", file={"name": "a.txt", "text": "Imię: Lolla\nZmysły: 50"})
    await box.slash("gm", "narrate", text=POST)
    await box.say("ann", POST)
    await box.slash("gm", "check", character="Lolla", trait="Zmysły")
    return Call(box.server.channel("story").id, box.server.user("ann").id)


async def copy_turn(game: Game, posts: int) -> None:
    async with game.transaction() as session:
        turn, post, action, roll = [
            await session.scalar(select(model).order_by(model.id.desc()))
            for model in (Turn, Post, Action, Roll)
        ]
        turn_ids = range(turn.id + 1, turn.id + 1 + posts // POSTS_A_TURN)
        checks = list(enumerate(product(turn_ids, range(1, POSTS_A_TURN // 2 + 1)), action.id + 1))
        copies = {
            Turn: [clone(turn, id=each, number=each - turn.id + 1) for each in turn_ids],
            Post: [clone(post, turn_id=each, origin_id=None) for each in turn_ids] * POSTS_A_TURN,
            Action: [clone(action, id=key, turn_id=each) for key, (each, _) in checks],
            Roll: [clone(roll, action_id=key, turn_id=each, number=number) for key, (each, number) in checks],
        }
        for model, rows in copies.items():
            await session.execute(insert(model), rows)


async def export(game: Game, call: Call, file_format: Format) -> None:
    chronicle = await read_chronicle(game, call)
    await asyncio.to_thread(package_story, chronicle, file_format, LIMIT)


async def measure(game: Game, call: Call, file_format: Format) -> tuple[float, float]:
    """The processor time that it takes, and the most that is spent between two turns of the event loop."""
    gc.collect()
    start = last = time.process_time()
    longest = 0.0
    task = asyncio.create_task(export(game, call, file_format))
    while not task.done():
        await asyncio.sleep(TICK)
        now = time.process_time()
        longest, last = max(longest, now - last), now
    await task
    return last - start, longest


async def measure_size(posts: int, url: str) -> dict[str, tuple[float, float]]:
    async with Sandbox(seed=1, database_url=url) as box:
        call = await play_one_turn(box)
    game = await Game.open(url)
    try:
        # The first export compiles the queries and the template, which no later one pays for.
        await export(game, call, "html")
        await copy_turn(game, posts)
        return {file_format: await measure(game, call, file_format) for file_format in get_args(Format)}
    finally:
        await game.close()


def main() -> int:
    with TemporaryDirectory() as folder:
        small, large = (asyncio.run(measure_size(size, f"sqlite:///{folder}/{size}.db")) for size in SIZES)
    table = Table("Format", *(f"{size:,} posts" for size in SIZES), "Growth", "Longest wait")
    growth = {name: large[name][0] / small[name][0] for name in small}
    for name, (seconds, wait) in large.items():
        times = (f"{small[name][0]:.2f} s", f"{seconds:.2f} s")
        table.add_row(name, *times, f"{growth[name]:.1f}×", f"{wait * 1000:.0f} ms")
    Console().print(table)
    return int(max(growth.values()) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
