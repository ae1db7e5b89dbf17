"""Compares the odds of every pool up to 10z10 with icepool's; exits 1 if any differs by over 1e-9.

python -m benchmarks.check_odds
"""

import sys

import icepool
from rich.console import Console
from rich.progress import track

from bot.rules.dice import distribution, parse

TOLERANCE = 1e-9
# Deep enough that what icepool cuts off cannot move a mean by the tolerance.
DICE = {"": icepool.d10.explode(depth=13), "u": icepool.d10}


def difference(rolled: int, kept: int, flag: str) -> float:
    """The largest difference in the mean, or in the chance of reaching any target."""
    ours = distribution(parse(f"{rolled}z{kept}{flag}"))
    theirs = DICE[flag].pool(rolled).highest(kept).sum()
    reaching = zip(theirs.outcomes(), theirs.probabilities(">="), strict=True)
    gaps = [abs(ours.at_least(target) - float(chance)) for target, chance in reaching]
    return max(abs(ours.mean - float(theirs.mean())), *gaps)


def main() -> None:
    pools = [
        (rolled, kept, flag) for rolled in range(1, 11) for kept in range(1, rolled + 1) for flag in DICE
    ]
    progress = track(pools, "Comparing", console=Console(stderr=True), transient=True)
    worst, (rolled, kept, flag) = max((difference(*pool), pool) for pool in progress)
    Console().print(f"{len(pools)} pools; the largest difference is {worst:.1e}, in {rolled}z{kept}{flag}")
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
