"""A GM's call for an action."""

from bot.game.lookup import means_everyone
from bot.game.service import Call, Game
from bot.game.stakes.cards import HiddenActionWaits
from bot.game.stakes.opening import open_scene
from bot.game.stakes.terms import Order
from bot.game.table import Table
from bot.rules.story import Status
from bot.store.models import Character


async def call_for_action(
    game: Game,
    call: Call,
    character: str,
    *,
    attribute: str | None,
    skill: str | None,
    needed: int | None,
    secret: bool,
    goal: str | None,
    one_shot: bool,
) -> None:
    """Post a card with a fresh pool, and ping the player, who chooses whatever the call leaves out.

    `character` is a name, several, or "all".
    """
    order = Order(
        attribute=attribute,
        skill=skill,
        needed=needed,
        secret=secret if secret or needed is not None else None,
        one_shot=one_shot or None,
        goal=goal,
    )
    async with game.write(call, gm=True) as table:
        for each in _called(table, character):
            await call_on(table, each, order)


def _called(table: Table, names: str) -> list[Character]:
    party = [each for each in table.everyone if not each.npc and each.status is Status.ACTIVE]
    return party if party and means_everyone(names) else table.find_many(names)


async def call_on(
    table: Table, character: Character, order: Order, *, hidden: bool = False, reserves: int = 0
) -> None:
    scene = await open_scene(table, character, order, hidden=hidden, reserves=reserves)
    if scene.hidden:
        table.announce(HiddenActionWaits(to=table.user_id, character=character.name))
