"""The words that Discord shows for a message's content, embeds and components."""

from collections.abc import Iterator

from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.enums import SELECT_TYPES, ComponentType

from bot.sandbox.messages import Component


def body(message: Message) -> str:
    parts = [message.content]
    for embed in message.embeds:
        parts += _embed_lines(embed)
    for component in walk_components(message.components):
        parts += _component_lines(component)
    return "\n".join(filter(None, parts))


def _bold(text: str | None) -> str:
    return f"**{text}**" if text else ""


def _embed_lines(embed: Component) -> Iterator[str]:
    yield embed.get("author", {}).get("name", "")
    yield _bold(embed.get("title"))
    yield embed.get("description", "")
    for field in embed.get("fields", []):
        yield _bold(field["name"])
        yield field["value"]
    if footer := embed.get("footer", {}).get("text"):
        yield from (f"-# {line}" for line in footer.splitlines())


def _component_lines(component: Component) -> Iterator[str]:
    match component["type"]:
        case ComponentType.TEXT_DISPLAY:
            yield component["content"]
        case ComponentType.LABEL | ComponentType.TEXT_INPUT:
            yield _bold(component.get("label"))
            yield component.get("description") or ""
            yield component.get("value") or component.get("placeholder") or ""


def buttons(components: list[Component]) -> list[Component]:
    return [each for each in walk_components(components) if each["type"] == ComponentType.BUTTON]


def menus(components: list[Component]) -> list[Component]:
    return [each for each in walk_components(components) if each["type"] in SELECT_TYPES or "options" in each]


def caption(control: Component) -> str:
    """A button's or an option's emoji and label."""
    return " ".join(filter(None, [(control.get("emoji") or {}).get("name"), control.get("label")]))


def menu_lines(menu: Component) -> list[str]:
    options = [
        " — ".join(filter(None, [caption(option), option.get("description")]))
        for option in menu.get("options", [])
    ]
    return [line for line in (menu.get("placeholder"), *options) if line]
