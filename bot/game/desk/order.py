"""The order in which a desk's actions are rolled."""

from collections.abc import Sequence

from bot.game.desk.state import Line


def with_afters(lines: Sequence[Line]) -> list[Line]:
    """Keep the order, except that a line waits for the character that it comes after. A circle is cut."""
    waiting, ordered = list(lines), []
    while waiting:
        names = [line.character.name for line in waiting]
        free = (line for line in waiting if line.after == line.character.name or line.after not in names)
        ordered.append(next(free, waiting[0]))
        waiting.remove(ordered[-1])
    return ordered
