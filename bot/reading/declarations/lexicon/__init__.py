"""The grammar words and the words of violence in each language. No trait's name is listed anywhere."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.reading.declarations.lexicon import czech, english, polish
from bot.reading.declarations.lexicon.roles import Role
from bot.reading.inflection import word_set

LONGEST_PHRASE = 4


@dataclass(frozen=True, eq=False)
class Language:
    #: A phrase's words are joined by `_`.
    roles: Mapping[str, frozenset[Role]]
    #: Spellings that only this language has.
    telltale: re.Pattern[str]
    #: Endings, as typed, that only a verb in the first person has.
    first_person: tuple[str, ...]
    participle: re.Pattern[str]

    def claims(self, typed: str, folded: str) -> int:
        """How much one word speaks for this language."""
        return (folded in self.roles) + bool(self.telltale.search(typed))


def _language(
    words: Mapping[Role, str], telltale: str, first_person: Sequence[str], participle: str
) -> Language:
    roles: defaultdict[str, frozenset[Role]] = defaultdict(frozenset)
    for role, listed in words.items():
        for word in word_set(listed):
            roles[word] |= {role}
    return Language(dict(roles), re.compile(telltale), tuple(first_person), re.compile(participle))


POLISH = _language(
    polish.WORDS,
    "[ąęłńśźż]|rz|cz|sz",
    ("uję", "am", "emy", "amy"),
    r"..ąc(?:|y|ego|ą|a|ej)$|[aiu]j?ac(?:ego|y)$|[au]jac$",
)
CZECH = _language(czech.WORDS, "[áčďéěíňřšťúůýž]", ("ím", "ám", "uji", "uju"), "[ií]c[ií](?:ho)?$")
ENGLISH = _language(english.WORDS, "th|ee|ing$|[bdhmprtw]s$", (), "...ing$")
#: In order of preference.
LANGUAGES = (POLISH, ENGLISH, CZECH)
#: The first two words of each phrase.
PHRASE_STARTS = frozenset(
    tuple(key.split("_")[:2]) for language in LANGUAGES for key in language.roles if "_" in key
)

ORDINALS = {
    stem + ending: str(number)
    for words in (polish, czech, english)
    for number, stem in enumerate(words.ORDINALS, start=1)
    for ending in word_set("/,y,i,a,ego,iego,emu,iemu,ej,iej,ym,im,eho,iho,imu,ou,em")
}

__all__ = [
    "CZECH",
    "ENGLISH",
    "LANGUAGES",
    "LONGEST_PHRASE",
    "ORDINALS",
    "PHRASE_STARTS",
    "POLISH",
    "Language",
    "Role",
]
