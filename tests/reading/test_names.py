import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.reading.names import complete, match_name, suggest

CAST = ["Lolla", "Borin", "Strażnik", "Wilczyca", "Marek", "Herszt bandytów", "Černý rytíř", "Anne-Marie"]
GOBLINS = ["Goblin 1", "Goblin 2", "Goblin 10"]
names = st.lists(st.text(min_size=1, max_size=12).map(str.strip).filter(bool), min_size=1, max_size=6)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  straznik ", "Strażnik"),
        ("STRAŻNIKOWI", "Strażnik"),
        ("strażnicy", "Strażnik"),
        ("Lollę", "Lolla"),
        ("Borinie", "Borin"),
        ("Borin's", "Borin"),
        ("Marka", "Marek"),
        ("herszta bandytow", "Herszt bandytów"),
        ("černému rytíři", "Černý rytíř"),
        ("anne marie", "Anne-Marie"),
        ("wil", "Wilczyca"),
        ("band", "Herszt bandytów"),
        ("hersztem", "Herszt bandytów"),
    ],
)
def test_a_name_is_found_in_any_case_or_by_a_prefix(typed, name):
    assert match_name(typed, CAST) == [name]


@pytest.mark.parametrize("typed", ["", "  ", "Boirn", "Strażnk", "orin", "?", "Borin Lolla"])
def test_a_typo_or_the_middle_of_a_name_is_no_match(typed):
    assert match_name(typed, CAST) == []


def test_each_tier_wins_over_those_below_it():
    candidates = ["Mira", "mira", "Míra", "Mir", "Mirabel"]
    assert match_name("Mira", candidates) == ["Mira"]
    assert match_name("MIRA", candidates) == ["Mira", "mira", "Míra"]
    assert match_name("Mira", ["Mir", "Mirabel"]) == ["Mir"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("Goblin 1", ["Goblin 1"]),
        ("goblin1", ["Goblin 1"]),
        ("gob 1", ["Goblin 1"]),
        ("goblina 2", ["Goblin 2"]),
        ("Goblin", GOBLINS),
        ("Goblin 3", []),
    ],
)
def test_a_number_is_never_a_prefix(typed, found):
    assert match_name(typed, GOBLINS) == found


def test_a_fallen_goblin_is_not_replaced_by_one_with_a_longer_number():
    assert match_name("Goblin 1", ["Goblin 10"]) == []


def test_a_typo_gets_a_suggestion_and_nonsense_gets_none():
    assert suggest("Boirn", CAST)[0] == "Borin"
    assert suggest("xyzzy", CAST) == []
    assert len(suggest("goblin", GOBLINS, limit=2)) == 2


def test_completion_puts_starts_before_middles():
    assert complete("ma", ["Roman", "Anne-Marie", "Marek", "Borin"]) == ["Marek", "Anne-Marie", "Roman"]


def test_completion_of_nothing_is_the_first_names():
    assert complete(" ", CAST, limit=2) == CAST[:2]


def test_completion_survives_a_typo():
    assert complete("wilczcya", CAST) == ["Wilczyca"]


@given(names)
def test_every_name_finds_itself_alone(candidates):
    assert all(match_name(name, candidates) == [name] for name in candidates)


@given(st.text(max_size=20), names)
def test_only_given_names_are_returned(typed, candidates):
    for find in (match_name, suggest, complete):
        assert set(find(typed, iter(candidates))) <= set(candidates)
