from tests.playing import begin, card, export, live_turn, refusal


async def test_a_narration_closes_the_turn_and_its_card_pings_the_players(prologue):
    narration, new_card = await prologue.slash("gm", "narrate", text="**Night** falls. @everyone @ann")
    assert ("**Night** falls." in narration.text, narration.pings) == (True, [])
    assert new_card.pings == ["ann", "bob"]
    turns = (await export(prologue))["turns"]
    assert [(turn["state"], turn["deadline"]) for turn in turns] == [
        ("closed", None),
        ("open", "2027-03-04T18:00:00Z"),
    ]
    assert [turn["seed"] is None for turn in turns] == [False, True]


async def test_a_turn_may_have_its_own_length_or_none(story):
    await story.slash("gm", "narrate", text="Quick.", turn_length="36h")
    await story.slash("gm", "narrate", turn_length="none")
    await story.submit("gm", "In the tavern.")
    await story.slash("gm", "narrate", text="As usual.")
    deadlines = [turn["deadline"] for turn in (await export(story))["turns"][2:]]
    assert deadlines == ["2027-03-03T06:00:00Z", None, "2027-03-04T18:00:00Z"]


async def test_the_form_names_the_story_warns_of_unrolled_actions_and_outlives_a_restart(story):
    await story.say("ann", "NC: Ślusarstwo")
    [form] = await story.slash("gm", "narrate")
    assert "The Tower" in form.text
    assert "Not rolled yet: Lolla" in form.text
    await story.restart()
    paragraphs = [f"Paragraph {number}. " + "word " * 150 + "end." for number in range(10)]
    *parts, _ = (await story.submit("gm", ["\n\n".join(paragraphs[:5]), "\n\n".join(paragraphs[5:])])).public
    assert len(parts) > 3
    assert all(paragraph in "\n".join(part.text for part in parts) for paragraph in paragraphs)
    assert (await live_turn(story))["narration"] == "\n\n".join(paragraphs)


async def test_a_form_for_a_turn_that_has_closed_gives_its_text_back(story):
    await story.slash("gm", "story gm", user="eve")
    await story.slash("gm", "narrate")
    await story.slash("eve", "narrate", text="First.")
    [refused] = await story.submit("gm", "An hour of writing.")
    assert (refused.to, list(refused.files.values())) == ("gm", ["An hour of writing."])
    assert (await live_turn(story))["number"] == 2
    assert "An hour of writing." in (await story.click("gm", "Open my text again")).text
    await story.submit("gm")
    assert "An hour of writing." not in (await story.slash("gm", "narrate")).text


async def test_a_narration_that_cannot_be_sent_goes_out_once_that_is_mended(story):
    await story.deny("send_messages_in_threads")
    assert "Send Messages in Threads" in (await story.slash("gm", "narrate", text="Kept.")).to("gm").text
    assert "Kept." in (await story.deny()).public.text


async def test_the_gms_unbroken_run_of_messages_becomes_the_narration(story):
    await story.say("gm", "Too early.")
    await story.say("ann", "NC: czekam")
    first = await story.say("gm", "The door opens.")
    last = await story.say("gm", "", files=[("map.png", b"\x89PNG")])
    await story.say("gm", "Too late.")
    assert (await story.menu("gm", "Use as narration", last)).pings == ["ann", "bob"]
    await story.edit("gm", first, "The door creaks open.")
    *_, closed, live = (await export(story, "ann"))["turns"]
    assert (live["narration"], [each["name"] for each in live["attachments"]]) == (
        "The door creaks open.",
        ["map.png"],
    )
    assert [aside["text"] for aside in closed["asides"]] == ["Too early.", "Too late."]
    assert "earlier turn" in refusal(await story.menu("gm", "Use as narration", last))


async def test_a_narration_is_edited_in_place(story):
    await story.slash("gm", "narrate", text="Long. " * 700)
    assert "Long." in (await story.slash("gm", "turn edit")).text
    assert await story.submit("gm", ["Short.", ""]) == []
    assert ("Long." in story.transcript().public.text, "Short." in story.transcript().public.text) == (
        False,
        True,
    )
    assert (await live_turn(story))["narration"] == "Short."


async def test_undoing_reopens_the_turn_with_a_new_seed_and_keeps_the_text(story):
    await story.slash("gm", "roll", dice="k6")
    await story.slash("gm", "narrate", text="Too soon.")
    seen = (await export(story))["turns"][1]
    await story.say("gm", "Oops.")
    result = await story.slash("gm", "turn undo")
    await story.slash("gm", "roll", dice="k6")
    turn = await live_turn(story)
    assert (turn["number"], turn["state"], turn["seed"], turn["public_rolls"]) == (1, "open", None, 2)
    assert turn["earlier_seeds"] == [
        {"commitment": seen["commitment"], "seed": seen["seed"], "first": 1, "last": 1}
    ]
    assert turn["commitment"] in result.public.text
    assert "Too soon." not in story.transcript().public.text
    assert "Turn 2" not in story.transcript().public.text
    assert "Too soon." in (await story.slash("gm", "narrate")).text
    assert (await story.submit("gm")).pings == ["ann", "bob"]


async def test_a_narration_cannot_be_undone_after_a_post(story):
    await story.say("ann", "NC: czekam")
    assert "already has a post" in refusal(await story.slash("gm", "turn undo"))


async def test_a_story_under_way_is_adopted_at_its_turn(box):
    await begin(box, turn=14)
    await box.slash("gm", "narrate", text="As you recall…")
    assert "Turn 14" in card(box).text
    await box.slash("gm", "turn undo")
    assert [turn["number"] for turn in (await export(box))["turns"]] == [0]


async def test_ending_asks_once_takes_an_epilogue_and_stops_the_reminders(story):
    assert not (await story.slash("gm", "story end", epilogue="They never came back.")).public
    assert "They never came back." in (await story.click("gm", "End the story")).public.text
    assert await story.wait("30d") == []
    ended = await export(story, "ann")
    assert (ended["story"]["epilogue"], ended["turns"][-1]["state"]) == ("They never came back.", "closed")
    assert "has ended" in refusal(await story.slash("gm", "narrate", text="More."))
    assert (await story.say("ann", "NC: czekam"))[0].reactions == []


async def test_a_bad_story_is_refused_and_a_thread_holds_only_one(box):
    for options in ({"turn_length": "soon"}, {"timezone": "Mars"}, {"title": "x" * 101}, {"profile": "l5r4"}):
        assert refusal(await box.slash("gm", "story new", **{"title": "T"} | options))
    await box.slash("gm", "story new", title="T")
    assert "already holds" in refusal(await box.slash("eve", "story new", title="Mine"))


async def test_a_narration_after_a_deadline_that_was_not_yet_judged_still_records_the_absence(story):
    await story.say("ann", "NC: czekam")
    await story.deny("send_messages_in_threads")
    await story.wait("4d")
    await story.slash("gm", "narrate", text="On.")
    assert (await export(story))["turns"][1]["absent"] == ["Borin"]
