import json
from datetime import UTC, datetime

import pytest

from bot.errors import Refusal
from bot.i18n import Language, explain
from bot.sandbox import scenario
from bot.sandbox.player import Player


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "scenario.yaml").write_text(text, encoding="utf-8")
        return scenario.load(tmp_path / "scenario.yaml")

    return load


@pytest.fixture
def play(load, toy_box):
    async def play(text):
        loaded = load(text)
        async with toy_box(start=loaded.start, folder=loaded.folder) as box:
            assert len([scene async for scene in Player(box).play(loaded)]) == len(loaded.actions)
            return [entry.to_json() for entry in box.transcript()]

    return play


async def test_every_kind_of_step_plays_and_messages_name_their_step(play, tmp_path):
    (tmp_path / "a.txt").write_text("abc")
    messages = await play("""
        start: 2027-05-01T10:00:00Z
        steps:
          - {as: ann, say: first, id: one}
          - {as: ann, say: second, id: two, in: other}
          - {as: ann, edit: one, text: rewritten}
          - {as: ann, delete: two}
          - {as: bob, menu: quote it, message: one}
          - {as: bob, slash: echo, options: {text: 23:00, mode: off, file: a.txt}}
          - {as: bob, slash: panel}
          - {as: ann, select: weapon, values: [Bow]}
          - {as: ann, click: Roll all}
          - {as: ann, locale: cs}
          - {as: ann, dms: closed}
          - {dice: [71, 9]}
          - {bot: restart}
          - {wait: 49h}
          - {as: ann, slash: whisper}
          - {as: ann, slash: form}
          - {as: ann, submit: {Name: 007}}
    """)
    assert [
        (each["step"], each["author"], each["to"], each["text"]) for each in messages if each["step"] != 15
    ] == [
        (0, "ann", None, "rewritten"),
        (4, "bot", None, "> rewritten"),
        (5, "bot", None, "['23:00', 'off', b'abc']"),
        (6, "bot", None, "pressed Roll all"),
        (7, "bot", None, "picked B"),
        (14, "bot", "ann", "locale cs"),
        (16, "bot", None, "007/none yet"),
    ]
    assert messages[-1]["at"] == "2027-05-03T11:00:00.017000+00:00"


def test_json_is_a_scenario_too(load):
    document = {"start": "2027-05-01T12:00:00+02:00", "steps": [{"as": "ann", "say": "🎲"}]}
    loaded = load(json.dumps(document, indent="\t"))
    assert (loaded.start, loaded.actions[0].text()) == (datetime(2027, 5, 1, 10, tzinfo=UTC), "🎲")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("steps: [", "not valid YAML"),
        ("[" * 5000, "not valid YAML"),
        ("", "list under “steps”"),
        ("{start: soon, steps: []}", "not “soon”"),
        ("{start: 1999-01-01, steps: []}", "2016"),
    ],
)
def test_a_malformed_file_is_refused(load, text, cause):
    with pytest.raises(Refusal) as caught:
        load(text)
    assert cause in explain(Language.EN, caught.value)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("hello", "exactly one"),
        ("{as: ann, say: a, click: b}", "exactly one"),
        ("{say: hello}", "who acts"),
        ("{as: ann, edit: one}", "needs “text”"),
        ("{as: ann, say: a, colour: red}", "“colour”"),
        ("{as: ann, say: {NC: unquoted}}", "in quotes"),
        ("{as: ann, slash: echo, options: [a]}", "“options”"),
        ("{as: ann, slash: ehco}", "no command “ehco”"),
        ("{as: ann, slash: echo, options: {text: a, file: nowhere.txt}}", "nowhere.txt"),
        ("{as: ann, delete: nothing}", "id “nothing”"),
        ("{as: ann, locale: elvish}", "“elvish”"),
        ("{wait: -1h}", "“-1h”"),
        ("{wait: 99999d}", "ten years"),
        ("{dice: [six]}", "whole numbers"),
        ("{bot: dance}", "“dance”"),
    ],
)
async def test_a_mistake_names_its_step_and_cause(play, step, cause):
    with pytest.raises(Refusal) as caught:
        await play(f"steps: [{{wait: 1m}}, {step}]")
    message = explain(Language.EN, caught.value)
    assert message.startswith("Step 1")
    assert cause in message
