"""Speaking as a character, through one webhook in each parent channel."""

import re
from typing import Any

import discord

from bot.discord_ui.delivery.trouble import THREAD_ARCHIVED, fetch_thread, is_passing, reopening
from bot.discord_ui.outgoing import Outgoing, Persona

WEBHOOK_NAME = "Kronikarz"
_FORBIDDEN = re.compile(r"clyde|discord|^everyone$|^here$", re.IGNORECASE)


def allowed_name(name: str) -> str:
    """Discord refuses some words in a webhook's name. A middle dot gets them through, still readable."""
    return _FORBIDDEN.sub(lambda word: f"{word[0][0]}·{word[0][1:]}", name).replace("```", "'''")[:80]


class Webhooks:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._by_channel: dict[int, discord.Webhook] = {}
        self._ids: set[int] = set()

    def owns(self, webhook_id: int | None) -> bool:
        return webhook_id in self._ids

    async def of_thread(self, thread_id: int) -> discord.Webhook | None:
        """Null without Manage Webhooks, or in a channel that has all the webhooks it can."""
        parent = (await fetch_thread(self._client, thread_id)).parent
        if parent is None or not parent.permissions_for(parent.guild.me).manage_webhooks:
            return None
        if parent.id not in self._by_channel:
            try:
                own = (
                    each for each in await parent.webhooks() if each.token and each.user == self._client.user
                )
                webhook = next(own, None) or await parent.create_webhook(name=WEBHOOK_NAME)
            except discord.HTTPException as error:
                if is_passing(error):
                    raise
                return None
            self._by_channel[parent.id] = webhook
            self._ids.add(webhook.id)
        return self._by_channel[parent.id]

    async def send(self, thread_id: int, message: Outgoing, persona: Persona) -> int | None:
        """The sent message's id, or null if it has to go as an ordinary message."""
        webhook = await self.of_thread(thread_id)
        if webhook is None:
            return None
        options: dict[str, Any] = message.to_send() | {
            "username": allowed_name(persona.name),
            "thread": discord.Object(thread_id),
        }
        if persona.portrait:
            options["avatar_url"] = persona.portrait
        try:
            sent: discord.WebhookMessage = await reopening(
                self._client, thread_id, lambda: webhook.send(wait=True, **options)
            )
        except discord.HTTPException as error:
            if is_passing(error) or error.code == THREAD_ARCHIVED:
                raise
            # Someone may have deleted it; the next post makes a new one.
            self._by_channel.pop(webhook.channel_id or 0, None)
            return None
        return sent.id
