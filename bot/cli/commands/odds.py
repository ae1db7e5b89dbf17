"""`kronikarz odds`: the exact chance that dice reach a target."""

import json
from typing import Annotated

import typer

from bot.cli.console import say
from bot.rules.dice import distribution, parse

# Further digits would show only the noise of floating point.
_DIGITS = 12


def command(
    dice: Annotated[str, typer.Argument(help=say("dice-cli-dice"))],
    target: Annotated[int, typer.Option(help=say("dice-cli-target"))],
    as_json: Annotated[bool, typer.Option("--json", help=say("dice-cli-json"))] = False,
) -> None:
    expression = parse(dice)
    odds = distribution(expression)
    # Adding 0 turns the −0.0 of a symmetric roll into 0.0.
    chance, mean = round(odds.at_least(target), _DIGITS), round(odds.mean, _DIGITS - 2) + 0
    if as_json:
        typer.echo(json.dumps({"chance": chance, "mean": mean}))
        return
    typer.echo(say("dice-cli-chance", dice=expression.notation, target=str(target), percent=chance * 100))
    typer.echo(say("dice-cli-mean", mean=mean))
