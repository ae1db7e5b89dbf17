"""`kronikarz verify`: check the public dice of an exported story."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.console import say
from bot.export.verify import Fault, Finding, check_story, read_proof

FAILED = 1


def command(file: Annotated[Path, typer.Argument(help=say("cli-verify.file"))]) -> None:
    proof = read_proof(file)
    typer.echo(say("verify-key", key=proof.story.key))
    proved, caveats = 0, Counter[str]()
    try:
        for finding in check_story(proof):
            _print_seals(finding)
            proved += finding.proved
            caveats.update(finding.caveats)
    except Fault as fault:
        typer.echo(say("verify-failed", cause=say(fault.key, **fault.arguments)))
        raise typer.Exit(FAILED) from None
    typer.echo(say("verify-passed", count=proved))
    for why, count in caveats.items():
        typer.echo(say(f"verify-caveat.{why}", count=count))
    if proof.partial:
        typer.echo(say("verify-partial"))
    typer.echo(say("verify-compare"))


def _print_seals(finding: Finding) -> None:
    for seal in finding.seals:
        state = "retired" if seal.retired else "closed" if seal.seed else "live"
        typer.echo(say(f"verify-turn.{state}", turn=str(finding.turn), rolls=str(seal.rolls)))
        typer.echo("  " + say("verify-seal", commitment=seal.commitment))
