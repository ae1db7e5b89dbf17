"""`kronikarz copy`: moves a host from SQLite to PostgreSQL."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import say


def command(path: Annotated[Path, typer.Argument(help=say("cli-copy.path"))]) -> None:
    from bot.config import load_settings
    from bot.hosting.upkeep import copy_to_postgres

    rows = asyncio.run(copy_to_postgres(load_settings().database_url, path))
    typer.echo(say("upkeep-copied", rows=rows))
