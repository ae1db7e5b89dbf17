"""Free dice: reading the notation, rolling it, and its exact odds."""

from bot.rules.dice.distribution import Distribution
from bot.rules.dice.inline import find_inline
from bot.rules.dice.notation import parse
from bot.rules.dice.odds import distribution
from bot.rules.dice.rolling import Die, Group, Rolled, roll
from bot.rules.dice.spelling import spell_dice, spell_out
from bot.rules.dice.tree import Expression, bounds

__all__ = [
    "Die",
    "Distribution",
    "Expression",
    "Group",
    "Rolled",
    "bounds",
    "distribution",
    "find_inline",
    "parse",
    "roll",
    "spell_dice",
    "spell_out",
]
