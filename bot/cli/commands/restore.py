"""`kronikarz restore`: puts a backup in the database's place."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import say


def command(path: Annotated[Path, typer.Argument(help=say("cli-restore.path"))]) -> None:
    from bot.config import load_settings
    from bot.hosting.upkeep import restore

    retired, aside = asyncio.run(restore(load_settings().database_url, path))
    typer.echo(say("upkeep-restored", stories=retired))
    if aside:
        typer.echo(say("upkeep-set-aside", path=str(aside)))
