"""Who is chased, when, and how."""

from tests.cases.timing import POST, pinged, stamp
from tests.playing import card, refusal


async def test_only_those_who_owe_a_post_are_reminded_and_a_silent_gm_is_nudged_three_times(story):
    assert card(story).pings == ["ann", "bob"]
    await story.say("ann", POST)
    assert pinged(await story.wait("30d")) == [
        ("03-03 18:00", "bob"),
        ("03-04 15:00", "bob"),
        ("03-04 18:00", "gm"),
        ("03-06 18:00", "gm"),
        ("03-09 18:00", "gm"),
        ("03-12 18:00", "gm"),
    ]


async def test_a_reminder_in_the_first_quarter_is_dropped(prologue):
    await prologue.slash("gm", "narrate", text="Hurry.", turn_length="31h")
    assert pinged(await prologue.wait("30h")) == [("03-02 22:00", "ann", "bob")]
    await prologue.slash("gm", "narrate", text="Less so.", turn_length="32h")
    assert pinged(await prologue.wait("9h")) == [("03-03 08:00", "ann", "bob")]


async def test_the_gm_hears_once_ten_minutes_after_the_last_owed_post(story):
    await story.say("ann", POST)
    await story.wait("1h")
    await story.say("bob", POST)
    await story.wait("5m")
    await story.say("bob", "And more.")
    assert pinged(await story.wait("70h")) == [("03-01 19:10", "gm")]
    await story.slash("gm", "story end", confirm=True)
    assert not await story.wait("20d")


async def test_a_missing_nc_is_asked_for_once_a_story_and_only_from_its_writer(story):
    await story.say("ann", "Lolla looks round.")
    await story.slash("gm", "post", text="Borin grunts.", character="Borin")
    assert pinged(await story.wait("1h")) == [("03-01 18:10", "ann"), ("03-01 18:10", "gm")]
    await story.slash("gm", "narrate", text="Next.")
    await story.say("ann", "Lolla looks again.")
    await story.say("bob", "Borin follows.")
    await story.wait("9m")
    await story.say("bob", "NC: I follow")
    assert (await story.wait("1h")).pings == ["gm"]
    await story.slash("gm", "story settings", difficulty="high")
    await story.slash("gm", "narrate", text="Harder.")
    await story.say("bob", "Borin stands still.")
    assert not await story.wait("1h")


async def test_a_story_sets_its_own_reminders(story):
    for typed, cause in (("soon", "can't read"), (",", "can't read"), ("1h 2h 3h 4h 5h 6h", "at most 5")):
        assert cause in refusal(await story.slash("gm", "story settings", reminders=typed))
    await story.slash("gm", "story settings", reminders="2 dni i 1,5h")
    assert [at for at, *_ in pinged(await story.wait("71h"))] == ["03-02 18:00", "03-04 16:30"]


async def test_a_reminder_in_quiet_hours_goes_out_just_before_them_and_not_again(story):
    await story.slash("ann", "preferences", timezone="Tokyo", quiet="23:00-08:00")
    await story.slash("bob", "preferences", reminders="off")
    assert pinged(await story.wait("45h")) == [("03-03 13:55", "ann")]
    await story.slash("ann", "preferences", quiet="none")
    assert pinged(await story.wait("26h")) == [("03-04 15:00", "ann")]


async def test_a_reminder_by_dm_becomes_a_mention_when_dms_are_closed(story):
    await story.say("bob", POST)
    await story.slash("ann", "preferences", reminders="dm")
    [letter] = await story.wait("49h")
    assert (letter.to, letter.thread, stamp(letter.at)) == ("ann", None, "03-03 18:00")
    assert "The Tower" in letter.text
    await story.close_dms("ann")
    [mention] = await story.wait("22h")
    assert (mention.to, mention.pings) == (None, ["ann"])


async def test_a_set_order_pings_the_next_player_and_marks_a_post_out_of_order(story):
    assert "Strażnik" in refusal(await story.slash("gm", "turn order", characters="Borin, Strażnik"))
    await story.slash("gm", "turn order", characters="Borin, Lolla")
    assert (await story.slash("gm", "narrate", text="Borin first.")).pings == ["bob"]
    assert "your post" not in (await story.slash("ann", "inbox")).text
    post = await story.say("bob", POST)
    assert post.pings == ["ann"]
    # A proxy bot may delete the original before it reposts.
    assert not (await story.delete("bob", post)).pings
    assert not (await story.webhook("Borin", POST)).pings
    await story.slash("gm", "narrate", text="Again.")
    await story.say("ann", POST)
    assert "**Lolla** · posted · out of order" in card(story).text


async def test_two_missed_turns_bring_buttons_to_bench_or_hand_over(story):
    assert "Two turns" not in (await story.wait("73h")).text
    await story.slash("gm", "narrate", text="Anyone?")
    news = (await story.wait("73h"))[-1]
    assert news.pings == ["gm"]
    assert "GM" in refusal(await story.click("ann", "Bench Borin"))
    await story.click("gm", "Bench Borin")
    await story.click("gm", "Hand over Lolla")
    await story.select("gm", "Choose the new player", ["eve"])
    assert (await story.slash("gm", "narrate", text="Onwards.")).pings == ["eve"]
    assert "Two turns" not in (await story.wait("73h")).text


async def test_someone_who_manages_the_server_appoints_a_gm(story):
    refusal(await story.slash("mod", "story gm", user="ann"))
    await story.grant("mod", "manage_guild")
    [news] = (await story.slash("mod", "story gm", user="ann")).public
    assert "@ann is now a GM of this story, appointed by @mod" in news.text
    assert sorted((await story.wait("73h"))[-1].pings) == ["ann", "gm"]
