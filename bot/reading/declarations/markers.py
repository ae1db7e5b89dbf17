"""Telling a post's NC from its prose."""

import re
from dataclasses import dataclass

_FORMAT = r"[*_~`|]{0,8}"
_MARKER = rf"{_FORMAT}(?:NC|OOC)(?![^\W_]|['’]\w|-\d|[?!])"
_SEPARATOR = rf"{_FORMAT}[ \t]{{0,4}}(?:(?:[-=]>|[:：\-–—→=.,]){{1,3}}(?:[*_~`|]{{1,8}}(?!\w))?)?"
# Quotes, headings, small text, bullets, emphasis, emoji and slashes may all stand before a marker.
_LEAD = r"""(?:[^\w\n"„“«'(\[{<]|_){0,16}"""
_LINE_START = re.compile(rf"^{_LEAD}(?P<marker>{_MARKER}){_SEPARATOR}", re.I | re.M)
_LABEL = re.compile(rf"{_FORMAT}[(\[{{<]{{1,2}} ?{_MARKER}{_FORMAT}:? ?[)\]}}>]{{1,2}}{_SEPARATOR}", re.I)
_BRACKETED = re.compile(rf"(?P<format>{_FORMAT})(?P<open>[(\[{{<]{{1,2}}) ?{_MARKER}{_SEPARATOR}", re.I)
_MID_LINE = re.compile(rf"(?<![^\W_])(?<![/=]){_MARKER}{_FORMAT} ?:(?:[*_~`|]{{1,8}}(?!\w))?", re.I)
_ANY_MARKER = re.compile(r"(?:nc|ooc)(?![^\W_])", re.I)
_LONGEST_MARKER = 64
_CLOSING_TAG = re.compile(r"\[/(?:NC|OOC)\]|</(?:NC|OOC)>", re.I)
_LINE_PREFIX = re.compile(r"^[ \t]*(?:>>> |> ?|-# |#{1,3} )+", re.M)
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_WRAPPING = "*_`| \t\n"
_LINE_END = re.compile(r"\n[\s>]*")
# A list, a condition, a roll, a bracket or the first person: the marks of an NC's further line.
_GOES_ON = re.compile(
    r"[-*•] (?-i:[a-ząćęłńóśźżčřšž])|\d[.)]|[^\n(]{0,200}\(|(?:I|\w{3,30}(?:ę|am|ím|ám))\b"
    r"|(?:a )?(?:je[sś]li|je[zż]eli|gdyby|w razie|w przeciwnym|inaczej|if|otherwise|pokud|jestli|jinak)\b"
    r"|(?:rzut|test|roll|hod|prosze|prosim|autosukces|cel|target)\b",
    re.I,
)
_SHORT_LINE = 4
_ASIDES = re.compile(r"(?:\(\((?:(?!\)\)).)*+\)+[\s.]*+)++", re.S)


@dataclass(frozen=True)
class Parts:
    prose: str
    nc: str | None = None


@dataclass(frozen=True)
class _Found:
    """An NC's place in the post, marker and brackets included, and its text."""

    start: int
    end: int
    text: str


def split_post(post: str) -> Parts | None:
    """A post's prose and NC, or None for table talk. Several NCs in one post are joined."""
    post = "\n".join(post.splitlines()).strip()
    prose, declared, position = [], [], 0
    for found in _marked(post):
        prose.append(post[position : found.start])
        declared.append(found.text)
        position = found.end
    if not declared:
        return _split_at_aside(post)
    prose.append(post[position:])
    kept = [piece.strip() for piece in prose if any(map(str.isalnum, piece))]
    return Parts("\n".join(kept), "\n".join(filter(None, declared)) or None)


def without_marker(text: str) -> str:
    """Text that is known to be an NC, less its marker if it starts with one."""
    text = "\n".join(text.splitlines()).strip()
    found = next(iter(_marked(text)), None)
    if found and not any(map(str.isalnum, text[: found.start])):
        return _tidy(found.text + text[found.end :])
    return _aside(text) or text


