"""Faults with dice that users met in other bots."""

from tests.playing import refusal, rolls
from tests.rollkeep_story import begin_rollkeep, roll

LOUD = "@everyone <@&1> `x` [click](https://example.org)"


async def thrown(box, dice, *faces, **options):
    await box.dice(*faces)
    return await box.slash("ann", "roll", dice=dice, **options)


async def test_an_explosion_belongs_to_its_own_die(box):
    await begin_rollkeep(box)
    for shown in (
        await thrown(box, "4k2", 10, 3, 7, 6, 2),
        await roll(box, "ann", 10, 3, 7, 6, 2, pool="4z2"),
    ):
        assert "[10+3, 7, ~~6~~, ~~2~~] = **20**" in shown.text


async def test_dice_are_read_as_people_type_them_and_no_operator_becomes_a_label(story):
    await thrown(story, "2D10 + 3", 4, 5)
    await thrown(story, "1d20−2", 11)
    await thrown(story, "4d6 kh3", 1, 2, 3, 4)
    await thrown(story, "3d6!", 6, 2, 1, 1)
    assert [(each["total"], each["detail"]["question"]) for each in await rolls(story)] == [
        (12, None),
        (9, None),
        (9, None),
        (10, None),
    ]


async def test_many_dice_get_a_shortened_list_and_too_many_a_refusal(story):
    [entry] = await thrown(story, "400d100")
    assert "…(" in entry.text
    assert "500" in refusal(await thrown(story, "9999999d6"))
    [made] = await rolls(story)
    assert f"**{sum(die['face'] for die in made['dice'])}**" in entry.text


async def test_a_label_or_a_reason_is_shown_as_text(box):
    await begin_rollkeep(box)
    for shown in (await thrown(box, f"d6 # {LOUD}"), await roll(box, "ann", pool="500z9", reason=LOUD)):
        [entry] = shown.public
        assert entry.pings == []
        assert r"\`x\` \[click\]" in entry.text


async def test_the_question_and_the_options_are_fixed_before_the_die(story):
    assert "3" in refusal(await thrown(story, "k2", options="Lolla, Borin, the cat"))
    shown = await thrown(story, "k3", 2, question="Whom does the dog chase?", options="Lolla, Borin, the cat")
    assert "Whom does the dog chase?" in shown.text
    assert "~~Lolla~~ · **Borin** · ~~the cat~~" in shown.text


async def test_dice_in_a_post_roll_once_and_never_on_an_edit(story):
    await story.dice(3, 4)
    post = await story.say("ann", "Lolla counts the coins: [[2k6]]. NC: I wait")
    await story.edit("ann", post, "Lolla counts the coins: [[2k6]] [[k20]]. NC: I wait")
    assert [each["total"] for each in await rolls(story)] == [7]
