"""Whether a clause declares an attack by the character."""

from bot.reading.declarations.clauses import VIOLENT, Clause, Mood
from bot.reading.declarations.index import Kind
from bot.reading.declarations.lexicon import ENGLISH, Role
from bot.reading.declarations.words import Word

PREPOSITIONS = (Role.AT, Role.TOWARDS, Role.WITH, Role.BESIDE)
_NO_OBJECT = (
    *PREPOSITIONS,
    Role.FILLER,
    Role.DETERMINER,
    Role.WEAPON,
    Role.USE,
    Role.OR,
    Role.SELF,
    Role.WITHOUT,
)
_ADJECTIVE_ENDINGS = ("ny", "ne", "na", "nym", "ki", "kie", "kim", "gi", "gie", "wy", "we", "ly", "ky", "ty")
_CUES = frozenset((*VIOLENT, Role.ATTACK_NOUN))


def attack_cue(clause: Clause, negated: set[int]) -> Word | None:
    """The word that declares the attack."""
    if clause.mood is Mood.CONDITION:
        return None
    for word in clause.words:
        if not _CUES.isdisjoint(word.roles) and word.index not in negated and _declares_attack(clause, word):
            return word
    return _weapon_at_somebody(clause, negated)


def is_weapon(clause: Clause, word: Word) -> bool:
    return word.has(Role.WEAPON) or bool(clause.at(word, Kind.WEAPON))


def is_creature(clause: Clause, word: Word) -> bool:
    return word.has(Role.CREATURE, Role.PRONOUN, Role.BODY) or bool(clause.at(word, Kind.CHARACTER))


def objects(clause: Clause, cue: Word) -> list[Word]:
    """The words after a verb, without its companions, its surroundings and what others are doing."""
    found: list[Word] = []
    skipping = False
    for word in clause.after(cue):
        if word.has(Role.PROTECT) or (
            found and clause.is_participle(word) and not word.roles and not found[-1].has(Role.DETERMINER)
        ):
            break
        if word.has(*PREPOSITIONS):
            skipping = _leads_away(clause, cue, word)
        if skipping and (is_creature(clause, word) or not word.roles):
            # One noun ends the phrase: "strzelam zza drzewa wilkowi w łeb".
            skipping = _name_goes_on(clause, word)
        else:
            found.append(word)
    return found


def _name_goes_on(clause: Clause, word: Word) -> bool:
    return word.possessive or any(
        mention.end > word.index + 1 for mention in clause.mentions.get(word.index, ())
    )


def _leads_away(clause: Clause, cue: Word, preposition: Word) -> bool:
    if preposition.has(Role.WITH):
        return (
            not cue.folded.startswith(("walcz", "bij", "bic", "boj", "fight")) and preposition.folded != "se"
        )
    return (
        preposition.has(Role.BESIDE)
        and not preposition.has(Role.AT)
        and not (preposition.folded in ("for", "off") and clause.before(preposition)[-1] is cue)
    )


def _declares_attack(clause: Clause, word: Word) -> bool:
    if clause.at(word, Kind.CHARACTER) or clause.at(word, Kind.QUALITY) or not clause.is_own(word):
        return False
    before = clause.before(word)
    if not clause.is_first_person(word) and any(other.has(Role.DEFEND) for other in before):
        return False
    if _is_noun(clause, word):
        return word.has(Role.ATTACK_NOUN) and _is_own_noun(clause, word) and not _aims_at_thing(clause, word)
    if word.has(Role.ATTACK):
        return not _aims_at_thing(clause, word)
    if word.has(Role.HURL):
        return _is_thrown_at_somebody(clause, word)
    if _aims_at_creature(clause, word):
        return True
    return word.has(Role.BLOW) and not _has_other_object(clause, word)


def _is_noun(clause: Clause, word: Word) -> bool:
    if not word.has(*VIOLENT):
        return True
    if clause.language is not ENGLISH:
        return False
    before = clause.before(word)[-2:]
    if before and before[-1].has(*PREPOSITIONS, Role.PERFORM) and before[-1].folded != "to":
        return True
    return bool(before) and (
        before[-1].has(Role.DETERMINER)
        or before[-1].possessive
        or (before[0].has(Role.DETERMINER) and not before[-1].roles and word.has(Role.ATTACK_NOUN))
    )


def _is_own_noun(clause: Clause, noun: Word) -> bool:
    """ "Cios w głowę" and "wyprowadzam cios" are the character's; "obserwuję atak" is not."""
    for word in reversed(clause.before(noun)):
        if word.has(Role.PERFORM, Role.USE):
            return True
        if word.possessive or (word.has(Role.THEIR) and clause.language is ENGLISH):
            return False
        if not _qualifies_noun(clause, word):
            return False
    # Alone in an oblique case it belongs to the clause before: "unikam ciosu i ataku".
    return not (clause.words[0].has(Role.AND) and noun.folded.endswith("u"))


