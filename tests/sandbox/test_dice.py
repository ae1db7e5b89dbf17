import pytest

from bot.errors import Refusal
from bot.sandbox.dice import LoadedDice


def test_loaded_faces_replace_leftovers_and_then_dice_are_fair_again():
    dice = LoadedDice()
    dice.load([1, 2, 3])
    dice.load([71, 9])
    assert [dice.public(50, 100), dice.secret(10), dice.public(50, 100)] == [71, 9, 50]


def test_a_face_that_does_not_fit_is_reported_once_after_the_roll():
    dice = LoadedDice()
    dice.load([7])
    assert dice.public(4, 6) == 4
    with pytest.raises(Refusal, match="scenario-face"):
        dice.check()
    dice.check()


def test_secret_rolls_do_not_change_the_seeds():
    quiet, busy = LoadedDice(1), LoadedDice(1)
    busy.secret(100)
    assert quiet.new_seed() == busy.new_seed() != LoadedDice(2).new_seed()
