"""Shorthand for end-to-end tests of roll-and-keep."""

from tests.playing import rolls

AKEMI = """Name: Akemi
Traits:
Perception: 4
Agility: 4
Skills:
Lockpicking: 3
Climbing: 2
Drama dice: 2
"""
BRAM = "Name: Bram\nTraits:\nPerception: 2\nAgility: 3\nSkills:\nClimbing: 1\nVoid: 2\n"
GUARD = "Name: Guard\nTraits:\nPerception: 2\nAgility: 2\nSkills:\nVigilance: 1\n"


def sheet(text):
    return {"name": "sheet.txt", "text": text}


async def begin_rollkeep(box, where="story", **options):
    """The first turn of a story in which `ann` plays Akemi, `bob` Bram, and Guard is an NPC."""
    await box.slash("gm", "story new", where, title="The Wall", system="rollkeep", language="en", **options)
    await box.slash("ann", "character import", where, file=sheet(AKEMI))
    await box.slash("bob", "character import", where, file=sheet(BRAM))
    await box.slash("gm", "npc import", where, file=sheet(GUARD))
    await box.slash("gm", "narrate", where, text="The wall is high.")
    return box


async def roll(box, user, *faces, **options):
    await box.dice(*faces)
    return await box.slash(user, "rk", **options)


async def results(box, user="gm"):
    """The live turn's rolls as (total, target, outcome)."""
    return [(each["total"], each["value"], each["outcome"]) for each in await rolls(box, user)]


async def card_of(box, name):
    return (await box.slash("gm", "character show", character=name)).text
