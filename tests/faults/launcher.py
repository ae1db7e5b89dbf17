"""`python -m tests.faults.launcher PORT`: the real `kronikarz run`, talking to the stand-in on that port."""

import sys

import discord
import yarl


def redirections(port):
    """Every address that discord.py knows by itself. Webhooks and interactions use `Route` too.

    It learns the other two, of the sharded gateway and for resuming, from the stand-in's answers.
    """
    return [
        (discord.http.Route, "BASE", f"http://127.0.0.1:{port}/api/v10"),
        (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{port}/gateway")),
        (discord.Asset, "BASE", f"http://127.0.0.1:{port}/cdn"),
    ]


if __name__ == "__main__":
    for owner, name, address in redirections(int(sys.argv[1])):
        setattr(owner, name, address)

    from bot.cli.app import main

    sys.argv = ["kronikarz", "run"]
    main()
