from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.i18n import Language, explain
from bot.reading.durations import read_moment

WARSAW = ZoneInfo("Europe/Warsaw")
FRIDAY_NOON = datetime(2027, 3, 5, 11, tzinfo=UTC)


@pytest.mark.parametrize(
    ("texts", "local"),
    [
        ("3d|za 3 dni", "2027-03-08 12:00"),
        ("jutro|do jutra|zítra|Tomorrow|sobota|w sobotę|jutro o północy|jutro 24:00", "2027-03-06 23:59"),
        ("jutro 0:00|tomorrow 12am", "2027-03-06 00:00"),
        ("jutro 20|jutro o 20:00|tomorrow at 8pm|zítra ve 20 hod|sobota 20.00", "2027-03-06 20:00"),
        ("pojutrze|the day after tomorrow", "2027-03-07 23:59"),
        ("piątek|do piątku|Friday|v pátek|piątek 12.03", "2027-03-12 23:59"),
        (
            "15.03|15.3.|15. 3.|15.03.2027|15.03.27|15. 3. 2027|15.03.2027 r.|2027-03-15|15/03|3/15",
            "2027-03-15 23:59",
        ),
        ("15 marca|15. března|March 15th|15 Mar 2027|do 15-go marca", "2027-03-15 23:59"),
        (
            "15.03 20:00|15. 3. 20:00|15.03, 20.00|2027-03-15T20:00|15 marca o 20|March 15, 8 pm",
            "2027-03-15 20:00",
        ),
        ("1.07 20:00", "2027-07-01 20:00"),
        ("10.01", "2028-01-10 23:59"),
        ("29.02", "2028-02-29 23:59"),
        ("20:00|dziś 20:00|<t:1804273200:R>", "2027-03-05 20:00"),
        ("8:00", "2027-03-06 08:00"),
    ],
)
def test_a_moment_is_read_in_the_given_zone(texts, local):
    expected = datetime.fromisoformat(local).replace(tzinfo=WARSAW)
    assert {text: read_moment(text, FRIDAY_NOON, WARSAW) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), expected
    )


def test_tomorrow_follows_the_local_day_and_not_the_utc_one():
    after_midnight = datetime(2027, 3, 5, 23, 30, tzinfo=UTC)
    assert read_moment("jutro", after_midnight, WARSAW).isoformat() == "2027-03-07T22:59:00+00:00"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *[(text, "past") for text in ("wczoraj", "1.03", "dziś 9:00", "15.03.2026", "0001-01-01")],
        *[(text, "beyond-year") for text in ("15.03.2028", "400d", "9999-12-31")],
        *[(text, "no-such-date") for text in ("31.04", "29.02.2027", "20.30", "13/13")],
        *[(text, "moment") for text in ("", "kiedyś", "jutro 25:00", "do 15", "next friday")],
        *[(text, "ambiguous-date") for text in ("03/04", "03-04-2027")],
        ("piątek 20.10", "wrong-weekday"),
        ("15", "bare-number"),
    ],
)
def test_a_bad_moment_is_refused_with_the_cause(text, code):
    with pytest.raises(Refusal, match=f"^time-{code}$") as caught:
        read_moment(text, FRIDAY_NOON, WARSAW)
    assert len({explain(language, caught.value) for language in Language}) == 3


@given(
    st.lists(st.sampled_from([*"0123459./-:, dh²", "jutro ", "pt ", " marca", "2027", "pm"]), max_size=8).map(
        "".join
    )
)
def test_any_text_is_refused_or_gives_a_moment_in_the_coming_year(text):
    try:
        ahead = read_moment(text, FRIDAY_NOON, WARSAW) - FRIDAY_NOON
    except Refusal:
        return
    assert timedelta(0) < ahead <= timedelta(days=366)
