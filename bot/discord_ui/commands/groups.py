"""Command groups, and those whose subcommands live in several modules."""

from discord.app_commands import Group


def new_group(name: str) -> Group:
    # The catalogue fills in every description from the translation files.
    return Group(name=name, description="…")


story = new_group("story")
turn = new_group("turn")
rolls = new_group("rolls")
character = new_group("character")
