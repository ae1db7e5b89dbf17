import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import LANGUAGE, say
from bot.cli.extras import demo_extra


def command(
    file: Annotated[Path, typer.Argument(help=say("cli-play.file"))],
    viewer: Annotated[str | None, typer.Option("--as", metavar="USER", help=say("cli-play.as"))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("cli-play.json"))] = False,
    database: Annotated[str | None, typer.Option(metavar="URL", help=say("cli-play.database"))] = None,
    seed: Annotated[int | None, typer.Option(help=say("cli-play.seed"))] = None,
) -> None:
    with demo_extra():
        from bot.sandbox import playback, scenario

    played = asyncio.run(playback.play(scenario.load(file, LANGUAGE), LANGUAGE, viewer, database, seed))
    if as_json:
        typer.echo(played.to_json())
    else:
        played.print(LANGUAGE)
    raise typer.Exit(playback.report(played.errors, LANGUAGE))
