"""Lengths of time: `3d`, `1d 12h`, `2 dni`, `tydzień`."""

import re
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

from bot.errors import Refusal
from bot.reading.durations.words import by_word, means_none, simplify
from bot.rules.basics import Value

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR_DAYS = 365

_UNITS = by_word(
    {
        MINUTE: "m min mins minute minutes minuta minuty minut minutu",
        HOUR: "h hr hrs hour hours g godz godzina godzine godziny godzin hod hodina hodinu hodiny hodin",
        DAY: "d day days dzien dni dnia doba dobe doby dob den dny dnu dne",
        7 * DAY: "w wk wks week weeks t tyg tydz tydzien tygodnie tygodni tygodnia tyden tydny tydnu tydne",
        14 * DAY: "fortnight",
        30 * DAY: "mo month months mies miesiac miesiace miesiecy miesiaca mesic mesice mesicu",
        YEAR_DAYS * DAY: "y year years rok roku roky lata lat let",
    }
)
_SINGULAR = re.compile(
    "minut[aeu]|hour|godzin[ae]|hodin[au]|day|dzien|dob[ae]|den|week|tydzien|tyden|fortnight"
    "|month|miesiac|mesic|year|rok"
)
_AMOUNTS = by_word(
    {
        "0.5": "half pol pul",
        "1": "a an one jeden jedna jedno jednu",
        "1.5": "poltora poltorej",
        "2": "two dwa dwie dva dve",
        "3": "three trzy tri",
        "4": "four cztery ctyri",
        "5": "five piec pet",
        "6": "six szesc sest",
        "7": "seven siedem sedm",
        "10": "ten dziesiec deset",
    }
)
_NO_DEADLINE = {
    "bez terminu",
    "bez limitu",
    "brak terminu",
    "bez lhuty",
    "no deadline",
    "no limit",
    "unlimited",
}
_LEAD = re.compile(r"^(?:(?:in|for|by|za|na|o|przez) |\+)")
# Between two parts the Czech `a` means `and`; before the first, the English one means `one`.
_JOINT = re.compile(r"(?<=[a-z])\.?(?:,| (?:and|i|oraz|a)(?= )|\.)|(?<=half) an?\b")
_TOKEN = re.compile(r"\d+(?:[.,]\d+)?|[a-z]+|\S")


class Length(Value):
    """`days` are calendar days, which keep the hour across a clock change; `seconds` are elapsed."""

    days: int = 0
    seconds: int = 0

    def after(self, moment: datetime, zone: ZoneInfo) -> datetime:
        # Arithmetic in a zone forgets which of a repeated hour's two passes the moment was in.
        if self.days:
            moment = moment.astimezone(zone) + timedelta(days=self.days)
        return moment.astimezone(UTC) + timedelta(seconds=self.seconds)


def read_length(text: str) -> Length:
    length = find_length(text)
    if length is None:
        raise Refusal("time-length", text=text)
    return length


def read_turn_length(text: str) -> Length | None:
    simple = simplify(text)
    return None if means_none(simple) or simple in _NO_DEADLINE else read_length(text)


def find_length(text: str) -> Length | None:
    """None if the text is no length at all; a refusal if it is one that cannot be used."""
    simple = _LEAD.sub("", simplify(text))
    if re.fullmatch(r"-?\d+", simple):
        raise Refusal("time-bare-number", number=simple.lstrip("-0") or "1")
    parts = _parts(simple.removeprefix("-"))
    if not parts:
        return None
    total = sum(amount * unit for amount, unit in parts)
    if simple.startswith("-") or total < MINUTE:
        raise Refusal("time-not-positive", text=text)
    if total > YEAR_DAYS * DAY:
        raise Refusal("time-beyond-year", text=text)
    days = sum(amount * unit for amount, unit in parts if unit >= DAY) // DAY
    return Length(days=days, seconds=round(total - days * DAY))


def _parts(simple: str) -> list[tuple[Fraction, int]] | None:
    """Each amount with its unit in seconds. A first unit in the singular needs no amount."""
    parts: list[tuple[Fraction, int]] = []
    amount: Fraction | None = None
    for token in _TOKEN.findall(_JOINT.sub(" ", simple)):
        if token in _UNITS and (amount is not None or (_SINGULAR.fullmatch(token) and not parts)):
            parts.append((Fraction(1) if amount is None else amount, _UNITS[token]))
            amount = None
        elif amount is None and (token[0].isdecimal() or token in _AMOUNTS):
            amount = Fraction(_AMOUNTS.get(token, token).replace(",", "."))
        else:
            return None
    return parts if amount is None else None
