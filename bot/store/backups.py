"""Backups. Whichever database it came from, a backup is one SQLite file."""

import asyncio
import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncEngine

from bot.errors import Refusal
from bot.store.address import sqlite_url
from bot.store.engine import Database
from bot.store.faults import told_to_host
from bot.store.revisions import revision_of, upgrade
from bot.store.transfer import transfer

#: How long the backups that the bot takes by itself are kept. The privacy notice cites it.
BACKUPS_KEPT = timedelta(days=30)
_AUTOMATIC = "automatic"


def dated_name(prefix: str) -> str:
    return f"{prefix}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db"


def data_directory(database: Database) -> Path:
    return database.file.parent if database.file else Path("data").resolve()


def automatic_backup_path(database: Database, occasion: str) -> Path:
    return data_directory(database) / "backups" / dated_name(f"{_AUTOMATIC}-{occasion}")


def prune_backups(database: Database) -> None:
    oldest = time.time() - BACKUPS_KEPT.total_seconds()
    for path in (data_directory(database) / "backups").glob(f"{_AUTOMATIC}-*"):
        if path.stat().st_mtime < oldest:
            path.unlink(missing_ok=True)


@contextmanager
def scratch_file(directory: Path) -> Iterator[Path]:
    """A file that only its owner can read, on the same disk, so that it can be moved into place at once."""
    directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=directory, prefix=".unfinished-") as scratch:
        file = Path(scratch, "kronikarz.db")
        file.touch(mode=0o600)
        yield file


def _move_into_place(file: Path, path: Path) -> None:
    with file.open("rb+") as written:
        os.fsync(written.fileno())
    file.replace(path)


def _read_only(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True))


def snapshot(file: Path, copy: Path) -> None:
    """Copy a SQLite file as of one moment, holding up no writer."""
    with _read_only(file) as connection:
        connection.execute("VACUUM INTO ?", (str(copy),))


def is_sound(file: Path) -> bool:
    """Whether the file is an undamaged database of this bot."""
    try:
        with _read_only(file) as connection:
            connection.execute("SELECT 1 FROM alembic_version, stories LIMIT 1")
            return connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    except sqlite3.DatabaseError:
        return False


async def back_up(database: Database, path: Path) -> None:
    """Safe while the bot runs. The file appears whole or not at all."""
    with told_to_host(path), scratch_file(path.parent) as file:
        if database.file:
            await asyncio.to_thread(snapshot, database.file, file)
        else:
            await _dump(database.reader, file)
        _move_into_place(file, path)


async def _dump(postgres: AsyncEngine, file: Path) -> None:
    async with postgres.connect() as source, Database(sqlite_url(file)) as copy:
        if (revision := await source.run_sync(revision_of)) is None:
            raise Refusal("database-missing", place=str(postgres.url.database))
        async with copy.overhaul() as target:
            await target.run_sync(upgrade, revision)
            await transfer(source, target)
    # A file in WAL mode cannot be read from a read-only disk.
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")


def replace_file(file: Path, replacement: Path, aside: Path) -> None:
    """Swap a SQLite file that nobody has open. The old one is kept byte for byte, as it may be damaged."""
    aside.parent.mkdir(exist_ok=True)
    for suffix in ("", "-wal"):
        if (old := Path(f"{file}{suffix}")).exists():
            Path(f"{aside}{suffix}").touch(mode=0o600)
            shutil.copyfile(old, f"{aside}{suffix}")
    for suffix in ("-wal", "-shm"):
        Path(f"{file}{suffix}").unlink(missing_ok=True)
    _move_into_place(replacement, file)
