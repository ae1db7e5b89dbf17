"""What the command line says, in the language of the terminal's locale."""

import os

from bot.errors import Argument
from bot.i18n import Language, translate

LANGUAGE = Language.of(os.environ.get("LC_ALL") or os.environ.get("LANG") or "")


def say(key: str, /, **arguments: Argument | float) -> str:
    return translate(LANGUAGE, key, arguments)
