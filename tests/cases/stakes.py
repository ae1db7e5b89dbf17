"""Shorthand for end-to-end tests of Jerson's stakes."""

from tests.playing import SHEETS, export

SNEAK = {"attribute": "Obratnost", "skill": "Plížení"}


def sheet(name, attribute, skill):
    text = f"Name: {name}\nAttributes:\nWits: {attribute}\nSkills:\nHaggling: {skill}"
    return {"name": "sheet.txt", "text": text}


async def found(box, language="en"):
    """Turn 1 of a story run by `gm`: `ann` plays Radim (15 white to sneak), and `bob` Vera (6 to haggle)."""
    await box.slash("gm", "story new", title="The Toll", language=language, system="stakes")
    await box.slash("ann", "character import", file=str(SHEETS / "stakes.txt"))
    await box.slash("bob", "character import", file=sheet("Vera", 4, 2))
    await box.slash("gm", "goal new", name="Escape", needed=20)
    await box.slash("gm", "goal new", name="Trust", needed=10)
    await narrate(box)


async def narrate(box):
    await box.slash("gm", "narrate", text="The night goes on.")


async def start(box, user="ann", **options):
    return await box.slash(user, "stake start", **SNEAK | options)


async def bet(box, tokens, face, user="ann", **options):
    await box.dice(face)
    return await box.slash(user, "stake bet", tokens=tokens, **options)


def cards(box):
    """The thread's stakes cards, as they are now."""
    return [entry for entry in box.transcript().public if " · Scene " in entry.body]


async def stakes(box, user="gm"):
    """Each turn's rolls after the prologue, as (number, stake, face, balance)."""
    return [
        [(roll["number"], roll["value"], roll["dice"][0]["face"], roll["total"]) for roll in turn["rolls"]]
        for turn in (await export(box, user))["turns"][1:]
    ]


async def progress(box):
    return [goal["progress"] for goal in (await export(box))["goals"]]