def _qualifies_noun(clause: Clause, word: Word) -> bool:
    if word.index in clause.mentions or word.folded.isdigit() or word.has(Role.TOWARDS):
        return True
    if word.roles:
        return word.has(
            Role.AND,
            Role.BUT,
            Role.THEN,
            Role.ELSE,
            Role.DETERMINER,
            Role.FILLER,
            Role.PRONOUN,
            Role.WEAPON,
            Role.OR,
        )
    if clause.language is ENGLISH:
        return all(other.has(Role.DETERMINER) for other in clause.before(word)[-1:])
    return word.folded.endswith(_ADJECTIVE_ENDINGS)


def _aims_at_creature(clause: Clause, cue: Word) -> bool:
    """A creature comes before any thing. A pronoun may be a thing too, so "it" is not enough."""
    fronted = [
        word for word in clause.before(cue)[-1:] if word.typed != "ja" and clause.language is not ENGLISH
    ]
    unknown = 0
    for word in fronted + objects(clause, cue):
        if word.has(Role.THING) or unknown > 1:
            return False
        if is_creature(clause, word) and word.folded != "it" and not _owns_a_thing(clause, word):
            return True
        unknown += not word.roles and word.index not in clause.mentions and word not in fronted
    return False


def _owns_a_thing(clause: Clause, word: Word) -> bool:
    """The "mu" of "rozcinam mu więzy", or the "his" of "I cut his bonds"."""
    owner = (
        word.possessive
        or word.has(Role.THEIR)
        or word.folded in ("mu", "im")
        or word.folded.endswith(("owi", "ovi"))
    )
    rest = clause.after(word)
    hurt = any(other.has(Role.BODY) or other.folded == "back" or is_weapon(clause, other) for other in rest)
    return owner and not hurt and any(not other.roles or other.has(Role.THING) for other in rest)


def _aims_at_thing(clause: Clause, cue: Word) -> bool:
    for word in objects(clause, cue):
        if is_creature(clause, word):
            return False
        if word.has(Role.THING):
            return True
    return False


def _has_other_object(clause: Clause, cue: Word) -> bool:
    if any(word.has(Role.THING) for word in clause.after(cue)):
        return True
    return any(
        not word.has(*_NO_OBJECT) and word.index not in clause.mentions and word.folded != "it"
        for word in objects(clause, cue)
    )


def _is_thrown_at_somebody(clause: Clause, verb: Word) -> bool:
    rest = objects(clause, verb)
    armed = [word for word in rest if is_weapon(clause, word)]
    direction = None
    for word in rest:
        if word.has(Role.AT, Role.TOWARDS):
            direction = word
        elif direction and is_creature(clause, word):
            gives = direction.folded in ("to", "do", "k", "ke") and not word.has(Role.BODY)
            return not gives and (direction.has(Role.AT) or bool(armed))
    # With no target, only a spell counts, or the instrumental: "rzucam nóż" may just drop it.
    return (
        not _has_other_object(clause, verb)
        and not any(is_creature(clause, word) for word in rest)
        and any(
            word.typed.endswith(("em", "ą"))
            or word.folded in ("kule", "kouli", "fireball")
            or verb.folded.startswith(("cast", "ses"))
            for word in armed
        )
    )


def _weapon_at_somebody(clause: Clause, negated: set[int]) -> Word | None:
    """An attack with no verb of violence: "sztyletem w strażnika", "I use Fireball on the orc"."""
    if clause.mood is not Mood.ACTION:
        return None
    for word in clause.words:
        if is_weapon(clause, word):
            return word if word.index not in negated and _points_at_creature(clause, word) else None
        if not word.has(
            Role.AND,
            Role.BUT,
            Role.THEN,
            Role.ELSE,
            Role.USE,
            Role.SELF,
            Role.DETERMINER,
            Role.FILLER,
            Role.WITH,
        ):
            return None
    return None


def _points_at_creature(clause: Clause, weapon: Word) -> bool:
    rest = [
        word
        for word in clause.after(weapon)
        if not (is_weapon(clause, word) or word.has(Role.FILLER, Role.DETERMINER))
    ]
    return (
        len(rest) > 1
        and rest[0].has(Role.AT, Role.TOWARDS)
        and rest[0].folded not in ("to", "do")
        and is_creature(clause, rest[1])
        and not (rest[1].has(Role.BODY) and len(rest) == 2)
    )
