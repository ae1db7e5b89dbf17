from collections import Counter

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.i18n import Language, explain
from bot.rules.dice import distribution, parse, roll


def odds(text):
    return distribution(parse(text))


def assert_same(text, expected):
    found = odds(text)
    assert (
        sum(abs(found.exactly(total) - expected.get(total, 0)) for total in {*found.chances, *expected})
        < 1e-9
    )


def brute_force(text):
    """Rolls every sequence of faces that is not vanishingly rare."""
    expression, totals, pending = parse(text), Counter(), [((), 1.0)]
    while pending:
        faces, chance = pending.pop()
        sides_asked = []

        def roller(sides, faces=faces, sides_asked=sides_asked):
            sides_asked.append(sides)
            return faces[len(sides_asked) - 1] if len(sides_asked) <= len(faces) else 1

        total = roll(expression, roller).total
        if len(sides_asked) == len(faces):
            totals[total] += chance
        elif chance > 1e-13:
            sides = sides_asked[len(faces)]
            pending += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return totals


@pytest.mark.parametrize(
    ("text", "target", "chance"), [("7z3u", 30, 0.0256915), ("7z3", 30, 0.376571918), ("6z2", 10, 0.988104)]
)
def test_the_worked_chances_hold(text, target, chance):
    assert odds(text).at_least(target) == pytest.approx(chance, abs=1e-9)


@pytest.mark.parametrize(
    ("text", "mean"), [("3z2", 15.305), ("5z3", 24.513), ("8z4", 35.710), ("10z5", 44.891)]
)
def test_the_worked_means_hold(text, mean):
    assert round(odds(text).mean, 3) == mean


@pytest.mark.parametrize("explosion", ["!", "!!"])
@pytest.mark.parametrize("selection", ["", "kh1", "kh2", "kl1", "kl2", "dh1", "dl1"])
def test_exploding_odds_match_rolling_every_case(explosion, selection):
    text = f"2d4{explosion}{selection}"
    assert_same(text, brute_force(text))


@pytest.mark.parametrize("text", ["2z1ue", "d2!", "d6*100+d6*10-d4*10", "d6*0+d1", "(d6-3)*(d4-2)/-2"])
def test_unusual_odds_match_rolling_every_case(text):
    assert_same(text, brute_force(text))


TERMS = st.sampled_from(["3", "d4", "2d3", "3d3kh2", "3d2dh1", "2dF", "3dFkl1", "-d3", "(d3*7)", "(d6/2)"])
SIGNS = st.sampled_from("+-*")


@settings(max_examples=30)
@given(st.tuples(TERMS, SIGNS, TERMS, st.sampled_from(["", "/3", "+d2", "*d2"])).map("".join))
def test_arithmetic_matches_rolling_every_case(text):
    assert_same(text, brute_force(text))


D10 = icepool.d10.explode(depth=11)
EMPHASISED = icepool.d10.reroll([1], depth=1).map({10: 10 + D10})


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("1z1", lambda: D10),
        ("10z1", lambda: D10.highest(10, 1)),
        ("7z3", lambda: D10.highest(7, 3)),
        ("5z4", lambda: D10.highest(5, 4)),
        ("10z10", lambda: 10 @ D10),
        ("10z5u", lambda: icepool.d10.highest(10, 5)),
        ("5z3e", lambda: EMPHASISED.highest(5, 3)),
        ("3z3e", lambda: 3 @ EMPHASISED),
        ("5d10!!dh2", lambda: D10.lowest(5, 3)),
        ("12d20kl7", lambda: icepool.d20.lowest(12, 7)),
        ("20d6-10d8", lambda: 20 @ icepool.d6 - 10 @ icepool.d8),
    ],
)
def test_odds_match_icepool(text, oracle):
    die = oracle()
    assert_same(text, {total: count / die.denominator() for total, count in die.items()})


@pytest.mark.parametrize(
    ("text", "mean"),
    [("100d100", 5050), ("d10000", 5000.5), ("30z30", 30 * 55 / 9), ("100d2!", 300), ("d500*d500", 250.5**2)],
)
def test_the_largest_cases_are_still_exact(text, mean):
    assert odds(text).mean == pytest.approx(mean, abs=1e-9)


def test_the_best_and_the_rest_add_up_to_all_thirty_dice():
    assert odds("30z12").mean + odds("30d10!!dh12").mean == pytest.approx(odds("30z30").mean, abs=1e-9)


def test_a_target_out_of_range_is_certain_or_impossible():
    assert (odds("3d6").at_least(3), odds("3d6").at_least(19)) == (1, 0)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("101d2", "dice-odds-count"),
        ("31z3", "dice-odds-selection"),
        ("2d21kh1", "dice-odds-selection"),
        ("100d101", "dice-odds-totals"),
        ("d10000+d2", "dice-odds-totals"),
        ("d10000!", "dice-odds-totals"),
        ("d501*d500", "dice-odds-pairs"),
        ("d500*d500" + "*1" * 90, "dice-odds-work"),
        ("30d20!!dh1+30d20!!dh1", "dice-odds-work"),
    ],
)
def test_odds_past_the_limits_are_refused(text, code):
    with pytest.raises(Refusal, match=code) as caught:
        odds(text)
    assert all(explain(language, caught.value) for language in Language)
