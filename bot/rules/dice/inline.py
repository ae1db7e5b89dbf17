"""Dice inside a post."""

import re

_MARK = re.compile(r"\\[\\`\[]|(?P<ticks>`{1,3})|\[\[(?P<dice>[^\[\]`\n]+)\]\]")


def find_inline(text: str) -> list[str]:
    """What stands in each `[[…]]`, in order and not yet parsed; code and `\\[[…]]` are passed over."""
    found = []
    position = 0
    while mark := _MARK.search(text, position):
        position = mark.end()
        if ticks := mark["ticks"]:
            if (closing := text.find(ticks, position)) >= 0:
                position = closing + len(ticks)
        elif dice := (mark["dice"] or "").strip():
            found.append(dice)
    return found
