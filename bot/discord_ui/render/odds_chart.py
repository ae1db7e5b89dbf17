"""A bar chart as a PNG. It holds only numbers: Pillow's own font has no Polish or Czech letters."""

import io
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

from bot.rules.dice import Distribution

GREEN, RED, GREY, GOLD = "#3BA55D", "#D9534F", "#8A919C", "#E8A33D"
_PAPER, _GRID, _INK = "#2B2D31", "#45484F", "#DBDEE1"

_WIDTH, _HEIGHT = 800, 420
_LEFT, _TOP, _RIGHT, _BOTTOM = 100, 30, 770, 365
_FONT_SIZE = 26
_MOST_BARS = 80
_MOST_GRID_LINES = 5
_GRID_STEPS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 25)
#: An exploding die has no highest total, so each end of a chart leaves out this much chance at most.
_TAIL = 0.0005


@dataclass(frozen=True)
class Bar:
    label: str
    chance: float
    colour: str


def bars_of(totals: Distribution, target: int | None) -> list[Bar]:
    """One bar for each total, or for a run of totals that starts at its label and never spans the target."""
    low, high = _ends(totals)
    step, origin = _round_step(high - low + 1, _MOST_BARS), target or 0
    chances: dict[int, float] = defaultdict(float)
    for total, chance in totals.chances.items():
        chances[total - (total - origin) % step] += chance
    return [
        Bar(str(start), chances[start], GOLD if target is None else GREEN if start >= target else GREY)
        for start in range(low - (low - origin) % step, high + 1, step)
    ]


def _round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20… that cuts `span` into at most so many parts."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most >= span))


def _ends(totals: Distribution) -> tuple[int, int]:
    below, body = 0.0, []
    for total, chance in totals.chances.items():
        if below + chance > _TAIL and below < 1 - _TAIL:
            body.append(total)
        below += chance
    return body[0], body[-1]


def _labelled(bars: Sequence[Bar], room: int) -> list[int]:
    """The places of at most `room` labels, at round numbers where the bars count up by one."""
    every = _round_step(len(bars), room)
    if every == 1:
        return list(range(len(bars)))
    first = next((place for place in range(every) if int(bars[place].label) % every == 0), 0)
    return list(range(first, len(bars), every))


def draw_chart(bars: Sequence[Bar]) -> bytes:
    # Pillow costs memory that a bot which is never asked for odds should not pay.
    from PIL import Image, ImageDraw, ImageFont

    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(_FONT_SIZE)
    peak = max(bar.chance for bar in bars) * 100
    step = next((each for each in _GRID_STEPS if each * _MOST_GRID_LINES >= peak), _GRID_STEPS[-1])
    steps = ceil(round(peak / step, 6))
    scale = (_BOTTOM - _TOP) / (steps * step)
    for line in range(steps + 1):
        y = _BOTTOM - line * step * scale
        pen.line((_LEFT, y, _RIGHT, y), _GRID)
        pen.text((_LEFT - 10, y), f"{line * step:g}%", _INK, font, anchor="rm")
    width = (_RIGHT - _LEFT) / len(bars)
    for place, bar in enumerate(bars):
        left, top = _LEFT + (place + 0.1) * width, _BOTTOM - bar.chance * 100 * scale
        if bar.chance:
            pen.rectangle((left, top, left + 0.8 * width, _BOTTOM), bar.colour)
    widest = max(pen.textlength(bar.label, font) for bar in bars) + _FONT_SIZE
    for place in _labelled(bars, max(1, int((_RIGHT - _LEFT) / widest))):
        pen.text((_LEFT + (place + 0.5) * width, _BOTTOM + 12), bars[place].label, _INK, font, anchor="mt")
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
