"""Free dice: reading the notation, rolling it, and its exact odds."""

from bot.rules.dice.distribution import Distribution
from bot.rules.dice.inline import find_inline
from bot.rules.dice.notation import MAX_DICE, MAX_LENGTH, parse, plain
from bot.rules.dice.odds import distribution
from bot.rules.dice.rolling import Die, Group, Rolled, roll, roll_die, select
from bot.rules.dice.spelling import spell_dice, spell_out
from bot.rules.dice.tree import Dice, Expression, bounds

__all__ = [
    "MAX_DICE",
    "MAX_LENGTH",
    "Dice",
    "Die",
    "Distribution",
    "Expression",
    "Group",
    "Rolled",
    "bounds",
    "distribution",
    "find_inline",
    "parse",
    "plain",
    "roll",
    "roll_die",
    "select",
    "spell_dice",
    "spell_out",
]
