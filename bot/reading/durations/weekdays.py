"""Days of the week, with Monday as 0."""

import re

from bot.errors import Refusal
from bot.reading.durations.words import by_word, means_none, simplify

WEEKDAYS = by_word(
    {
        0: "monday mondays mon poniedzialek poniedzialku poniedzialki pon pn pondeli po",
        1: "tuesday tuesdays tue tues wtorek wtorku wtorki wt wto utery ut",
        2: "wednesday wednesdays wed sroda srode srody sr sro streda stredu stredy st",
        3: "thursday thursdays thu thur thurs czwartek czwartku czwartki czw cz "
        "ctvrtek ctvrtka ctvrtku ctvrtky ct",
        4: "friday fridays fri piatek piatku piatki pt pia patek patku patky pa",
        5: "saturday saturdays sat sobota sobote soboty sobotu sob sb so",
        6: "sunday sundays sun niedziela niedziele niedzieli niedz ndz nd nedele nedeli ned ne",
    }
)
_WEEKEND = {"weekend", "weekends", "weekendy", "vikend", "vikendy"}
_CONJUNCTIONS = {"and", "i", "oraz", "a"}


def read_weekdays(text: str) -> frozenset[int]:
    simple = simplify(text)
    # `ne` is both the Czech `no` and the short form of Sunday.
    if simple == "ne":
        raise Refusal("time-weekday", text=text)
    if means_none(simple):
        return frozenset()
    words = [word for word in re.split(r"[ ,;/+&]", re.sub(r" ?- ?", "-", simple.replace(".", " "))) if word]
    days = frozenset(day for word in words if word not in _CONJUNCTIONS for day in _days(word))
    if not days:
        raise Refusal("time-weekday", text=text)
    if len(days) == 7:
        raise Refusal("time-every-weekday")
    return days


def _days(word: str) -> list[int]:
    if word in _WEEKEND:
        return [5, 6]
    start, _, end = word.partition("-")
    first, last = WEEKDAYS.get(start), WEEKDAYS.get(end or start)
    if first is None or last is None:
        raise Refusal("time-weekday", text=word)
    return [(first + step) % 7 for step in range((last - first) % 7 + 1)]
