"""A dice expression once it is read."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

#: A die's chain ends here, whatever its last face.
MAX_EXPLOSIONS = 100
FUDGE_SIDES = 3
POOL_SIDES = 10

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Explosion(StrEnum):
    NONE = ""
    NEW_DIE = "!"
    SAME_DIE = "!!"


@dataclass(frozen=True, slots=True)
class Selection:
    """`kh3`, `dl1` and the like."""

    keeps: bool
    highest: bool
    count: int

    @property
    def favours_high(self) -> bool:
        return self.keeps == self.highest

    def kept(self, rolled: int) -> int:
        return self.count if self.keeps else rolled - self.count

    def __str__(self) -> str:
        return f"{'k' if self.keeps else 'd'}{'h' if self.highest else 'l'}{self.count}"


@dataclass(frozen=True, slots=True)
class Dice:
    """Dice of one kind that are rolled together: `4d6kh3`, `4dF` or `7z3`."""

    count: int
    sides: int
    explosion: Explosion = Explosion.NONE
    selection: Selection | None = None
    fudge: bool = False
    #: Written as roll-and-keep.
    pool: bool = False
    #: A die that first shows 1 is rolled again, once.
    emphasis: bool = False

    @classmethod
    def of_pool(cls, rolled: int, kept: int, *, explodes: bool, emphasis: bool) -> "Dice":
        explosion = Explosion.SAME_DIE if explodes else Explosion.NONE
        best = Selection(keeps=True, highest=True, count=kept)
        return cls(rolled, POOL_SIDES, explosion, best, pool=True, emphasis=emphasis)

    def kept(self, rolled: int) -> int:
        """How many count, when `rolled` dice lie on the table."""
        return self.selection.kept(rolled) if self.selection else rolled

    def __str__(self) -> str:
        if self.pool:
            flags = ("" if self.explosion else "u") + ("e" if self.emphasis else "")
            return f"{self.count}z{self.kept(self.count)}{flags}"
        return f"{self.count}d{'F' if self.fudge else self.sides}{self.explosion}{self.selection or ''}"


@dataclass(frozen=True, slots=True)
class Negation:
    operand: "Node"


@dataclass(frozen=True, slots=True)
class Brackets:
    operand: "Node"


@dataclass(frozen=True, slots=True)
class Operation:
    symbol: str
    left: "Node"
    right: "Node"


Node = int | Dice | Negation | Brackets | Operation


@dataclass(frozen=True, slots=True)
class Expression:
    root: Node
    #: How the text was read, in a form that reads the same in every story: `1d6+2` for `K6 + 2`.
    notation: str
    #: The arithmetic as Discord Markdown, with `{}` for each group of dice.
    layout: str
    #: The text after the dice, as typed and not escaped.
    label: str


def bounds(expression: Expression) -> tuple[int, int | None]:
    """The least and the greatest total; the greatest is None if any die explodes."""
    least, greatest = extremes(expression.root)
    return least, None if any(dice.explosion for dice in dice_in(expression.root)) else greatest


def dice_in(node: Node) -> Iterator[Dice]:
    match node:
        case Dice():
            yield node
        case Negation(operand) | Brackets(operand):
            yield from dice_in(operand)
        case Operation(_, left, right):
            yield from dice_in(left)
            yield from dice_in(right)


def extremes(node: Node) -> tuple[int, int]:
    """The least and the greatest value, counting the longest chains of explosions."""
    match node:
        case int():
            return node, node
        case Dice():
            return _dice_extremes(node)
        case Brackets(operand):
            return extremes(operand)
        case Negation(operand):
            least, greatest = extremes(operand)
            return -greatest, -least
        case Operation(symbol, left, right):
            return combine_extremes(symbol, extremes(left), extremes(right))


def combine_extremes(symbol: str, left: tuple[int, int], right: tuple[int, int]) -> tuple[int, int]:
    corners = [OPERATIONS[symbol](first, second) for first in left for second in right]
    return min(corners), max(corners)


def _dice_extremes(dice: Dice) -> tuple[int, int]:
    kept = dice.kept(dice.count)
    if dice.fudge:
        return -kept, kept
    chain = MAX_EXPLOSIONS + 1
    if dice.explosion is Explosion.NEW_DIE:
        return kept, dice.kept(dice.count * chain) * dice.sides
    return kept, kept * dice.sides * (chain if dice.explosion else 1)
