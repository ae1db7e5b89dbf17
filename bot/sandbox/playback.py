"""`kronikarz play`: a whole scenario, and its messages in their final state."""

import json
import sys
import traceback
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.errors import Refusal
from bot.i18n import Language, translate
from bot.sandbox.harness import Sandbox
from bot.sandbox.messages import Messages
from bot.sandbox.player import Player, Scene
from bot.sandbox.scenario import Scenario
from bot.sandbox.terminal import Terminal
from bot.text import clip


@dataclass(frozen=True)
class Playback:
    start: datetime
    scenes: list[Scene]
    messages: Messages
    viewer: str | None
    errors: list[BaseException]

    def to_json(self) -> str:
        return json.dumps(
            {"messages": [entry.to_json() for entry in self.messages]}, ensure_ascii=False, indent=2
        )

    def print(self, language: Language) -> None:
        by_step: dict[int, Messages] = defaultdict(Messages)
        for entry in self.messages:
            by_step[entry.step].append(entry)
        terminal = Terminal(language, self.start)
        for index, scene in enumerate(self.scenes):
            witnessed = self.viewer in (None, scene.action.user)
            terminal.show(scene.action if witnessed else None, by_step[index])
            terminal.pass_time(scene.at)


async def play(
    scenario: Scenario, language: Language, viewer: str | None, database_url: str | None, seed: int | None
) -> Playback:
    box = Sandbox(
        start=scenario.start, database_url=database_url, seed=seed, folder=scenario.folder, strict=False
    )
    async with box:
        start = box.now
        scenes = [scene async for scene in Player(box, language).play(scenario)]
        if viewer is not None and viewer not in box.server.users:
            raise Refusal("scenario-viewer", name=clip(viewer, 100), known=list(box.server.users)[:50] or "—")
        return Playback(start, scenes, box.transcript(viewer), viewer, box.errors)


def report(errors: Sequence[BaseException], language: Language) -> int:
    """Print the bot's failures for whoever is to fix them, and return the exit status."""
    for error in errors:
        traceback.print_exception(error)
    if errors:
        sys.stderr.write(translate(language, "sandbox-failures", {"count": len(errors)}) + "\n")
    return int(bool(errors))
