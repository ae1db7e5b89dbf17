"""Checking an export's public dice, with no database."""

from bot.export.verify.files import read_proof
from bot.export.verify.findings import Fault, Finding, Seal
from bot.export.verify.turns import check_story, check_turn

__all__ = ["Fault", "Finding", "Seal", "check_story", "check_turn", "read_proof"]
