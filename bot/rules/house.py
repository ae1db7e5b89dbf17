"""Which house rules each system has."""

from bot.rules.basics import System
from bot.rules.fallathan.house import FallathanRules
from bot.rules.rollkeep.house import RollKeepRules
from bot.rules.stakes.house import StakesRules

HouseRules = FallathanRules | RollKeepRules | StakesRules

RULES_TYPES: dict[System, type[HouseRules]] = {
    System.FALLATHAN: FallathanRules,
    System.ROLLKEEP: RollKeepRules,
    System.STAKES: StakesRules,
}
