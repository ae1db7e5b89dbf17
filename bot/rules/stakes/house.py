"""The house rules of stakes that each story may change."""

from pydantic import Field

from bot.rules.basics import Value


class StakesRules(Value):
    #: Whether an open action takes its balance into its next scene.
    carry_over: bool = Field(default=True, strict=True)
