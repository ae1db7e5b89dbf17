"""The traits that the character means to use, and the request to succeed without a roll."""

from collections.abc import Iterator

from bot.reading.declarations.clauses import Clause, Mood
from bot.reading.declarations.index import Fit, Kind
from bot.reading.declarations.lexicon import ENGLISH, Role
from bot.reading.declarations.mentions import Mention
from bot.reading.declarations.words import Word

_OPPOSING = ("przeciw", "przeciwko", "kontra", "vs", "versus", "against", "proti")


def traits_of(clause: Clause, negated: set[int], *, attacks: bool) -> Iterator[str]:
    for word, mention in clause.starting():
        if not mention.is_trait or mention.ambiguous or word.index in negated:
            continue
        if _is_meant(clause, word, mention, attacks=attacks):
            yield mention.entry.name


def _is_meant(clause: Clause, word: Word, mention: Mention, *, attacks: bool) -> bool:
    before = clause.before(word)
    if mention.is_verb:
        return _is_own_verb(clause, word, mention)
    if _belongs_to_another(clause, word, mention):
        return False
    if mention.size == 1 and word.has(Role.WEAPON):
        # A skill called Miecz is not meant by "chowam miecz".
        return attacks or word.capitalised or not before or any(other.has(Role.USE) for other in before)
    return True


def _is_own_verb(clause: Clause, verb: Word, mention: Mention) -> bool:
    before = clause.before(verb)
    if clause.language is ENGLISH and before and before[-1].has(Role.DETERMINER):
        return False
    if mention.fit is Fit.PREFIXED and not mention.entry.reflexive and verb.has(Role.STOW, Role.DEFEND):
        return False
    if clause.mood is Mood.CONDITION:
        return False
    return clause.is_own(verb)


def _belongs_to_another(clause: Clause, word: Word, mention: Mention) -> bool:
    before = clause.before(word)
    if before and before[-1].possessive:
        return True
    if any(other.folded in _OPPOSING for other in before[-2:]) and not clause.at(before[-1], Kind.CHARACTER):
        return True
    if before and before[-1].has(Role.THEIR):
        return not any(other.has(Role.USE, Role.WITH) for other in before[-2:])
    owner = clause.after(word)[mention.end - mention.start - 1 :][:1]
    is_owned = (
        mention.entry.kind is Kind.ATTRIBUTE
        and not word.folded.endswith(("ou", "em", "ia"))
        and not word.typed.endswith("ą")
    )
    return (
        is_owned
        and clause.language is not ENGLISH
        and any(clause.at(other, Kind.CHARACTER) for other in owner)
    )


def asks_for_auto_success(clauses: list[Clause], negated: set[int]) -> bool:
    for clause in clauses:
        for word in clause.words:
            if word.index in negated or word.index in clause.mentions:
                continue
            if word.has(Role.AUTO) or (word.has(Role.MAYBE_AUTO) and _is_requested(word, clause)):
                return True
    return False


def _is_requested(word: Word, clause: Clause) -> bool:
    """ "Bez rzutu" alone may only say that nothing needs rolling."""
    if any(other.has(Role.REQUEST) for other in clause.words):
        return True
    rest = [other for other in clause.words if other is not word and other.index not in clause.mentions]
    return word.folded in ("auto", "automat", "automatu") and all(other.roles for other in rest)
