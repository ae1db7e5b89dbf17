"""The sum of the best few of several equal dice.

Rolls are split by the value of the worst kept die, and by how many dice beat it. The sum is then
that value for every kept die, plus what each of the better ones has over it.
"""

from collections.abc import Iterator
from math import comb, fsum

from bot.rules.dice.series import NEGLIGIBLE, ZERO, Series, mixture


def best(die: Series, count: int, kept: int, *, highest: bool) -> Series:
    if kept in (0, count):
        return die.repeated(kept)
    if not highest:
        return best(die.negated(), count, kept, highest=True).negated()
    return mixture(
        (1.0, _random_sum(excess, weights).shifted(kept * worst))
        for worst, excess, weights in _cases(die, count, kept)
    )


def highest_exploding(die: Series, sides: int, count: int, kept: int) -> Series:
    """What `best` gives for a die that explodes into itself, only faster.

    Any excess of such a die repeats itself every `sides` totals, `sides` times as rare. So only its
    first round is summed, and the repeats are added once for all cases with as many better dice.
    """
    by_better: list[list[tuple[float, Series]]] = [[(0.0, ZERO)] for _ in range(kept)]
    for worst, excess, weights in _cases(die, count, kept):
        first_round = Series(1, [chance / (1 - 1 / sides) for chance in excess.chances[:sides]])
        rounds = ZERO.shifted(kept * worst)
        for better, weight in enumerate(weights):
            rounds = rounds.plus(first_round) if better else rounds
            by_better[better].append((weight, rounds))
    total = mixture(by_better.pop())
    while by_better:
        total = mixture([(1.0, total.with_explosions(sides)), *by_better.pop()])
    return total


def _cases(die: Series, count: int, kept: int) -> Iterator[tuple[int, Series, list[float]]]:
    """Each value of the worst kept die, a better die's excess, and the chance of 0, 1… better dice."""
    for index, equal in enumerate(die.chances):
        higher = die.chances[index + 1 :]
        below, above = fsum(die.chances[:index]), fsum(higher)
        if comb(count, kept) * (equal + above) ** kept < NEGLIGIBLE:
            return
        weights = [
            comb(count, better) * above**better * _none_above(count - better, count - kept, below, equal)
            for better in range(kept)
        ]
        if sum(weights) > NEGLIGIBLE:
            yield die.start + index, Series(1, [chance / above for chance in higher] or [0.0]), weights


def _none_above(count: int, most: int, below: float, equal: float) -> float:
    """The chance that none of the dice is above a value, and no more than `most` are below it."""
    return sum(comb(count, lower) * below**lower * equal ** (count - lower) for lower in range(most + 1))


def _random_sum(part: Series, weights: list[float]) -> Series:
    """The sum of `n` copies of `part` with the chance `weights[n]`, by Horner's rule."""
    total = Series(0, [weights[-1]])
    for weight in reversed(weights[:-1]):
        total = total.plus(part)
        if weight > NEGLIGIBLE:
            total = mixture([(1.0, total), (weight, ZERO)])
    return total
