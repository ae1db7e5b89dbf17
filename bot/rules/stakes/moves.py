"""The moves of a stakes action. Each returns the next state, or refuses before any die is rolled."""

from bot.errors import Refusal
from bot.rules.basics import Roller
from bot.rules.stakes.action import DIE_SIDES, Action, Bet, Ending

#: The highest skill and attribute of a sheet, and half as much again in reserves.
MAX_WHITE = 150
MAX_SUCCESSES = 1_000


def start(white: int, *, needed: int | None = None, one_shot: bool = False) -> Action:
    """Begin with `white` tokens: skill + attribute."""
    _check_white(white)
    if needed is not None and not 1 <= needed <= MAX_SUCCESSES:
        raise Refusal("stakes-needed-range", limit=MAX_SUCCESSES)
    return Action(base=white, needed=needed, one_shot=one_shot)


def stake(action: Action, tokens: int, roller: Roller) -> Action:
    """Stake white tokens and roll the d10. The new state's last bet says what came of it."""
    _check_running(action)
    if not 1 <= tokens <= action.white:
        raise Refusal("stakes-stake-range", white=action.white)
    bet = Bet(stake=tokens, face=roller(DIE_SIDES))
    return _ended_if_due(action.model_copy(update={"bets": (*action.bets, bet)}))


def stop(action: Action) -> Action:
    _check_running(action)
    return action.model_copy(update={"ending": Ending.STOPPED})


def finish_off(action: Action) -> Action:
    """End by description alone, as the balance stands. An open action whose scene is over can end so too."""
    if not action.can_go_on:
        _check_running(action)
    return action.model_copy(update={"ending": Ending.FINISHED_OFF})


def adjust(action: Action, *, reserves: int = 0, successes: int = 0, failures: int = 0) -> Action:
    """The GM's entries: `reserves` add white tokens; equipment adds `successes` or removes `failures`.

    Removing failures takes away only red tokens that are there, and never gives green ones.
    """
    _check_running(action)
    entries = (reserves, successes, failures)
    if not any(entries) or not all(0 <= entry <= MAX_SUCCESSES for entry in entries):
        raise Refusal("stakes-adjust-range", limit=MAX_SUCCESSES)
    if failures and not action.red:
        raise Refusal("stakes-no-red")
    _check_white(action.base + action.reserves + reserves)
    equipment = action.equipment + min(failures, action.red) + successes
    return _ended_if_due(
        action.model_copy(update={"reserves": action.reserves + reserves, "equipment": equipment})
    )


def carry_over(action: Action, white: int) -> Action:
    """The next scene of an open action: a full pool of `white` tokens, with the same balance and need."""
    if action.ending is None:
        raise Refusal("stakes-still-running")
    if not action.can_go_on:
        raise Refusal("stakes-no-next-scene")
    _check_white(white)
    return Action(base=white, needed=action.needed, scene=action.scene + 1, carried=action.balance)


def _check_running(action: Action) -> None:
    if action.ending:
        raise Refusal("stakes-action-over")


def _check_white(white: int) -> None:
    if not 1 <= white <= MAX_WHITE:
        raise Refusal("stakes-white-range", limit=MAX_WHITE)


def _ended_if_due(action: Action) -> Action:
    if action.needed is not None and action.balance >= action.needed:
        return action.model_copy(update={"ending": Ending.REACHED})
    return action if action.white else action.model_copy(update={"ending": Ending.OUT_OF_WHITE})
