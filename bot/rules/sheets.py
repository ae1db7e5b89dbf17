"""Which sheet each system uses."""

from bot.rules.basics import System
from bot.rules.fallathan.sheet import FallathanSheet
from bot.rules.rollkeep.sheet import RollKeepSheet
from bot.rules.stakes.sheet import StakesSheet

Sheet = FallathanSheet | RollKeepSheet | StakesSheet

SHEET_TYPES: dict[System, type[Sheet]] = {
    System.FALLATHAN: FallathanSheet,
    System.ROLLKEEP: RollKeepSheet,
    System.STAKES: StakesSheet,
}
