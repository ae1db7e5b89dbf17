"""Compiled SQL that outlives a restart, since compiling it anew is a seventh of a short scenario's time."""

from typing import Any

from sqlalchemy import Dialect

from bot.store.engine import Database


def _for_any_engine(key: tuple[Any, ...]) -> tuple[Any, ...]:
    """SQLAlchemy's key names the engine's own dialect object. All of ours of one class are set up alike."""
    return tuple(type(part) if isinstance(part, Dialect) else part for part in key)


class _SharedCache(dict[Any, Any]):
    def get(self, key: Any, default: Any = None) -> Any:
        return super().get(_for_any_engine(key), default)

    def __setitem__(self, key: Any, compiled: Any) -> None:
        super().__setitem__(_for_any_engine(key), compiled)


_COMPILED = _SharedCache()


def share_compiled_statements(database: Database) -> None:
    for engine in (database.reader, database.writer):
        engine.update_execution_options(compiled_cache=_COMPILED)
