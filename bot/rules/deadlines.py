"""The calendar: when a turn is due, and when people want quiet."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)


def _counted_days(
    start: datetime, skipped: frozenset[int], zone: ZoneInfo
) -> Iterator[tuple[datetime, datetime]]:
    """The start and end, in UTC, of each day that counts. The first is cut to begin at `start`."""
    day = start.astimezone(zone).date()
    while True:
        midnight = datetime.combine(day + DAY, time(), zone).astimezone(UTC)
        if day.weekday() not in skipped:
            yield start, midnight
        start, day = midnight, day + DAY


def after_days(start: datetime, days: int, skipped: frozenset[int], zone: ZoneInfo) -> datetime:
    """The same hour, so many days that count later. From a day that does not count, whole days."""
    if not days:
        return start
    local = start.astimezone(zone)
    day, hour = local.date(), time() if local.weekday() in skipped else local.time()
    while days:
        days -= day.weekday() not in skipped
        day += DAY
    # A day that ran from midnight is whole, and needs no hours of the next one that counts.
    while hour != time() and day.weekday() in skipped:
        day += DAY
    return datetime.combine(day, hour, zone).astimezone(UTC)


def after_elapsed(start: datetime, left: timedelta, skipped: frozenset[int], zone: ZoneInfo) -> datetime:
    """The moment at which so much time has gone by on days that count."""
    days = _counted_days(start, skipped, zone)
    while left:
        begin, end = next(days)
        spent = min(left, end - begin)
        start, left = begin + spent, left - spent
    return start


def counted_time(start: datetime, end: datetime, skipped: frozenset[int], zone: ZoneInfo) -> timedelta:
    """How much of the time from `start` to `end` falls on days that count."""
    days = takewhile(lambda day: day[0] < end, _counted_days(start, skipped, zone))
    return sum((min(midnight, end) - begin for begin, midnight in days), timedelta())


def at_hour(moment: datetime, hour: time, skipped: frozenset[int], zone: ZoneInfo) -> datetime:
    """The first such hour, on a day that counts, that takes no time from the players."""
    day = moment.astimezone(zone).date()
    while (due := datetime.combine(day, hour, zone).astimezone(UTC)) < moment or day.weekday() in skipped:
        day += DAY
    return due


@dataclass(frozen=True)
class QuietHours:
    start: time
    end: time
    zone: ZoneInfo

    def around(self, moment: datetime) -> tuple[datetime, datetime] | None:
        """The start and end of the quiet spell that holds this moment, if one does."""
        today = moment.astimezone(self.zone).date()
        for day in (today - DAY, today):
            last_day = day if self.start < self.end else day + DAY
            start = datetime.combine(day, self.start, self.zone).astimezone(UTC)
            end = datetime.combine(last_day, self.end, self.zone).astimezone(UTC)
            if start <= moment < end:
                return start, end
        return None
