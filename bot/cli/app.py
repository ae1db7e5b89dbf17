"""The `kronikarz` entry point. Each module in `commands/` is the subcommand of the same name."""

import importlib
import pkgutil
import sys

import typer

from bot.cli import commands
from bot.cli.console import LANGUAGE, say
from bot.errors import Refusal
from bot.i18n import explain

BAD_INPUT = 2


def build() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help=say("cli-about"))(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{module.name}").command
        app.command(module.name, help=say(f"cli-{module.name}"))(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    try:
        build()(arguments, prog_name="kronikarz")
    except Refusal as refusal:
        typer.echo(explain(LANGUAGE, refusal), err=True)
        sys.exit(BAD_INPUT)
