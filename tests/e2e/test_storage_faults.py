"""A full disk or a locked database gives the user an error, and the bot goes on."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from bot.sandbox.harness import Sandbox
from bot.store import engine
from bot.store.engine import Database
from bot.store.faults import StorageRefusal
from tests.playing import begin, live_turn, refusal

LONG = "The stairs go on and on. " * 150


@pytest.fixture
async def lenient(database_url, monkeypatch, caplog):
    """A story whose steps go on past a logged error."""
    monkeypatch.setattr(engine, "LOCK_SECONDS", 0.05)
    async with Sandbox(database_url=database_url, seed=1, strict=False) as box:
        await begin(box)
        await box.slash("gm", "narrate", text="The stairs end at a door.")
        yield box


def logged(caplog):
    messages = {record.getMessage() for record in caplog.records if record.levelname == "ERROR"}
    caplog.clear()
    return messages


async def fill_disk(database, *, full=True):
    async with database.write() as session:
        if database.file:
            await session.execute(text(f"PRAGMA max_page_count = {1 if full else 1_000_000}"))
        elif full:
            body = "BEGIN RAISE disk_full; END"
            await session.execute(
                text(f"CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS '{body}'")
            )
            for table in ("turns", "drafts"):
                trigger = f"CREATE TRIGGER no_room BEFORE INSERT ON {table} EXECUTE FUNCTION no_room()"
                await session.execute(text(trigger))
        else:
            await session.execute(text("DROP FUNCTION no_room CASCADE"))


async def test_a_full_disk_is_named_and_the_text_is_given_back(lenient, caplog):
    narration = LONG.replace("o", "ó").replace("n", "ń").strip()
    await fill_disk(lenient.host.game.database)
    answer = await lenient.slash("gm", "narrate", text=narration)
    assert "disk is full" in refusal(answer)
    assert list(answer.files.values()) == [narration]
    assert logged(caplog) == {"The database is full"}

    await fill_disk(lenient.host.game.database, full=False)
    await lenient.slash("gm", "narrate", text=narration)
    assert (await live_turn(lenient))["number"] == 2


async def test_a_locked_database_is_named_and_loses_no_post(lenient, database_url, caplog):
    async with Database(database_url) as other, other.write() as session:
        await session.execute(text("UPDATE stories SET failures = 0"))
        # Without the background work, which would only meet the same lock.
        lenient.host.running = False
        assert "locked" in refusal(await lenient.slash("ann", "roll", dice="1d6"))
        await lenient.say("ann", "Lolla knocks. NC: I knock")
        lenient.host.running = True
    assert "The database is locked" in logged(caplog)

    await lenient.slash("ann", "roll", dice="1d6")
    turn = await live_turn(lenient)
    assert ([roll["number"] for roll in turn["rolls"]], len(turn["posts"])) == ([1], 1)


async def test_a_queue_of_writers_waits_for_a_locked_file_once(sqlite, monkeypatch, caplog):
    monkeypatch.setattr(engine, "LOCK_SECONDS", 0.05)

    async def write():
        async with database.write() as session:
            await session.execute(text("DELETE FROM facts"))

    async with Database(sqlite) as database:
        await write()
        with closing(sqlite3.connect(database.file)) as other:
            other.execute("BEGIN IMMEDIATE")
            results = await asyncio.gather(*(write() for _ in range(50)), return_exceptions=True)
        await write()
    assert {type(result) for result in results} == {StorageRefusal}
    assert len(caplog.records) == 1
    caplog.clear()


async def test_a_stopped_postgres_is_a_refusal_until_it_is_back(postgres_server, caplog):
    async def read():
        async with database.read() as session:
            return await session.scalar(text("SELECT 1"))

    async with Database(postgres_server.url) as database:
        await read()
        postgres_server.stop("immediate")
        with pytest.raises(StorageRefusal):
            await read()
        postgres_server.start()
        assert await read() == 1
    assert logged(caplog) == {"The database is unavailable"}
