"""An aiosqlite connection that visits its thread once for each statement.

aiosqlite's own cursor goes there four times: to be made, to execute, to fetch and to close. A visit costs
more than most of our statements do, and far more while an export holds the interpreter.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from typing import Any, Self

import aiosqlite


class _Cursor:
    """As much of a cursor as SQLAlchemy uses. A statement's rows are all fetched as it runs."""

    arraysize = 1

    def __init__(self, connection: "_Connection") -> None:
        self._connection = connection
        self._rows: Iterator[Any] = iter(())
        self.description: Any = None
        self.rowcount = -1
        self.lastrowid: int | None = None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, statement: str, parameters: Sequence[Any] = ()) -> None:
        await self._run(lambda cursor: cursor.execute(statement, parameters))

    async def executemany(self, statement: str, parameters: Sequence[Sequence[Any]]) -> None:
        await self._run(lambda cursor: cursor.executemany(statement, parameters))

    async def _run(self, execute: Callable[[sqlite3.Cursor], object]) -> None:
        def in_thread(connection: sqlite3.Connection) -> None:
            with closing(connection.cursor()) as cursor:
                execute(cursor)
                self._rows = iter(cursor.fetchall())
                self.description, self.rowcount = cursor.description, cursor.rowcount
                self.lastrowid = cursor.lastrowid

        await self._connection.visit(in_thread)

    async def fetchone(self) -> Any:
        return next(self._rows, None)

    async def fetchmany(self, size: int | None = None) -> list[Any]:
        return list(islice(self._rows, size or self.arraysize))

    async def fetchall(self) -> list[Any]:
        return list(self._rows)

    async def close(self) -> None:
        self._rows = iter(())


class _Connection(aiosqlite.Connection):
    def cursor(self) -> _Cursor:  # type: ignore[override]
        return _Cursor(self)

    async def visit(self, work: Callable[[sqlite3.Connection], None]) -> None:
        await self._execute(work, self._conn)  # type: ignore[no-untyped-call]


async def connect(file: str, *, lock_seconds: float) -> aiosqlite.Connection:
    opener = partial(sqlite3.connect, file, timeout=lock_seconds, check_same_thread=False)
    connection = _Connection(opener, iter_chunk_size=_Cursor.arraysize)
    # As in SQLAlchemy's own connections: one that is left open must not keep the process from ending.
    connection._thread.daemon = True
    try:
        return await connection
    except sqlite3.Error:
        # Its thread is stopping, and would print a traceback if the event loop closed first.
        await asyncio.to_thread(connection._thread.join)
        raise
