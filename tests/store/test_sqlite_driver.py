import asyncio

import pytest
from sqlalchemy import insert, select, update

from bot.store.engine import Database
from bot.store.models import Fact

FACTS = [{"name": f"{number:03}", "value": "old"} for number in range(120)]


@pytest.fixture
async def database(sqlite):
    async with Database(sqlite) as database:
        async with database.write() as session:
            await session.execute(insert(Fact), FACTS)
        yield database


async def test_a_streamed_result_has_every_row_once(database):
    async with database.read() as session:
        names = await session.stream_scalars(select(Fact.name).execution_options(yield_per=50))
        batches = [batch async for batch in names.partitions()]
    assert [len(batch) for batch in batches] == [50, 50, 20]
    assert [name for batch in batches for name in batch] == [fact["name"] for fact in FACTS]


async def test_a_write_tells_how_many_rows_it_changed(database):
    async with database.write() as session:
        result = await session.execute(update(Fact).where(Fact.name < "007").values(value="new"))
    assert result.rowcount == 7


@pytest.mark.parametrize("steps", range(8))
async def test_a_write_that_is_cancelled_anywhere_leaves_no_change_and_no_lock(database, steps):
    async def endless():
        async with database.write() as session:
            while True:
                await session.execute(update(Fact).values(value="new").returning(Fact.name))

    writing = asyncio.create_task(endless())
    for _ in range(steps):
        await asyncio.sleep(0)
    writing.cancel()
    await asyncio.gather(writing, return_exceptions=True)
    async with database.write() as session:
        assert set(await session.scalars(select(Fact.value))) == {"old"}
