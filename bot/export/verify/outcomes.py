"""Whether a roll's result follows from its dice, by the rules of its kind."""

from collections.abc import Callable

from bot.errors import Refusal
from bot.export.proof import RollProof
from bot.export.verify import fallathan, free_dice
from bot.export.verify.findings import Fault
from bot.export.verify.replay import Mismatch

_REPLAYS: dict[str, Callable[[RollProof], None]] = {
    **dict.fromkeys(fallathan.KINDS, fallathan.replay_check),
    "dice": free_dice.replay_dice,
    "chance": free_dice.replay_chance,
}


def check_result(turn: int, number: int, roll: RollProof) -> None:
    if roll.kind not in _REPLAYS:
        raise Fault("kind", turn=turn, roll=number)
    try:
        _REPLAYS[roll.kind](roll)
    except Mismatch as mismatch:
        raise Fault(mismatch.part, turn=turn, roll=number) from None
    except (Refusal, ValueError):
        raise Fault("record", turn=turn, roll=number) from None


def is_veiled(roll: RollProof) -> bool:
    """An NPC's check in a player's copy, which leaves the value out."""
    return roll.kind in fallathan.KINDS and roll.numbers is None and bool(roll.dice)
