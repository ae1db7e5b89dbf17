"""The variants of roll-and-keep."""

from enum import StrEnum


class Profile(StrEnum):
    BASIC = "basic"
    L5R4 = "l5r4"
    SEVENTH_SEA = "7thsea"
