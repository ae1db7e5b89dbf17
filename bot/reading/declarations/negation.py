"""What an NC rules out: "nie atakuję", "bez Zastraszania", "Zastraszanie odpada"."""

from collections.abc import Iterator

from bot.reading.declarations.clauses import VIOLENT, Clause, Mood
from bot.reading.declarations.lexicon import ENGLISH, Role
from bot.reading.declarations.words import Gap, Word

_TRANSPARENT = (Role.USE, Role.DETERMINER, Role.FILLER, Role.TOWARDS, Role.WITH, Role.OR, Role.PERFORM)
_DECLARING = (*VIOLENT, Role.ATTACK_NOUN, Role.AUTO, Role.MAYBE_AUTO, Role.WEAPON)


def negated_words(clauses: list[Clause]) -> set[int]:
    """The indexes of the words that are denied."""
    negated: set[int] = set()
    for previous, clause in zip([None, *clauses], clauses, strict=False):
        for word in clause.words:
            if word.roles and not _is_in_name(clause, word):
                negated.update(denied.index for denied in _denied_by(word, clause))
        if previous and previous.words[-1].index in negated and _continues_list(clause):
            negated.update(word.index for word in clause.words)
    return negated


def _is_in_name(clause: Clause, word: Word) -> bool:
    return any(mention.size > 1 for mention in clause.mentions.get(word.index, ()))


def _denied_by(word: Word, clause: Clause) -> Iterator[Word]:
    if word.has(Role.WITHOUT):
        yield from _next_thing(clause, word)
    if not word.has(Role.NOT, Role.RULED_OUT):
        return
    rest = [other for other in clause.after(word) if not other.has(Role.FILLER)]
    points_back = (
        not any(_declares(clause, other) for other in rest) if word.has(Role.RULED_OUT) else not rest
    )
    if (
        points_back
        and clause.mood is Mood.ACTION
        and not word.has(*VIOLENT)
        and not word.folded.startswith("neu")
    ):
        yield from clause.before(word)
    yield from _rest_of_action(clause, word)


def _rest_of_action(clause: Clause, negator: Word) -> Iterator[Word]:
    """Up to the next verb of its own, since commas get left out: "nie czekając atakuję"."""
    rest = clause.after(negator)
    has_verb = negator.folded not in ("nie", "ani", "nigdy") or clause.language is ENGLISH
    after_participle = bool(rest) and clause.is_participle(rest[0]) and clause.language is not ENGLISH
    for word in rest:
        starts_action = clause.is_first_person(word) or (after_participle and word.has(*VIOLENT))
        if has_verb and (starts_action or word.has(Role.WITHOUT)):
            return
        has_verb = not word.has(Role.OR)
        yield word


def _next_thing(clause: Clause, preposition: Word) -> Iterator[Word]:
    """Only what follows at once: "bez wahania atakuję" is an attack."""
    named = False
    for word in clause.after(preposition):
        continues = any(mention.start < word.index for mention in clause.mentions.get(word.index, ()))
        if word.has(Role.OR):
            named = False
        elif clause.is_first_person(word) or (named and not continues and not word.in_phrase):
            return
        elif _declares(clause, word):
            named = True
        elif not word.has(*_TRANSPARENT):
            return
        yield word


def _declares(clause: Clause, word: Word) -> bool:
    return word.index in clause.mentions or word.has(*_DECLARING)


def _continues_list(clause: Clause) -> bool:
    """The second half of "bez Zastraszania i Krzepy"."""
    first, *rest = clause.words
    if first.gap is not Gap.NONE or first.folded not in ("i", "oraz", "and") or not rest:
        return False
    mentions = [clause.mentions.get(word.index) for word in rest if not word.has(Role.FILLER)]
    return all(found and found[0].is_trait and not found[0].is_verb for found in mentions)
