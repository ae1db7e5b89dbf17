import json
import logging

from sqlalchemy import select

from bot.store.models import Base
from tests.playing import card, export, live_turn


async def everything_stored(box):
    async with box.game.database.read() as session:
        tables = Base.metadata.sorted_tables
        return repr([(await session.execute(select(table))).all() for table in tables])


async def ann_plays(box):
    post = await box.say("ann", "zebra-one\nNC: zebra-two Krzepa")
    await box.slash("gm", "turn roll")
    await box.close_dms("gm")
    await box.edit("ann", post, "zebra-three\nNC: zebra-four")
    await box.slash(
        "ann", "roll", dice="k2 zebra-label", question="zebra-five", options="zebra-six, zebra-seven"
    )
    await box.slash("ann", "roll", dice="k6", question="zebra-hidden", hidden=True)
    await box.slash("ann", "orders", text="zebra-eight")
    await box.slash("ann", "declare", text="zebra-nine", secret=True)
    await box.slash("ann", "preferences", timezone="Europe/Prague")


async def test_a_person_gets_their_own_data_and_nobody_elses(story):
    await ann_plays(story)
    await story.say("bob", "walrus\nNC: czekam")
    [text] = (await story.slash("ann", "privacy export", None)).to("ann").files.values()
    [mine] = json.loads(text)["stories"]
    assert mine["posts"][0]["versions"][0]["text"].startswith("zebra-one")
    assert all(
        part in text for part in ("zebra-three", "zebra-five", "zebra-eight", "zebra-nine", "Europe/Prague")
    )
    assert "walrus" not in text


async def test_deleting_asks_once_then_erases_text_and_id_and_keeps_the_dice(story):
    await ann_plays(story)
    await story.say("bob", "walrus\nNC: czekam")
    before = (await live_turn(story))["rolls"]
    await story.slash("ann", "privacy delete")
    assert "zebra" in await everything_stored(story)
    await story.click("ann", "Erase my data")
    await story.restart()
    stored = await everything_stored(story)
    assert ("zebra" in stored, str(story.server.user("ann").id) in stored, "walrus" in stored) == (
        False,
        False,
        True,
    )
    after = (await live_turn(story))["rolls"]
    assert [(r["dice"], r["outcome"], r["total"]) for r in after] == [
        (r["dice"], r["outcome"], r["total"]) for r in before
    ]
    assert "Lolla" in (await story.slash("bob", "rolls log")).text
    assert (await story.slash("gm", "narrate", text="On.")).pings == ["bob"]


async def test_erased_text_is_gone_from_the_sqlite_files_too(story):
    await ann_plays(story)
    await story.slash("ann", "privacy delete", confirm=True)
    file = story.game.database.file
    files = list(file.parent.glob(f"{file.name}*")) if file else []
    assert [each.name for each in files if each.is_file() and b"zebra" in each.read_bytes()] == []


async def test_a_story_whose_only_gm_is_erased_pauses_until_one_is_appointed(story):
    await story.slash("gm", "narrate", text="zebra narration")
    await story.slash("gm", "check", character="Lolla", trait="Krzepa", modifier=5, reason="zebra reason")
    await story.slash("gm", "rolls void", number="1", reason="zebra void")
    await story.slash("gm", "turn npcs", text="Strażnik: zebra plan")
    await story.slash("gm", "npc save", character="Strażnik")
    await story.slash("gm", "privacy delete", confirm=True)
    stored = await everything_stored(story)
    assert ("zebra" in stored, str(story.server.user("gm").id) in stored) == (False, False)
    assert "Paused" in card(story).text
    assert await story.wait("10d") == []
    assert (await export(story, "ann"))["turns"][-1]["rolls"][0]["voided"]
    await story.grant("admin", "manage_guild")
    assert "goes on" in (await story.slash("admin", "story gm", user="bob")).public.text


async def test_the_xcard_stores_and_shows_nothing_of_who_used_it(story, caplog):
    caplog.set_level(logging.INFO)
    result = await story.slash("shy", "xcard")
    assert "X-card" in result.public.text
    stored = await everything_stored(story) + result.public.text + caplog.text
    assert str(story.server.user("shy").id) not in stored
    assert str(max(story.env.backend.interactions)) not in stored


async def test_a_servers_stories_are_erased_thirty_days_after_the_bot_is_removed(story):
    await story.say("ann", "zebra\nNC: czekam")
    story.env.backend.emit("GUILD_DELETE", {"id": str(story.server.guild.id)})
    await story.wait("29d")
    assert "zebra" in await everything_stored(story)
    await story.wait("2d")
    stored = await everything_stored(story)
    assert ("zebra" in stored, "Lolla" in stored, "The Tower" in stored) == (False, False, False)
