"""Chances over consecutive totals, with the fast sum of independent ones."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

#: A chance this small cannot show in a result that is exact to 1e-9, even summed over every total.
NEGLIGIBLE = 1e-16

_UNIT = 2.0**55
_SLOT = 14  # Bytes, enough for the square of the unit.


@dataclass(frozen=True, slots=True)
class Series:
    """`chances[i]` belongs to the total `start + i`. They add up to 1 at most."""

    start: int
    chances: list[float]

    @classmethod
    def of(cls, chances: Mapping[int, float]) -> "Series":
        start = min(chances)
        return cls(start, [chances.get(total, 0.0) for total in range(start, max(chances) + 1)])

    def by_total(self) -> dict[int, float]:
        return {total: chance for total, chance in enumerate(self.chances, self.start) if chance}

    def shifted(self, by: int) -> "Series":
        return Series(self.start + by, self.chances)

    def with_explosions(self, sides: int) -> "Series":
        """This total, plus `sides` for each time in a row that a die shows its top face."""
        chances = [0.0] * sides + [chance * (1 - 1 / sides) for chance in self.chances]
        for index in range(sides, len(chances)):
            chances[index] += chances[index - sides] / sides
        while max(last_round := chances[-sides:]) > NEGLIGIBLE:
            chances += [chance / sides for chance in last_round]
        return Series(self.start, chances[sides:])

    def negated(self) -> "Series":
        return Series(1 - self.start - len(self.chances), self.chances[::-1])

    def plus(self, other: "Series") -> "Series":
        """The sum of two independent totals.

        That is a product of polynomials. With each chance in a fixed-point slot of one long integer,
        Python's own multiplication does it far faster than a double loop.
        """
        size = len(self.chances) + len(other.chances) - 1
        product = (_pack(self.chances) * _pack(other.chances)).to_bytes((size + 1) * _SLOT)
        slots = range(_SLOT, len(product), _SLOT)
        chances = [int.from_bytes(product[at : at + _SLOT]) / _UNIT**2 for at in slots]
        return _trimmed(self.start + other.start, chances)

    def repeated(self, times: int) -> "Series":
        """The sum of this many independent copies."""
        if times < 2:
            return self if times else ZERO
        half = self.repeated(times // 2)
        doubled = half.plus(half)
        return doubled.plus(self) if times % 2 else doubled


ZERO = Series(0, [1.0])


def mixture(cases: Iterable[tuple[float, Series]]) -> Series:
    """Cases that exclude each other, each with its own chance."""
    parts = list(cases)
    start = min(part.start for _, part in parts)
    chances = [0.0] * (max(part.start + len(part.chances) for _, part in parts) - start)
    for weight, part in parts:
        window = slice(part.start - start, part.start - start + len(part.chances))
        chances[window] = [old + weight * new for old, new in zip(chances[window], part.chances, strict=True)]
    return Series(start, chances)


def _pack(chances: list[float]) -> int:
    return int.from_bytes(b"".join([int(chance * _UNIT + 0.5).to_bytes(_SLOT) for chance in chances]))


def _trimmed(start: int, chances: list[float]) -> Series:
    first, end = 0, len(chances)
    while end > 1 and chances[end - 1] < NEGLIGIBLE:
        end -= 1
    while first < end - 1 and chances[first] < NEGLIGIBLE:
        first += 1
    return Series(start + first, chances[first:end])
