"""Character sheets as people keep them: typed text, CSV, XLSX and JSON."""

from bot.reading.sheets.files import MAX_FILE_BYTES
from bot.reading.sheets.npc import MAX_COPIES, read_npc_line
from bot.reading.sheets.reader import SheetReading, SkippedLine, detect_system, read_sheet
from bot.reading.sheets.writer import write_sheet

__all__ = [
    "MAX_COPIES",
    "MAX_FILE_BYTES",
    "SheetReading",
    "SkippedLine",
    "detect_system",
    "read_npc_line",
    "read_sheet",
    "write_sheet",
]
