"""A process's claim to work on a database: a lock on SQLite's file, or an advisory lock for each shard."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import func, select, text
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import Refusal
from bot.store.engine import Database, postgres_engine
from bot.store.faults import told_to_host

CHECK_SECONDS = 1.0
# Well under the time after which the server gives a silent client's locks away.
_SILENCE_SECONDS = 10
_CLAIMING, _SHARD, _COUNT = range(0x4B520001, 0x4B520004)
_LOCKS = text("""
    SELECT classid, objid FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND granted
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
""")


class Taken(Refusal):
    """Another process has the claim."""

    def __init__(self, database: Database) -> None:
        super().__init__("database-in-use", place=str(database))


@dataclass(frozen=True)
class Claim:
    #: The session that holds the locks. A file's lock needs none, and cannot be lost.
    connection: AsyncConnection | None = None

    async def lost(self) -> None:
        """Return once the claim can no longer be relied on."""
        if self.connection is None:
            await asyncio.Event().wait()
            return
        # The driver's own connection, which no pool can quietly replace with one that holds no lock.
        session = (await self.connection.get_raw_connection()).driver_connection
        assert session is not None
        with suppress(Exception):
            while True:
                await asyncio.sleep(CHECK_SECONDS)
                await session.execute("SELECT 1", timeout=_SILENCE_SECONDS)
        session.terminate()


@asynccontextmanager
async def claim(
    database: Database, shard_count: int | None = None, shard_ids: Sequence[int] | None = None
) -> AsyncIterator[Claim]:
    """Claim these shards, or with no count the whole database. Raises `Taken` at once."""
    if database.file:
        lock = _lock_file(database, database.file)
        try:
            yield Claim()
        finally:
            lock.release()
        return
    engine = postgres_engine(database.url, connections=1, isolation="AUTOCOMMIT")
    connection = engine.connect()
    try:
        with told_to_host(database):
            await connection.start()
            if not await _lock_shards(connection, shard_count or 0, shard_ids or range(shard_count or 1)):
                raise Taken(database)
        yield Claim(connection)
    finally:
        # Ending the session is what frees its locks.
        with suppress(SQLAlchemyError, OSError):
            await connection.invalidate()
            await connection.close()
        await engine.dispose()


def _lock_file(database: Database, file: Path) -> FileLock:
    lock = FileLock(f"{file}.lock", blocking=False)
    with told_to_host(database):
        try:
            lock.acquire()
        except Timeout:
            raise Taken(database) from None
    return lock


async def _lock_shards(connection: AsyncConnection, count: int, ids: Sequence[int]) -> bool:
    """All or none. Under another count the same server has another shard, so counts never mix."""
    await connection.execute(select(func.pg_advisory_lock(_CLAIMING, 0)))
    held = (await connection.execute(_LOCKS)).all()
    free = not any((kind == _SHARD and key in ids) or (kind == _COUNT and key != count) for kind, key in held)
    if free:
        await connection.execute(select(func.pg_advisory_lock_shared(_COUNT, count)))
        for shard_id in ids:
            await connection.execute(select(func.pg_advisory_lock(_SHARD, shard_id)))
    await connection.execute(select(func.pg_advisory_unlock(_CLAIMING, 0)))
    return free
