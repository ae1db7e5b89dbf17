import io
from datetime import timedelta

import discord
import pytest
from discord import ui

from bot.errors import Refusal
from bot.sandbox.errors import BotFailure


async def test_options_take_their_own_types(box):
    options = {"number": "+7", "flag": "yes", "mode": "OFF", "who": "bob", "forum": "tales"}
    reply = await box.slash("ann", "/echo", text=3, file={"name": "a.txt", "text": "abc"}, **options)
    assert reply.text == "['3', 7, True, 'off', '@bob', 'tales', b'abc']"


async def test_what_the_client_would_refuse_is_a_private_notice_and_never_reaches_the_bot(box):
    wrong = [
        {"number": 51},
        {"number": "many"},
        {"text": "x" * 21},
        {"mode": "dim"},
        {"flag": 3},
        {"text": ""},
    ]
    for options in wrong:
        [notice] = await box.slash("ann", "echo", **{"text": "x"} | options)
        assert (notice.kind, notice.to, notice.thread) == ("notice", "ann", "story")
        assert next(iter(options)) in notice.text
    assert box.bot.interactions == []


async def test_an_unknown_command_option_button_or_form_is_a_mistake(box):
    steps = (box.slash("a", "nope"), box.slash("a", "echo", nope=1), box.click("a", "nope"), box.submit("a"))
    for step in steps:
        with pytest.raises(Refusal):
            await step


async def test_autocomplete_gives_the_suggestions(box):
    assert await box.autocomplete("ann", "echo", "text", "lo", number=3) == {"LO": "lo"}


async def test_a_label_matches_exactly_then_loosely_then_in_part(box):
    for label, pressed in {
        "Roll": "Roll",
        "🎲 ROLL ALL": "Roll all",
        "roll": "Roll",
        "all": "Roll all",
    }.items():
        await box.slash("ann", "panel")
        assert (await box.click("ann", label)).text == f"pressed {pressed}"


async def test_a_click_goes_to_the_newest_button_that_the_user_sees_in_that_thread(box):
    panels = [
        await box.slash("ann", "panel"),
        await box.slash("ann", "panel"),
        await box.slash("gm", "panel", private=True),
        await box.slash("ann", "panel", "another"),
    ]
    assert (await box.click("ann", "Roll"))[0].id == panels[1][0].id


async def test_a_removed_button_is_refused_unless_the_screen_is_stale(box):
    [panel] = await box.slash("ann", "panel")
    await box.click("ann", "Roll")
    await box.restart()
    assert [entry.kind for entry in await box.click("ann", "Roll all")] == ["notice"]
    assert (await box.click("ann", "Roll all", on=panel)).text == "pressed Roll all"


async def test_a_menu_is_found_by_placeholder_id_or_values(box):
    await box.slash("ann", "panel")
    for menu, value in (("your weapon", "Bow"), ("weapon", "B"), ("whatever", "bow")):
        assert (await box.select("ann", menu, [value])).text == "picked B"
    assert [entry.kind for entry in await box.select("ann", "weapon", ["Bow", "Sword"])] == ["notice"]


async def test_a_form_is_a_private_entry_and_keeps_its_defaults(box):
    cases = [("Lolla", "Lolla/none yet"), (["A", "B"], "A/B"), ({"name": "A", "your notes": 5}, "A/5")]
    for answers, sent in cases:
        [form] = await box.slash("ann", "form")
        assert (form.to, form) == ("ann", box.open_form("ann"))
        assert all(words in form.text for words in ("Sheet", "Your notes", "none yet"))
        assert (await box.submit("ann", answers)).text == sent
        assert box.open_form("ann") is None


async def test_a_form_stays_open_after_an_answer_that_is_too_long(box):
    await box.slash("ann", "form")
    assert [entry.kind for entry in await box.submit("ann", "x" * 11)] == ["notice"]
    assert (await box.submit("ann", "x")).text == "x/none yet"


