"""The real bot as a child process."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from tests.faults.stand_in import PATIENCE_SECONDS, until

ROOT = Path(__file__).parents[2]


class BotProcess:
    def __init__(self, stand_in, database_url, folder):
        self._stand_in = stand_in
        self._folder = folder
        # Neither the environment's settings nor a developer's `.env`, with its real token, may reach it.
        self._environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(ROOT),
            "DISCORD_TOKEN": "not-a-token",
            "DATABASE_URL": database_url,
        }
        self._process = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self.running:
            await self.stop(signal.SIGKILL)

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def log(self):
        return (self._folder / "bot.log").read_text()

    async def start(self):
        """Return once it has identified on the gateway."""
        gateway = self._stand_in.gateway
        logins = len(gateway.logins)
        with (self._folder / "bot.log").open("a") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.faults.launcher", str(self._stand_in.port)),
                cwd=self._folder,
                env=self._environment,
                stdout=log,
                stderr=log,
            )
        await until(lambda: len(gateway.logins) > logins or not self.running)
        assert self.running, self.log

    async def stop(self, how):
        """Send it a signal, and return its exit status."""
        assert self.running, self.log
        self._process.send_signal(how)
        return await asyncio.wait_for(self._process.wait(), PATIENCE_SECONDS)
