"""Discord's markdown and timestamps as styled terminal text."""

import re
from datetime import UTC, datetime, timedelta

from markdown_it import MarkdownIt
from rich.text import Text

from bot.i18n import Language, translate

_PARSER = MarkdownIt("zero").enable(["emphasis", "strikethrough", "backticks", "escape", "link"])
_INLINE_STYLES = {
    "**": "bold",
    "__": "underline",
    "*": "italic",
    "_": "italic",
    "~~": "strike",
    "": "underline",
}
_LINE_STYLES = {"# ": "bold underline", "## ": "bold", "### ": "bold", "-# ": "dim"}
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::([a-zA-Z]))?>")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_TIME_FORMATS = {"t": "%H:%M UTC", "T": "%H:%M:%S UTC", "d": "%Y-%m-%d", "D": "%Y-%m-%d"}
_FULL_TIME = "%Y-%m-%d %H:%M UTC"


def plain(text: str, style: str = "") -> Text:
    """Text that cannot steer the terminal."""
    return Text(_CONTROL.sub("", text), style)


def full_time(moment: datetime) -> str:
    return moment.strftime(_FULL_TIME)


def render(text: str, now: datetime, language: Language) -> Text:
    text = _TIMESTAMP.sub(lambda stamp: _time(stamp, now, language), text)
    lines, in_code = [], False
    for line in text.splitlines():
        if line.startswith("```") and line.count("```") == 1:
            in_code = not in_code
        else:
            lines.append(plain(line, "cyan") if in_code else _line(line))
    return Text("\n").join(lines)


def _line(line: str) -> Text:
    if line.startswith("> "):
        return Text.assemble(("▎ ", "dim"), _line(line[2:]))
    if line.startswith(("- ", "* ")):
        return Text.assemble("• ", _inline(line[2:], ""))
    prefix = next(filter(line.startswith, _LINE_STYLES), "")
    return _inline(line.removeprefix(prefix), _LINE_STYLES.get(prefix, ""))


def _inline(line: str, base_style: str) -> Text:
    result, styles = Text(), [base_style]
    for token in _PARSER.parseInline(line)[0].children or []:
        if token.nesting > 0:
            styles.append(_INLINE_STYLES.get(token.markup, ""))
        elif token.nesting < 0:
            styles.pop()
        else:
            own = ["cyan"] if token.type == "code_inline" else []
            result.append(plain(token.content, " ".join(styles + own).strip()))
    return result


def _time(stamp: re.Match[str], now: datetime, language: Language) -> str:
    moment = datetime.fromtimestamp(int(stamp[1]), UTC)
    if stamp[2] != "R":
        return moment.strftime(_TIME_FORMATS.get(stamp[2], _FULL_TIME))
    amount, unit = _rounded(abs(moment - now))
    key = "sandbox-time-ahead" if moment > now else "sandbox-time-ago"
    return translate(language, f"{key}.{unit}", {"count": amount})


def _rounded(length: timedelta) -> tuple[int, str]:
    minutes = round(length / timedelta(minutes=1))
    if minutes < 60:
        return minutes, "minutes"
    hours = round(minutes / 60)
    return (hours, "hours") if hours < 48 else (round(hours / 24), "days")
