import asyncio
from contextlib import nullcontext

import pytest
from sqlalchemy import text

from bot.store import claims
from bot.store.claims import Taken, claim
from bot.store.engine import Database


async def test_one_process_at_a_time_has_a_whole_database(database_url):
    async with claim(Database(database_url)):
        with pytest.raises(Taken):
            async with claim(Database(database_url)):
                pass
    async with claim(Database(database_url)):
        pass


async def test_a_link_to_a_sqlite_file_is_the_same_file(sqlite, tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "kronikarz.db")
    async with claim(Database(sqlite), 2, [0]):
        with pytest.raises(Taken):
            async with claim(Database(f"sqlite:///{tmp_path}/link.db"), 2, [1]):
                pass


@pytest.mark.parametrize(
    ("count", "ids", "free"),
    [(4, [2, 3], True), (4, [1, 2], False), (4, None, False), (8, [7], False), (None, None, False)],
)
async def test_processes_share_postgres_only_on_other_shards_of_one_count(postgres, count, ids, free):
    async with claim(Database(postgres), 4, [0, 1]):
        with nullcontext() if free else pytest.raises(Taken):
            async with claim(Database(postgres), count, ids):
                pass
        # Neither a claim that ended nor one that was refused keeps a shard.
        async with claim(Database(postgres), 4, [2, 3]):
            pass


async def test_a_claim_is_lost_with_its_session(postgres, monkeypatch):
    monkeypatch.setattr(claims, "CHECK_SECONDS", 0.01)
    async with Database(postgres) as database, claim(database) as held:
        lost = asyncio.create_task(held.lost())
        await asyncio.sleep(0.05)
        assert not lost.done()
        async with database.write() as session:
            await session.execute(
                text(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                    " WHERE datname = current_database() AND pid != pg_backend_pid()"
                )
            )
        await asyncio.wait_for(lost, 30)
