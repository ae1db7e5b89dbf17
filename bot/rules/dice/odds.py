"""The exact odds of a whole expression."""

from collections import defaultdict
from math import gcd

from bot.rules.dice.distribution import Distribution
from bot.rules.dice.estimate import check_size
from bot.rules.dice.series import Series
from bot.rules.dice.term_odds import term_odds
from bot.rules.dice.tree import OPERATIONS, Brackets, Dice, Expression, Negation, Node, Operation

Chances = dict[int, float]


def distribution(expression: Expression) -> Distribution:
    """The chance of each total. Refuses at once past the limits; may take a second, so use a thread."""
    check_size(expression.root)
    return Distribution.of(_chances(expression.root))


def _chances(node: Node) -> Chances:
    match node:
        case int():
            return {node: 1.0}
        case Dice():
            return term_odds(node).by_total()
        case Brackets(operand):
            return _chances(operand)
        case Negation(operand):
            return {-total: chance for total, chance in _chances(operand).items()}
        case Operation("+", left, right):
            return _sum(_chances(left), _chances(right))
        case Operation("-", left, right):
            return _sum(_chances(left), _chances(Negation(right)))
    return _pair_by_pair(node.symbol, _chances(node.left), _chances(node.right))


def _sum(left: Chances, right: Chances) -> Chances:
    left_start, right_start = min(left), min(right)
    # Multiplication leaves gaps. Counting in the common step closes those that are regular.
    step = gcd(*(total - left_start for total in left), *(total - right_start for total in right)) or 1
    span = (max(left) - left_start + max(right) - right_start) // step
    if len(left) * len(right) <= 2 * (span + 1):
        return _pair_by_pair("+", left, right)
    both = _in_steps(left, left_start, step).plus(_in_steps(right, right_start, step))
    return {left_start + right_start + steps * step: chance for steps, chance in both.by_total().items()}


def _in_steps(chances: Chances, start: int, step: int) -> Series:
    return Series.of({(total - start) // step: chance for total, chance in chances.items()})


def _pair_by_pair(symbol: str, left: Chances, right: Chances) -> Chances:
    operation = OPERATIONS[symbol]
    combined: Chances = defaultdict(float)
    for second, second_chance in right.items():
        for first, first_chance in left.items():
            combined[operation(first, second)] += first_chance * second_chance
    return combined
