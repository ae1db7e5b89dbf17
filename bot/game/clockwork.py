"""Stopping and starting a story's clock."""

from datetime import timedelta

from bot.game import attendance
from bot.game.notices import Paused, Resumed
from bot.game.table import Table
from bot.rules.story import Pause, TurnState


def plan_reminders(table: Table) -> None:
    """After a new deadline: no reminder that is already past, and none in the turn's first quarter."""
    turn = table.turn
    turn.remind_after = table.now
    if turn.deadline:
        opened = turn.opened_at.replace(microsecond=0)
        first_quarter = opened + (turn.deadline - opened) / 4
        turn.remind_after = max(table.now, first_quarter - timedelta(seconds=1))


def give_back(table: Table, lost: timedelta) -> None:
    """Move the live turn's times on by a spell in which nobody could play."""
    turn = table.turn
    lost = timedelta(seconds=round(lost.total_seconds()))
    if turn.deadline and turn.state is TurnState.OPEN:
        turn.deadline += lost
    if turn.nudge_at:
        turn.nudge_at += lost
    turn.remind_after = max(turn.remind_after + lost, table.now)


def stop_clock(table: Table, reason: Pause) -> None:
    table.story.pause = reason
    table.story.paused_at = table.story.paused_at or table.now


def start_clock(table: Table) -> None:
    story = table.story
    give_back(table, table.now - (story.paused_at or table.now))
    story.pause = story.paused_at = None
    deadline = table.turn.deadline if table.turn.state is TurnState.OPEN else None
    table.announce(Resumed(deadline=deadline, ping=attendance.users_of(attendance.owing(table))))


def has_gm_around(table: Table) -> bool:
    return any(attendance.is_around(table, gm) for gm in table.gms)


def follow_gms(table: Table) -> None:
    """Pause a story that has no GM around, and resume it when one is back."""
    if table.story.pause is None and not has_gm_around(table):
        stop_clock(table, Pause.GM_AWAY)
        returns = filter(None, (attendance.away_until(table, gm) for gm in table.gms))
        table.announce(Paused(reason=Pause.GM_AWAY, until=min(returns, default=None)))
    elif table.story.pause is Pause.GM_AWAY and has_gm_around(table):
        start_clock(table)
