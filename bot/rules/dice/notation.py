"""People's text in, an `Expression` out, or a refusal: whatever parses can be rolled."""

import re
import string
from functools import lru_cache
from itertools import accumulate
from typing import cast

from lark import Token, UnexpectedInput, UnexpectedToken

from bot.errors import Refusal
from bot.rules.dice.grammar import parser
from bot.rules.dice.terms import Misplaced
from bot.rules.dice.tree import Brackets, Dice, Expression, Negation, Node, Operation, dice_in, extremes
from bot.text import clip

MAX_LENGTH = 200
MAX_DICE = 500
MAX_DEPTH = 10
#: Keeps every total within a database's 32-bit integer.
MAX_TOTAL = 2_000_000_000

# One character for one, so that a position in the plain text is the same in what was typed.
_FULL_WIDTH = {code + 0xFEE0: chr(code).lower() for code in range(0x21, 0x7F)}
_PLAIN = (
    _FULL_WIDTH
    | {ord(letter): letter.lower() for letter in string.ascii_uppercase}
    | dict.fromkeys(map(ord, "−‐‑‒–—"), "-")
    | dict.fromkeys(map(ord, "×·⋅∗"), "*")
    | dict.fromkeys(map(ord, "÷∕"), "/")
    | dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"), " ")
)

_SEPARATOR = re.compile(r"#|[,:;](?=\s|$)")
_LEFTOVER = re.compile(
    r"""
      ^[!%)^=] | ^(?:[<>]=?\s*|[.,])[0-9] | ^\(\s*(?:[-+(0-9]|$)    # carries the expression on
    | ^[0-9]+(?![0-9]*[^\W\d]{2})                                  # a number, though not "2nd"
    | ^[dk]\s*(?:[0-9]|$) | ^[zg]\s*[0-9]+\s*$                     # half a term
    | ^(?:r[or]?|e|x\s*|c[sf]|mi|ma)[<>=]*[0-9]                    # another bot's operator
    | (?<![^\s(+*-])(?:[0-9]*(?:[dk](?:[0-9]+|%|f\b)|[kd][hl][0-9]+)|[0-9]+[zg][0-9]+)  # more dice
    | (?:\+|(?<!\S)[-*/])\s*[0-9]                                  # more arithmetic
    """,
    re.VERBOSE,
)

_WRITTEN = {"+": "+", "-": "-", "*": "×", "/": "/"}
_SHOWN = {"+": " + ", "-": " − ", "*": " × ", "/": " / "}


def parse(text: str, *, k_keeps: bool = False) -> Expression:
    """Read dice and the label after them. With `k_keeps`, `7k3` is roll-and-keep."""
    if len(text) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    return _parse(text, k_keeps)


def plain(text: str) -> str:
    """Lower case, with what phones and word processors put in turned back into ASCII."""
    return text.translate(_PLAIN)


@lru_cache(maxsize=512)
def _parse(text: str, k_keeps: bool) -> Expression:
    root, end = _read(text, k_keeps)
    _check_limits(root, plain(text[:end]))
    return Expression(root, _write(root, shown=False), _write(root, shown=True), _label(text, end))


def _read(text: str, k_keeps: bool) -> tuple[Node, int]:
    """The tree, and the index at which its text ends."""
    try:
        root, rest = cast(tuple[Node, Token | None], parser(k_keeps).parse(plain(text)))
    except Misplaced as error:
        raise _malformed(text, error.index) from None
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise Refusal("dice-unfinished", position=len(text.rstrip()) + 1) from None
        raise _malformed(text, error.pos_in_stream or 0) from None
    return root, len(text) - len(rest or "")


def _malformed(text: str, index: int) -> Refusal:
    return Refusal("dice-malformed", position=index + 1, found=_excerpt(text, index))


def _excerpt(text: str, index: int) -> str:
    return clip(" ".join(text[index:].split()), 20)


def _label(text: str, start: int) -> str:
    rest = plain(text[start:])
    if not rest or rest.startswith("#"):
        return text[start + 1 :].strip()
    if separator := _SEPARATOR.match(rest):
        start = len(text) - len(rest[separator.end() :].lstrip())
    elif not plain(text[start - 1]).isspace():
        raise _malformed(text, start)
    if leftover := _LEFTOVER.search(plain(text[start:])):
        index = start + leftover.start()
        raise Refusal("dice-leftover", position=index + 1, found=_excerpt(text, index))
    return text[start:].strip()


def _check_limits(root: Node, source: str) -> None:
    if sum(dice.count for dice in dice_in(root)) > MAX_DICE:
        raise Refusal("dice-too-many", limit=MAX_DICE)
    if max(accumulate((char == "(") - (char == ")") for char in source)) > MAX_DEPTH:
        raise Refusal("dice-too-deep", limit=MAX_DEPTH)
    if max(map(abs, extremes(root))) > MAX_TOTAL:
        raise Refusal("dice-too-large", limit=MAX_TOTAL)


def _write(node: Node, *, shown: bool) -> str:
    match node:
        case int():
            return str(node)
        case Dice():
            return "{}" if shown else str(node)
        case Brackets(operand):
            return f"({_write(operand, shown=shown)})"
        case Negation(operand):
            return ("−" if shown else "-") + _write(operand, shown=shown)
        case Operation(symbol, left, right):
            sign = (_SHOWN if shown else _WRITTEN)[symbol]
            return _write(left, shown=shown) + sign + _write(right, shown=shown)
