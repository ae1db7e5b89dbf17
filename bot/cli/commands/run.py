"""`kronikarz run`: the bot itself."""

import asyncio

from bot.config import Settings, load_settings
from bot.errors import Refusal


def command() -> None:
    settings = load_settings()
    if settings.discord_token is None:
        raise Refusal("no-token")
    asyncio.run(_run(settings, settings.discord_token.get_secret_value()))


async def _run(settings: Settings, token: str) -> None:
    import logging

    import discord

    from bot.discord_ui.client import Kronikarz
    from bot.game.service import Game

    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[settings.log_level])
    game = await Game.open(settings.database_url)
    try:
        async with Kronikarz(game, message_content=settings.message_content, shard_count=None) as client:
            await client.start(token)
    except discord.LoginFailure:
        raise Refusal("wrong-token") from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal("intent-missing") from None
    finally:
        await game.close()
