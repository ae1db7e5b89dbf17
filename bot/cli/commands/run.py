"""`kronikarz run`: the bot itself."""

import asyncio
import logging

import typer

from bot.errors import Refusal

log = logging.getLogger(__name__)


def command() -> None:
    from bot.config import load_settings

    settings = load_settings()
    if settings.discord_token is None:
        raise Refusal("no-token")

    from bot.hosting.logs import start_logging
    from bot.hosting.process import run_until_signalled

    start_logging(settings.log_level, settings.log_format)
    try:
        asyncio.run(run_until_signalled(settings, settings.discord_token.get_secret_value()))
    except Refusal:
        raise
    except Exception:
        # Python's own traceback would print the exception's message, which may quote anything.
        log.critical("The bot has crashed", exc_info=True)
        raise typer.Exit(1) from None
