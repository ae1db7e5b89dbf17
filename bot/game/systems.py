"""The system that a story is played in."""

from bot.game.fallathan.play import FallathanPlay
from bot.game.play import Play
from bot.game.table import Table
from bot.rules.basics import System

_SYSTEMS: dict[System, Play] = {System.FALLATHAN: FallathanPlay()}


def system_of(table: Table) -> Play:
    return _SYSTEMS[table.story.system]
