"""The cells of an XLSX file."""

import warnings
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bot.errors import Refusal
from bot.reading.sheets.files import MEGABYTE
from bot.reading.sheets.lines import MAX_LINES
from bot.reading.sheets.tables import Row

MAX_UNPACKED_BYTES = 10 * MEGABYTE
MAX_ROW_NUMBER = 10_000
MAX_TABS = 20


def read_tabs(data: bytes) -> list[list[Row]]:
    """The rows of each visible tab that has any."""
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):
            return [rows for rows in _load(data) if rows]
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets out whatever its parsers raise on a damaged file.
        raise Refusal("sheet-damaged") from error


def _check_archive(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise Refusal("sheet-unpacks-too-big", megabytes=MAX_UNPACKED_BYTES // MEGABYTE)
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise Refusal("sheet-file-type")
        for member in archive.infolist():
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("a compression that no spreadsheet uses")
            # A bounded read fails its checksum if the member is larger than it claims.
            with archive.open(member) as file:
                content = file.read(member.file_size + 1)
            # XML entities would multiply a file's size after it is unpacked.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise BadZipFile("XML entities")


def _load(data: bytes) -> list[list[Row]]:
    from openpyxl import load_workbook

    with closing(load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book:
        tabs = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
        if len(tabs) > MAX_TABS:
            raise Refusal("sheet-too-many-tabs", limit=MAX_TABS)
        return [_rows(tab) for tab in tabs]


def _rows(tab: Any) -> list[Row]:
    # The size that a tab declares may be wrong, and would then hide cells.
    tab.reset_dimensions()
    rows: list[Row] = []
    for number, values in enumerate(tab.iter_rows(values_only=True), 1):
        cells = [str(value) for value in values if value is not None]
        if cells:
            rows.append(Row(number, cells))
        if len(rows) > MAX_LINES or number > MAX_ROW_NUMBER:
            raise Refusal("sheet-too-long", limit=MAX_LINES)
    return rows
