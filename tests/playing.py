"""Shorthand for end-to-end tests."""

import json
from pathlib import Path

SHEETS = Path(__file__).parent / "cases" / "sheets"


async def begin(box, where="story", gm="gm", **options):
    await box.slash(gm, "story new", where, **{"title": "The Tower", "language": "en"} | options)
    await box.slash("ann", "character import", where, file=str(SHEETS / "lolla.txt"))
    await box.slash("bob", "character import", where, file=str(SHEETS / "borin.txt"))
    await box.slash(gm, "npc import", where, file=str(SHEETS / "straznik.txt"))


async def export(box, user="gm", where="story"):
    [text] = (await box.slash(user, "story export", where, format="json")).files.values()
    return json.loads(text)


async def live_turn(box, user="gm", where="story"):
    return (await export(box, user, where))["turns"][-1]


async def rolls(box, user="gm", where="story"):
    """The live turn's rolls, as `user` may see them."""
    return (await live_turn(box, user, where))["rolls"]


def card(box):
    """The newest turn's card, as it is now."""
    return [
        entry for entry in box.transcript().public if "Dice seal" in entry.text and entry.author == "bot"
    ][-1]


def refusal(messages):
    """The text of a step that gave one private refusal and nothing else."""
    [entry] = messages
    assert entry.to is not None, entry
    assert entry.text.startswith("⚠️"), entry
    return entry.text
