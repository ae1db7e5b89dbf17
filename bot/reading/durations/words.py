"""What every reader of time does first. Word lists in this package are folded: no case, no diacritics."""

from collections.abc import Mapping
from typing import TypeVar

from bot.errors import Refusal
from bot.text import fold

MAX_TEXT = 100

_DASHES = str.maketrans("−–—‑", "----")
_NONE = {
    "none",
    "no",
    "off",
    "never",
    "brak",
    "nie",
    "nigdy",
    "bez",
    "zaden",
    "zadne",
    "zadny",
    "zadna",
    "ne",
    "nikdy",
}

T = TypeVar("T")


def simplify(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise Refusal("time-too-long", limit=MAX_TEXT)
    return fold(text).translate(_DASHES).strip("`\"' ")


def means_none(simple: str) -> bool:
    return simple in _NONE


def by_word(meanings: Mapping[T, str]) -> dict[str, T]:
    """Turn `{1: "a b"}` into `{"a": 1, "b": 1}`."""
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}
