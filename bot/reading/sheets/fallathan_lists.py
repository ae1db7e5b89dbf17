"""A Fallathan sheet's advantages, flaws, abilities and weapons."""

from dataclasses import replace
from typing import Any

from bot.errors import Refusal
from bot.reading.sheets.labels import Label
from bot.reading.sheets.lines import Line
from bot.reading.sheets.qualities import QualityDraft
from bot.reading.sheets.syntax import plain, split_brackets, split_names
from bot.reading.sheets.terms import Traits
from bot.reading.sheets.values import Seen, check_count, quoted, read_name
from bot.reading.sheets.weapons import read_weapon
from bot.rules.fallathan.sheet import MAX_ENTRIES, Quality, Term

LISTS = (Label.ADVANTAGES, Label.FLAWS, Label.ABILITIES, Label.WEAPONS)
MAX_WEAPONS = 20
MAX_ABILITY_ATTRIBUTES = 6


def attribute_names(line: Line, mentioned: list[str], known: Traits) -> list[str]:
    """The sheet's own spelling of each attribute in a pair of brackets."""
    names = []
    for name in mentioned:
        found = known.find(read_name(line, name))
        if found is None:
            raise Refusal(
                "sheet-unknown-attribute", line=line.number, name=quoted(line.label), attribute=quoted(name)
            )
        names.append(found)
    return names


class Lists:
    """Keeps the items until every attribute and skill that they may mention is known."""

    def __init__(self) -> None:
        self.skipped: list[Line] = []
        self._items: dict[Label, list[Line]] = {label: [] for label in LISTS}
        self._names = Seen()

    def add(self, label: Label, line: Line, item: str) -> None:
        if plain(item).count("(") != plain(item).count(")"):
            raise Refusal("sheet-open-bracket", line=line.number, text=quoted(item))
        item = item.removesuffix(".") if item.endswith(").") else item
        name, brackets = split_brackets(item)
        self._items[label].append(Line(line.number, item, name, brackets))
        check_count(line, len(self._items[label]), MAX_WEAPONS if label is Label.WEAPONS else MAX_ENTRIES)

    def read(self, attributes: Traits, traits: Traits) -> dict[str, Any]:
        items = self._items
        return {
            "advantages": {
                self._name(item): self._quality(item, traits, is_flaw=False)
                for item in items[Label.ADVANTAGES]
            },
            "flaws": {
                self._name(item): self._quality(item, traits, is_flaw=True) for item in items[Label.FLAWS]
            },
            "abilities": {
                self._name(item): self._ability(item, attributes) for item in items[Label.ABILITIES]
            },
            "weapons": [read_weapon(item, item.typed) for item in items[Label.WEAPONS]],
        }

    def _name(self, item: Line) -> str:
        name = read_name(item, item.label)
        self._names.add(name, item.number)
        return name

    def _quality(self, item: Line, traits: Traits, *, is_flaw: bool) -> Quality:
        draft = QualityDraft(item, is_flaw, traits)
        quality = draft.read(item.value or "")
        if draft.unread:
            self.skipped.append(replace(item, typed=f"({', '.join(draft.unread)})"))
        return quality

    def _ability(self, item: Line, attributes: Traits) -> list[str]:
        mentioned = split_names(item.value or "")
        if mentioned and not any(attributes.find(name) or Term.of(name) for name in mentioned):
            self.skipped.append(replace(item, typed=f"({item.value})"))
            return []
        check_count(item, len(mentioned), MAX_ABILITY_ATTRIBUTES)
        return attribute_names(item, mentioned, attributes)
