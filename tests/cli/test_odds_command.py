import json

import pytest

from bot.cli.app import main


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["odds", *arguments])
    return stopped.value.code, *capsys.readouterr()


def test_json_holds_the_chance_and_the_mean(capsys):
    code, out, _ = run(capsys, "7z3", "--target", "30", "--json")
    assert code == 0
    assert json.loads(out) == {"chance": 0.376571918, "mean": pytest.approx(28.212, abs=5e-4)}


def test_the_text_says_how_the_dice_were_read(capsys):
    code, out, _ = run(capsys, "2K6", "--target", "7")
    assert code == 0
    assert "2d6" in out
    assert "58.3333333" in out.replace(",", ".")


@pytest.mark.parametrize("dice", ["2d6+", "31z31", "9999999d6"])
def test_bad_dice_exit_2_with_the_cause(capsys, dice):
    code, out, err = run(capsys, dice, "--target", "5")
    assert (code, out) == (2, "")
    assert err.strip()
