"""The conditions of an NC, and the branches into which they cut it."""

from bot.reading.declarations.clauses import Clause, Mood
from bot.reading.declarations.lexicon import ENGLISH, POLISH, Role
from bot.reading.declarations.words import Gap, Word

# The Polish present tense, as against the future that a condition takes: "gdy Borin odwraca uwagę".
_ONGOING = ("a", "uje", "ają", "ują", "jest", "są", "walczy", "śpi", "spi", "stoi", "mówi", "patrzy")


def branch_starts(clauses: list[Clause]) -> list[int]:
    """The first clause of each branch; empty when the NC has no condition."""
    starts: list[int] = []
    sentence = 0
    only_courtesy = False
    for position, clause in enumerate(clauses):
        if clause.words[0].gap is Gap.STOP:
            sentence = position
        if not _opens_branch(clauses, position):
            continue
        # "Autosukces, jeśli można, a jeśli nie, to rzut" is one request to the GM.
        if _is_courtesy(clause) or (only_courtesy and _is_alternative(clause)):
            only_courtesy = not starts
            continue
        start = _with_conjunction(clauses, position) if _has_consequence(clauses, position) else sentence
        if not starts or (
            start > starts[-1] and any(other.mood is Mood.ACTION for other in clauses[starts[-1] : start])
        ):
            starts.append(start)
    return starts


def _opens_branch(clauses: list[Clause], position: int) -> bool:
    clause = clauses[position]
    first = clause.words[0]
    if first.has(Role.ELSE):
        is_adverb = (
            not first.gap
            and position > 0
            and not clauses[position - 1].words[-1].has(Role.AND, Role.BUT)
            and clauses[position - 1].mood is Mood.ACTION
        )
        return position > 0 and not is_adverb
    if clause.mood is not Mood.CONDITION:
        return False
    if first.has(Role.WHEN):
        return not _is_ongoing(clause)
    if first.has(Role.LIKE):
        return _has_consequence(clauses, position) and not _is_comparison(clause)
    return first.has(Role.IF)


def _content(clause: Clause) -> list[Word]:
    return [word for word in clause.words[1:] if not word.has(Role.FILLER, Role.DETERMINER)]


def _is_ongoing(clause: Clause) -> bool:
    said = [
        word
        for word in _content(clause)
        if word.index not in clause.mentions and not word.roles & {Role.CREATURE, Role.PRONOUN}
    ]
    return clause.language is POLISH and bool(said) and said[0].typed.endswith(_ONGOING)


def _is_comparison(clause: Clause) -> bool:
    said = _content(clause)
    if clause.language is ENGLISH:
        return bool(said) and said[0].has(Role.SELF)
    return not said or said[0].folded.startswith(
        ("naj", "zwykle", "zawsze", "wczesniej", "poprzednio", "wyzej", "ostatnio")
    )


def _is_courtesy(clause: Clause) -> bool:
    said = [word for word in _content(clause) if not word.has(Role.TOWARDS, Role.AUTO, Role.MAYBE_AUTO)]
    if any(word.folded == "50" or word.has(Role.AUTO) for word in clause.words):
        return True
    said = [
        word
        for word in said
        if not (word.index in clause.mentions and clause.mentions[word.index][0].is_trait)
    ]
    return (bool(said) and all(word.has(Role.COURTESY) for word in said)) or (
        not said and any(word.has(Role.COURTESY) for word in clause.words[1:])
    )


def _is_alternative(clause: Clause) -> bool:
    return clause.words[0].has(Role.ELSE) or all(
        word.has(Role.NOT, Role.COURTESY) for word in _content(clause)
    )


def _has_consequence(clauses: list[Clause], position: int) -> bool:
    """False for a condition that follows its action: "I shoot if he runs"."""
    if clauses[position].words[0].has(Role.ELSE):
        return True
    for clause in clauses[position + 1 :]:
        first = clause.words[0]
        if (
            first.gap is Gap.STOP
            or first.has(Role.ELSE)
            or (first.gap and first.has(Role.AND) and not first.has(Role.THEN))
        ):
            return False
        if clause.mood is Mood.ACTION:
            return True
    return False


def _with_conjunction(clauses: list[Clause], position: int) -> int:
    """The "a" of "a jeśli nie" belongs to the new branch."""
    previous = clauses[position - 1].words
    return position - (position > 0 and len(previous) == 1 and previous[0].has(Role.AND, Role.BUT))
