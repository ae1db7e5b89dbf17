"""`kronikarz migrate`: what `run` does to the database, without starting the bot."""

import asyncio

import typer

from bot.cli.console import say


def command() -> None:
    from bot.config import load_settings
    from bot.hosting.upkeep import bring_up_to_date

    revision = asyncio.run(bring_up_to_date(load_settings().database_url))
    typer.echo(say("upkeep-migrated", revision=revision))
