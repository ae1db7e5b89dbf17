"""What can go wrong in a step. A plain `Refusal` is a mistake in the scenario or the test itself."""

import logging

from bot.errors import Refusal


class ClientRefusal(Refusal):
    """Discord's own client would stop the user. It becomes a private message, as the bot's refusals do."""


class BotFailure(Exception):
    """The bot logged an error, or left a user without an answer."""


class ErrorLog(logging.Handler):
    """Collects what the bot and discord.py log as errors: both survive a crash by logging it."""

    def __init__(self, errors: list[BaseException]) -> None:
        super().__init__(logging.ERROR)
        self._errors = errors

    def emit(self, record: logging.LogRecord) -> None:
        failure = BotFailure(record.getMessage())
        failure.__cause__ = record.exc_info[1] if record.exc_info else None
        self._errors.append(failure)