def _marked(post: str) -> list[_Found]:
    letters = [match.start() for match in _ANY_MARKER.finditer(post)]
    if not letters:
        return []
    # The patterns are slow, so they see only the stretch that can hold a marker.
    stretch = max(letters[0] - _LONGEST_MARKER, 0), letters[-1] + _LONGEST_MARKER
    patterns = (_LABEL, _BRACKETED, _LINE_START, _MID_LINE)
    matches = sorted(
        (match for pattern in patterns for match in pattern.finditer(post, *stretch)), key=re.Match.start
    )
    markers: list[re.Match[str]] = []
    for match in matches:
        if not markers or match.start() >= markers[-1].end():
            markers.append(match)
    limits = [*(match.start() for match in markers[1:]), len(post)]
    return [_extent(post, match, limit) for match, limit in zip(markers, limits, strict=False)]


def _extent(post: str, marker: re.Match[str], limit: int) -> _Found:
    rest = post[marker.end() : limit]
    if tag := _CLOSING_TAG.search(rest):
        size, closer = tag.start(), len(tag.group())
    elif marker.re is _BRACKETED and (close := _closing_bracket(rest, marker["open"][-1])) is not None:
        size, closer = close, len(marker["open"] + marker["format"])
    elif marker.group().count("||") % 2 and "||" in rest:
        size, closer = rest.index("||"), 2
    else:
        size, closer = _open_ended(rest, ends_post=any(map(str.isalnum, post[: marker.start()]))), 0
    return _Found(marker.start(), min(marker.end() + size + closer, limit), _tidy(rest[:size]))


def _closing_bracket(text: str, opener: str) -> int | None:
    depth = 1
    for index, char in enumerate(text):
        depth += (char == opener) - (char == _CLOSERS[opener])
        if not depth:
            return index
    return None


def _open_ended(rest: str, *, ends_post: bool) -> int:
    """After prose, an NC runs to the end of its paragraph. Any other line must look like part of it."""
    start = len(rest) - len(rest.lstrip(_WRAPPING + ">"))
    for gap in _LINE_END.finditer(rest, start):
        line = rest[gap.end() :].partition("\n")[0]
        if gap.group().count("\n") == 1 and (ends_post or not line.lstrip("*_")[:1].isupper()):
            continue
        if not (_GOES_ON.match(line) or rest.endswith(":", 0, gap.start()) or _is_bare_name(line)):
            return gap.start()
    return len(rest)


def _is_bare_name(line: str) -> bool:
    return len(line.split()) <= _SHORT_LINE and not line.rstrip("*_ ").endswith((".", "!", "?", "…"))


def _split_at_aside(post: str) -> Parts | None:
    lines = post.splitlines()
    if _ASIDES.fullmatch(_tidy(post)) or all(_aside(line) is not None for line in lines if line.strip()):
        return None
    asides: list[str] = []
    while (aside := _aside(lines[-1])) is not None:
        asides.insert(0, aside)
        lines.pop()
    return Parts("\n".join(lines).strip(), "\n".join(asides).strip() or None)


def _aside(text: str) -> str | None:
    """The inside of `// …` or `(( … ))`."""
    text = _tidy(text)
    if text.startswith("//"):
        return _tidy(text.strip("/"))
    wrapped = text.rstrip(".")
    if wrapped.startswith("((") and wrapped.endswith("))") and "((" not in wrapped[2:]:
        return _tidy(wrapped[2:-2])
    return None


def _tidy(text: str) -> str:
    """Drop the formatting that wrapped the NC, and keep emphasis that is closed inside it."""
    text = _LINE_PREFIX.sub("", text).strip()
    core = text.strip(_WRAPPING)
    return text if "**" in core and text.count("**") % 2 == 0 and not text.endswith("|") else core
