"""The system that a story is played in."""

from collections.abc import Callable

from bot.game.fallathan.play import FallathanPlay
from bot.game.play import Play
from bot.game.rollkeep.play import RollKeepPlay
from bot.game.stakes.play import StakesPlay
from bot.game.table import Table
from bot.rules.basics import System

_SYSTEMS: dict[System, Callable[[], Play]] = {
    System.FALLATHAN: FallathanPlay,
    System.ROLLKEEP: RollKeepPlay,
    System.STAKES: StakesPlay,
}


def system_of(table: Table) -> Play:
    return _SYSTEMS[table.story.system]()
