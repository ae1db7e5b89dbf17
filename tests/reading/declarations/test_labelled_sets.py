import pytest

from tests.cases.labelled import cases


@pytest.mark.parametrize("case", list(cases("declarations")), ids=lambda case: case.post[-40:])
def test_every_example_is_read_right(case):
    assert case.read() == case.expected


def test_hardly_any_tuning_post_gets_a_wrong_suggestion():
    tuning = list(cases("declarations-tuning"))
    wrong = [case.post for case in tuning if case.suggests_wrongly()]
    assert len(wrong) <= 0.003 * len(tuning), wrong


def test_nearly_every_tuning_post_is_read_entirely_right():
    tuning = list(cases("declarations-tuning"))
    missed = [case.post for case in tuning if not case.is_right()]
    assert len(missed) <= 0.02 * len(tuning), missed
