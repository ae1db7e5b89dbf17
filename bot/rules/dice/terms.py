"""One group of dice, from its tokens: what may go together, and within which limits."""

from collections.abc import Sequence

from lark import Token

from bot.errors import Refusal
from bot.rules.dice.tree import FUDGE_SIDES, Dice, Explosion, Selection

MAX_SIDES = 10_000
_NAMED_SIDES = {"%": 100, "f": FUDGE_SIDES}


class Misplaced(Exception):
    """A token that the grammar allows, but not on these dice."""

    def __init__(self, token: Token) -> None:
        super().__init__(token.type)
        self.index = token.start_pos or 0


def build_dice(
    count: Token | None, letter: Token, size: Token, modifiers: Sequence[Token], *, k_keeps: bool
) -> Dice:
    numbered = count is not None and size.type == "INT"
    if letter in "zg" and not numbered:
        raise Misplaced(letter)
    number = 1 if count is None else int(count)
    if number < 1:
        raise Refusal("dice-none")
    if letter in "zg" or (letter == "k" and k_keeps and numbered):
        if letter == "k" and int(size) > number:
            raise Refusal("dice-k-keeps", rolled=str(number), kept=str(size))
        dice = _pool(number, int(size), _by_type(modifiers, {"FLAGS"}))
    else:
        allowed = {"SELECTION"} if size == "f" else {"SELECTION", "EXPLOSION"}
        dice = _free_dice(number, size, _by_type(modifiers, allowed))
    _check(dice)
    return dice


def _by_type(modifiers: Sequence[Token], allowed: set[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for token in modifiers:
        if token.type not in allowed or token.type in found:
            raise Misplaced(token)
        found[token.type] = str(token)
    return found


def _pool(rolled: int, kept: int, modifiers: dict[str, str]) -> Dice:
    flags = modifiers.get("FLAGS", "")
    return Dice.of_pool(rolled, kept, explodes="u" not in flags, emphasis="e" in flags)


def _free_dice(count: int, size: Token, modifiers: dict[str, str]) -> Dice:
    selection = None
    if text := modifiers.get("SELECTION"):
        selection = Selection(keeps=text[0] == "k", highest=text[1] == "h", count=int(text[2:].strip() or 1))
    sides = _NAMED_SIDES.get(size) or int(size)
    return Dice(count, sides, Explosion(modifiers.get("EXPLOSION", "")), selection, fudge=size == "f")


def _check(dice: Dice) -> None:
    if not 1 <= dice.sides <= MAX_SIDES:
        raise Refusal("dice-sides", limit=MAX_SIDES)
    if dice.explosion and dice.sides == 1:
        raise Refusal("dice-endless")
    kept = dice.kept(dice.count)
    if kept < 1:
        raise Refusal("dice-keeps-none", dice=str(dice))
    if kept > dice.count:
        raise Refusal("dice-keeps-more", rolled=str(dice.count), kept=str(kept))
