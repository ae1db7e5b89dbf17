"""Lengths of time, dates, hours and time zones, as people type them in Polish, English and Czech."""

from bot.reading.durations.clocks import read_clock, read_hours
from bot.reading.durations.lengths import Length, read_length, read_turn_length
from bot.reading.durations.moments import read_moment
from bot.reading.durations.weekdays import read_weekdays
from bot.reading.durations.zones import read_zone, zone_names

__all__ = [
    "Length",
    "read_clock",
    "read_hours",
    "read_length",
    "read_moment",
    "read_turn_length",
    "read_weekdays",
    "read_zone",
    "zone_names",
]
