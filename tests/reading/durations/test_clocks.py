from datetime import time

import pytest

from bot.errors import Refusal
from bot.i18n import Language, explain
from bot.reading.durations import read_clock, read_hours


@pytest.mark.parametrize(
    ("texts", "clock"),
    [
        ("20:00|20|8pm|8 P.M.|20.00|godz. 20|20h", time(20)),
        ("24:00|0|12am|północ", time(0)),
        ("12pm|noon", time(12)),
        ("7:05", time(7, 5)),
    ],
)
def test_a_time_of_day_is_read_as_people_type_it(texts, clock):
    assert set(map(read_clock, texts.split("|"))) == {clock}


@pytest.mark.parametrize("text", ["23:00-08:00", "23-8", "23 – 8", "od 23 do 8", "11pm to 8am"])
def test_a_range_may_cross_midnight(text):
    assert read_hours(text) == (time(23), time(8))


@pytest.mark.parametrize(
    ("read", "text", "code"),
    [
        *[(read_clock, text, "clock") for text in ("", "25", "24:30", "20:60", "13pm", "wieczorem")],
        *[(read_hours, text, "hours") for text in ("23", "23-", "23-30")],
        (read_hours, "0-24", "hours-equal"),
    ],
)
def test_a_bad_time_is_refused(read, text, code):
    with pytest.raises(Refusal, match=f"^time-{code}$") as caught:
        read(text)
    assert len({explain(language, caught.value) for language in Language}) == 3
