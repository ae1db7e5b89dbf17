"""Shorthand for tests of deadlines. The sandbox starts on Monday 1 March 2027 at 18:00 UTC."""

from tests.playing import live_turn

POST = "I wait.\nNC: I listen"


def stamp(moment):
    return f"{moment:%m-%d %H:%M}"


def pinged(messages):
    """When each message that notified somebody was sent, in UTC, and whom it notified."""
    return [(stamp(entry.at), *entry.pings) for entry in messages if entry.pings]


async def deadline(box, where="story"):
    """The live turn's deadline as month, day and time in UTC."""
    return (await live_turn(box, where=where))["deadline"][5:16].replace("T", " ")


async def absent(box):
    return (await live_turn(box))["absent"]
