"""Failures of the storage itself, such as a full disk, told apart from bugs."""

import errno
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from bot.errors import Refusal

log = logging.getLogger(__name__)


class Fault(StrEnum):
    FULL = "full"
    LOCKED = "locked"
    UNAVAILABLE = "unavailable"


_SQLITE = {
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_BUSY: Fault.LOCKED,
    sqlite3.SQLITE_LOCKED: Fault.LOCKED,
    sqlite3.SQLITE_IOERR: Fault.UNAVAILABLE,
    sqlite3.SQLITE_CANTOPEN: Fault.UNAVAILABLE,
    sqlite3.SQLITE_READONLY: Fault.UNAVAILABLE,
    sqlite3.SQLITE_CORRUPT: Fault.UNAVAILABLE,
}
# By SQLSTATE or its class: connections, logins, a missing database, resources, shutdowns, input and output.
_POSTGRES = {
    "53100": Fault.FULL,
    "55P03": Fault.LOCKED,
    "40P01": Fault.LOCKED,
    "25006": Fault.UNAVAILABLE,
    **dict.fromkeys(("08", "28", "3D", "53", "57", "58"), Fault.UNAVAILABLE),
}


def _driver_error(error: BaseException) -> BaseException:
    return (error.orig or error) if isinstance(error, DBAPIError) else error


def fault_of(error: BaseException) -> Fault | None:
    if isinstance(error, PoolTimeout):
        return Fault.LOCKED
    if isinstance(error, DBAPIError) and error.connection_invalidated:
        return Fault.UNAVAILABLE
    error = _driver_error(error)
    if isinstance(error, OSError):
        return Fault.FULL if error.errno == errno.ENOSPC else Fault.UNAVAILABLE
    if code := getattr(error, "sqlite_errorcode", None):
        return _SQLITE.get(code & 0xFF)
    state = getattr(error, "sqlstate", None) or ""
    return _POSTGRES.get(state) or _POSTGRES.get(state[:2])


class StorageRefusal(Refusal):
    """Unlike other refusals, it says nothing of the request, which may well succeed later."""

    def __init__(self, fault: Fault) -> None:
        super().__init__("storage", fault=fault)
        self.fault = fault


@contextmanager
def told_to_users() -> Iterator[None]:
    """Goes round a whole transaction, so that the refusal comes once it is undone."""
    try:
        yield
    except Exception as error:
        if (fault := fault_of(error)) is None:
            raise
        log.error("The database is %s", fault, exc_info=error)
        raise StorageRefusal(fault) from error


@contextmanager
def told_to_host(place: object) -> Iterator[None]:
    """For the command line, where the driver's or the system's own words help."""
    try:
        yield
    except Exception as error:
        if not (fault_of(error) or isinstance(error, DBAPIError | sqlite3.Error)):
            raise
        cause = _driver_error(error)
        # PostgreSQL's further lines may quote a row.
        words = str(cause).partition("\n")[0][:300] or type(cause).__name__
        raise Refusal("database-unusable", place=str(place), cause=words) from error
