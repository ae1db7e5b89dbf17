import pytest

from bot.discord_ui.render.odds_chart import GREEN, bars_of, draw_chart
from bot.rules.dice import distribution, parse


@pytest.mark.parametrize(
    ("dice", "target"),
    [("7z3", 30), ("d1", 1), ("d10000", 777), ("4dF", -1), ("d6*1000000", 3_000_000), ("d20", 10**12)],
)
def test_the_green_bars_hold_the_chance_of_the_target(dice, target):
    totals = distribution(parse(dice))
    bars = bars_of(totals, target)
    assert len(bars) <= 81
    green = sum(bar.chance for bar in bars if bar.colour == GREEN)
    assert green == pytest.approx(totals.at_least(target), abs=1e-3)
    assert draw_chart(bars).startswith(b"\x89PNG")
