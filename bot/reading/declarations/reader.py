"""From a post's text to its declaration."""

import re

from bot.reading.declarations.markers import split_post, without_marker
from bot.reading.declarations.model import Declaration, PostReading, Vocabulary
from bot.reading.inflection import is_form_of
from bot.text import fold


def read_post(text: str, vocabulary: Vocabulary) -> PostReading:
    parts = split_post(text)
    if parts is None:
        return PostReading(is_post=False, declaration=None, prose="")
    declaration = None if parts.nc is None else _read(parts.nc, vocabulary)
    return PostReading(is_post=True, declaration=declaration, prose=parts.prose)


def read_declaration(text: str, vocabulary: Vocabulary) -> Declaration:
    """Read text that is known to be an NC, with or without a marker."""
    return _read(without_marker(text), vocabulary)


def _read(text: str, vocabulary: Vocabulary) -> Declaration:
    attack = bool(re.search(r"(?<!nie )\b(?:atakuj|attack|utocim)", fold(text)))
    traits = vocabulary.attributes + vocabulary.skills + vocabulary.abilities + vocabulary.qualities
    return Declaration(
        text=text,
        traits=_named(text, traits),
        attack=attack,
        targets=_named(text, vocabulary.characters) if attack else [],
        weapons=_named(text, vocabulary.weapons) if attack else [],
        conditional=bool(re.search(r"\b(?:jesli|if|pokud)\b", fold(text))),
        auto_success="automat" in fold(text),
    )


def _named(text: str, names: tuple[str, ...]) -> list[str]:
    words = re.findall(r"\w+", text)
    found = [
        name
        for start in range(len(words))
        for name in names
        if len(words) - start >= len(name.split()) and all(map(is_form_of, words[start:], name.split()))
    ]
    return list(dict.fromkeys(found))
