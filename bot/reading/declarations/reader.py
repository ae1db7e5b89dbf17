"""From a post's text to its declaration."""

import unicodedata
from collections.abc import Iterable
from itertools import pairwise

from bot.reading.declarations.attacks import attack_cue
from bot.reading.declarations.clauses import Clause
from bot.reading.declarations.conditions import branch_starts
from bot.reading.declarations.index import index_of
from bot.reading.declarations.markers import split_post, without_marker
from bot.reading.declarations.mentions import find_mentions
from bot.reading.declarations.model import Branch, Declaration, PostReading, Vocabulary
from bot.reading.declarations.negation import negated_words
from bot.reading.declarations.order import awaited
from bot.reading.declarations.syntax import split_clauses
from bot.reading.declarations.targets import targets_of, weapons_of
from bot.reading.declarations.traits import asks_for_auto_success, traits_of
from bot.reading.declarations.words import assign_roles, language_of, split_words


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
    text = unicodedata.normalize("NFC", text)
    clauses = _parse(text, vocabulary)
    negated = negated_words(clauses)
    auto_success = asks_for_auto_success(clauses, negated)
    starts = branch_starts(clauses, auto_success=auto_success)
    cuts = sorted({0, *starts, len(clauses)})
    parts = {start: _branch(text, clauses, range(start, end), negated) for start, end in pairwise(cuts)}
    # What comes before the first condition is a branch only if there is something in it to roll.
    branches = [part for start, part in parts.items() if start in starts or part.traits or part.attack]
    return Declaration(
        text=text,
        traits=_once(name for part in branches for name in part.traits),
        attack=any(part.attack for part in branches),
        targets=_once(name for part in branches for name in part.targets),
        weapons=_once(name for part in branches for name in part.weapons),
        conditional=bool(starts),
        auto_success=auto_success,
        branches=branches if starts else [],
        after=awaited(clauses, negated),
    )


def _parse(text: str, vocabulary: Vocabulary) -> list[Clause]:
    words = split_words(text)
    language = language_of(words)
    assign_roles(words, language)
    return split_clauses(words, find_mentions(words, index_of(vocabulary), language), language)


def _branch(text: str, clauses: list[Clause], positions: range, negated: set[int]) -> Branch:
    traits: list[str] = []
    targets: list[str] = []
    weapons: list[str] = []
    attack = False
    for position in positions:
        cue = attack_cue(clauses, position, negated)
        traits += traits_of(clauses[position], negated, attacks=cue is not None)
        if cue:
            attack = True
            targets += targets_of(clauses, position, cue, negated)
            weapons += weapons_of(clauses, position, negated)
    start = clauses[positions.start].words[0].start
    end = clauses[positions.stop].words[0].start if positions.stop < len(clauses) else len(text)
    return Branch(
        text=text[start:end].rstrip(" \n,;(-–—•*"),
        traits=_once(traits),
        attack=attack,
        targets=_once(targets),
        weapons=_once(weapons),
    )


def _once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
