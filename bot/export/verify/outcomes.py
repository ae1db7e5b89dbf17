"""Whether a roll's result follows from its dice, by the rules of its kind."""

from collections.abc import Mapping

from bot.errors import Refusal
from bot.export.proof import RollProof
from bot.export.verify import fallathan, free_dice, rollkeep, stakes
from bot.export.verify.findings import Fault
from bot.export.verify.replay import Mismatch


def check_result(turn: int, number: int, rolls: Mapping[int, RollProof]) -> None:
    """Check one of a turn's public rolls, which are given by number."""
    try:
        _replay(rolls[number], rolls)
    except Mismatch as mismatch:
        raise Fault(mismatch.part, turn=turn, roll=number) from None
    except (Refusal, ValueError):
        raise Fault("record", turn=turn, roll=number) from None


def _replay(roll: RollProof, others: Mapping[int, RollProof]) -> None:
    match roll.kind:
        case "dice":
            free_dice.replay_dice(roll)
        case "chance":
            free_dice.replay_chance(roll)
        case "rollkeep":
            rollkeep.replay_pool(roll, others)
        case "stake":
            stakes.replay_stake(roll)
        case kind if kind in fallathan.KINDS:
            fallathan.replay_check(roll)
        case _:
            raise Mismatch("kind")


def is_veiled(roll: RollProof) -> bool:
    """An NPC's roll in a player's copy, which leaves out what it was rolled against."""
    return roll.kind != "dice" and roll.value is None and roll.numbers is None and bool(roll.dice)
