import asyncio
import json
import logging
import warnings

import pytest
from pydantic import TypeAdapter
from sqlalchemy import text

from bot.errors import Refusal
from bot.hosting.logs import FORMATTERS, JsonFormatter
from bot.store.engine import Database

SECRET = "the_butler_did_it"
log = logging.getLogger("bot.anything")


@pytest.fixture
def written(caplog):
    def lines():
        records = list(caplog.records)
        caplog.clear()
        assert records
        return "\n".join(
            formatter().format(record) for formatter in FORMATTERS.values() for record in records
        )

    return lines


def test_a_line_is_one_json_object(caplog):
    log.warning("Story %s will be tried again: %s", 42, "Timeout\nError")
    [line] = JsonFormatter().format(caplog.records[0]).splitlines()
    entry = json.loads(line)
    assert entry.pop("time").endswith("+00:00")
    assert entry == {
        "level": "WARNING",
        "logger": "bot.anything",
        "message": "Story 42 will be tried again: Timeout\nError",
    }


def invalid():
    TypeAdapter(int).validate_python(SECRET)


def chained():
    try:
        {}[SECRET]
    except KeyError as error:
        error.add_note(SECRET)
        raise Refusal("no-story", name=SECRET) from error


def grouped():
    raise ExceptionGroup(SECRET, [ValueError(SECRET)])


@pytest.mark.parametrize(
    ("fail", "kind"), [(invalid, "ValidationError"), (chained, "KeyError"), (grouped, "ValueError")]
)
def test_an_error_shows_its_types_and_frames_but_not_its_words(written, fail, kind):
    try:
        fail()
    except Exception as error:
        log.exception("Failed: %s", error)
    output = written()
    assert SECRET not in output
    assert kind in output
    assert fail.__name__ in output


async def test_a_drivers_error_shows_its_code_but_not_the_row(database_url, written):
    async with Database(database_url) as database:
        try:
            async with database.write() as session:
                await session.execute(text(f"INSERT INTO facts VALUES ('{SECRET}', ''), ('{SECRET}', '')"))
        except Exception:
            log.exception("Failed")
    output = written()
    assert SECRET not in output
    assert "SQLITE_CONSTRAINT" in output or "23505" in output


def test_a_library_keeps_its_wording_and_numbers_only(written):
    library = logging.getLogger("discord.http")
    library.warning("Rate limited on %s. Retrying in %.2f seconds.", f"/webhooks/1/{SECRET}", 1.5)
    library.warning(f"Could not read {SECRET!r}")
    library.warning(f"Could not reach https://discord.example/webhooks/1/{SECRET}")
    library.warning({"token": SECRET})
    output = written()
    assert SECRET not in output
    assert "Rate limited on …. Retrying in 1.50 seconds." in output


async def test_what_asyncio_and_warnings_quote_is_left_out(written):
    asyncio.get_running_loop().call_soon(int, SECRET)
    await asyncio.sleep(0)
    with warnings.catch_warnings():
        warnings.simplefilter("always")
        logging.captureWarnings(True)
        TypeAdapter(int).dump_python(SECRET)
        logging.captureWarnings(False)
    output = written()
    assert SECRET not in output
    assert "Exception in callback" in output
    assert "UserWarning" in output
