"""Where Discord's formatting applies in someone's text, so that a piece of it can stand by itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_TOKENS = re.compile(
    r"(?P<escape>\\.)"
    r"|(?P<block>```(?:\w{0,20}\n)?).+?```"
    r"|(?P<code>`)[^`]+`"
    r"|https?://[^\s|*~`]+|<[@#:at][^\s<>|]{1,60}>"
    r"|(?P<mark>\|\||\*\*|__|~~|\*|(?<!\w)_|_(?!\w))",
    re.DOTALL,
)
_LINE_MARKS = re.compile(r"(?:> )?(?:-# |#{1,3} )?")
_LONG_QUOTE = re.compile(r"^>>> ", re.MULTILINE)


@dataclass(frozen=True, order=True)
class _Span:
    #: What stands between the marks.
    start: int
    end: int
    opener: str
    closer: str

    @property
    def marks(self) -> tuple[int, ...]:
        return (
            *range(self.start - len(self.opener), self.start),
            *range(self.end, self.end + len(self.closer)),
        )


def _spans(text: str, tokens: list[re.Match[str]]) -> Iterator[_Span]:
    opened: dict[str, int] = {}
    for token in tokens:
        if opener := token["block"] or token["code"]:
            closer = "```" if token["block"] else "`"
            yield _Span(token.start() + len(opener), token.end() - len(closer), opener, closer)
        elif (mark := token["mark"]) in opened:
            yield _Span(opened.pop(mark), token.start(), mark, mark)
        elif mark and (len(mark) > 1 or text[token.end() : token.end() + 1].strip()):
            opened[mark] = token.end()


class Formatted:
    """A piece starts and ends on words, never on marks: an empty pair would pair up wrongly with the next."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = list(_TOKENS.finditer(text))
        self._spans = sorted(_spans(text, self._tokens))
        self._marks = {index for span in self._spans for index in span.marks}

    def _is_words(self, index: int) -> bool:
        return index not in self._marks and not self._text[index].isspace()

    def words_start(self, index: int) -> int:
        """The first place from `index` on that is neither space nor a mark."""
        return next(filter(self._is_words, range(index, len(self._text))), len(self._text))

    def words_end(self, start: int, end: int) -> int:
        """`end`, moved back over space and marks."""
        return next(filter(self._is_words, reversed(range(start, end))), start - 1) + 1

    def outside_tokens(self, cut: int, earliest: int) -> int:
        """`cut`, moved back out of an escape, a link or a mention, unless that is too long to keep whole."""
        inside = (token.start() for token in self._tokens if earliest < token.start() < cut < token.end())
        return next(inside, cut)

    def _around(self, index: int) -> list[_Span]:
        return [span for span in self._spans if span.start <= index < span.end]

    def opening(self, index: int) -> str:
        """The marks that a piece starting here needs."""
        spans = self._around(index)
        in_code = any("`" in span.closer for span in spans)
        openers = (span.opener.rstrip() + "\n" * (span.closer == "```") for span in spans)
        return ("" if in_code else self._line_marks(index)) + "".join(openers)

    def _line_marks(self, index: int) -> str:
        if index == len(self._text):
            return ""
        line = _LINE_MARKS.match(self._text, self._text.rfind("\n", 0, index) + 1, index)
        return ">>> " * bool(_LONG_QUOTE.search(self._text, 0, index)) + (line[0] if line else "")

    def closed(self, start: int, end: int) -> str:
        """The piece, followed by the marks that are open at its end."""
        piece = self._text[start:end]
        closers = "".join(span.closer for span in reversed(self._around(end - 1)))
        # A last backslash would escape the first of them.
        escapes = (len(piece) - len(piece.rstrip("\\"))) % 2
        return piece + " " * escapes + closers
