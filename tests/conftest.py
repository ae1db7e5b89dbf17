import logging

import pytest
from hypothesis import settings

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
