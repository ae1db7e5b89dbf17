"""Filling in an open form."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from simcord.components import walk_components
from simcord.enums import ComponentType

from bot.errors import Refusal
from bot.sandbox.controls import choose
from bot.sandbox.errors import ClientRefusal
from bot.sandbox.messages import Component
from bot.sandbox.server import Server
from bot.sandbox.values import as_list, as_text, as_truth, as_upload, best_match
from bot.text import clip

LONGEST_INPUT = 4000


@dataclass(frozen=True)
class Field:
    label: str
    control: Component

    @property
    def id(self) -> str:
        return str(self.control["custom_id"])


def fill(server: Server, form: Component, answers: object, folder: Path) -> dict[str, Any]:
    """Every field's value by id: from `answers`, else what the form came with."""
    fields = [
        Field(each["label"], each.get("component", each))
        for each in walk_components(form["components"])
        if each.get("label") and each["type"] in (ComponentType.LABEL, ComponentType.TEXT_INPUT)
    ]
    given = _by_id(fields, answers)
    return {field.id: _value(server, field, given.get(field.id), folder) for field in fields}


def _by_id(fields: list[Field], answers: object) -> dict[str, object]:
    if isinstance(answers, Mapping):
        return {_find(fields, as_text(name)).id: value for name, value in answers.items()}
    if not isinstance(answers, list):
        fields = [field for field in fields if field.control["type"] == ComponentType.TEXT_INPUT] or fields
    values = as_list(answers)
    if len(values) > len(fields):
        raise Refusal("scenario-answers", known=[field.label for field in fields] or "—")
    return {field.id: value for field, value in zip(fields, values, strict=False)}


def _find(fields: list[Field], name: str) -> Field:
    if field := best_match(name, fields, lambda each: [each.id, each.label]):
        return field
    raise Refusal("scenario-option", name=clip(name, 100), known=[each.label for each in fields])


def _value(server: Server, field: Field, answer: object, folder: Path) -> object:
    control = field.control
    match control["type"]:
        case ComponentType.TEXT_INPUT:
            return _text(field, control.get("value") or "" if answer is None else as_text(answer))
        case ComponentType.CHECKBOX:
            return bool(control.get("default") if answer is None else as_truth(answer))
        case ComponentType.FILE_UPLOAD:
            return [as_upload(each, folder) for each in as_list(answer)]
    preselected = [option["value"] for option in control.get("options", []) if option.get("default")]
    chosen = preselected if answer is None else choose(server, control, list(map(as_text, as_list(answer))))
    return next(iter(chosen), None) if control["type"] == ComponentType.RADIO_GROUP else chosen


def _text(field: Field, text: str) -> str:
    if not text and field.control.get("required", True):
        raise ClientRefusal("sandbox-required", name=field.label)
    low, high = field.control.get("min_length") or 1, field.control.get("max_length") or LONGEST_INPUT
    if text and not low <= len(text) <= high:
        raise ClientRefusal("sandbox-text-length", name=field.label, low=str(low), high=str(high))
    return text
