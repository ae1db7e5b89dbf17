"""`kronikarz backup`: copies the database while the bot runs."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import say


def command(path: Annotated[Path, typer.Argument(help=say("cli-backup.path"))]) -> None:
    from bot.config import load_settings
    from bot.hosting.upkeep import take_backup

    written = asyncio.run(take_backup(load_settings().database_url, path))
    typer.echo(say("upkeep-backed-up", path=str(written)))
