"""Rows of cells, from CSV or a workbook, turned into the lines of the typed form."""

import csv
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.errors import Refusal
from bot.reading.sheets.labels import Label, is_column_title, label_of
from bot.reading.sheets.lines import MAX_LINE_LENGTH, MAX_LINES, Line, read_line
from bot.reading.sheets.syntax import tidy

_DELIMITERS = "\t;,|"
_NUMBER = re.compile(r"'?[-+]?\d[\d.,]* ?%?(?: ?/ ?\d+| ?\(?PE\b.*)?", re.I)


@dataclass(frozen=True)
class Row:
    number: int
    cells: Sequence[str]


def read_text(text: str) -> list[Line]:
    """Read text that is either typed or a table with any common delimiter."""
    numbered = [
        (number, line)
        for number, line in enumerate(re.split("\r*\n|[\r\u2028]", text), 1)
        if line.strip(" \t;,")
    ]
    if len(numbered) > MAX_LINES:
        raise Refusal("sheet-too-long", limit=MAX_LINES)
    if delimiter := _delimiter([line for _, line in numbered]):
        return read_rows(_parse(numbered, delimiter))
    return [line for number, typed in numbered for line in read_line(number, _only_cell(typed))]


def read_rows(rows: Iterable[Row]) -> list[Line]:
    lines = []
    for row in rows:
        cells = [
            cell for raw in row.cells if (cell := ", ".join(filter(None, map(str.strip, raw.splitlines()))))
        ]
        if len(cells) > 1 and all(is_column_title(tidy(cell)) for cell in cells):
            # `Umiejętność | Poziom` also says what the rows below it are.
            cells = cells[:1] if label_of(tidy(cells[0])) is Label.SKILLS else []
        if cells and not cells[0].lower().startswith("sep="):
            lines += read_line(row.number, _as_typed(cells))
    return lines


def _as_typed(cells: list[str]) -> str:
    label, *values = cells
    if not values:
        return label
    label = label.rstrip(":")
    match [_is_number(value) for value in values]:
        case _ if label_of(tidy(label)):
            return f"{label}: {', '.join(values)}"
        case [True, True]:
            return f"{label}: {values[0]}/{values[1]}"
        case [False, True]:
            return f"{label} ({values[0]}): {values[1]}"
        case [True, False, True]:
            return f"{label}: {values[0]}, {values[1]}: {values[2]}"
    return f"{label}: {', '.join(values)}"


def _is_number(cell: str) -> bool:
    return len(cell) < 30 and _NUMBER.fullmatch(tidy(cell)) is not None


def _delimiter(lines: list[str]) -> str | None:
    """The delimiter that puts a number in a cell of its own on most of the lines that have one."""
    with_digits = [line for line in lines if len(line) <= MAX_LINE_LENGTH and re.search(r"\d", line)]

    def fits(delimiter: str) -> int:
        rows = (next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in with_digits)
        return sum(any(map(_is_number, cells[1:])) for cells in rows)

    best = max(_DELIMITERS, key=fits)
    return best if fits(best) * 3 > len(with_digits) else None


def _parse(numbered: list[tuple[int, str]], delimiter: str) -> list[Row]:
    reader = csv.reader((f"{line}\n" for _, line in numbered), delimiter=delimiter, skipinitialspace=True)
    rows = []
    while reader.line_num < len(numbered):
        number, _ = numbered[reader.line_num]
        try:
            cells = next(reader)
        except csv.Error:
            raise Refusal("sheet-open-quote", line=number) from None
        # Only an unclosed quotation mark carries the last line's end into a cell.
        if cells[-1].endswith("\n"):
            raise Refusal("sheet-open-quote", line=number)
        rows.append(Row(number, cells))
    return rows


def _only_cell(line: str) -> str:
    """A typed line as it was before a spreadsheet saved it as the one cell of a row."""
    cell = line.strip(" \t;,")
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        return cell[1:-1].replace('""', '"')
    return line
