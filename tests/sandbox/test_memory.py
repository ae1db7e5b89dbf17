async def test_a_second_run_keeps_the_names_and_carries_the_clock_on(toy_box, tmp_path):
    runs = []
    for _ in range(2):
        async with toy_box(database_url=f"sqlite:///{tmp_path}/kept.db") as box:
            await box.say("ann", "Hello")
            await box.wait("2d")
            runs.append(box.bot.heard[0])
    first, second = runs
    assert (first.guild.id, first.channel.id, first.author.id) == (
        second.guild.id,
        second.channel.id,
        second.author.id,
    )
    assert (second.created_at - first.created_at).days == 2
