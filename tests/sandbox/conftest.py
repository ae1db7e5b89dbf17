"""A toy bot, so that these tests are about the sandbox and not about Kronikarz."""

import logging
from typing import Literal

import discord
import pytest
from discord import app_commands, ui

from bot.sandbox.harness import Sandbox


class Press(ui.DynamicItem[ui.Button], template=r"press:(?P<name>.+)"):
    def __init__(self, name, emoji=None):
        super().__init__(ui.Button(label=name, emoji=emoji, custom_id=f"press:{name}"))

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(match["name"])

    async def callback(self, interaction):
        await interaction.response.edit_message(content=f"pressed {self.item.label}", view=None)


class Pick(ui.Select):
    def __init__(self):
        options = [discord.SelectOption(label=name, value=name[0]) for name in ("Sword", "Bow")]
        super().__init__(custom_id="weapon", placeholder="Your weapon", options=options)

    async def callback(self, interaction):
        await interaction.response.send_message(f"picked {self.values[0]}")


class Sheet(ui.Modal, title="Sheet"):
    name = ui.Label(text="Name", component=ui.TextInput(custom_id="name", max_length=10))
    notes = ui.Label(text="Your notes", component=ui.TextInput(custom_id="notes", default="none yet"))

    async def on_submit(self, interaction):
        await interaction.response.send_message(f"{self.name.component.value}/{self.notes.component.value}")


@app_commands.command(description="Echo the options")
async def echo(
    interaction: discord.Interaction,
    text: app_commands.Range[str, 1, 20],
    number: app_commands.Range[int, -50, 50] | None = None,
    flag: bool | None = None,
    mode: Literal["on", "off"] | None = None,
    who: discord.Member | None = None,
    forum: discord.ForumChannel | None = None,
    file: discord.Attachment | None = None,
):
    content = file and await file.read()
    given = [text, number, flag, mode, who and who.mention, forum and forum.name, content]
    await interaction.response.send_message(repr([each for each in given if each is not None]))


@echo.autocomplete("text")
async def suggest(interaction, typed):
    return [app_commands.Choice(name=typed.upper(), value=typed)]


@app_commands.command(description="Show the locale, privately")
async def whisper(interaction: discord.Interaction):
    await interaction.response.send_message(f"locale {interaction.locale}", ephemeral=True)


@app_commands.command(description="Show buttons and a menu")
async def panel(interaction: discord.Interaction, private: bool = False):
    view = ui.View(timeout=None)
    for item in (Press("Roll all", "🎲"), Press("Roll"), Pick()):
        view.add_item(item)
    await interaction.response.send_message("panel", view=view, ephemeral=private)


@app_commands.command(description="Open a form")
async def form(interaction: discord.Interaction):
    await interaction.response.send_modal(Sheet())


@app_commands.command(description="Misbehave")
async def act(interaction: discord.Interaction, how: Literal["crash", "ignore", "think", "vanish"]):
    if how == "crash":
        raise ZeroDivisionError
    if how != "ignore":
        await interaction.response.defer(ephemeral=True)
    if how == "vanish":
        await interaction.delete_original_response()


@app_commands.context_menu(name="Quote it")
async def quote(interaction: discord.Interaction, message: discord.Message):
    await interaction.response.send_message(f"> {message.content}")


class Toy(discord.AutoShardedClient):
    def __init__(self, game, *, background, message_content):
        intents = discord.Intents.default()
        intents.message_content = message_content
        super().__init__(intents=intents, shard_count=1)
        self.tree = app_commands.CommandTree(self)
        self.heard, self.updates, self.ticks, self.interactions, self.readies = [], [], [], [], 0

    async def setup_hook(self):
        for command in (echo, whisper, panel, form, act, quote):
            self.tree.add_command(command)
        self.add_dynamic_items(Press)
        await self.tree.sync()

    async def tick(self):
        self.ticks.append(discord.utils.utcnow())

    async def on_ready(self):
        self.readies += 1

    async def on_message(self, message):
        self.heard.append(message)

    async def on_raw_message_edit(self, update):
        self.updates.append(update.message)

    async def on_interaction(self, interaction):
        self.interactions.append(interaction.id)


@pytest.fixture
def toy_box():
    return lambda **options: Sandbox(bot_class=Toy, **options)


@pytest.fixture
async def box(toy_box):
    async with toy_box() as box:
        yield box


@pytest.fixture
async def thread(box):
    """The thread `story` as the bot sees it, with a first message by ann."""
    await box.say("ann", "Hello")
    return box.bot.heard[0].channel


@pytest.fixture
def expected_errors(caplog):
    """For a test whose bot is meant to log errors; call it at the end."""

    def forget():
        assert any(record.levelno >= logging.ERROR for record in caplog.records)
        caplog.clear()

    return forget
