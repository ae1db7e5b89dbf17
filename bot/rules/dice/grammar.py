"""The grammar of the notation, and the tree that each of its rules builds."""

from functools import cache

from lark import Lark, Token, Transformer, v_args

from bot.errors import Refusal
from bot.rules.dice.terms import build_dice
from bot.rules.dice.tree import Brackets, Dice, Negation, Node, Operation, dice_in, extremes

# The lookaheads keep the first letters of a label ("damage", "dla Borina", "u kowala") out of the dice.
GRAMMAR = r"""
start: sum [REST]
?sum: product | sum (PLUS | MINUS) product -> operation
?product: signed | product (TIMES | OVER) signed -> operation
?signed: atom | "+" atom | "-" atom -> negation
?atom: INT -> number | dice | "(" sum ")" -> brackets
dice: [INT] LETTER (INT | PERCENT | FUDGE) (SELECTION | EXPLOSION | FLAGS)*

PLUS: "+"
MINUS: "-"
TIMES: "*"
OVER: "/"
INT: /[0-9]+/
LETTER: /[dkzg](?=\s*([0-9%]|f\b|f[kd][hl]))/
PERCENT: "%"
FUDGE: "f"
SELECTION: /[kd][hl](\s*[0-9]+|\b)/
EXPLOSION: /!!?/
FLAGS: /(?<=[0-9])[ue]{1,2}\b|(u\s*e|eu?)(?!\S)|[ue]{1,2}(?=\s*([-+*\/)#]|$))/
REST.-1: /\S[\s\S]*/

%ignore /\s+/
"""


@v_args(inline=True)
class _Builder(Transformer[Token, tuple[Node, Token | None]]):
    def __init__(self, k_keeps: bool) -> None:
        super().__init__()
        self._k_keeps = k_keeps

    def start(self, root: Node, rest: Token | None) -> tuple[Node, Token | None]:
        return root, rest

    def number(self, digits: Token) -> int:
        return int(digits)

    def negation(self, operand: Node) -> Negation:
        return Negation(operand)

    def brackets(self, operand: Node) -> Brackets:
        return Brackets(operand)

    def operation(self, left: Node, symbol: Token, right: Node) -> Operation:
        if symbol == "/" and (any(dice_in(right)) or extremes(right) == (0, 0)):
            raise Refusal("dice-divisor")
        return Operation(str(symbol), left, right)

    def dice(self, count: Token | None, letter: Token, size: Token, *modifiers: Token) -> Dice:
        return build_dice(count, letter, size, modifiers, k_keeps=self._k_keeps)


@cache
def parser(k_keeps: bool) -> Lark:
    """Parses plain lower-case text into its tree and the token that holds whatever follows."""
    return Lark(GRAMMAR, parser="lalr", transformer=_Builder(k_keeps))
