"""Making erased text leave the disk."""

import aiosqlite

from bot.store.engine import LOCK_SECONDS, Database


async def scrub(database: Database) -> None:
    """SQLite zeroes what is deleted, but its log keeps the old pages until it is emptied.

    PostgreSQL's own vacuum does the like in its own time.
    """
    if database.file:
        async with aiosqlite.connect(database.file, timeout=LOCK_SECONDS) as connection:
            await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
