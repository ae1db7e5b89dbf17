"""The day that a text starts with: `jutro`, `piątek`, `15.03`, `15 marca`, `2027-03-15`."""

import re
from datetime import date, timedelta

from bot.errors import Refusal
from bot.reading.durations.weekdays import WEEKDAYS
from bot.reading.durations.words import by_word

# A date with no year that went by this recently is a slip, not a plan for next year.
RECENT = timedelta(days=30)

_DAYS_AHEAD = by_word(
    {
        -1: "yesterday wczoraj vcera",
        0: "today tonight dzis dzisiaj dnes dneska",
        1: "tomorrow jutro jutra zitra zitrka",
        2: "pojutrze pojutrza pozitri",
    }
)
_MONTHS = by_word(
    {
        1: "january jan styczen stycznia sty leden ledna",
        2: "february feb luty lutego lut unor unora",
        3: "march mar marzec marca brezen brezna",
        4: "april apr kwiecien kwietnia kwi duben dubna",
        5: "may maj maja kveten kvetna",
        6: "june jun czerwiec czerwca cze cerven cervna",
        7: "july jul lipiec lipca lip cervenec cervence",
        8: "august aug sierpien sierpnia sie srpen srpna",
        9: "september sep sept wrzesien wrzesnia wrz zari",
        10: "october oct pazdziernik pazdziernika paz rijen rijna",
        11: "november nov listopad listopada listopadu lis",
        12: "december dec grudzien grudnia gru prosinec prosince",
    }
)
_DAY = r"(?P<day>\d\d?)"
_ORDINAL = r"(?:st|nd|rd|th|-?go|\.)?"
_MONTH_NAME = rf"(?P<month>{'|'.join(_MONTHS)})\b\.?"
_YEAR = r"(?P<year>\d{4})(?: ?(?:roku|r)\b\.?)?"
_END = r"(?![\d:])"
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_YEAR}[-./](?P<month>\d\d?)[-./]{_DAY}{_END}t?",
        rf"{_DAY}\. ?(?P<month>\d\d?)(?:(?:\. ?| ){_YEAR}|\.(?P<short_year>\d\d)|\.)?{_END}",
        rf"{_DAY}{_ORDINAL} ?(?:of )?{_MONTH_NAME}(?:,? {_YEAR})?",
        rf"{_MONTH_NAME} {_DAY}{_ORDINAL}(?:,? {_YEAR})?{_END}",
        rf"{_DAY}(?P<either_order>[/-])(?P<month>\d\d?)(?:[/-](?:{_YEAR}|(?P<short_year>\d\d)))?{_END}",
    )
]


def split_day(simple: str, today: date) -> tuple[date, str] | None:
    """The day, and the text after it."""
    for form in _FORMS:
        if match := form.match(simple):
            return _date(match, today), simple[match.end() :].strip(", ")
    word, _, rest = re.sub("^(?:the )?day after tomorrow", "pojutrze", simple).partition(" ")
    word = word.rstrip(",.")
    if word in _DAYS_AHEAD:
        return today + timedelta(days=_DAYS_AHEAD[word]), rest
    if word in WEEKDAYS:
        return _weekday(WEEKDAYS[word], rest, today)
    return None


def _weekday(weekday: int, rest: str, today: date) -> tuple[date, str]:
    # `piątek 20.00` has a time, but `piątek 15.01` may as well have a date.
    is_only_a_time = re.fullmatch(r"\d\d?\.(?:00|1[3-9]|[2-5]\d)", rest)
    if rest[:1].isdigit() and not is_only_a_time and (dated := split_day(rest, today)):
        if dated[0].weekday() != weekday:
            raise Refusal("time-wrong-weekday")
        return dated
    # On a Friday, `Friday` is a week away.
    return today + timedelta(days=(weekday - today.weekday() - 1) % 7 + 1), rest


def _date(match: re.Match[str], today: date) -> date:
    parts = match.groupdict()
    day, month = int(parts["day"]), _MONTHS.get(parts["month"]) or int(parts["month"])
    if parts.get("either_order"):
        if day != month and min(day, month) >= 1 and max(day, month) <= 12:
            raise Refusal(
                "time-ambiguous-date", text=match[0], first=f"{day}.{month:02}", second=f"{month}.{day:02}"
            )
        day, month = max(day, month), min(day, month)
    if parts["year"] or parts.get("short_year"):
        years = [int(parts["year"] or f"20{parts['short_year']}")]
    else:
        years = list(range(today.year - 1, today.year + 5))
    dates = [found for year in years if (found := _existing(year, month, day))]
    if not dates:
        raise Refusal("time-no-such-date", text=match[0])
    return next((found for found in dates if found >= today - RECENT), dates[-1])


def _existing(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
