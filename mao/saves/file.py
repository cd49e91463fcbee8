"""One match's SQLite file. It knows about rows and faults, and nothing about Mao."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from mao.errors import MaoError
from mao.saves.codec import pack, unmasked, unpack

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"Mao!")
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS parts (name TEXT PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE TABLE IF NOT EXISTS story (step INTEGER PRIMARY KEY, hand INTEGER NOT NULL, data BLOB NOT NULL)",
    "CREATE INDEX IF NOT EXISTS story_by_hand ON story (hand)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class SaveFile:
    """`parts` are replaced as they change; the `story` only grows."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Why the last attempt to save failed, if it did. What it couldn't write waits for the next.
        self.trouble: str | None = None
        self._connection: sqlite3.Connection | None = None
        self._exists = False
        self._parts: dict[str, bytes] = {}
        self._story: list[tuple[int, bytes]] = []

    @classmethod
    def open(cls, path: Path, *, to_play: bool = True) -> "SaveFile":
        """Raises `MaoError`, and leaves the file as it was, if it can't be used."""
        save = cls(path)
        save._exists = True
        with save.reading():
            database = save._connect(hold=to_play)
            [(application,)], [(version,)] = (
                database.execute(f"PRAGMA {name}").fetchall() for name in ("application_id", "user_version")
            )
            if version > FORMAT_VERSION:
                raise MaoError(f"{path} was saved by a newer version of Mao. Upgrade Mao to open it.")
            if application != _APPLICATION_ID or version < 1:
                raise ValueError("not a saved match")
            if to_play:
                save._check_and_lock(database)
        return save

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turns whatever a bad file leads to into one clear message."""
        try:
            yield
        except MaoError:
            self.close()
            raise
        except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError) as error:
            self.close()
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                raise MaoError(f"{self.path} is open in another Mao. Close that one first.") from None
            if code == sqlite3.SQLITE_CANTOPEN:
                raise MaoError(f"Can't open {self.path}. Check that you may read it.") from None
            raise MaoError(
                f"{self.path} is damaged, or is not a saved match. It has been left as it is."
            ) from None

    def part(self, name: str) -> Any:
        [(data,)] = self._connect().execute("SELECT data FROM parts WHERE name = ?", (name,)).fetchall()
        return unpack(data)

    def story(self, first_hand: int = 0, last_hand: int = 2**31) -> list[Any]:
        query = "SELECT data FROM story WHERE hand BETWEEN ? AND ? ORDER BY step"
        return [unpack(data) for (data,) in self._connect().execute(query, (first_hand, last_hand))]

    def write(self, parts: dict[str, object], story: list[tuple[int, object]]) -> None:
        """All or nothing. A fault is noted in `trouble`, and play goes on."""
        self._parts |= {name: pack(value) for name, value in parts.items()}
        self._story += [(hand, pack(entry)) for hand, entry in story]
        try:
            if not self._exists:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._connect() as database:
                database.execute("BEGIN EXCLUSIVE")
                for statement in () if self._exists else _SCHEMA:
                    database.execute(statement)
                database.executemany("INSERT OR REPLACE INTO parts VALUES (?, ?)", self._parts.items())
                database.executemany("INSERT INTO story (hand, data) VALUES (?, ?)", self._story)
        except (sqlite3.Error, OSError) as error:
            self.trouble = f"This match is not being saved: {getattr(error, 'strerror', None) or error}."
        else:
            self.trouble, self._exists, self._parts, self._story = None, True, {}, []

    def close(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _connect(self, *, hold: bool = True) -> sqlite3.Connection:
        if not self._connection:
            address = f"{self.path.absolute().as_uri()}?mode={'rw' if self._exists else 'rwc'}"
            self._connection = sqlite3.connect(address, uri=True, isolation_level=None, timeout=0.2)
            if hold:
                # The lock is then kept until the file is closed, or the process dies.
                self._connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        return self._connection

    def _check_and_lock(self, database: sqlite3.Connection) -> None:
        if database.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise ValueError("a page is damaged")
        # Old hands aren't read until they are wanted, but damage must be found before anything is written.
        for (data,) in database.execute("SELECT data FROM story"):
            unmasked(data)
        try:
            database.executescript("BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise
            self.trouble = f"This match is not being saved: {error}."
