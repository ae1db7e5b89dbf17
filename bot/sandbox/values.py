"""Reading a scenario's loosely typed values."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from typing import TypeVar

from bot.errors import Refusal
from bot.text import clip, fold

T = TypeVar("T")
Upload = tuple[str, bytes]

LONGEST_WAIT = timedelta(days=3650)
LARGEST_FILE = 25 * 1024 * 1024

_TRUTHS = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_SPAN = re.compile(r"(\d{1,9}(?:\.\d{1,9})?) ?([smhdw])(?:(?<=m)in)? ?")


def as_list(value: object) -> list[object]:
    if value is None:
        return []
    return list(value) if isinstance(value, list) else [value]


def as_text(value: object) -> str:
    """A scalar as it would be typed, and a list of scalars with commas between them."""
    parts = as_list(value)
    if any(isinstance(part, list | Mapping) for part in parts):
        raise Refusal("scenario-not-text")
    text = ", ".join(str(part).lower() if isinstance(part, bool) else str(part) for part in parts)
    # YAML reads an emoji that is escaped as in JSON as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def as_truth(value: object) -> bool | None:
    return _TRUTHS.get(as_text(value).lower())


def as_length(value: object) -> timedelta:
    """A length of time such as `49h`, `90m` or `1d 12h`."""
    text = as_text(value).lower().strip()
    seconds = sum(float(amount) * _UNITS[unit] for amount, unit in _SPAN.findall(text))
    if not text or _SPAN.sub("", text) or seconds > LONGEST_WAIT.total_seconds():
        raise Refusal("scenario-length", text=clip(text, 40))
    return timedelta(seconds=seconds)


def as_upload(value: object, folder: Path) -> Upload:
    """A file given as a path within reach of `folder`, as `{name, text}` or as `(name, bytes)`."""
    match value:
        case (str(name), bytes(content)):
            return name, content
        case {"name": name, "text": text}:
            return as_text(name), as_text(text).encode()
        case str() | Path():
            return Path(value).name, read_file(folder / value)
    raise Refusal("scenario-not-file")


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise Refusal("scenario-unreadable", path=clip(str(path), 300)) from error
    if len(content) > LARGEST_FILE:
        raise Refusal("scenario-large-file", path=str(path), megabytes=LARGEST_FILE // 1024**2)
    return content


def _words(text: str) -> str:
    return " ".join("".join(char if char.isalnum() else " " for char in fold(text)).split())


def best_match(wanted: str, candidates: Sequence[T], names: Callable[[T], Sequence[str | None]]) -> T | None:
    """The first candidate with that exact name, else with it in any case and emoji, else containing it."""
    words = _words(wanted)
    tests: list[Callable[[str], bool]] = [
        lambda name: name == wanted,
        lambda name: bool(words) and _words(name) == words,
        lambda name: words in _words(name) if words else bool(wanted) and wanted in name,
    ]
    matches = (each for test in tests for each in candidates if any(map(test, filter(None, names(each)))))
    return next(matches, None)
