from datetime import timedelta

from bot.i18n import Language
from bot.sandbox.browser import live_page


async def test_skip_moves_the_clock_and_every_action_is_followed_by_background_work(box, thread):
    ann, story = box.server.member("ann"), box.server.handle(box.server.channel("story"))
    async with live_page(box, Language.EN) as page:
        before, ticks = box.now, len(box.bot.ticks)
        await ann.slash(story, "skip", by="soon")
        assert box.now - before < timedelta(seconds=1)
        assert len(box.bot.ticks) > ticks
        await ann.slash(story, "skip", by="8d")
        assert (box.now - before).days == 8
        assert not box.bot.get_channel(thread.id).archived
        assert page.url.startswith("http://127.0.0.1:")
