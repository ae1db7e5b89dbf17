"""Every form of a vocabulary's words, arranged so that a typed word is looked up at once."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.reading.declarations.model import Vocabulary
from bot.reading.declarations.verbs import conjugation, english_stem, english_stems, without_prefix
from bot.reading.declarations.words import Word, name_words
from bot.reading.inflection import accents_agree, declension, word_set
from bot.rules.fallathan.sheet import Term
from bot.text import fold

#: Words of a name that people leave out or change.
PARTICLES = word_set("sie se si w we z ze na o do po od i a v s of the and in on with nr")
_COMMON_ENDINGS = ("", "a", "e", "i", "y", "u", "em", "ia", "am", "uje", "im")
_LONGEST_ENDING = 7
_SHORTEST_MISTYPED = 5
_SURELY_MISTYPED = 8


class Kind(Enum):
    ATTRIBUTE = auto()
    SKILL = auto()  #: or an ability: something that one does, and so may be a verb
    QUALITY = auto()
    WEAPON = auto()
    CHARACTER = auto()


class Fit(IntEnum):
    """How closely a typed word fits a word of a name, worst first."""

    NEAR = auto()  #: a typo, or another word that is spelled much the same
    PREFIXED = auto()
    TYPO = auto()
    VERB = auto()
    CASE = auto()
    EXACT = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    name: str
    kind: Kind
    #: In lower case, without particles.
    words: tuple[str, ...]
    reflexive: bool
    #: Another language's word for the sheet's trait.
    translated: bool


#: One word of one name.
Slot = tuple[Entry, int]


class Index:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._stems: defaultdict[str, list[tuple[frozenset[str], Slot, Fit]]] = defaultdict(list)
        self._english: defaultdict[str, list[Slot]] = defaultdict(list)
        self._spellings: defaultdict[str, set[str]] = defaultdict(set)
        self.entries = list(_entries(vocabulary))
        for entry in self.entries:
            for position in range(len(entry.words)):
                self._add((entry, position))

    def _add(self, slot: Slot) -> None:
        entry, position = slot
        word = fold(entry.words[position])
        forms = [(paradigm, Fit.CASE) for paradigm in declension(word)]
        if entry.kind is Kind.SKILL and not entry.translated:
            for stem in english_stems(word):
                self._english[stem].append(slot)
            if position == 0:
                verbs = list(conjugation(word))
                if entry.reflexive:
                    # "Zakradam się" is "skradam się" with another prefix.
                    verbs += [verb for bare in without_prefix(word) for verb in conjugation(bare)]
                forms += [(paradigm, Fit.VERB) for paradigm in verbs]
        for (stem, endings), fit in forms:
            self._stems[stem].append((endings, slot, fit))
            if len(word) >= _SHORTEST_MISTYPED and not entry.translated:
                self._spellings[word[0]].update(stem + end for end in _COMMON_ENDINGS if end in endings)

    def look_up(self, word: Word, *, english: bool) -> dict[Slot, Fit]:
        found = {slot: fit for slot, fit in self._forms(word.folded) if _accents_agree(word, slot)}
        if english:
            return dict.fromkeys(
                self._english.get(english_stem(word.folded), ()), Fit.VERB
            ) | found or self._mistyped(word)
        return found or self._prefixed(word) or self._mistyped(word)

    def _forms(self, folded: str) -> list[tuple[Slot, Fit]]:
        """The best fit comes last."""
        found = [
            (slot, Fit.EXACT if fit is Fit.CASE and folded == fold(slot[0].words[slot[1]]) else fit)
            for cut in range(max(len(folded) - _LONGEST_ENDING, 1), len(folded) + 1)
            if folded[:cut] in self._stems
            for endings, slot, fit in self._stems[folded[:cut]]
            if folded[cut:] in endings
        ]
        return sorted(found, key=lambda pair: pair[1])

    def _prefixed(self, word: Word) -> dict[Slot, Fit]:
        return {
            slot: Fit.PREFIXED
            for bare in without_prefix(word.folded)
            for slot, fit in self._forms(bare)
            if fit is Fit.VERB
        }

    def _mistyped(self, word: Word) -> dict[Slot, Fit]:
        typed = word.folded
        if len(typed) < _SHORTEST_MISTYPED or word.roles or typed[0] not in self._spellings:
            return {}
        near = process.extract(
            typed, self._spellings[typed[0]], scorer=OSA.distance, score_cutoff=1, limit=None
        )
        found = [
            (slot, Fit.TYPO if _is_slip(typed, spelling) else Fit.NEAR)
            for spelling, distance, _ in near
            for slot, fit in self._forms(spelling)
            if distance and (fit is not Fit.VERB or _is_slip(typed, spelling))
        ]
        return dict(sorted(found, key=lambda pair: pair[1]))


def _accents_agree(word: Word, slot: Slot) -> bool:
    entry, position = slot
    return accents_agree(word.typed, entry.words[position])


def _is_slip(typed: str, spelling: str) -> bool:
    """Swapped letters, or one too many or too few inside a long word, rarely give another word."""
    if sorted(typed) == sorted(spelling):
        return len(typed) > _SHORTEST_MISTYPED
    inside = typed[-2:] == spelling[-2:] and len(typed) != len(spelling)
    return inside and (set(typed) == set(spelling) or len(spelling) >= _SURELY_MISTYPED)


def _entries(vocabulary: Vocabulary) -> Iterator[Entry]:
    kinds = {
        Kind.ATTRIBUTE: vocabulary.attributes,
        Kind.SKILL: vocabulary.skills + vocabulary.abilities,
        Kind.QUALITY: vocabulary.qualities,
        Kind.WEAPON: vocabulary.weapons,
        Kind.CHARACTER: vocabulary.characters,
    }
    for kind, names in kinds.items():
        yield from (_entry(name, kind, name) for name in dict.fromkeys(names))
    traits = vocabulary.attributes + vocabulary.skills
    terms = [Term.of(name) for name in traits]
    for name, term in zip(traits, terms, strict=True):
        if term is not None and terms.count(term) == 1:
            spellings = {fold(spelling): spelling for spelling in term.value if fold(spelling) != fold(name)}
            yield from (_entry(name, Kind.ATTRIBUTE, spelling) for spelling in spellings.values())


def _entry(name: str, kind: Kind, spelling: str) -> Entry:
    words = name_words(spelling)
    # A last letter tells "Goblin A" from "Goblin B", so it is no particle.
    letter = words[-1:] if kind is Kind.CHARACTER else []
    kept = [word for word in words if word.folded not in PARTICLES or word in letter] or words
    reflexive = any(word.folded in ("sie", "se") for word in words)
    return Entry(name, kind, tuple(word.typed for word in kept), reflexive, translated=spelling != name)


@lru_cache(maxsize=32)
def index_of(vocabulary: Vocabulary) -> Index:
    return Index(vocabulary)
