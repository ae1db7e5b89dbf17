"""Times of day: `20:00`, `20`, `8pm`, and ranges of them."""

import re
from datetime import time

from bot.errors import Refusal
from bot.reading.durations.words import by_word, simplify

_NAMED = by_word(
    {time(12): "noon poludnie poludnia poledne", time(0): "midnight polnoc polnocy pulnoc pulnoci"}
)
_CLOCK = re.compile(
    r"(?:(?:at|o|v|ve|w) )?(?:(?:godz|godzinie|godziny|g)\.? ?)?"
    r"(?:(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d)(?::00)?)? ?(?:(?P<half>[ap])\.?m\.?|h|hod\.?|hodin)?"
    r"|(?P<word>[a-z]+))"
)
_RANGE = re.compile(r"(?:(?:od|from) )?(.+?)(?: ?- ?| (?:do|to|until|az) )(.+)")


def find_clock(simple: str) -> time | None:
    match = _CLOCK.fullmatch(simple)
    if not match:
        return None
    if match["word"]:
        return _NAMED.get(match["word"])
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if match["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if match["half"] == "p" else 0)
    return time(hour % 24, minute) if minute < 60 and (hour, minute) <= (24, 0) else None


def read_clock(text: str) -> time:
    clock = find_clock(simplify(text))
    if clock is None:
        raise Refusal("time-clock", text=text)
    return clock


def read_hours(text: str) -> tuple[time, time]:
    """A start and an end. The range may cross midnight."""
    match = _RANGE.fullmatch(simplify(text))
    start, end = map(find_clock, match.groups()) if match else (None, None)
    if start is None or end is None:
        raise Refusal("time-hours", text=text)
    if start == end:
        raise Refusal("time-hours-equal", text=text)
    return start, end
