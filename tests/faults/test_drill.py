"""A small run of `benchmarks/crashes.py`."""

from functools import partial

from tests.faults.drill import drill


def assert_sound(result):
    assert result.acknowledged
    assert {fault: deeds for fault, deeds in result.faults.items() if deeds} == {}


async def test_a_kill_loses_and_repeats_nothing(tmp_path, sqlite):
    assert_sound(await drill(tmp_path, sqlite, stories=3, kills=1))


async def test_a_crash_of_postgresql_loses_and_repeats_nothing(tmp_path, postgres_server):
    crash = partial(postgres_server.restart, "immediate")
    assert_sound(await drill(tmp_path, postgres_server.url, stories=3, kills=1, outages=[crash]))
