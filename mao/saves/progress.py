"""What is kept from one evening to the next: puzzles, rules cracked and matches won, in one SQLite file."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from typing import Any

from mao.core.home import home, make_private
from mao.errors import MaoError
from mao.saves.codec import masked, unmasked

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"MaoP")
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS entries (shelf TEXT, key TEXT, data BLOB NOT NULL, PRIMARY KEY (shelf, key))",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)


class Section(StrEnum):
    """The sections of the progress file. Each maps keys to values."""

    # By puzzle.
    RESULTS = "results"
    UNDER_WAY = "under way"
    # The player's name, under a key that says which crack or win it was, so that none is counted twice.
    CRACKED = "cracked"
    WON = "won"


class Progress:
    """The players' lasting record of puzzles, cracks and wins.

    The file is open only while it is read or written, so that several Maos can share it. A fault is noted in
    `trouble`, and play goes on. A file that can't be read is never written to.
    """

    def __init__(self) -> None:
        self.path = home() / "record.sqlite"
        self.trouble: str | None = None
        self.sections: dict[Section, dict[str, Any]] = {section: {} for section in Section}
        self._unsaved: dict[tuple[Section, str], object] = {}
        self.refresh()

    def refresh(self) -> None:
        """Take in whatever another Mao has written."""
        with self._minding_faults():
            if self.path.exists():
                with closing(sqlite3.connect(self.path)) as database:
                    self._read(database)

    def write(self, entries: dict[tuple[Section, str], object]) -> None:
        """Store entries in one transaction, where None removes one. What can't be written waits for the next write."""
        self._unsaved |= entries
        self._show_unsaved()
        with self._minding_faults():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, isolation_level=None)) as database, database:
                make_private(self.path)
                database.execute("BEGIN IMMEDIATE")
                if not self._read(database):
                    # The file is new, or has gone missing, so all that is known goes into it.
                    self._unsaved = {
                        (section, key): value
                        for section in Section
                        for key, value in self.sections[section].items()
                    }
                    for statement in _SCHEMA:
                        database.execute(statement)
                for (section, key), value in self._unsaved.items():
                    database.execute("DELETE FROM entries WHERE shelf = ? AND key = ?", (section, key))
                    if value is not None:
                        database.execute(
                            "INSERT INTO entries VALUES (?, ?, ?)", (section, key, masked(value))
                        )
            self._unsaved = {}

    def _read(self, database: sqlite3.Connection) -> bool:
        """Load every entry, and return whether the file has ever been written to."""
        [(application,)] = database.execute("PRAGMA application_id")
        [(version,)] = database.execute("PRAGMA user_version")
        if not database.execute("SELECT name FROM sqlite_master").fetchall():
            return False
        if application != _APPLICATION_ID:
            raise ValueError("not a record")
        if version > VERSION:
            raise MaoError(f"{self.path} was written by a newer version of Mao")
        sections: dict[Section, dict[str, Any]] = {section: {} for section in Section}
        for section, key, data in database.execute("SELECT shelf, key, data FROM entries").fetchall():
            sections[Section(section)][key] = json.loads(unmasked(data))
        self.sections = sections
        self._show_unsaved()
        return True

    def _show_unsaved(self) -> None:
        """Lay the entries that are waiting to be written over those that were read."""
        for (section, key), value in self._unsaved.items():
            if value is None:
                self.sections[section].pop(key, None)
            else:
                self.sections[section][key] = value

    @contextmanager
    def _minding_faults(self) -> Iterator[None]:
        """Note any fault in this block in `trouble`, instead of raising it."""
        try:
            yield
        except (MaoError, OSError, sqlite3.OperationalError) as error:
            self.trouble = f"Your record is not being saved: {getattr(error, 'strerror', None) or error}."
        except (sqlite3.Error, ValueError, AttributeError):
            self.trouble = (
                f"Your record is not being saved: {self.path} is damaged, and has been left as it is. "
                "Move it away to start a new one."
            )
        else:
            self.trouble = None
