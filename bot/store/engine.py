"""Connections, and the two kinds of transaction."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession, create_async_engine

from bot.errors import Refusal

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_WRITER_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_READERS = 4


def async_url(text: str) -> URL:
    """The URL with the driver that the bot uses, whichever one it named."""
    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise Refusal("database-url") from None
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise Refusal("database-url")
    return url


def _sqlite_engine(url: URL, *, connections: int, pragmas: tuple[str, ...], begin: str) -> AsyncEngine:
    engine = create_async_engine(url, pool_size=connections, max_overflow=0, hide_parameters=True)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # The driver's own BEGIN comes only at the first write, too late to protect what was read.
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine


class Database:
    def __init__(self, url: str) -> None:
        self.url = async_url(url)
        self._turnstile: AbstractAsyncContextManager[None]
        if self.url.get_backend_name() == "sqlite":
            Path(str(self.url.database)).parent.mkdir(parents=True, exist_ok=True)
            self.writer = _sqlite_engine(
                self.url, connections=1, pragmas=_WRITER_PRAGMAS, begin="BEGIN IMMEDIATE"
            )
            self.reader = _sqlite_engine(
                self.url, connections=_READERS, pragmas=("query_only=ON",), begin="BEGIN"
            )
            # Writers queue here, in order and with no time limit, and not in the pool.
            self._turnstile = asyncio.Lock()
        else:
            self.writer = create_async_engine(self.url, pool_pre_ping=True, hide_parameters=True)
            self.reader = create_async_engine(
                self.url, pool_pre_ping=True, hide_parameters=True, isolation_level="REPEATABLE READ"
            )
            self._turnstile = nullcontext()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncSession]:
        """A transaction that commits on leaving, and rolls back on any exception."""
        async with (
            self._turnstile,
            AsyncSession(self.writer, expire_on_commit=False) as session,
            session.begin(),
        ):
            yield session

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncSession]:
        """A consistent view that never waits for a writer."""
        async with AsyncSession(self.reader, autoflush=False) as session:
            yield session

    async def close(self) -> None:
        await self.reader.dispose()
        await self.writer.dispose()
