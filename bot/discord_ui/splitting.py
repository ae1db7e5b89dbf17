"""Fitting text into Discord's limits."""

import re
from collections.abc import Callable, Iterable, Sequence

from bot.discord_ui.markup import Markup

MESSAGE_LIMIT = 2000
DESCRIPTION_LIMIT = 4096
_BREAKS = ("\n\n", "\n", ". ", " ")
_TOKENS = re.compile(r"\\.|```|`[^`\n]+`|https?://[^\s|]+|\|\||\*\*|__|~~|\*|(?<!\w)_|_(?!\w)", re.DOTALL)
_ROOM_FOR_MARKS = 32


def size(text: str) -> int:
    """Length in UTF-16 units, the stricter of the two ways in which Discord counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _cut_at(text: str, limit: int) -> int:
    """Where to end the first part: at a paragraph if that wastes little, else a line, a sentence, a word."""
    end = limit
    while (excess := size(text[:end]) - limit) > 0:
        end -= (excess + 1) // 2
    for mark in _BREAKS:
        if (found := text.rfind(mark, end // 3, end)) > 0:
            return found + len(mark)
    return end - 1 if text[end - 1] == "\\" else end


def split_plain(text: str, limit: int) -> list[str]:
    parts = []
    while size(text) > limit:
        cut = _cut_at(text, limit)
        parts.append(text[:cut].rstrip())
        text = text[cut:]
    return [part for part in (*parts, text) if part.strip()]


def _spans(text: str) -> list[tuple[int, int, str]]:
    """Each pair of formatting marks: where it opens, where it closes, and the mark."""
    opened: dict[str, int] = {}
    spans = []
    for token in _TOKENS.finditer(text):
        mark = token[0]
        if len(set(mark)) > 1 or mark[0] == "\\" or ("```" in opened and mark != "```"):
            continue
        if mark in opened:
            spans.append((opened.pop(mark), token.start(), mark))
        elif len(mark) > 1 or text[token.end() : token.end() + 1].strip():
            opened[mark] = token.start()
    return sorted(spans)


def split_prose(text: str, limit: int = MESSAGE_LIMIT) -> list[str]:
    """Split someone's formatted text. A spoiler or other mark that spans a cut is closed and opened again."""
    spans, parts, start, reopen = _spans(text), [], 0, ""
    while size(reopen + text[start:]) > limit:
        cut = start + _cut_at(text[start:], limit - _ROOM_FOR_MARKS)
        while text[cut - 1] in "*_~|`" and cut > start + limit // 2:
            cut -= 1
        marks = [mark for opens, closes, mark in spans if opens < cut <= closes]
        parts.append(reopen + text[start:cut].rstrip() + "".join(reversed(marks)))
        reopen = "".join(mark + "\n" * (mark == "```") for mark in marks)
        start = cut
    return [part for part in (*parts, reopen + text[start:]) if part.strip()]


def pack(blocks: Iterable[str], limit: int = MESSAGE_LIMIT, separator: str = "\n") -> list[Markup]:
    """As few texts as hold our own blocks, splitting a block only if it is too long by itself."""
    texts: list[str] = []
    for block in blocks:
        for piece in split_plain(block, limit):
            if texts and size(texts[-1]) + len(separator) + size(piece) <= limit:
                texts[-1] += separator + piece
            else:
                texts.append(piece)
    return list(map(Markup, texts))


def fit(rows: Sequence[str], limit: int, more: Callable[[int], str]) -> Markup:
    """As many rows as fit, then a line that counts the rest."""
    room = limit - size(more(len(rows))) - 1
    for shown, row in enumerate(rows):
        room -= size(row) + 1
        if room < 0:
            return Markup("\n".join([*rows[:shown], more(len(rows) - shown)]))
    return Markup("\n".join(rows))
