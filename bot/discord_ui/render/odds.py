"""Odds, in words and as a chart."""

from collections.abc import Sequence
from fractions import Fraction

import discord

from bot.discord_ui.markup import Markup, bold, code, dots, lines, small, spaced
from bot.discord_ui.outgoing import Colour, Outgoing
from bot.discord_ui.render.odds_chart import GOLD, GREEN, GREY, RED, Bar, bars_of, draw_chart
from bot.discord_ui.render.rolls import OUTCOME_ICONS
from bot.discord_ui.words import Words
from bot.game.odds.asking import Odds
from bot.game.odds.checks import CheckOdds, Side
from bot.game.odds.stakes import StakeOdds
from bot.game.odds.totals import TotalOdds
from bot.i18n import Language
from bot.rules.basics import Outcome
from bot.text import with_minus

Shown = tuple[list[Markup], list[Bar]]

_PICTURE = "odds.png"
_LEVEL_COLOURS = {
    Outcome.CRITICAL_SUCCESS: GOLD,
    Outcome.SUCCESS: GREEN,
    Outcome.MINIMAL_SUCCESS: "#5B9BD5",
    Outcome.FAILURE: GREY,
    Outcome.CRITICAL_FAILURE: RED,
}


def _row(words: Words, what: Markup, chance: float | Fraction) -> Markup:
    return Markup(f"{what}: {bold(words.percent(chance))}")


def _opposed(words: Words, other: Markup, chances: Sequence[float | Fraction]) -> Markup:
    rows = zip(("win", "draw", "loss"), chances, strict=True)
    return lines(
        words("odds-against", other=other),
        *(_row(words, words(f"odds-{key}"), chance) for key, chance in rows),
    )


def _decimal(words: Words, number: float) -> str:
    # Adding 0 turns the −0.0 of a symmetric roll into 0.0.
    digits = f"{round(number, 2) + 0:.2f}".rstrip("0").rstrip(".").replace("-", "−")
    return digits if words.language is Language.EN else digits.replace(".", ",")


def _totals(words: Words, odds: TotalOdds) -> Shown:
    targets = [
        _row(
            words,
            spaced(
                words("odds-at-least", target=with_minus(each.target)),
                Markup(f"({words('rollkeep-raises', count=each.raises)})") if each.raises else None,
            ),
            each.chance,
        )
        for each in odds.targets
    ]
    head = dots(*map(bold, odds.names[:1]), *odds.names[1:], code(odds.notation))
    blocks = [lines(head, words("odds-mean", mean=_decimal(words, odds.totals.mean))), lines(*targets)]
    if odds.opposed:
        pool, chances = odds.opposed
        blocks.append(_opposed(words, code(pool), (chances.win, chances.draw, chances.loss)))
    return blocks, bars_of(odds.totals, odds.targets[0].target if odds.targets else None)


def _side(words: Words, side: Side) -> Markup:
    name, check = side
    pe = None if check.pe is None else words("roll-pe", pe=check.pe)
    return dots(bold(name), spaced(check.trait, with_minus(check.value)), pe)


def _check(words: Words, odds: CheckOdds) -> Shown:
    levels = [(level, odds.levels[level]) for level in _LEVEL_COLOURS]
    rows = [
        _row(words, spaced(OUTCOME_ICONS[level], words(f"outcome.{level}")), chance)
        for level, chance in levels
    ]
    blocks = [
        lines(_side(words, odds.acting), _row(words, words("odds-any-success"), odds.acting[1].chance)),
        lines(*rows),
    ]
    if odds.opposed:
        blocks.append(_opposed(words, _side(words, odds.opposed[0]), odds.opposed[1]))
    return blocks, [
        Bar(words.percent(chance), float(chance), _LEVEL_COLOURS[level]) for level, chance in levels
    ]


def _tokens(words: Words, won: int) -> Markup:
    return words("odds-green" if won > 0 else "odds-red", count=abs(won)) if won else words("odds-nothing")


def _reach(words: Words, odds: StakeOdds) -> Markup:
    if odds.reach is None or odds.needed is None:
        return Markup()
    best = odds.reach.best_stake
    return lines(
        bold(words("odds-needed", count=odds.needed)),
        _row(words, words("odds-first-stake", stake=odds.stake), odds.reach.by_stake[odds.stake]),
        _row(words, words("odds-best-stake", stake=best), odds.reach.chance)
        if best and best != odds.stake
        else None,
        small(words("odds-best-play")),
    )


def _stake(words: Words, odds: StakeOdds) -> Shown:
    head = dots(*map(bold, odds.names[:1]), *odds.names[1:], words("odds-white", count=odds.white))
    rows = [
        _row(words, _tokens(words, won), chance) for won, chance in sorted(odds.won.items(), reverse=True)
    ]
    bars = [
        Bar(f"{won:+}" if won else "0", chance, GREEN if won > 0 else RED if won else GREY)
        for won, chance in sorted(odds.won.items())
    ]
    return [head, lines(bold(words("odds-stake", stake=odds.stake)), *rows), _reach(words, odds)], bars


def odds_message(words: Words, odds: Odds) -> Outgoing:
    """It draws a picture, so call it in a thread."""
    if isinstance(odds, TotalOdds):
        blocks, bars = _totals(words, odds)
    elif isinstance(odds, CheckOdds):
        blocks, bars = _check(words, odds)
    else:
        blocks, bars = _stake(words, odds)
    embed = discord.Embed(
        title=words("odds-title"), description="\n\n".join(filter(None, blocks)), colour=Colour.INK
    )
    embed.set_image(url=f"attachment://{_PICTURE}")
    return Outgoing(embeds=[embed], files={_PICTURE: draw_chart(bars)})
