"""Where a story can start, forum tags, and `/setup`."""

import discord
import pytest
from simcord.backend import serializers
from simcord.enums import ChannelType

from bot.discord_ui.permissions import OPTIONAL, TO_PLAY
from bot.i18n import Language, translate
from bot.rules.story import Phase
from bot.sandbox.harness import Sandbox
from bot.sandbox.server import FORUM
from tests.playing import begin, refusal


def tag_name(phase, language=Language.EN):
    return translate(language, f"phase.{phase}")


def give_tags(box, *names, moderated=(), required=False):
    backend, forum = box.env.backend, box.server.channel(FORUM, ChannelType.FORUM)
    forum.available_tags = [
        {"id": str(backend.snowflake()), "name": name, "moderated": name in moderated}
        | {"emoji_id": None, "emoji_name": None}
        for name in names
    ]
    flags = discord.ChannelFlags(require_tag=required).value
    backend.emit("CHANNEL_UPDATE", serializers.channel_payload(backend, forum) | {"flags": flags})


def tags(box, where="story"):
    names = {int(tag["id"]): tag["name"] for tag in box.server.channel(FORUM).available_tags}
    return [names[tag] for tag in box.server.channel(where).applied_tags]


async def test_a_forum_posts_tag_follows_the_story_and_leaves_other_tags_alone(box):
    give_tags(box, "Horror", *(tag_name(phase, Language.PL) for phase in Phase))
    thread = box.server.channel("story")
    horror = int(box.server.channel(FORUM).available_tags[0]["id"])
    box.env.backend.edit_channel(thread.id, {"applied_tags": [horror]})
    await begin(box)
    seen = [tags(box)]
    for command, options in [("narrate", {"text": "Dawn."}), ("turn close", {}), ("story pause", {})]:
        await box.slash("gm", command, **options)
        seen.append(tags(box))
    phases = (Phase.PROLOGUE, Phase.PLAYERS, Phase.GM, Phase.PAUSED)
    assert seen == [["Horror", tag_name(phase, Language.PL)] for phase in phases]


async def test_without_manage_threads_only_the_bots_own_posts_are_tagged(box):
    give_tags(box, *map(tag_name, Phase))
    await box.deny("manage_threads")
    await box.slash("gm", "story new", title="Theirs")
    await box.slash("gm", "story new", "#general", title="Ours", forum=FORUM)
    await box.slash("gm", "narrate", "Ours", text="Dawn.")
    assert (tags(box), tags(box, "Ours")) == ([], [tag_name(Phase.GM)])


async def test_a_forum_that_requires_a_tag_gets_one_that_anyone_may_set(box):
    give_tags(box, "Staff", "Horror", moderated=["Staff"], required=True)
    await box.slash("gm", "story new", "#general", title="The Tower", forum=FORUM)
    assert tags(box, "The Tower") == ["Horror"]


async def test_a_required_tag_is_never_taken_off(box):
    give_tags(box, tag_name(Phase.PROLOGUE), "Horror", required=True)
    await box.slash("gm", "story new", "#general", title="The Tower", forum=FORUM)
    await box.slash("gm", "narrate", "The Tower", text="Dawn.")
    assert tags(box, "The Tower")


@pytest.mark.parametrize(("options", "parent"), [({}, "#general"), ({"forum": FORUM}, FORUM)])
async def test_a_story_started_in_a_channel_gets_a_thread_of_its_own(box, options, parent):
    box.server.channel(FORUM, ChannelType.FORUM)
    started = await box.slash("gm", "story new", "#general", title="The Tower", **options)
    thread = box.server.channel("The Tower")
    assert thread.parent_id == box.server.channel(parent).id
    assert {entry.thread for entry in started.public} == {"The Tower"}
    assert "The Tower" in started.to("gm").text
    assert "Dawn." in (await box.slash("gm", "narrate", "The Tower", text="Dawn.")).public.text


@pytest.mark.parametrize("user", ["bot", "gm"])
async def test_no_thread_is_made_without_the_right_to_make_one(box, user):
    await box.deny("create_public_threads", where="#general", user=user)
    assert "Create Public Threads" in refusal(
        await box.slash("gm", "story new", "#general", title="The Tower")
    )
    assert box.server.find("The Tower") is None


async def test_setup_names_each_missing_permission(box):
    names = {each: translate(Language.EN, f"permission.{each}") for each in (*TO_PLAY, *OPTIONAL)}
    ready = (await box.slash("gm", "setup")).text
    assert "✅" in ready
    assert not [name for name in names.values() if name in ready]
    for permission, name in names.items():
        await box.deny(permission)
        report = (await box.slash("gm", "setup")).to("gm").text
        assert f"**{name}**" in report
        assert ("❌" in report) == (permission in TO_PLAY), permission


async def test_setup_says_when_ordinary_messages_cannot_be_read(database_url):
    async with Sandbox(database_url=database_url, message_content=False) as box:
        assert "Message Content" in (await box.slash("gm", "setup")).text
