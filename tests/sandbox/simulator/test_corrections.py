import io

import discord
import pytest


async def code_of(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


@pytest.fixture
async def webhook(thread):
    return await thread.parent.create_webhook(name="Portraits")


async def test_a_webhook_posts_edits_and_deletes_in_its_thread(box, thread, webhook):
    sent = await webhook.send("one", thread=thread, username="Lolla", wait=True)
    await webhook.edit_message(sent.id, content="two", thread=thread)
    [entry] = await box.wait("0s")
    assert (entry.thread, entry.author, entry.text) == ("story", "Lolla", "two")
    await webhook.delete_message(sent.id, thread=thread)
    assert box.current(entry) is None


async def test_a_forum_takes_no_message_outside_its_posts(box, thread, webhook):
    assert await code_of(webhook.send("lost")) == 220001
    assert await code_of(box.bot.get_partial_messageable(thread.parent_id).send("lost")) == 50008


@pytest.mark.parametrize("name", ["Clyde", "the DISCORDant", "x" * 81, " "])
async def test_a_webhook_name_is_checked(thread, webhook, name):
    assert await code_of(webhook.send("hi", thread=thread, username=name)) == 50035
    assert await code_of(thread.parent.create_webhook(name=name)) == 50035


async def test_a_channel_holds_fifteen_webhooks(thread):
    for _ in range(15):
        await thread.parent.create_webhook(name="Hook")
    assert await code_of(thread.parent.create_webhook(name="Hook")) == 30007


async def test_a_webhook_can_ping_everyone(box, thread, webhook):
    await webhook.send("@everyone", thread=thread)
    assert (await box.wait("0s")).pings == ["everyone"]


async def test_history_after_a_message_starts_with_the_oldest(box, thread):
    first = box.bot.heard[0]
    for number in range(130):
        await thread.send(str(number))
    read = [message.content async for message in thread.history(after=first, limit=None)]
    assert read == [str(number) for number in range(130)]


async def test_a_nonce_stops_a_repeat_for_a_few_minutes(box, thread):
    first = await thread.send("once", nonce="n1")
    assert (await thread.send("once", nonce="n1")).id == first.id
    await box.wait("10m")
    assert (await thread.send("once", nonce="n1")).id != first.id
    assert await code_of(thread.send("long", nonce="n" * 26)) == 50035


async def test_a_thread_archives_after_seven_idle_days_and_leaves_the_cache(box, thread):
    await box.wait("6d")
    await box.say("ann", "Still here")
    await box.wait("167h")
    assert box.bot.get_channel(thread.id) is not None
    await box.wait("1h")
    assert box.bot.get_channel(thread.id) is None
    await box.restart()
    assert box.bot.get_channel(thread.id) is None
    await box.slash("ann", "whisper")
    assert not box.bot.get_channel(thread.id).archived


async def test_an_archived_thread_refuses_edits_and_reactions_until_a_message_reopens_it(box, thread):
    card = await thread.send("card")
    await box.archive()
    for request in (card.edit(content="new"), card.add_reaction("✅"), card.pin(), thread.edit(name="x")):
        assert await code_of(request) == 50083
    await thread.send("awake")
    assert (await card.edit(content="new")).content == "new"


async def test_a_locked_thread_admits_only_those_who_manage_threads(box, thread, webhook):
    await box.lock()
    await box.deny("manage_threads")
    assert [entry.kind for entry in await box.say("ann", "Let me in")] == ["notice"]
    for request in (thread.send("hi"), thread.edit(archived=False), webhook.send("hi", thread=thread)):
        assert await code_of(request) == 160005
    await box.deny()
    assert (await thread.send("hi")).content == "hi"


async def test_editing_a_thread_takes_manage_threads_and_reopening_it_takes_nothing(box, thread):
    assert (await thread.edit(name="Renamed")).name == "Renamed"
    await box.deny("manage_threads")
    assert await code_of(thread.edit(name="Again")) == 50013
    await box.archive()
    assert not (await thread.edit(archived=False)).archived


async def test_an_interaction_carries_the_users_locale(box):
    await box.locale("ann", "pl")
    assert (await box.slash("ann", "whisper")).text == "locale pl"
    assert (await box.slash("bob", "whisper")).text == "locale en-US"


async def test_embeds_files_and_pins_need_their_own_permissions(box, thread):
    card = await thread.send("card")
    await box.grant("bot", "pin_messages")
    await card.pin()
    await box.deny("embed_links", "attach_files", "pin_messages")
    assert await code_of(thread.send(embed=discord.Embed(title="x"))) == 50013
    assert await code_of(thread.send(file=discord.File(io.BytesIO(b"x"), "x.txt"))) == 50013
    assert await code_of(card.unpin()) == 50013


async def test_a_user_sends_and_edits_4000_characters_and_the_bot_2000(box, thread):
    post = await box.say("ann", "a" * 4000)
    await box.edit("ann", post, "b" * 4000)
    assert (box.bot.heard[-1].id, box.bot.updates[-1].content) == (post[0].id, "b" * 4000)
    assert [entry.kind for entry in await box.say("ann", "a" * 4001)] == ["notice"]
    assert await code_of(thread.send("a" * 2001)) == 50035


async def test_a_forum_posts_first_message_has_its_id_and_the_post_can_be_pinned(thread):
    post, first = await thread.parent.create_thread(name="Tower", content="Once upon a time")
    assert first.id == post.id
    assert (await post.fetch_message(post.id)).content == "Once upon a time"
    assert (await post.edit(pinned=True)).flags.pinned


async def test_closed_dms_refuse_the_bot(box, thread):
    ann = box.bot.heard[0].author
    await box.close_dms("ann")
    assert await code_of(ann.send("psst")) == 50007
    await box.close_dms("ann", closed=False)
    await ann.send("psst")
    assert [(entry.thread, entry.to) for entry in await box.wait("0s")] == [(None, "ann")]


async def test_pings_are_those_at_sending(box, thread):
    ann, bob = box.server.user("ann"), box.server.user("bob")
    only_ann = discord.AllowedMentions(users=[discord.Object(ann.id)])
    card = await thread.send(f"{ann.mention} {bob.mention}", allowed_mentions=only_ann)
    await card.edit(content=bob.mention)
    await thread.send(bob.mention, silent=True)
    assert [(entry.text, entry.pings) for entry in await box.wait("0s")] == [("@bob", ["ann"]), ("@bob", [])]


async def test_a_mention_adds_a_person_to_a_private_thread(box):
    await box.say("ann", "Hello", "#general")
    await box.grant("bot", "create_private_threads")
    backstage = await box.bot.heard[0].channel.create_thread(name="Backstage")
    await backstage.send(f"{box.server.user('gm').mention} a secret")
    assert [entry.to for entry in await box.wait("0s")] == ["gm"]
    assert "secret" not in box.transcript("ann").text


async def test_an_id_holds_the_exact_millisecond(box):
    for _ in range(20):
        await box.say("ann", "tick")
        assert box.bot.heard[-1].created_at == box.now


async def test_a_stopped_bot_is_closed_and_hears_nothing(box, thread):
    old = box.bot
    await box.stop()
    await box.say("ann", "Anyone?")
    assert await box.slash("ann", "whisper") == []
    await box.start()
    assert old.is_closed()
    assert [message.content for message in old.heard + box.bot.heard] == ["Hello"]
    history = box.bot.get_channel(thread.id).history()
    assert [message.content async for message in history] == ["Anyone?", "Hello"]


async def test_without_the_intent_only_mentions_and_menu_targets_have_content(toy_box):
    async with toy_box(message_content=False) as box:
        post = await box.say("ann", "unread")
        await box.say("ann", "@bot read")
        history = [message async for message in box.bot.heard[0].channel.history(oldest_first=True)]
        assert [bool(message.content) for message in box.bot.heard + history] == [False, True] * 2
        assert (await box.menu("ann", "Quote it", post)).text == "> unread"


async def test_syncing_a_command_past_the_limits_fails(box):
    definition = {"name": "Loud", "description": "x"}
    assert (
        await code_of(box.bot.http.bulk_upsert_global_commands(box.bot.application_id, [definition])) == 50035
    )
