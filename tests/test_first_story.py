"""The sample story, through the command line, against every result in its comments."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

SCENARIO = Path(__file__).parent / "cases" / "first-story.yaml"


@pytest.fixture(scope="module")
def messages():
    command = [sys.executable, "-m", "bot", "play", str(SCENARIO), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["messages"]


def of_step(messages, step):
    return [message for message in messages if message["step"] == step and message["author"] == "bot"]


def exported(messages, user):
    [files] = [message["files"] for message in messages if message["files"] and message["to"] == user]
    return json.loads(*files.values())


def test_the_late_player_is_reminded_twice_and_then_the_gm_is_told(messages):
    assert [message["pings"] for message in of_step(messages, 6)] == [["player2"]]
    assert of_step(messages, 7) == []
    assert [message["pings"] for message in of_step(messages, 8)] == [["player2"], ["gm"]]
    assert exported(messages, "gm")["turns"][1]["absent"] == ["Borin"]


def test_the_conditional_nc_is_read(messages):
    [post] = exported(messages, "gm")["turns"][1]["posts"]
    assert post["declaration"]["conditional"]
    assert post["declaration"]["traits"] == ["Dobry wzrok", "Elfie zmysły", "Ślusarstwo"]


def test_a_second_action_and_an_absent_one_are_refused_in_private(messages):
    for step in (11, 12):
        assert [message["to"] for message in of_step(messages, step)] == ["gm"]


def test_the_first_turn_has_its_three_rolls(messages):
    rolls = exported(messages, "gm")["turns"][1]["rolls"]
    assert [(r["number"], r["value"], r["outcome"], r["oop"], r["total"]) for r in rolls] == [
        (1, 80, "minimal_success", 4, None),
        (None, 44, "success", 11, None),
        (2, None, None, None, 4),
    ]


def test_the_combat_turn_has_one_serious_wound_and_one_miss(messages):
    turn = exported(messages, "gm")["turns"][2]
    assert turn["kind"] == "combat"
    assert [(r["kind"], r["character"], r["value"], r["outcome"]) for r in turn["rolls"][3:]] == [
        ("hit", "Lolla", 67, "success"),
        ("dodge", "Strażnik", 47, "failure"),
        ("damage", "Lolla", 48, "success"),
        ("defence", "Strażnik", 51, "failure"),
        ("hit", "Strażnik", 47, "failure"),
        ("dodge", "Borin", 41, "failure"),
    ]
    public = "\n".join(message["text"] for message in messages if message["to"] is None)
    initiative = public[public.index("Inicjatywa") :]
    assert initiative.index("Lolla") < initiative.index("Strażnik") < initiative.index("Borin")
    assert "poważna rana" in public


def test_a_player_gets_no_trace_of_the_hidden_check_or_the_guards_values(messages):
    seen = json.dumps([m for m in messages if m["to"] in (None, "player2")], ensure_ascii=False)
    assert "kroki za ścianą" not in seen
    rolls = [roll for turn in exported(messages, "player2")["turns"] for roll in turn["rolls"]]
    assert not any(roll["hidden"] for roll in rolls)
    guard = [(r["value"], r["oop"], r["numbers"]) for r in rolls if r["character"] == "Strażnik"]
    assert guard == [(None, None, None)] * 4