async def test_text_holds_embeds_and_components_and_files_are_text_or_none(box, thread):
    layout = ui.LayoutView().add_item(ui.Container(ui.Section("inside", accessory=ui.Button(label="Go"))))
    await thread.send(view=layout)
    embed = discord.Embed(title="T", description="D <t:5:R>").add_field(name="N", value="V")
    files = [
        discord.File(io.BytesIO("żółć".encode()), "a.txt"),
        discord.File(io.BytesIO(b"\x89PNG"), "b.png"),
    ]
    await thread.send("C", embed=embed, files=files)
    result = await box.wait("0s")
    assert [entry.text for entry in result] == ["inside\nGo", "C\n**T**\nD <t:5:R>\n**N**\nV"]
    assert result.files == {"a.txt": "żółć", "b.png": None}


async def test_a_user_sees_neither_anothers_private_reply_nor_anything_deleted(box):
    await box.slash("gm", "whisper")
    await box.delete("ann", await box.say("ann", "oops"))
    assert await box.slash("ann", "act", how="vanish") == []
    assert box.transcript("ann") == []
    assert [entry.to for entry in box.transcript()] == ["gm"]


async def test_only_a_moderator_deletes_anothers_message(box):
    [post] = await box.say("ann", "mine")
    assert [entry.kind for entry in await box.delete("bob", post)] == ["notice"]
    await box.grant("bob", "manage_messages")
    await box.delete("bob", post)
    assert box.current(post) is None


async def test_a_thread_that_the_bot_made_is_reached_by_its_title(box, thread):
    post, _ = await thread.parent.create_thread(name="The Tower", content="Prologue")
    [entry] = (await box.say("ann", "Up!", "the tower")).by("ann")
    assert (entry.thread, box.bot.heard[-1].channel.id) == ("The Tower", post.id)


async def test_a_crash_is_raised_by_its_step(box, expected_errors):
    with pytest.raises(ExceptionGroup) as caught:
        await box.slash("ann", "act", how="crash")
    assert isinstance(caught.value.exceptions[0].__cause__.original, ZeroDivisionError)
    expected_errors()


@pytest.mark.parametrize("how", ["ignore", "think"])
async def test_an_unanswered_command_is_a_failure(box, how):
    with pytest.raises(BotFailure):
        await box.slash("ann", "act", how=how)


async def test_a_crash_in_background_work_is_raised(box):
    async def tick():
        raise ZeroDivisionError

    box.bot.tick = tick
    with pytest.raises(ZeroDivisionError):
        await box.dice()


async def test_waiting_stops_at_each_moment_that_work_falls_due(box, monkeypatch):
    alarms = [box.now + timedelta(hours=hours, microseconds=7) for hours in (1, 30, 60)]

    async def next_due():
        return next(alarm for alarm in alarms if alarm > box.now)

    monkeypatch.setattr(box.game, "next_due", next_due)
    end = box.now + timedelta(hours=49, milliseconds=1)
    box.bot.ticks.clear()
    await box.wait("2d 1h")
    assert list(dict.fromkeys(box.bot.ticks)) == [*alarms[:2], end]


async def test_a_proxy_replaces_a_message_with_a_webhooks(box):
    await box.proxy(await box.say("ann", "L: Hello"), "Lolla", "Hello")
    assert [(entry.author, entry.text) for entry in box.transcript()] == [("Lolla", "Hello")]
    assert box.bot.heard[-1].webhook_id is not None


async def test_a_link_preview_is_an_update_with_no_time_of_editing(box):
    await box.preview_link(await box.say("ann", "https://example.org/"))
    [update] = box.bot.updates
    assert (len(update.embeds), update.edited_at) == (1, None)


async def test_an_interaction_can_be_delivered_twice(box):
    await box.slash("ann", "whisper")
    assert len(await box.repeat(answerable=True)) == 1
    assert box.bot.interactions == [box.bot.interactions[0]] * 2


async def test_a_reconnect_makes_the_same_bot_ready_again(box, thread):
    await box.reconnect()
    assert box.bot.readies == 2


async def test_a_removed_member_cannot_act_and_a_deleted_thread_takes_its_messages(box, thread):
    await box.remove_member("ann")
    assert [entry.kind for entry in await box.say("ann", "Hello?")] == ["notice"]
    await box.delete_thread()
    assert (box.transcript().public, box.bot.get_channel(thread.id)) == ([], None)


async def test_commands_work_in_a_text_channel_and_in_dms(box):
    assert (await box.slash("ann", "whisper", "#general"))[0].thread == "#general"
    assert [(entry.thread, entry.to) for entry in await box.slash("ann", "echo", None, text="x")] == [
        (None, "ann")
    ]
