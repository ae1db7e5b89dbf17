import pytest

from bot.errors import Refusal
from bot.i18n import Language, explain
from bot.reading.durations import read_zone, zone_names


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("europe/WARSAW", "Europe/Warsaw"),
        ("Warszawa", "Europe/Warsaw"),
        ("praha", "Europe/Prague"),
        ("New York", "America/New_York"),
        ("utc", "UTC"),
    ],
)
def test_a_zone_is_found_by_name_or_city(text, key):
    assert read_zone(text).key == key


def test_every_offered_name_reads_as_itself():
    names = zone_names()
    assert "Europe/Prague" in names
    assert [read_zone(name).key for name in names] == names


@pytest.mark.parametrize(
    ("text", "hint"),
    [("Lisbn", "Europe/Lisbon"), ("../zones", "Europe/Warsaw"), ("", "UTC"), ("UTC+2", "UTC+2")],
)
def test_an_unknown_zone_is_refused_with_a_hint(text, hint):
    with pytest.raises(Refusal) as caught:
        read_zone(text)
    assert all(hint in explain(language, caught.value) for language in Language)
