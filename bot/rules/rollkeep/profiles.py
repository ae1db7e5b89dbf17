"""The variants of roll-and-keep, and what a story may change in them."""

from enum import StrEnum

from pydantic import Field

from bot.rules.basics import Value


class Profile(StrEnum):
    BASIC = "basic"
    L5R4 = "l5r4"
    SEVENTH_SEA = "7thsea"


class RollKeepRules(Value):
    """A story's profile and its house numbers."""

    profile: Profile = Profile.BASIC
    #: Whether tens explode, in a roll that does not say.
    explode: bool = True
    #: What a raise, or a free raise, is worth.
    raise_step: int = Field(default=5, ge=1, le=100)
    #: The fewest dice that a pool from a sheet rolls and keeps.
    least_kept: int = Field(default=1, ge=1, le=10)
    #: In `basic`, whether a drama die adds a kept die as well as a rolled one.
    drama_adds_kept: bool = False
