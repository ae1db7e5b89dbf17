"""A whole story as one viewer may see it, for the exports."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from bot.game.attendance import absent_ids
from bot.game.cards import is_combat
from bot.game.progress import view_goal
from bot.game.results import view_actions
from bot.game.service import Call, Game
from bot.game.table import Table
from bot.game.views import ActionView, Attachment, GoalView
from bot.i18n import Language
from bot.reading.declarations import Declaration
from bot.rules.basics import System
from bot.rules.fairness import commitment
from bot.rules.story import TurnState
from bot.store.models import Action, Post, Turn


@dataclass(frozen=True)
class PostRecord:
    #: Null for a GM's ordinary message.
    character: str | None
    sent_at: datetime
    #: Null where the viewer may not read it: another player's secret NC or deleted post.
    text: str | None
    declaration: Declaration | None
    attachments: list[Attachment]
    secret: bool
    late: bool
    out_of_order: bool
    edited: bool
    deleted: bool


@dataclass(frozen=True)
class RetiredSeed:
    commitment: str
    seed: str
    first: int
    last: int


@dataclass(frozen=True)
class TurnRecord:
    number: int
    state: TurnState
    combat: bool
    narration: str | None
    attachments: list[Attachment]
    opened_at: datetime
    deadline: datetime | None
    absent: list[str]
    commitment: str
    #: Null until the turn is closed, for GMs too.
    seed: str | None
    public_rolls: int
    earlier_seeds: list[RetiredSeed]
    posts: list[PostRecord]
    actions: list[ActionView]


@dataclass(frozen=True)
class Chronicle:
    key: str
    title: str
    system: System
    language: Language
    ended_at: datetime | None
    epilogue: str | None
    goals: list[GoalView]
    turns: list[TurnRecord]


async def read_chronicle(game: Game, call: Call) -> Chronicle:
    async with game.read(call) as table:
        session, story = table.session, table.story
        in_story = Turn.story_id == story.id
        posts: dict[int, list[Post]] = defaultdict(list)
        for post in await session.scalars(
            select(Post).join(Turn).where(in_story).order_by(Post.created_at, Post.id)
        ):
            posts[post.turn_id].append(post)
        actions: dict[int, list[Action]] = defaultdict(list)
        for action in (
            await session.scalars(select(Action).join(Turn).where(in_story).order_by(Action.id))
        ).unique():
            actions[action.turn_id].append(action)
        turns = await session.scalars(select(Turn).where(in_story).order_by(Turn.number))
        return Chronicle(
            key=str(story.thread_id),
            title=story.title,
            system=story.system,
            language=story.language,
            ended_at=story.ended_at,
            epilogue=story.epilogue,
            goals=[view_goal(table, goal) for goal in story.goals],
            turns=[_turn_record(table, turn, posts[turn.id], actions[turn.id]) for turn in turns],
        )


def _turn_record(table: Table, turn: Turn, posts: list[Post], actions: list[Action]) -> TurnRecord:
    gm = table.is_gm
    unseen = 0 if gm else sum(not roll.secret for action in actions if action.held for roll in action.rolls)
    return TurnRecord(
        number=turn.number,
        state=turn.state,
        combat=is_combat(actions, gm=gm),
        narration=turn.narration,
        attachments=[Attachment.model_validate(each) for each in turn.attachments],
        opened_at=turn.opened_at,
        deadline=turn.deadline,
        absent=[table.by_id(each).name for each in absent_ids(turn, posts)],
        commitment=commitment(table.story.thread_id, turn.number, turn.seed),
        seed=turn.seed if turn.state is TurnState.CLOSED else None,
        public_rolls=turn.public_rolls - unseen,
        earlier_seeds=[RetiredSeed(**each) for each in turn.earlier_seeds],
        posts=[record for post in posts if (record := _post_record(table, post, gm=gm))],
        actions=view_actions(table, actions, gm=gm, turn=turn.number),
    )


def _post_record(table: Table, post: Post, *, gm: bool) -> PostRecord | None:
    character = table.by_id(post.character_id) if post.character_id else None
    if post.withdrawn or post.narrates is not None or (character is None and post.deleted):
        return None
    if character and character.npc and post.secret and not gm:
        return None
    legible = gm or post.author_id == table.user_id or not (post.secret or post.deleted)
    return PostRecord(
        character=character.name if character else None,
        sent_at=post.created_at,
        text=post.text if legible else None,
        declaration=Declaration.model_validate(post.declaration) if legible and post.declaration else None,
        attachments=[Attachment.model_validate(each) for each in post.attachments] if legible else [],
        secret=post.secret,
        late=post.late,
        out_of_order=post.out_of_order,
        edited=post.edited,
        deleted=post.deleted,
    )
