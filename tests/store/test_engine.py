from sqlalchemy import insert, select

from bot.store.engine import Database
from bot.store.models import Fact


async def test_a_nul_character_does_not_cost_its_text(database_url):
    async with Database(database_url) as database, database.write() as session:
        session.add(Fact(name="one", value="a\0b"))
        await session.execute(insert(Fact), [{"name": name, "value": "a\0b"} for name in ("two", "three")])
        values = list(await session.scalars(select(Fact.value)))
    assert [value[::2] for value in values] == ["ab"] * 3
