import pytest

from bot.errors import Refusal
from bot.i18n import Language, explain
from bot.reading.durations import read_weekdays


@pytest.mark.parametrize(
    ("texts", "days"),
    [
        ("weekend|víkend|sob, niedz|sat sun|so a ne|sob. i niedz.", {5, 6}),
        ("pt - pon|fri-mon", {4, 5, 6, 0}),
        ("Środa", {2}),
        ("none|brak|žádné", set()),
    ],
)
def test_days_are_read_by_name_or_range_with_monday_as_zero(texts, days):
    assert set(map(read_weekdays, texts.split("|"))) == {frozenset(days)}


@pytest.mark.parametrize(
    ("text", "code"),
    [("", "weekday"), ("sob, kot", "weekday"), ("ne", "weekday"), ("pon-pt weekend", "every-weekday")],
)
def test_an_unknown_or_ambiguous_day_and_a_whole_week_are_refused(text, code):
    with pytest.raises(Refusal, match=f"^time-{code}$") as caught:
        read_weekdays(text)
    assert len({explain(language, caught.value) for language in Language}) == 3
