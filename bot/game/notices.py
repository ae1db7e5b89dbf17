"""The notices of stories, turns and posts. Adding a field needs a default: old ones may still be queued."""

from datetime import datetime
from enum import StrEnum
from typing import Self

from bot.game.notice import Notice
from bot.game.views import ActionView, Card, GoalView
from bot.rules.story import Pause, Phase


class CardShown(Notice):
    kind = "card"
    card: Card
    ping: bool


class Narrated(Notice):
    kind = "narrated"
    text: str
    epilogue: bool = False


class Retracted(Notice):
    """Takes down the bot's messages in a slot."""

    kind = "retracted"


class SeedRetired(Notice):
    kind = "seed_retired"
    turn: int
    #: False where a backup was restored.
    undone: bool
    retired: str
    public_rolls: int
    commitment: str


class StoryEnded(Notice):
    kind = "story_ended"
    title: str
    hidden_rolls_open: bool


class PhaseChanged(Notice):
    kind = "phase"
    phase: Phase


class Paused(Notice):
    kind = "paused"
    reason: Pause
    until: datetime | None = None
    ping: list[int] = []


class Resumed(Notice):
    kind = "resumed"
    deadline: datetime | None
    ping: list[int]


class Extended(Notice):
    kind = "extended"
    deadline: datetime
    ping: list[int]


class GmChanged(Notice):
    kind = "gm_changed"
    user_id: int
    by: int
    added: bool


class Mark(StrEnum):
    READ = "read"
    NO_NC = "no_nc"
    LATE = "late"


class Marked(Notice):
    kind = "marked"
    message_id: int
    add: list[Mark] = []
    remove: list[Mark] = []


class Declared(Notice):
    kind = "declared"
    character: str
    text: str
    late: bool


class Spoken(Notice):
    kind = "spoken"
    character: str
    portrait: str | None
    text: str


class AskedForNc(Notice):
    kind = "asked_for_nc"
    user_id: int
    message_id: int | None


class PostChanged(Notice):
    """Tells a GM that the NC behind a roll was rewritten, or its post deleted."""

    kind = "post_changed"
    character: str
    turn: int
    before: str
    after: str | None


class Chase(Notice):
    """Tells people that a turn waits for them, in the way that each prefers."""

    turn: int
    users: list[int] = []
    #: Mentions them without a sound, in their quiet hours.
    silent: bool = False

    def in_public(self) -> Self:
        return self.model_copy(update={"to": None})


class Reminder(Chase):
    kind = "reminder"
    deadline: datetime


class YourGo(Chase):
    kind = "your_go"
    character: str


class AllPosted(Chase):
    kind = "all_posted"


class PostingEnded(Chase):
    kind = "posting_ended"
    early: bool
    absent: list[str]


class Nudge(Chase):
    kind = "nudge"
    since: datetime


class PlayerMissing(Chase):
    kind = "player_missing"
    characters: list[str]
    left_server: bool


class ApprovalAsked(Notice):
    kind = "approval_asked"
    character: str
    user_id: int
    joining: bool
    gms: list[int]


class CastEvent(StrEnum):
    JOINED = "joined"
    CHANGED = "changed"
    REJECTED = "rejected"
    CHANGE_REJECTED = "change_rejected"
    ACTIVE = "active"
    BENCHED = "benched"
    DEAD = "dead"
    REMOVED = "removed"
    HANDED_OVER = "handed_over"
    REVEALED = "revealed"


class CastChanged(Notice):
    kind = "cast_changed"
    character: str
    event: CastEvent
    ping: int | None = None
    reason: str | None = None


class RollsMade(Notice):
    kind = "rolls"
    actions: list[ActionView]
    goals: list[GoalView] = []
    #: Set for the summary of a whole turn.
    summary_of: int | None = None


class Correction(StrEnum):
    VOIDED = "voided"
    OVERRULED = "overruled"
    REVEALED = "revealed"


class RollCorrected(Notice):
    kind = "roll_corrected"
    correction: Correction
    turn: int
    action: ActionView
    note: str | None = None
    goals: list[GoalView] = []


class Parked(Notice):
    kind = "parked"
    cause: str


class Undelivered(Notice):
    kind = "undelivered"


class Note(Notice):
    kind = "note"
    character: str
    author_id: int
    text: str
