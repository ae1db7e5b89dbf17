"""The odds of one group of dice."""

from collections.abc import Iterator
from math import comb, fsum

from bot.rules.dice.series import NEGLIGIBLE, Series, mixture
from bot.rules.dice.tree import Dice, Explosion


def term_odds(dice: Dice) -> Series:
    kept = dice.kept(dice.count)
    if dice.explosion is Explosion.NEW_DIE and dice.selection:
        return mixture(_with_new_dice(dice, dice.selection.favours_high))
    if dice.selection and kept < dice.count:
        return _best(_one_die(dice), dice.count, kept, dice.selection.favours_high)
    return _one_die(dice).repeated(dice.count)


def explosion_chances(count: int, sides: int) -> list[float]:
    """The chance of 0, 1, 2… explosions among all of these dice, for as long as it matters."""
    chances = [(1 - 1 / sides) ** count]
    while chances[-1] > NEGLIGIBLE or len(chances) <= count / (sides - 1):
        chances.append(chances[-1] * (count + len(chances) - 1) / (len(chances) * sides))
    return chances


def _one_die(dice: Dice) -> Series:
    each = 1 / dice.sides
    first = [each * each] + [each + each * each] * (dice.sides - 1) if dice.emphasis else [each] * dice.sides
    if not dice.explosion:
        return Series(-1 if dice.fudge else 1, first)
    chances, reached = first[:-1], first[-1]
    while reached > NEGLIGIBLE:
        reached *= each
        chances += [0.0] + [reached] * (dice.sides - 1)
    return Series(1, chances)


def _with_new_dice(dice: Dice, highest: bool) -> Iterator[tuple[float, Series]]:
    """Every chain ends in one die under the top face, and every explosion leaves one top face."""
    ending = Series(1, [1 / (dice.sides - 1)] * (dice.sides - 1))
    endings: dict[int, Series] = {}
    for tops, chance in enumerate(explosion_chances(dice.count, dice.sides)):
        kept = dice.kept(dice.count + tops)
        kept_tops = min(tops, kept) if highest else max(0, kept - dice.count)
        others = kept - kept_tops
        if others not in endings:
            endings[others] = _best(ending, dice.count, others, highest)
        yield chance, Series(endings[others].start + kept_tops * dice.sides, endings[others].chances)


def _best(die: Series, count: int, kept: int, highest: bool) -> Series:
    if kept in (0, count):
        return die.repeated(kept)
    return _highest(die, count, kept) if highest else _highest(die.negated(), count, kept).negated()


def _highest(die: Series, count: int, kept: int) -> Series:
    """Split by the value of the lowest kept die, and by how many dice beat it."""
    cases = []
    for index, equal in enumerate(die.chances):
        below, above = fsum(die.chances[:index]), fsum(die.chances[index + 1 :])
        weights = [
            comb(count, better) * above**better * _at_most_below(count - better, count - kept, below, equal)
            for better in range(kept)
        ]
        if sum(weights) > NEGLIGIBLE:
            excess = Series(1, [chance / above for chance in die.chances[index + 1 :]] or [0.0])
            extra = _random_sum(excess, weights)
            cases.append((1.0, Series(extra.start + kept * (die.start + index), extra.chances)))
    return mixture(cases)


def _at_most_below(count: int, most: int, below: float, equal: float) -> float:
    """The chance that none of the dice is above a value, and no more than `most` are below it."""
    return sum(comb(count, lower) * below**lower * equal ** (count - lower) for lower in range(most + 1))


def _random_sum(part: Series, weights: list[float]) -> Series:
    """The sum of `n` copies of `part` with the chance `weights[n]`, by Horner's rule."""
    total = Series(0, [weights[-1]])
    for weight in reversed(weights[:-1]):
        total = total.plus(part)
        if weight > NEGLIGIBLE:
            total = mixture([(1.0, total), (weight, Series(0, [1.0]))])
    return total
