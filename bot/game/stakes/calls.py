"""A GM's call for an action."""

from bot.game.service import Call, Game
from bot.game.stakes.cards import HiddenActionWaits
from bot.game.stakes.opening import open_scene
from bot.game.stakes.terms import Order
from bot.game.table import Table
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
    """Post a card with a fresh pool, and ping the player, who chooses whatever the call leaves out."""
    order = Order(
        attribute=attribute,
        skill=skill,
        needed=needed,
        secret=secret if secret or needed is not None else None,
        one_shot=one_shot or None,
        goal=goal,
    )
    async with game.write(call, gm=True) as table:
        await call_on(table, table.find(character), order)


async def call_on(
    table: Table, character: Character, order: Order, *, hidden: bool = False, reserves: int = 0
) -> None:
    scene = await open_scene(table, character, order, hidden=hidden, reserves=reserves)
    if scene.hidden:
        table.announce(HiddenActionWaits(to=table.user_id, character=character.name))
