import logging

import pytest
from hypothesis import settings

from bot.sandbox.harness import Sandbox
from tests.playing import begin

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """The bot logs a crash or a broken translation and carries on, which a test must not overlook.

    A test that expects an error asserts on `caplog` and then calls `caplog.clear()`.
    """
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(logging.Formatter().format(record) for record in errors)


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/kronikarz.db"


@pytest.fixture
async def box(database_url):
    """The real bot on the simulated Discord, with nothing played yet."""
    async with Sandbox(database_url=database_url, seed=1) as sandbox:
        yield sandbox


@pytest.fixture
async def prologue(box):
    """An English Fallathan story run by `gm`: `ann` plays Lolla, `bob` Borin, and Strażnik is an NPC."""
    await begin(box)
    return box


@pytest.fixture
async def story(prologue):
    """The same story in its first turn, which lasts three days."""
    await prologue.slash("gm", "narrate", text="The stairs end at a door.")
    return prologue
