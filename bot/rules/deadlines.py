"""The calendar: when a turn is due, and when people want quiet."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)


def skip_days(start: datetime, end: datetime, skipped: frozenset[int], zone: ZoneInfo) -> datetime:
    """Push `end` back until the days that count hold as much time as `start` to `end` did."""
    if not skipped:
        return end
    cursor = start.astimezone(zone)
    # Arithmetic within one zone is on the wall clock, so 20:00 stays 20:00 across a clock change.
    left = end.astimezone(zone) - cursor
    while True:
        midnight = datetime.combine(cursor.date() + DAY, time(), zone)
        if cursor.weekday() not in skipped:
            if cursor + left <= midnight:
                return (cursor + left).astimezone(UTC)
            left -= midnight - cursor
        cursor = midnight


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
