"""Reading a question against the story, and then working out the answer away from the event loop."""

import asyncio
from collections.abc import Callable

from bot.errors import Refusal
from bot.game.odds import checks, stakes, totals
from bot.game.odds.question import Question
from bot.game.service import Call, Game
from bot.game.table import Table
from bot.rules.basics import System

Odds = totals.TotalOdds | checks.CheckOdds | stakes.StakeOdds
Calculation = Callable[[], Odds]

_FROM_SHEET: dict[System, Callable[[Table, Question], Calculation]] = {
    System.FALLATHAN: checks.of_check,
    System.ROLLKEEP: totals.of_sheet,
    System.STAKES: stakes.of_action,
}


def _calculation(table: Table | None, question: Question) -> Calculation:
    if question.dice:
        keeps = table is not None and table.story.system is System.ROLLKEEP
        return totals.of_dice(table if keeps else None, question.dice, question)
    if question.trait or question.skill or question.attribute:
        if table is None:
            raise Refusal("no-story")
        return _FROM_SHEET[table.story.system](table, question)
    if question.tokens is not None:
        return stakes.of_tokens(question.tokens, question)
    raise Refusal("odds-what")


async def ask_odds(game: Game, call: Call, question: Question) -> Odds:
    if await game.is_story(call.thread_id):
        async with game.read(call) as table:
            calculation = _calculation(table, question)
    else:
        calculation = _calculation(None, question)
    return await asyncio.to_thread(calculation)
