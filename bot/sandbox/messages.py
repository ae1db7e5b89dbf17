"""Messages as people see them: what a step returns, and what a transcript holds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

Component = dict[str, Any]
Kind = Literal["message", "form", "notice"]
"""A notice is Discord's own word to a user, such as an option that its client refuses."""


@dataclass(frozen=True)
class Entry:
    """One message at one moment. It does not follow later edits."""

    id: int = field(repr=False)
    step: int
    at: datetime = field(repr=False)
    thread: str | None
    author: str
    to: str | None
    kind: Kind
    body: str
    """The visible text without buttons and menus."""
    buttons: list[str]
    menus: list[list[str]]
    """Each menu's placeholder, if any, followed by its options."""
    pings: list[str]
    reactions: list[str]
    edited: bool
    attachments: dict[str, bytes] = field(repr=False)
    components: list[Component] = field(repr=False)

    @property
    def text(self) -> str:
        lines = [self.body, *(line for menu in self.menus for line in menu), *self.buttons]
        return "\n".join(filter(None, lines))

    @property
    def files(self) -> dict[str, str | None]:
        return {name: _as_text(content) for name, content in self.attachments.items()}

    def to_json(self) -> dict[str, Any]:
        fields = "thread author to text pings files kind reactions buttons edited".split()  # noqa: SIM905
        return {"step": self.step, "at": self.at.isoformat()} | {name: getattr(self, name) for name in fields}


def _as_text(content: bytes) -> str | None:
    try:
        return None if b"\0" in content else content.decode()
    except UnicodeDecodeError:
        return None


class Messages(list[Entry]):
    """Entries in order. A step's result also lists, in `edited`, the older messages that it changed."""

    def __init__(self, entries: Iterable[Entry] = (), edited: Iterable[Entry] = ()) -> None:
        super().__init__(entries)
        self.edited = list(edited)

    @property
    def text(self) -> str:
        return "\n".join(entry.text for entry in self)

    @property
    def pings(self) -> list[str]:
        return [name for entry in self for name in entry.pings]

    @property
    def files(self) -> dict[str, str | None]:
        return {name: text for entry in self for name, text in entry.files.items()}

    @property
    def public(self) -> "Messages":
        return Messages(entry for entry in self if entry.to is None)

    def to(self, user: str) -> "Messages":
        """The private replies and DMs to `user`."""
        return Messages(entry for entry in self if entry.to == user)

    def by(self, author: str) -> "Messages":
        return Messages(entry for entry in self if entry.author == author)
