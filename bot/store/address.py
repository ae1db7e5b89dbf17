"""Reading a database's URL."""

from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.errors import Refusal

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_POSTGRES_OPTIONS = {"host", "port", "ssl"}


def async_url(text: str) -> URL:
    """The URL with the driver that the bot uses, whichever one it named."""
    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise Refusal("database-url") from None
    if url.get_backend_name() != "sqlite":
        return _for_asyncpg(url)
    if url.database in (None, "", ":memory:") or url.host or url.username or url.port or url.query:
        raise Refusal("database-url")
    return url


def _for_asyncpg(url: URL) -> URL:
    if find_spec("asyncpg") is None:
        raise Refusal("postgres-extra")
    # Providers hand out URLs with libpq's name for the option.
    options = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
    # An @ in the host is the rest of a password that was not escaped, which must not be shown.
    if set(options) - _POSTGRES_OPTIONS or "@" in (url.host or "") or (url.port or 0) > 65535:
        raise Refusal("database-url")
    return url.set(query=options)


def sqlite_file(url: URL) -> Path | None:
    return Path(str(url.database)).resolve() if url.get_backend_name() == "sqlite" else None


def sqlite_url(file: Path) -> URL:
    return URL.create(_DRIVERS["sqlite"], database=str(file))


def shown(url: URL) -> str:
    """Where the database is, with no password."""
    return str(sqlite_file(url) or url.set(drivername="postgresql").render_as_string(hide_password=True))
