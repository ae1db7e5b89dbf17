"""Cutting an NC into clauses, and telling an action from a condition or a remark."""

from dataclasses import dataclass, field
from enum import Enum, auto

from bot.reading.declarations.index import Fit, Kind
from bot.reading.declarations.lexicon import ENGLISH, Language, Role
from bot.reading.declarations.mentions import Mention
from bot.reading.declarations.words import Gap, Word

VIOLENT = (Role.ATTACK, Role.BLOW, Role.HARM, Role.HURL)
_OPENERS = frozenset((Role.AND, Role.BUT, Role.REPORT, Role.IF, Role.WHEN, Role.ELSE))
_CONDITIONAL = (Role.IF, Role.WHEN, Role.LIKE)


class Mood(Enum):
    ACTION = auto()
    CONDITION = auto()
    #: What somebody else does, or what the character wants to know.
    REMARK = auto()


@dataclass(slots=True, eq=False)
class Clause:
    words: list[Word]
    mood: Mood
    language: Language
    #: By the index of each word that they cover.
    mentions: dict[int, list[Mention]] = field(default_factory=dict)

    def at(self, word: Word, kind: Kind) -> list[Mention]:
        return [mention for mention in self.mentions.get(word.index, ()) if mention.entry.kind is kind]

    def starting(self) -> list[tuple[Word, Mention]]:
        """Each mention with its first word."""
        return [
            (word, mention)
            for word in self.words
            for mention in self.mentions.get(word.index, ())
            if mention.start == word.index
        ]

    def before(self, word: Word) -> list[Word]:
        return self.words[: word.index - self.words[0].index]

    def after(self, word: Word) -> list[Word]:
        return self.words[word.index - self.words[0].index + 1 :]

    def is_first_person(self, word: Word) -> bool:
        if word.has(Role.SELF) and word.typed != "ją":
            return True
        if word.capitalised or self.at(word, Kind.CHARACTER):
            return False
        is_verb = word.has(*VIOLENT) or any(mention.is_verb for mention in self.mentions.get(word.index, ()))
        if is_verb and self.language is not ENGLISH and word.typed.endswith(("ę", "m")):
            return True
        return (
            len(word.typed) > 4
            and not word.roles & {Role.DETERMINER, Role.WEAPON}
            and word.typed.endswith(self.language.first_person)
        )

    def is_participle(self, word: Word) -> bool:
        return word.index not in self.mentions and bool(self.language.participle.search(word.typed))

    def is_own(self, verb: Word) -> bool:
        """Whether the character is the one who does it. An NC may be written in the third person."""
        if self.mood is Mood.CONDITION:
            return False
        before = self.before(verb)
        if self.is_first_person(verb):
            return True
        if any(word.has(Role.DELEGATE) for word in before):
            return False
        if any(map(self.is_first_person, before)):
            return True
        return self.mood is Mood.ACTION and not self._has_other_subject(before)

    def _has_other_subject(self, before: list[Word]) -> bool:
        for word in before:
            if word.has(Role.AT, Role.TOWARDS, Role.WITH, Role.BESIDE):
                return False
            if characters := self.at(word, Kind.CHARACTER):
                return characters[0].fit is Fit.EXACT
            if word.has(Role.CREATURE) and self.language is ENGLISH:
                return True
        return False


def split_clauses(words: list[Word], mentions: list[Mention], language: Language) -> list[Clause]:
    covering: dict[int, list[Mention]] = {}
    for mention in mentions:
        for index in range(mention.start, mention.end):
            covering.setdefault(index, []).append(mention)
    clauses: list[Clause] = []
    for word in words:
        inside_name = word.index in covering and covering[word.index][0].start < word.index
        current = clauses[-1] if clauses else None
        if current and (inside_name or word.in_phrase or not _starts_clause(word, current)):
            current.words.append(word)
        else:
            clauses.append(Clause([word], _mood(word, current), language, covering))
    return [
        part
        for clause, following in zip(clauses, [*clauses[1:], None], strict=False)
        for part in _parted(clause, following)
    ]


def _starts_clause(word: Word, current: Clause) -> bool:
    if word.gap:
        return True
    if word.has(Role.LIKE) and current.words[-1].has(Role.AND, Role.BUT):
        return True
    if current.mood is Mood.CONDITION and len(current.words) > 1:
        if word.has(Role.THEN) and not current.words[-1].has(Role.FILLER):
            return True
        if _begins_consequence(word, current):
            return True
    # "Ze" is "że" typed without its dot, or "with".
    return not _OPENERS.isdisjoint(word.roles) and word.typed != "ze" and not _is_only_opener(current, word)


def _is_only_opener(clause: Clause, word: Word) -> bool:
    return clause.mood is Mood.CONDITION and len(clause.words) == 1 and not word.has(Role.IF)


def _begins_consequence(word: Word, condition: Clause) -> bool:
    """Without a comma, a condition ends where the character starts to act: "if he moves I shoot"."""
    said = [other for other in condition.words[1:] if not other.has(Role.FILLER, Role.PRONOUN)]
    if not said or (said[-1].has(Role.NOT) and condition.language is not ENGLISH):
        return False
    return condition.is_first_person(word)


def _mood(word: Word, previous: Clause | None) -> Mood:
    if word.has(*_CONDITIONAL):
        asked = previous and word.gap is not Gap.STOP and _ends_in_question(previous, word)
        return Mood.REMARK if asked else Mood.CONDITION
    if word.has(Role.REPORT) and not (word.gap is Gap.STOP and word.folded in ("czy", "ze")):
        return Mood.REMARK
    if previous and not word.gap and word.has(Role.AND) and not word.has(Role.THEN):
        return previous.mood
    return Mood.ACTION


def _ends_in_question(clause: Clause, conjunction: Word) -> bool:
    """The "if" of "I check if it is locked" is no condition. Polish has another word for it."""
    if conjunction.folded not in ("if", "jestli", "jak", "kiedy", "when"):
        return False
    said = [
        word
        for word in clause.words
        if not word.has(Role.PRONOUN, Role.DETERMINER) and not clause.at(word, Kind.CHARACTER)
    ]
    return any(word.has(Role.ASK) for word in said[-1 if clause.language is ENGLISH else -3 :])


def _parted(clause: Clause, following: Clause | None) -> list[Clause]:
    """A sentence cannot be all condition, so its last action is the consequence: "jesli ucieka strzelam"."""
    whole_sentence = clause.words[0].gap is Gap.STOP and (
        following is None or following.words[0].gap is Gap.STOP
    )
    if clause.mood is not Mood.CONDITION or not whole_sentence:
        return [clause]
    traits = [word for word, mention in clause.starting() if mention.is_trait]
    actions = [word for word in clause.words[2:] if word.has(*VIOLENT) or word in traits]
    if not actions or (following and not following.words[0].has(*_CONDITIONAL, Role.ELSE, Role.AND)):
        return [clause]
    cut = len(clause.before(actions[-1]))
    cut -= cut > 2 and clause.words[cut - 1].has(Role.NOT)
    return [
        Clause(clause.words[:cut], Mood.CONDITION, clause.language, clause.mentions),
        Clause(clause.words[cut:], Mood.ACTION, clause.language, clause.mentions),
    ]
