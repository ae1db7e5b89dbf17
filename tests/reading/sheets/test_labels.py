import re
from pathlib import Path

import pytest

from bot.reading.sheets import detect_system, read_sheet
from bot.reading.sheets.labels import Label, label_of, spellings

MANUAL = (Path(__file__).parents[3] / "docs" / "sheets.md").read_text(encoding="utf-8")


def test_every_spelling_names_one_label_and_is_in_the_manual():
    for label in Label:
        assert {label_of(word) for word in spellings(label.value)} == {label}
        assert [word for word in spellings(label.value) if word not in MANUAL] == []


@pytest.mark.parametrize(
    "example", re.findall(r"```\n(.+?)```", MANUAL, re.S), ids=lambda text: text.split()[1]
)
def test_the_manuals_examples_are_read_whole(example):
    assert read_sheet(example, detect_system(example)).skipped == []
