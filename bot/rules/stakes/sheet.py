"""A character sheet for Jerson's stakes."""

from typing import Annotated

from pydantic import Field

from bot.rules.basics import Name, Url, Value

Tokens = Annotated[int, Field(ge=0, le=50)]


class StakesSheet(Value):
    name: Name
    portrait: Url | None = None
    attributes: dict[Name, Tokens] = Field(min_length=1, max_length=100)
    skills: dict[Name, Tokens] = Field(default={}, max_length=100)
