"""The JSON export. Its format is public: fields may be added, and none may change or go."""

from datetime import datetime
from typing import Any, Literal

from bot.game.chronicle import Chronicle, PostRecord, RetiredSeed, TurnRecord
from bot.game.views import ActionView, Attachment, Die, GoalView, RollView
from bot.i18n import Language
from bot.reading.declarations import Declaration
from bot.rules.basics import Outcome, System, Value
from bot.rules.story import TurnState


class ExportedPost(Value):
    character: str
    text: str | None
    late: bool
    edited: bool
    deleted: bool
    declaration: Declaration | None
    sent_at: datetime
    secret: bool
    out_of_order: bool
    attachments: list[Attachment]


class ExportedAside(Value):
    """A GM's ordinary message."""

    text: str | None
    sent_at: datetime
    attachments: list[Attachment]


class ExportedRoll(Value):
    number: int | None
    kind: str
    character: str | None
    trait: str | None
    hidden: bool
    voided: bool
    dice: list[Die]
    value: int | None
    outcome: Outcome | None
    oop: int | None
    total: int | None
    hidden_number: str | None
    #: Rolls of one action, such as an attack's, share this. It counts from 1 in each turn.
    action: int
    void_reason: str | None
    rolled_outcome: Outcome | None
    overrule_reason: str | None
    detail: dict[str, Any]
    numbers: dict[str, Any] | None
    action_detail: dict[str, Any]


class ExportedTurn(Value):
    number: int
    state: TurnState
    kind: Literal["combat", "noncombat"]
    narration: str | None
    deadline: datetime | None
    absent: list[str]
    commitment: str
    seed: str | None
    public_rolls: int
    earlier_seeds: list[RetiredSeed]
    posts: list[ExportedPost]
    rolls: list[ExportedRoll]
    opened_at: datetime
    attachments: list[Attachment]
    asides: list[ExportedAside]


class ExportedStory(Value):
    key: str
    title: str
    system: System
    language: Language
    ended_at: datetime | None
    epilogue: str | None


class Export(Value):
    format: Literal[1]
    story: ExportedStory
    goals: list[GoalView]
    turns: list[ExportedTurn]


def to_json(chronicle: Chronicle) -> str:
    story = ExportedStory.model_validate(chronicle, from_attributes=True)
    export = Export(format=1, story=story, goals=chronicle.goals, turns=list(map(_turn, chronicle.turns)))
    return export.model_dump_json(indent=1)


def _post(post: PostRecord) -> ExportedPost:
    return ExportedPost.model_validate(post, from_attributes=True)


def _roll(index: int, action: ActionView, roll: RollView) -> ExportedRoll:
    return ExportedRoll(
        **roll.model_dump(exclude={"number", "secret"}),
        number=None if roll.secret else roll.number,
        hidden_number=f"H{roll.number}" if roll.secret and roll.number else None,
        action=index,
        voided=action.void_reason is not None,
        void_reason=action.void_reason,
        action_detail=action.detail,
    )


def _turn(turn: TurnRecord) -> ExportedTurn:
    own = {"combat", "posts", "actions"}
    return ExportedTurn(
        **{name: value for name, value in vars(turn).items() if name not in own},
        kind="combat" if turn.combat else "noncombat",
        posts=[_post(post) for post in turn.posts if post.character],
        asides=[
            ExportedAside.model_validate(post, from_attributes=True)
            for post in turn.posts
            if not post.character
        ],
        rolls=[
            _roll(index, action, roll)
            for index, action in enumerate(turn.actions, 1)
            for roll in action.rolls
        ],
    )
