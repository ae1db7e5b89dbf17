"""The wounds and effects that count in the live turn. Only Fallathan has any."""

from bot.game.table import Table
from bot.game.views import Condition, EffectView
from bot.rules.fallathan.hero import Hero, Influence
from bot.rules.fallathan.house import FallathanRules
from bot.rules.fallathan.sheet import FallathanSheet
from bot.rules.story import Status
from bot.store.models import Character, Effect


def live_effects(table: Table, character: Character) -> list[Effect]:
    turn = table.turn.number
    return [
        effect
        for effect in character.effects
        if effect.first_turn <= turn and (effect.last_turn is None or turn <= effect.last_turn)
    ]


def hero_of(table: Table, character: Character) -> Hero:
    sheet = table.sheet(character)
    assert isinstance(sheet, FallathanSheet)
    assert isinstance(table.rules, FallathanRules)
    return Hero(
        sheet,
        table.rules,
        character.npc,
        wounds=[wound.grade for wound in character.wounds if wound.first_turn <= table.turn.number],
        effects=[Influence(each.name, each.modifier, each.trait) for each in live_effects(table, character)],
    )


def is_out(table: Table, character: Character) -> bool:
    return bool(character.wounds) and hero_of(table, character).out_of_the_fight


def held_by(table: Table, character: Character) -> Effect | None:
    """The effect that keeps a character from acting."""
    return next((effect for effect in live_effects(table, character) if effect.blocks_action), None)


def can_act(table: Table, character: Character) -> bool:
    return (
        character.status is Status.ACTIVE and not is_out(table, character) and not held_by(table, character)
    )


def condition_of(table: Table, character: Character, *, gm: bool) -> Condition:
    turn = table.turn.number
    unseen = set() if gm else {action.id for action in table.actions if action.held}
    return Condition(
        wounds=[wound.grade for wound in character.wounds if wound.first_turn <= turn],
        fresh_wounds=[
            wound.grade
            for wound in character.wounds
            if wound.first_turn > turn and wound.action_id not in unseen
        ],
        effects=[
            EffectView.model_validate(effect, from_attributes=True)
            for effect in live_effects(table, character)
        ],
        ended_effects=[effect.name for effect in character.effects if effect.last_turn == turn - 1],
        out=is_out(table, character),
    )
