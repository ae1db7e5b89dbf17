from tests.playing import rolls

HOSTILE = "@everyone <@&1> `x` [a](https://b.c) **||"
SHOWN = "@\u200beveryone \\<@\u200b&1> \\`x\\` \\[a\\](https://b.c) \\*\\*\\|\\|"


async def test_peoples_text_stays_text_and_pings_nobody(story):
    ping = f"<@{story.server.user('bob').id}>"
    await story.slash("gm", "npc import", file=("s", b"Krzepa: 50"), name=HOSTILE)
    steps = [
        await story.slash("gm", "check", character=HOSTILE, trait="Krzepa"),
        await story.slash(
            "gm", "check", character="Lolla", trait="Krzepa", modifier=5, reason=HOSTILE + ping
        ),
        await story.slash("gm", "rolls void", number="1", reason=HOSTILE),
        await story.slash("ann", "roll", dice="k6", question=HOSTILE + ping),
        await story.slash("ann", "roll", "#general", dice="k2", options=f"{HOSTILE};{ping}"),
        await story.slash("ann", "declare", text=HOSTILE + ping),
        await story.slash("gm", "goal new", name=HOSTILE, needed=3),
        await story.slash("gm", "effect add", character="Lolla", name=HOSTILE),
        await story.slash("gm", "check", character="x" + HOSTILE + "xyz" * 20, trait="Krzepa"),
        await story.slash("gm", "turn resolve"),
        await story.slash("gm", "story new", "other", title=HOSTILE),
    ]
    for messages in steps:
        assert SHOWN in messages.text
        assert messages.pings == []
    assert (await rolls(story))[0]["character"] == HOSTILE


async def test_the_longest_input_fits_discords_limits(story):
    stars = "*" * 300
    await story.slash("gm", "story settings", lines="*" * 500, veils="*" * 500)
    for number in range(20):
        await story.slash(
            "gm", "effect add", character="Lolla, Borin", name=f"{number}{stars[:57]}", modifier=-1
        )
        await story.slash("gm", "goal new", name=f"{number}{stars[:57]}", needed=999, turns=999)
    steps = [
        await story.slash(
            "gm", "attack", attacker="Lolla", target="Borin, Strażnik", modifier=1, reason=stars
        ),
        await story.slash("gm", "rolls overrule", number="1", outcome="minimal_success", reason=stars),
        await story.slash("gm", "roll", dice="k19", question=stars, options=";".join([stars] * 19)),
        await story.slash("gm", "roll", dice="400d100"),
        await story.slash("ann", "declare", text="*" * 1500),
        await story.slash("gm", "narrate", text="😀" * 6000),
        *[
            await story.slash("gm", name)
            for name in ("turn resolve", "story status", "story recap", "goal show")
        ],
        await story.slash("ann", "character show"),
    ]
    assert [messages.text for messages in steps if not messages or messages.text.startswith("⚠️")] == []
    assert "limit is 1,500" in (await story.slash("ann", "declare", text="*" * 1501)).text
