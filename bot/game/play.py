"""What the common parts of the game ask of each system."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from bot.game.desk.state import Intent, Line, Preview
from bot.game.table import Table
from bot.reading.declarations import Branch
from bot.store.models import Action, Character, Turn


class Play(ABC):
    @abstractmethod
    def suggest(self, table: Table, character: Character, nc: Branch) -> list[Intent]:
        """The rolls that an NC, or one branch of it, asks for; the likeliest first."""

    @abstractmethod
    def roll_options(self, table: Table, character: Character) -> list[str]:
        """What a GM may pick as a character's roll."""

    @abstractmethod
    def read_roll(self, table: Table, character: Character, typed: str, attribute: str | None) -> Intent:
        """The roll that a GM picked or typed."""

    @abstractmethod
    def preview(self, table: Table, line: Line, lines: Sequence[Line]) -> Preview:
        """A line's roll and its chance, or a refusal if it cannot be made. Changes nothing."""

    @abstractmethod
    async def roll_desk(self, table: Table, lines: Sequence[Line], *, initiative: bool) -> list[Action]:
        """Roll those of `lines` that are ready, and set each action's `desk_line`."""

    def action_limit(self, table: Table, character: Character) -> int | None:
        return None

    async def corrected(self, table: Table, action: Action, turn: Turn) -> None:  # noqa: B027
        """Make what an action did follow its being voided, or one of its rolls overruled."""

    async def posting_ended(self, table: Table) -> None:  # noqa: B027
        """Called when the deadline passes, and again when the turn closes."""

    async def turn_closed(self, table: Table) -> None:  # noqa: B027
        """Called before a narration, or the story's end, reveals the seed."""
