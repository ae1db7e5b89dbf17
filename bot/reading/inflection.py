"""Grammatical cases of a name in Polish, Czech and English, worked out from the name itself.

A stemmer alone is not enough: it needs diacritics, and it keeps "strażnicy" apart from "strażnik".
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.text import fold


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_ENDINGS = word_set(
    """a e i o u y ia ie ii iu ego iego emu iemu em iem im ym ej iej om iom ow iow owi iowi owie ach iach
    ami iami mi ich ych imi ymi ou ovi ove eho iho imu ech um emi s es"""
) | {""}
_LONGEST_ENDING = max(map(len, _ENDINGS))
_DICTIONARY_ENDING = re.compile(r"(?:(?<=..)(?:ia|ie|ow|ach)|[aeiouy])$")
_FLEETING_VOWEL = re.compile(r"i?e(?=[cklnrsw]$)")
# How a stem's end changes before -e or -i: Ogłada, Ogładzie; strażnik, strażnicy; Olga, Olze.
_SOFTENED = {
    "k": ("c",),
    "g": ("dz", "z"),
    "h": ("z",),
    "r": ("rz",),
    "t": ("c",),
    "d": ("dz",),
    "ch": ("sz", "s"),
    "st": ("sc",),
    "iat": ("iec",),
    "iar": ("ierz",),
    "ial": ("iel",),
    "iazd": ("iezdz",),
}
_SOFT_ENDINGS = frozenset(("e", "i", "y", "ie", "ich"))
_IRREGULAR = {
    "wolf": "wolv",
    "elf": "elv",
    "dwarf": "dwarv",
    "thief": "thiev",
    "knife": "kniv",
    "kun": "kon",
    "nuz": "noz",
    "hul": "hol",
    "vuz": "voz",
    "ksiadz": "ksiedz",
    "ksiaze": "ksiec",
    "waz": "wez",
    "maz": "mez",
    "dab": "deb",
    "zab": "zeb",
    "orzel": "orl",
    "ojciec": "ojc",
    "starzec": "starc",
    "czlowiek": "ludz",
}
# Letters that take each other's place when a word is inflected.
_ALTERNATING = ("oóů", "aáąęeéě", "ií", "uú", "yý")
_SHORTEST_STEM = 2


@lru_cache(maxsize=4096)
def stems_of(name: str) -> frozenset[str]:
    """The stems on which one word of a name builds its cases, folded. A soft one ends in an apostrophe."""
    word = fold(name)
    if not word.isalpha():
        return frozenset((word,))
    stem = _DICTIONARY_ENDING.sub("", word)
    if len(stem) < 3 and len(word) < 4:
        stem = word
    stems = {word, stem, _IRREGULAR.get(word, stem)}
    if stem == word and len(word) > 2:
        stems.add(_FLEETING_VOWEL.sub("", word))
    elif len(word) > 4 and word.endswith(("ki", "ka", "ky")):
        stems.add(stem[:-1] + "ek")
    softened = {
        form.removesuffix(hard) + soft + "'"
        for form in stems
        for hard, softs in _SOFTENED.items()
        if form.endswith(hard)
        for soft in softs
    }
    return frozenset(stems | softened)


def possible_stems(folded: str) -> Iterator[str]:
    """Each stem that a typed word may have, comparable with `stems_of`."""
    yield folded
    for size in range(1, min(_LONGEST_ENDING, len(folded) - _SHORTEST_STEM) + 1):
        stem, ending = folded[:-size], folded[-size:]
        if ending in _ENDINGS:
            yield stem
        if ending in _SOFT_ENDINGS:
            yield stem + "'"


def accents_agree(typed: str, name: str) -> bool:
    """Diacritics may be left out, but those that are typed count: "sąd" is not "Sad"."""
    if typed.isascii() or (name.isascii() and len(name) > 5):
        return True
    # The last letters belong to the ending, or change before it.
    compared = max(min(len(typed), len(name)) - 2, 2)
    for mine, theirs in zip(typed[:compared], name.lower(), strict=False):
        if fold(mine) != fold(theirs):
            break
        alternates = not theirs.isascii() and any(mine in group and theirs in group for group in _ALTERNATING)
        if not (mine.isascii() or mine == theirs or alternates):
            return False
    return True


def is_form_of(typed: str, name: str) -> bool:
    """Whether one typed word is a case of one word of a name."""
    return not stems_of(name).isdisjoint(possible_stems(fold(typed))) and accents_agree(typed.lower(), name)
