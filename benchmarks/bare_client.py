"""`python -m benchmarks.bare_client PORT`: what the bot's memory is set against. Prints when it is ready."""

import sys

import discord
import sqlalchemy.ext.asyncio  # noqa: F401

from tests.faults.launcher import redirections


class Bare(discord.AutoShardedClient):
    async def on_ready(self) -> None:
        sys.stdout.write(f"{len(self.guilds)}\n")
        sys.stdout.flush()


if __name__ == "__main__":
    for redirection in redirections(int(sys.argv[1])):
        setattr(*redirection)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    intents = discord.Intents(guilds=True, guild_messages=True, message_content=True)
    Bare(intents=intents, max_messages=None, shard_count=1).run("not-a-token", log_handler=None)
