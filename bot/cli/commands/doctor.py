"""`kronikarz doctor`: checks the settings and the database."""

import asyncio

import typer

from bot.cli.console import LANGUAGE, say
from bot.errors import Refusal
from bot.i18n import explain


def command() -> None:
    if problems := asyncio.run(_report()):
        raise Refusal("doctor-problems", count=problems)


async def _report() -> int:
    from bot.config import load_settings
    from bot.hosting.checkup import check_up

    problems = 0
    async for finding in check_up(load_settings()):
        if isinstance(finding, Refusal):
            problems += 1
            typer.echo(f"✗ {explain(LANGUAGE, finding)}", err=True)
        else:
            typer.echo(f"✓ {say(finding.key, **finding.arguments)}")
    return problems
