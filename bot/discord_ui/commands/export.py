"""`/story export`."""

import asyncio
from typing import Literal

from discord import app_commands

from bot.discord_ui.commands.groups import story
from bot.discord_ui.outgoing import Outgoing
from bot.discord_ui.request import Interaction, Request
from bot.export.json_file import to_json
from bot.game.chronicle import read_chronicle


@story.command()
@app_commands.rename(file_format="format")
async def export(interaction: Interaction, file_format: Literal["json"] = "json") -> None:
    request = await Request.accept(interaction)
    chronicle = await read_chronicle(request.game, request.call)
    text = await asyncio.to_thread(to_json, chronicle)
    await request.reply(Outgoing(request.words("reply-export"), files={"story.json": text.encode()}))
