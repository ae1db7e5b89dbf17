"""Corrections to how the browser page reads markdown. Importing this module installs them."""

import re

from simcord.preview import _markdown

_LAST_QUOTED_LINE = re.compile(r"^(>.*\n)(?=[^>\n])", re.MULTILINE)
_expand_long_quotes = _markdown._discord_multiline_quotes


def _end_quotes(text: str) -> str:
    """In Discord a quote ends with its line, where CommonMark runs it on into the next."""
    return _LAST_QUOTED_LINE.sub(r"\1\n", _expand_long_quotes(text))


_markdown._discord_multiline_quotes = _end_quotes
_markdown._FIELD_POLICIES["embed_description"] = _markdown._FIELD_POLICIES["message"]
