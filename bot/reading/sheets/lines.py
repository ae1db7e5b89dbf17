"""One line of a sheet, and its division into a label and a value."""

import re
from dataclasses import dataclass

from bot.reading.sheets.labels import HEADINGS, label_of, starting_label
from bot.reading.sheets.syntax import outside_brackets, plain, split_list, tidy, without_bullet
from bot.rules.fallathan.sheet import Term

MAX_LINES = 1000
MAX_LINE_LENGTH = 2000

_SEPARATOR = re.compile(r":|=>?|->|→")
_DASH = re.compile(r" - | -$")
_LEADERS = " .…·|;,-"
_TRAILING_NUMBER = re.compile(
    r"(?:(?<=[^\W\d]|\))-| |(?<=[)…|])|(?<=\.\.))(?P<value>[-+]?\d[\d.,]{0,9} ?%?"
    r"(?: ?/ ?\S{1,9}| ?\(?PE[ :=\d].{0,12}| ?\(\d{1,9}\))?)$",
    re.I,
)


@dataclass(frozen=True)
class Line:
    """`number` counts from 1, and is 0 where the whole input is one line. `typed` is for showing."""

    number: int
    typed: str
    label: str
    value: str | None = None
    #: A colon, a dash or a table's cell parts the label from the value, not a mere space.
    separated: bool = False
    bulleted: bool = False


def read_line(number: int, typed: str) -> list[Line]:
    """What a typed line says: nothing if it only decorates, several things in `Krzepa 38, Zmysły 50`."""
    if len(typed) > MAX_LINE_LENGTH:
        return [Line(number, typed, "")]
    marked = tidy(typed)
    text = without_bullet(marked).strip("=~ ")
    if re.fullmatch(r"\s*```\w*\s*|[-=~_#*+|:;,.─━═•·\s\ufeff\x1a]*", typed) or not text:
        return []
    parts = [divide(number, part, typed=part) for part in split_list(text)]
    if len(parts) > 1 and _stand_alone(parts):
        return parts
    return [divide(number, text, typed=typed.strip(), bulleted=text != marked)]


def divide(number: int, text: str, *, typed: str, bulleted: bool = False) -> Line:
    first, _, rest = text.partition(" ")
    if Term.of(first) and rest[:1].isdigit():
        return Line(number, typed, first, rest, bulleted=bulleted)
    shape = outside_brackets(text).partition("://")[0]
    if separator := _SEPARATOR.search(shape) or _DASH.search(shape):
        label, value = text[: separator.start()], text[separator.end() :]
        return Line(number, typed, label.strip(), value.strip(), separated=True, bulleted=bulleted)
    label, after = _divide_at_space(text.rstrip(",;"))
    return Line(number, typed, label, after, bulleted=bulleted)


def _stand_alone(parts: list[Line]) -> bool:
    """Whether the parts between commas are fields of their own, not one field's list or its PE."""
    if label_of(parts[0].label) in HEADINGS or not all(part.value for part in parts):
        return False
    numeric = [part for part in parts if re.match(r"[-+]?\d", plain(part.value or ""))]
    if numeric == parts:
        return all(part.label.upper() != "PE" for part in parts)
    return all(
        (label_of(part.label) or Term.of(part.label)) and (part.separated or part in numeric)
        for part in parts
    )


def _divide_at_space(text: str) -> tuple[str, str | None]:
    number = _TRAILING_NUMBER.search(plain(text))
    if label := starting_label(text, before_number=number is not None):
        return label, text[len(label) :].strip()
    if number:
        return text[: number.start()].rstrip(_LEADERS), text[number.start("value") :]
    return text, None
