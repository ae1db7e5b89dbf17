"""This system on the GM's desk."""

from bot.game.play import Play


class RollKeepPlay(Play):
    pass
