import pytest

from bot.rules.basics import Value
from bot.rules.dice import Rolled, parse, roll, spell_out


def rolled(text, *faces):
    left = list(faces)
    result = roll(parse(text), lambda sides: left.pop(0))
    assert not left
    return result


@pytest.mark.parametrize(
    ("text", "faces", "total", "spelled"),
    [
        ("4z2", [10, 3, 7, 6, 2], 20, "[10+3, 7, ~~6~~, ~~2~~]"),
        ("1z1", [10, 10, 6], 26, "[10+10+6]"),
        ("2z1u", [10, 10], 10, "[10, ~~10~~]"),
        ("3z2e", [1, 1, 1, 10, 1, 4], 15, "[~~1→1~~, 1→10+1, 4]"),
        ("2D10 + 3", [4, 5], 12, "[4, 5] + 3"),
        ("1d20−2", [1], -1, "[1] − 2"),
        ("4d6 kh3", [6, 4, 1, 3], 13, "[6, 4, ~~1~~, 3]"),
        ("3d6kl1", [6, 2, 2], 2, "[~~6~~, 2, ~~2~~]"),
        ("3d6dh1", [6, 2, 3], 5, "[~~6~~, 2, 3]"),
        ("3d6!", [6, 2, 3, 1], 12, "[6!, 2, 3, 1]"),
        ("2d6!kh1", [6, 2, 3], 6, "[6!, ~~2~~, ~~3~~]"),
        ("2d6!dl1", [6, 2, 3], 9, "[6!, ~~2~~, 3]"),
        ("2d6!!kh1", [6, 2, 3], 8, "[6+2, ~~3~~]"),
        ("4dF", [1, 2, 3, 3], 1, "[−, 0, +, +]"),
        ("1+d6*2", [3], 7, "1 + [3] × 2"),
        ("(d4-d6)/2", [1, 4], -2, "([1] − [4]) / 2"),
        ("-d6-1-1", [3], -5, "−[3] − 1 − 1"),
    ],
)
def test_a_roll_adds_up_and_shows_every_die(text, faces, total, spelled):
    result = rolled(text, *faces)
    assert (result.total, spell_out(result)) == (total, spelled)


def test_the_roller_is_asked_for_each_die_from_left_to_right():
    asked = []
    roll(parse("d%+2dF-1z1*k6"), lambda sides: asked.append(sides) or 1)
    assert asked == [100, 3, 3, 10, 6]


@pytest.mark.parametrize("text", ["d6!", "d6!!"])
def test_a_die_explodes_a_hundred_times_at_most(text):
    assert rolled(text, *[6] * 101).total == 606


def test_400d100_gives_a_total_with_a_shortened_list():
    result = rolled("400d100+1", *[50] * 400)
    assert result.total == 20_001
    assert spell_out(result, 24) == "[50, 50, 50, …(397)] + 1"
    assert 590 < len(spell_out(result)) <= 600


@pytest.mark.parametrize("limit", range(0, 120, 7))
def test_shortening_keeps_to_the_limit_and_leaves_no_strikethrough_open(limit):
    text = spell_out(rolled("20d6kh1+20d6kl1", *[3] * 40), limit)
    assert len(text) <= limit
    assert text.count("~") % 4 == 0


def test_a_roll_survives_being_stored_as_json():
    class Record(Value):
        rolled: Rolled

    record = Record(rolled=rolled("2z1e+dF+d6!", 1, 10, 2, 4, 1, 6, 2))
    assert Record.model_validate_json(record.model_dump_json()) == record
    assert Record.model_validate(record.model_dump(mode="json")) == record
