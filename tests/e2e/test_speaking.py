"""`/post`: speaking under a character's name."""

import pytest

from bot.discord_ui.splitting import size
from tests.playing import SHEETS, live_turn

WORDS = [f"word{number:03}" for number in range(440)]
LONG_POST = f"{' '.join(WORDS[:100])} ||**{' '.join(WORDS[100:400])}**|| {' '.join(WORDS[400:])}"


async def test_a_post_appears_under_its_characters_name_and_counts_once(story):
    [post] = (await story.slash("ann", "post", text="Lolla knocks. @everyone NC: I knock")).public
    assert (post.author, post.thread, post.pings) == ("Lolla", "story", [])
    await story.restart()
    assert [each["character"] for each in (await live_turn(story))["posts"]] == ["Lolla"]


@pytest.mark.parametrize(("name", "shown"), [("Clyde", "C·lyde"), ("Lady Discordia", "Lady D·iscordia")])
async def test_a_name_that_webhooks_forbid_still_reads_as_itself(story, name, shown):
    await story.slash("cat", "character import", file=str(SHEETS / "borin.txt"), name=name)
    await story.slash("gm", "character approve", character=name)
    [post] = (await story.slash("cat", "post", text="Good evening.")).public
    assert post.author == shown


@pytest.mark.parametrize("denied", [(), ("manage_webhooks",)], ids=["webhook", "fallback"])
async def test_a_long_post_comes_in_ordered_parts_with_its_spoiler_whole(story, denied):
    await story.deny(*denied)
    parts = [entry.text for entry in (await story.slash("ann", "post", text=LONG_POST)).public]
    assert len(LONG_POST) > 3500
    assert [size(part) <= 2000 for part in parts] == [True, True]
    first, second = (part.removeprefix("**Lolla**\n") for part in parts)
    assert (first[-4:], second[:4]) == ("**||", "||**")
    assert f"{first[:-4]} {second[4:]}" == LONG_POST
    assert [each["text"] for each in (await live_turn(story))["posts"]] == [LONG_POST]


async def test_without_manage_webhooks_the_bot_speaks_under_the_characters_name(story):
    await story.deny("manage_webhooks")
    [post] = (await story.slash("ann", "post", text="Good evening.")).public
    assert (post.author, post.text) == ("bot", "**Lolla**\nGood evening.")


async def test_a_deleted_webhook_loses_no_post_and_is_replaced(story):
    await story.slash("ann", "post", text="One.")
    backend = story.env.backend
    [webhook] = backend.webhooks.values()
    del backend.webhooks[webhook.id], backend.webhook_tokens[webhook.token]
    [second] = (await story.slash("ann", "post", text="Two.")).public
    [third] = (await story.slash("ann", "post", text="Three.")).public
    assert second.text.endswith("Two.")
    assert (third.author, third.text) == ("Lolla", "Three.")


@pytest.mark.parametrize(
    "nc", ["I attack Lolla with my sword (Poisoning)", "If she runs, I attack Lolla. Otherwise Poisoning."]
)
async def test_an_npcs_public_nc_tells_players_nothing_of_its_sheet(story, nc):
    await story.slash("gm", "npc new", text="Bailiff: 45, Poisoning 60, sword")
    await story.slash("gm", "post", character="Bailiff", text=f"He snarls.\nNC: {nc}")
    [whole] = (await live_turn(story))["posts"]
    [public] = (await live_turn(story, "ann"))["posts"]
    assert "Poisoning" in whole["declaration"]["traits"]
    seen = public["declaration"]
    assert (seen["text"], seen["targets"]) == (nc, ["Lolla"])
    for part in (seen, *seen["branches"]):
        assert (part["traits"], part["weapons"]) == ([], [])
