from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.deadlines import QuietHours, after_days, after_elapsed, at_hour, counted_time

WARSAW = ZoneInfo("Europe/Warsaw")
WEEKEND = frozenset({5, 6})
QUARTER = timedelta(minutes=15)
CLOCK_CHANGES = [datetime(2027, month, day, tzinfo=UTC) for month, day in ((3, 28), (10, 31), (9, 5), (4, 4))]

zones = st.sampled_from(["Europe/Warsaw", "UTC", "America/Santiago", "Australia/Lord_Howe"]).map(ZoneInfo)
moments = st.builds(lambda day, n: day + n * QUARTER, st.sampled_from(CLOCK_CHANGES), st.integers(-700, 200))
skipped_days = st.frozensets(st.integers(0, 6), max_size=6)
spans = st.integers(1, 400).map(lambda n: n * QUARTER)
# No zone here changes its clocks in these hours.
safe_hours = st.integers(4, 22).map(time)


def warsaw(text):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=WARSAW).astimezone(UTC)


@pytest.mark.parametrize(
    ("start", "days", "end"),
    [
        ("03-05 20:00", 1, "03-08 20:00"),
        ("03-06 15:00", 3, "03-11 00:00"),
        ("03-26 20:00", 3, "03-31 20:00"),
        ("10-29 20:00", 1, "11-01 20:00"),
    ],
)
def test_a_weekend_adds_nothing_to_a_count_of_days(start, days, end):
    assert after_days(warsaw(start), days, WEEKEND, WARSAW) == warsaw(end)


@pytest.mark.parametrize(("start", "end"), [("03-26 20:00", "03-30 08:00"), ("10-29 20:00", "11-02 08:00")])
def test_a_clock_change_on_a_skipped_day_does_not_change_a_count_of_hours(start, end):
    assert after_elapsed(warsaw(start), timedelta(hours=36), WEEKEND, WARSAW) == warsaw(end)


@given(moments, spans, zones)
def test_hours_are_elapsed_hours(start, span, zone):
    assert after_elapsed(start, span, frozenset(), zone) == start + span


@given(moments, spans, skipped_days, zones)
def test_counted_time_agrees_with_counting_quarters_of_an_hour(start, span, skipped, zone):
    quarters = (start + n * QUARTER for n in range(span // QUARTER))
    counted = sum(each.astimezone(zone).weekday() not in skipped for each in quarters)
    assert counted_time(start, start + span, skipped, zone) == counted * QUARTER


@given(moments, spans, skipped_days, zones)
def test_a_length_ends_as_soon_as_it_has_all_been_counted(start, span, skipped, zone):
    end = after_elapsed(start, span, skipped, zone)
    assert counted_time(start, end, skipped, zone) == span
    assert counted_time(start, end - QUARTER, skipped, zone) < span


@given(moments, safe_hours, st.integers(1, 30), skipped_days, zones)
def test_days_keep_the_hour_and_pass_that_many_days_that_count(moment, hour, days, skipped, zone):
    start = at_hour(moment, hour, skipped, zone).astimezone(zone)
    end = after_days(start, days, skipped, zone).astimezone(zone)
    passed = [start.date() + timedelta(days=n + 1) for n in range((end.date() - start.date()).days)]
    assert end.time() == hour
    assert end.weekday() not in skipped
    assert sum(day.weekday() not in skipped for day in passed) == days


@given(moments, safe_hours, skipped_days, zones)
def test_the_fixed_hour_is_the_first_that_takes_no_time_away(moment, hour, skipped, zone):
    local = ((moment + n * QUARTER).astimezone(zone) for n in range(9 * 96))
    first = next(each for each in local if each.time() == hour and each.weekday() not in skipped)
    assert at_hour(moment, hour, skipped, zone) == first


@given(moments, st.lists(safe_hours, min_size=2, max_size=2, unique=True), zones)
def test_quiet_hours_follow_the_wall_clock(moment, hours, zone):
    start, end = hours
    clock = moment.astimezone(zone).time()
    spell = QuietHours(start, end, zone).around(moment)
    assert bool(spell) == (start <= clock < end if start < end else not end <= clock < start)
    if spell:
        assert [edge.astimezone(zone).time() for edge in spell] == hours
        assert spell[0] <= moment < spell[1]
