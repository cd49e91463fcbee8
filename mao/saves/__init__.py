"""Saved matches: one SQLite file each."""

from mao.saves.file import SaveFile
from mao.saves.folder import find_save, new_save, saved_matches

__all__ = ["SaveFile", "find_save", "new_save", "saved_matches"]
