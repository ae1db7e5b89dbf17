"""Whom an attack is aimed at and with what, and whom the character waits for."""

from collections.abc import Iterator

from bot.reading.declarations.attacks import PREPOSITIONS, is_weapon, objects
from bot.reading.declarations.clauses import Clause, Mood
from bot.reading.declarations.index import Fit, Kind
from bot.reading.declarations.lexicon import ENGLISH, POLISH, Role
from bot.reading.declarations.mentions import Mention
from bot.reading.declarations.words import Gap, Word

_LISTING = (Role.AND, Role.OR, Role.AT, Role.TOWARDS, Role.DETERMINER, Role.FILLER, Role.AIM, Role.BODY)
_LOCATIVE_ENDINGS = ("e", "u", "y", "i", "m", "j")
#: How many clauses back a pronoun or an unsaid object may point.
_MEMORY = 6


def targets_of(clauses: list[Clause], position: int, cue: Word, negated: set[int]) -> list[str]:
    clause = clauses[position]
    named = _direct(clause, cue) + list(_listed(clauses[position + 1 : position + _MEMORY]))
    if not named and not _has_unnamed_target(clause, cue):
        named = _antecedent(clauses[max(position - _MEMORY, 0) : position], clause, cue)
    return [mention.entry.name for mention in named if not mention.ambiguous and mention.start not in negated]


def _direct(clause: Clause, cue: Word) -> list[Mention]:
    found: list[Mention] = []
    previous = cue
    for word in objects(clause, cue):
        characters = clause.at(word, Kind.CHARACTER)
        if characters and _is_owner(clause, previous, word, characters[0]):
            return found
        if characters and (not found or previous.has(Role.OR)):
            found += characters
        if not word.has(Role.AT, Role.TOWARDS, Role.DETERMINER):
            previous = word
    if found or clause.language is ENGLISH:
        return found
    return [
        mention
        for word, mention in _bystanders_aside(clause)
        if word.index < cue.index and mention.fit is not Fit.EXACT
    ]


def _is_owner(clause: Clause, previous: Word, word: Word, character: Mention) -> bool:
    """The guard is not the target in "psa strażnika" or "the guard's dog"."""
    last, *rest = clause.words[character.end - 1 - clause.words[0].index :]
    if last.possessive:
        return not any(other.has(Role.BODY) or other.folded in ("back", "side") for other in rest[:2])
    is_noun = previous.has(Role.CREATURE) and not previous.folded.endswith(("ego", "ho", "est", "sza"))
    return (
        is_noun
        and previous.index == word.index - 1
        and previous.index not in clause.mentions
        and clause.language is not ENGLISH
    )


def _listed(following: list[Clause]) -> Iterator[Mention]:
    """Further targets with no verb of their own: "…, a potem wilka", "cel: wilk"."""
    labelled = False
    for clause in following:
        first = clause.words[0]
        labelled = labelled or first.has(Role.AIM)
        bare = all(
            word.has(*_LISTING) or word.index in clause.mentions or is_weapon(clause, word)
            for word in clause.words
        )
        if not bare or (first.gap is Gap.STOP and not labelled):
            return
        characters = [mention for _, mention in clause.starting() if mention.entry.kind is Kind.CHARACTER]
        if any(
            mention.is_trait and mention.start < other.start
            for _, mention in clause.starting()
            for other in characters
        ):
            return
        yield from characters


def _has_unnamed_target(clause: Clause, cue: Word) -> bool:
    rest = objects(clause, cue)
    if any(clause.at(word, Kind.CHARACTER) for word in rest):
        return True
    if any(word.has(Role.PRONOUN) for word in rest):
        return False
    return any(word.has(Role.CREATURE) or not (word.roles or word.index in clause.mentions) for word in rest)


def _antecedent(earlier: list[Clause], clause: Clause, cue: Word) -> list[Mention]:
    """The character last spoken of, unless as a friend or as the victim of somebody else."""
    has_pronoun = any(
        word.has(Role.PRONOUN) for word in clause.words if word.typed != "ja" or word.index > cue.index
    )
    for other in reversed(earlier):
        candidates = _bystanders_aside(other)
        first = candidates[0][0].index if candidates else other.words[-1].index + 1
        if any(
            word.has(Role.CREATURE)
            and not word.has(Role.DETERMINER)
            and word.index < first
            and word.index not in other.mentions
            for word in other.words
        ):
            return []
        if candidates and (has_pronoun or other.mood is not Mood.REMARK):
            return [mention for _, mention in candidates if mention.start == first]
    return []


def _bystanders_aside(clause: Clause) -> list[tuple[Word, Mention]]:
    found = []
    for word, mention in clause.starting():
        if mention.entry.kind is not Kind.CHARACTER:
            continue
        before = [other for other in clause.before(word) if not other.has(Role.DETERMINER)]
        helped = any(other.has(Role.PROTECT, Role.DELEGATE, Role.AFTER) for other in before)
        accompanied = bool(before) and before[-1].has(Role.WITH) and before[-1].folded != "se"
        beside = clause.mood is Mood.ACTION and any(
            other.folded in ("obok", "przy", "beside", "vedle", "razem") for other in before
        )
        if not (helped or accompanied or beside):
            found.append((word, mention))
    return found


def weapons_of(clauses: list[Clause], position: int, negated: set[int]) -> list[str]:
    """The weapons in the attack's clause, else in a note after it, else the one that was just drawn."""
    notes = [
        clause
        for clause in clauses[position + 1 : position + 3]
        if all(word.roles or word.index in clause.mentions for word in clause.words)
    ]
    for clause in (clauses[position], *notes, *reversed(clauses[max(position - 2, 0) : position])):
        held = [
            mention.entry.name
            for word, mention in clause.starting()
            if mention.entry.kind is Kind.WEAPON and not mention.ambiguous and word.index not in negated
            if clause.is_own(word)
            and not any(other.has(Role.STOW, Role.DEFEND) for other in clause.before(word))
        ]
        if held:
            return held
    return []


def awaited(clauses: list[Clause], negated: set[int]) -> str | None:
    """The character in "po Borinie" or "after Borin", but not in "idę po Borina" or "I run after Borin"."""
    for clause in clauses:
        for word in clause.words:
            if word.has(Role.AFTER) and word.index not in negated and (name := _after(clause, word)):
                return name
    return None


def _after(clause: Clause, preposition: Word) -> str | None:
    before, rest = clause.before(preposition), clause.after(preposition)
    if clause.language is not POLISH and any(word.has(Role.FOLLOW) for word in before[-2:]):
        return None
    said = [word for word in rest if not word.has(Role.FILLER, Role.DETERMINER)]
    for distance, word in enumerate(said[:2]):
        if characters := clause.at(word, Kind.CHARACTER):
            fetched = (
                clause.language is POLISH
                and word is rest[0]
                and characters[0].fit is not Fit.EXACT
                and (word.typed.endswith("ę") or not word.folded.endswith(_LOCATIVE_ENDINGS))
            )
            is_turn = (
                not distance
                or said[0].has(Role.ATTACK_NOUN)
                or said[0].folded in ("akcji", "ruchu", "turze", "akci", "tahu")
            )
            return (
                characters[0].entry.name if is_turn and not fetched and not characters[0].ambiguous else None
            )
        if word.has(*PREPOSITIONS):
            break
    return None
