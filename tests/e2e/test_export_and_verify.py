import discord
import pytest

from tests.cases.pages import Page
from tests.playing import card, export, refusal

READERS = {"html": Page, "markdown": Page.of_markdown}
HOSTILE = "<script>a()</script> [b](javascript:c) **d** <@1> ||e||"


async def book(box, user, file_format):
    [text] = (await box.slash(user, "story export", format=file_format)).files.values()
    return READERS[file_format](text)


async def test_the_default_export_is_a_private_html_book(story):
    [entry] = await story.slash("stranger", "story export")
    assert (entry.to, list(entry.files)) == ("stranger", ["the-tower.html"])
    assert "The stairs end at a door." in entry.files["the-tower.html"]


async def test_each_book_holds_only_what_its_reader_may_see(story):
    await story.say("bob", "Borin waits.\nNC: I guard the stairs")
    await story.slash("ann", "declare", text="I pocket the ruby", secret=True)
    await story.delete("bob", await story.say("bob", "A regretted word."))
    await story.slash("gm", "check", character="Borin", trait="Zmysły", hidden=True, reason="footsteps")
    await story.slash("gm", "roll", dice="d6", question="what is in the chest")
    phrases = ("I guard the stairs", "@GM · what is in the chest", "ruby", "regretted", "footsteps")
    for file_format in READERS:
        for user, unseen in {
            "gm": [],
            "ann": ["regretted", "footsteps"],
            "bob": ["ruby", "footsteps"],
        }.items():
            text = (await book(story, user, file_format)).text
            assert [phrase for phrase in phrases if phrase not in text] == unseen


async def test_tags_links_mentions_and_markdown_in_names_and_reasons_stay_text(box):
    await box.slash("gm", "story new", title=f"T {HOSTILE}", language="en")
    sheet = {"name": "sheet.txt", "text": "Imię: X\nZmysły: 50"}
    await box.slash("ann", "character import", file=sheet, name=f"N {HOSTILE}")
    await box.slash("gm", "goal new", name=f"G {HOSTILE}", needed=2)
    await box.say("ann", "Hello.")
    await box.slash("gm", "check", character="all", trait="Zmysły", reason=f"R {HOSTILE}")
    await box.slash("gm", "roll", dice="d6", question=f"Q {HOSTILE} https://example.org")
    await box.slash("gm", "rolls void", number="2", reason=f"V {HOSTILE}")
    for file_format in READERS:
        page = await book(box, "ann", file_format)
        assert "script" not in page.tags
        assert all(link.startswith("#") for link in page.links)
        assert [mark for mark in "TNGRQV" if f"{mark} {HOSTILE}" not in page.text.replace("\u200b", "")] == []


async def test_an_export_past_discords_limit_comes_in_several_private_messages(story, monkeypatch):
    limit = property(lambda interaction: 2000, lambda interaction, value: None)
    monkeypatch.setattr(discord.Interaction, "filesize_limit", limit)
    messages = await story.slash("ann", "story export")
    assert len(messages.to("ann")) == len(messages) > 1
    assert "too large for Discord" in messages[0].text
    assert max(len(content) for entry in messages for content in entry.attachments.values()) <= 2000


async def test_anyone_verifies_the_last_closed_turn_in_private(story):
    await story.slash("gm", "check", character="Lolla", trait="Ślusarstwo")
    await story.slash("gm", "check", character="Borin", trait="Zmysły", hidden=True)
    shown = card(story).text
    await story.slash("gm", "narrate", text="On.")
    [entry] = await story.slash("stranger", "rolls verify")
    sealed = (await export(story))["turns"][1]["commitment"]
    assert entry.to == "stranger"
    assert sealed in shown
    assert all(part in entry.text for part in ("✅", "Turn 1 · public rolls: 1", sealed))
    assert "secret" not in entry.text
    assert "Turn 0 · public rolls: 0" in (await story.slash("ann", "rolls verify", turn=0)).text


@pytest.mark.parametrize(("options", "cause"), [({}, "Turn 0 is not closed"), ({"turn": 7}, "no turn 7")])
async def test_only_a_closed_turn_can_be_verified(prologue, options, cause):
    assert cause in refusal(await prologue.slash("gm", "rolls verify", **options))


async def test_loaded_dice_fail_verification(story):
    await story.dice(50, 50, 50)
    await story.slash("ann", "roll", dice="3d100")
    await story.slash("gm", "narrate", text="On.")
    assert (
        "Verification failed. Turn 1, roll 1: die 1 shows 50"
        in (await story.slash("ann", "rolls verify")).text
    )
