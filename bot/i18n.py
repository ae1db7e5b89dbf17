"""Translations: every `.ftl` file under `locales/{language}/`, with English as the fallback."""

import logging
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.errors import Argument, Refusal

LOCALES = Path(__file__).with_name("locales")

log = logging.getLogger(__name__)


class Language(StrEnum):
    PL = "pl"
    EN = "en"
    CS = "cs"

    @classmethod
    def of(cls, locale: str) -> "Language":
        """The language of a locale such as `en-US` or `pl_PL.UTF-8`; English for any other."""
        return next((language for language in cls if locale[:2].lower() == language), cls.EN)


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language.value], use_isolating=False)
    # Spans are for editors, and would only cost time and memory.
    parser = FluentParser(with_spans=False)
    for path in sorted((LOCALES / language).glob("*.ftl")):
        bundle.add_resource(parser.parse(path.read_text(encoding="utf-8")))
    return bundle


def translate(language: Language, key: str, arguments: Mapping[str, Argument | float] | None = None) -> str:
    """Format the message `key`, or its attribute as `key.attribute`, as plain text.

    Fluent refuses an argument over 2,500 characters, so put long text beside a message, not in it.
    """
    name, _, attribute = key.partition(".")
    values = {
        argument: value if isinstance(value, str | int | float) else ", ".join(value)
        for argument, value in (arguments or {}).items()
    }
    for bundle in map(_bundle, (language, Language.EN)):
        if not bundle.has_message(name):
            continue
        message = bundle.get_message(name)
        pattern = message.attributes.get(attribute) if attribute else message.value
        if pattern is not None:
            text, errors = bundle.format_pattern(pattern, values)
            if errors:
                log.error("The message %s (%s) failed to format: %s", key, language, errors)
            return str(text)
    raise LookupError(f"No translation for {key}")


def explain(language: Language, refusal: Refusal) -> str:
    return translate(language, f"error-{refusal.code}", refusal.arguments)
