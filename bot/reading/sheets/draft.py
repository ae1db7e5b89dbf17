"""What reading a sheet line by line has in common across the systems."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from bot.reading.sheets.labels import (
    HEADINGS,
    LISTS,
    TEXT_LABELS,
    Label,
    is_other_section,
    label_of,
    means_nothing,
)
from bot.reading.sheets.lines import Line, divide
from bot.reading.sheets.syntax import split_list
from bot.reading.sheets.values import Seen, read_name, read_url

_YEAR = re.compile(r"\d{4}\.?")


class Draft(ABC):
    """Collects a sheet's fields, and the lines that it could make nothing of."""

    #: The labels that hold one value, with the model's field for each.
    single: ClassVar[Mapping[Label, str]]
    #: The labels that hold a list, on their own line or on the lines below.
    sections: ClassVar[Sequence[Label]]

    def __init__(self) -> None:
        self.fields: dict[str, Any] = {}
        self.skipped: list[Line] = []
        self.section: Label | None = None
        self.labels: set[Label | None] = set()
        self._in_notes = False
        self._started = False
        self._given = Seen(lambda text: str(label_of(text)))

    def read(self, lines: Sequence[Line]) -> None:
        self.labels = {label_of(line.label) for line in lines}
        for line in lines:
            if self._read_line(line):
                self._started = True
            else:
                self.skipped.append(line)
        self.finish()

    @abstractmethod
    def read_entry(self, line: Line) -> bool:
        """Take a line that has no fixed label, and say whether it was understood."""

    @abstractmethod
    def read_amount(self, label: Label, line: Line) -> int:
        """The number under one of the `single` labels."""

    @abstractmethod
    def is_certain(self, line: Line) -> bool:
        """Whether the line is an entry wherever it stands, even in a title or among notes."""

    @abstractmethod
    def finish(self) -> None:
        """Put the entries into `fields`."""

    def read_inline(self, line: Line) -> None:
        """Take the entries that follow a section's label on its own line."""
        for item in split_list(line.value or ""):
            entry = divide(line.number, item, typed=item)
            if not self.read_entry(entry):
                self.skipped.append(entry)

    def _read_line(self, line: Line) -> bool:
        label = label_of(line.label)
        if self._is_prose(label, line):
            return False
        if label and label in self.single:
            self._read_single(label, line)
        elif label and label in self.sections:
            self._open_section(label, line)
        elif is_other_section(line.label) and not (line.value or "").isdigit():
            self.section, self._in_notes = None, self._in_notes or not line.value
            return False
        else:
            in_title = not self._started and (Label.NAME in self.labels or not line.separated)
            return (self.is_certain(line) or not (in_title or self._in_notes)) and self.read_entry(line)
        return True

    def _is_prose(self, label: Label | None, line: Line) -> bool:
        """`Imię ma po babce` only starts like a field, and `Urodzona w 1203` only ends like one."""
        if line.separated or not line.value:
            return not line.label
        if label is None:
            return bool(_YEAR.fullmatch(line.value)) and not self.is_certain(line)
        repeated = label in TEXT_LABELS and self.single.get(label) in self.fields
        return self._in_notes or repeated or (label in LISTS and line.value.endswith("."))

    def _read_single(self, label: Label, line: Line) -> None:
        if self.section not in HEADINGS:
            self.section = None
        if not line.value or (label is not Label.NAME and means_nothing(line.value)):
            return
        # A title may repeat the name.
        if label is Label.NAME and line.value == self.fields.get("name"):
            return
        self._given.add(line.label, line.number)
        value: str | int
        if label is Label.PORTRAIT:
            value = read_url(line)
        elif label in (Label.NAME, Label.ARCHETYPE):
            value = read_name(line, line.value.rstrip(",;"))
        else:
            value = self.read_amount(label, line)
        self.fields[self.single[label]] = value

    def _open_section(self, label: Label, line: Line) -> None:
        self.section, self._in_notes = label, False
        if not line.value:
            return
        if not means_nothing(line.value):
            self.read_inline(line)
        if label in LISTS and not line.value.endswith(","):
            self.section = None
