"""The roll-and-keep numbers that each story may change."""

from pydantic import Field

from bot.rules.basics import Value


class RollKeepRules(Value):
    explode: bool = Field(default=True, strict=True)
    raise_step: int = Field(default=5, ge=1, le=50, strict=True)
