"""The queries that several use cases share."""

from collections.abc import Sequence

from sqlalchemy import and_, bindparam, or_, select
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import joinedload

from bot.store.models import Action, Character, Post, SentMessage, Story, Turn

# Every use case runs these, and building a statement costs more than running it.
_STORY_ID = select(Story.id).where(Story.thread_id == bindparam("thread"))
_LIVE_STORY_ID = _STORY_ID.where(Story.ended_at.is_(None))
_LOCK = _STORY_ID.with_for_update()
_STORY = (
    select(Story, Turn)
    .join(Turn, and_(Turn.story_id == Story.id, Turn.number == Story.turn_number))
    .where(Story.thread_id == bindparam("thread"))
    .options(joinedload(Story.members), joinedload(Story.goals))
)
_CHARACTERS = select(Character).where(Character.story_id == bindparam("story")).order_by(Character.id)
_POSTS = select(Post).where(Post.turn_id == bindparam("turn")).order_by(Post.created_at, Post.id)
_ACTIONS = select(Action).where(Action.turn_id == bindparam("turn")).order_by(Action.id)


async def has_story(session: AsyncSession, thread_id: int, *, live: bool) -> bool:
    return await session.scalar(_LIVE_STORY_ID if live else _STORY_ID, {"thread": thread_id}) is not None


async def lock_story(session: AsyncSession, thread_id: int) -> None:
    """Wait for other writers of this story. SQLite's one writer has the whole file already."""
    if session.get_bind().dialect.name != "sqlite":
        await session.execute(_LOCK, {"thread": thread_id})


async def story_and_live_turn(session: AsyncSession, thread_id: int) -> tuple[Story, Turn] | None:
    row = (await session.execute(_STORY, {"thread": thread_id})).unique().one_or_none()
    return None if row is None else (row[0], row[1])


async def characters(session: AsyncSession, story: Story) -> list[Character]:
    return list((await session.scalars(_CHARACTERS, {"story": story.id})).unique())


async def posts(session: AsyncSession, turn: Turn) -> list[Post]:
    return list(await session.scalars(_POSTS, {"turn": turn.id}))


async def actions(session: AsyncSession, turn: Turn) -> list[Action]:
    return list((await session.scalars(_ACTIONS, {"turn": turn.id})).unique())


async def turn(session: AsyncSession, story: Story, number: int) -> Turn | None:
    return await session.scalar(select(Turn).where(Turn.story_id == story.id, Turn.number == number))


async def turn_before(session: AsyncSession, later: Turn) -> Turn | None:
    earlier = select(Turn).where(Turn.story_id == later.story_id, Turn.number < later.number)
    return await session.scalar(earlier.order_by(Turn.number.desc()).limit(1))


async def post_of_message(session: AsyncSession, message_id: int) -> Post | None:
    return await session.scalar(
        select(Post).where(or_(Post.origin_id == message_id, Post.proxy_id == message_id))
    )


async def first_messages(session: AsyncSession, story: Story, slots: Sequence[str]) -> dict[str, int]:
    """The id of the first message in each of these slots, where it has been sent."""
    rows = await session.execute(
        select(SentMessage.slot, SentMessage.message_id).where(
            SentMessage.story_id == story.id, SentMessage.slot.in_(slots), SentMessage.part == 0
        )
    )
    return {row.slot: row.message_id for row in rows}
