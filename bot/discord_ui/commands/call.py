"""`/call`: the GM asks a player for a roll-and-keep roll or a stakes action."""

from discord import app_commands

from bot.discord_ui.options import AttributeName, GoalName, PlayerNames, SkillName
from bot.discord_ui.request import Interaction, Request
from bot.errors import Refusal
from bot.game.rollkeep.calls import call_for_roll, system_played
from bot.game.rollkeep.orders import Order
from bot.game.stakes.calls import call_for_action
from bot.rules.basics import System


def _refuse_given(**options: object) -> None:
    if given := [name for name, value in options.items() if value]:
        raise Refusal("call-other-system", options=given)


@app_commands.command()
async def call(
    interaction: Interaction,
    character: PlayerNames,
    trait: AttributeName | None = None,
    skill: SkillName | None = None,
    target: int | None = None,
    goal: GoalName | None = None,
    pool: str | None = None,
    reason: str | None = None,
    attribute: AttributeName | None = None,
    secret: bool = False,
    one_shot: bool = False,
) -> None:
    request = await Request.accept(interaction)
    trait = trait or attribute
    if await system_played(request.game, request.call) is System.STAKES:
        _refuse_given(pool=pool, reason=reason)
        await call_for_action(
            request.game,
            request.call,
            character,
            attribute=trait,
            skill=skill,
            needed=target,
            secret=secret,
            goal=goal,
            one_shot=one_shot,
        )
    else:
        _refuse_given(secret=secret, one_shot=one_shot)
        order = Order(pool=pool, trait=trait, skill=skill, target=target, goal=goal, reason=reason)
        await call_for_roll(request.game, request.call, character, order)
    await request.done()
