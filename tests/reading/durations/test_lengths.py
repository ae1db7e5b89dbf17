from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.errors import Refusal
from bot.i18n import Language, explain
from bot.reading.durations import Length, read_length, read_turn_length

WARSAW = ZoneInfo("Europe/Warsaw")


@pytest.mark.parametrize(
    ("texts", "days", "hours"),
    [
        ("3d|3 D|3 dni|3 dny|trzy dni|3 days|za 3 dni|+3d", 3, 0),
        ("36h|36 godzin|36 hod.|2160m", 0, 36),
        ("90m|1h30m|1,5h|półtorej godziny|1 hour and 30 minutes", 0, 1.5),
        ("1d 12h|1d12h|1.5d|1 dzień i 12 godzin|1 den a 12 hodin|1 day, 12 hours", 1, 12),
        ("tydzień|TYDZIEN|týden|a week|1w|1 tyg.", 7, 0),
        ("2 weeks|dwa tygodnie|2 týdny", 14, 0),
        ("doba|dzień|den|one day", 1, 0),
        ("pół dnia|half a day", 0, 12),
        ("rok|365d", 365, 0),
    ],
)
def test_a_length_is_read_as_people_type_it(texts, days, hours):
    assert {read_length(text) for text in texts.split("|")} == {Length(days=days, seconds=hours * 3600)}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *[(text, "length") for text in ("", "dni", "1d 12", "soon", "3 koty", "2-3d", "none")],
        *[(text, "not-positive") for text in ("0d", "-2h", "−1d", "0.5m")],
        *[(text, "beyond-year") for text in ("366d", "2 lata", "9" * 90 + "h")],
        ("3", "bare-number"),
        ("1d" * 51, "too-long"),
    ],
)
def test_a_bad_length_is_refused_with_the_cause(text, code):
    with pytest.raises(Refusal, match=f"^time-{code}$") as caught:
        read_length(text)
    assert len({explain(language, caught.value) for language in Language}) == 3


def test_a_turn_may_have_no_length():
    assert {read_turn_length(text) for text in ("none", "Brak", "bez terminu", "žádná")} == {None}
    assert read_turn_length("3d") == Length(days=3)


@pytest.mark.parametrize(
    ("start", "text", "end"),
    [
        ("2027-03-27T19:00Z", "1d", "2027-03-28T18:00Z"),
        ("2027-03-27T19:00Z", "24h", "2027-03-28T19:00Z"),
        ("2027-10-30T18:00Z", "1d", "2027-10-31T19:00Z"),
        ("2027-10-31T01:30Z", "1h", "2027-10-31T02:30Z"),
        ("2027-03-27T01:30Z", "1d", "2027-03-28T01:30Z"),
    ],
)
def test_days_keep_the_hour_across_a_clock_change_and_hours_elapse(start, text, end):
    moment = read_length(text).after(datetime.fromisoformat(start), WARSAW)
    assert moment.isoformat() == datetime.fromisoformat(end).isoformat()
