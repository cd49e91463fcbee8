"""One match's SQLite file. It knows about rows and faults, and nothing about Mao."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from mao.core.home import make_private
from mao.errors import MaoError
from mao.saves.codec import pack, unmasked, unpack
from mao.saves.format import VERSION
from mao.saves.migration import Migration
from rules_dsl import RuleError

_APPLICATION_ID = int.from_bytes(b"Mao!")
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS parts (name TEXT PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE TABLE IF NOT EXISTS story (step INTEGER PRIMARY KEY, hand INTEGER NOT NULL, data BLOB NOT NULL)",
    "CREATE INDEX IF NOT EXISTS story_by_hand ON story (hand)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)
_SIGNS_OF_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


class SaveFile:
    """One saved match on disk: named `parts`, which are replaced as they change, and a `story`, which only grows.

    All of it is held in memory too, packed, so that it can be written again if the file goes missing.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        # Why the last attempt to save failed, if it did. What it couldn't write waits for the next.
        self.trouble: str | None = None
        self._connection: sqlite3.Connection | None = None
        self._parts: dict[str, bytes] = {}
        self._story: list[tuple[int, bytes]] = []
        # What the file is known to hold.
        self._saved_parts: dict[str, bytes] = {}
        self._saved_steps = 0

    @classmethod
    def open(cls, path: Path, *, to_play: bool = True, with_story: bool = True) -> "SaveFile":
        """Load a save, and lock it if it is `to_play`. Raises `MaoError`, leaving the file alone, if it is unusable."""
        save = cls(path)
        with save.reading():
            database = save._connect(hold=to_play)
            version = save._version(database)
            save._parts = dict(database.execute("SELECT name, data FROM parts"))
            if with_story:
                save._story = database.execute("SELECT hand, data FROM story ORDER BY step").fetchall()
            if version == VERSION:
                save._saved_parts, save._saved_steps = save._parts.copy(), len(save._story)
            else:
                save._migrate()
            if to_play:
                save._check_and_lock(database)
                make_private(path)
            else:
                save._disconnect()
        return save

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turn any error that a bad file causes in this block into one clear `MaoError`."""
        try:
            yield
        except (MaoError, RuleError, sqlite3.Error, *_SIGNS_OF_DAMAGE) as error:
            self._disconnect()
            raise MaoError(self._complaint(error)) from None

    def part(self, name: str) -> Any:
        """Unpack the part of this name."""
        return unpack(self._parts[name])

    def has(self, name: str) -> bool:
        """Whether the save has a part of this name."""
        return name in self._parts

    def story(self, first_hand: int, last_hand: int) -> list[Any]:
        """Unpack the story's entries for a range of hands, both ends included."""
        return [unpack(data) for hand, data in self._story if first_hand <= hand <= last_hand]

    def write(self, parts: dict[str, object], story: list[tuple[int, object]]) -> None:
        """Replace parts and append story entries, in one transaction. A fault is noted in `trouble`, and not raised."""
        self._parts |= {name: pack(value) for name, value in parts.items()}
        self._story += [(hand, pack(entry)) for hand, entry in story]
        try:
            self._write_what_is_new()
        except (sqlite3.Error, OSError) as error:
            self.trouble = f"This match is not being saved: {getattr(error, 'strerror', None) or error}."
        else:
            self.trouble, self._saved_parts, self._saved_steps = None, self._parts.copy(), len(self._story)

    def forget_hand(self, number: int) -> None:
        """Drop the latest hand's story, from the next write on."""
        self._story = [(hand, data) for hand, data in self._story if hand != number]
        self._saved_steps = min(self._saved_steps, len(self._story))

    def close(self) -> None:
        """Release the file, first writing it again if it has gone missing."""
        if self._connection and not self.path.exists():
            self.write({}, [])
        self._disconnect()

    def _write_what_is_new(self) -> None:
        if not self.path.exists():
            self._disconnect()
            self._saved_parts, self._saved_steps = {}, 0
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self.path.touch(0o600)
        saved = self._saved_steps
        parts = [(name, it) for name, it in self._parts.items() if it is not self._saved_parts.get(name)]
        steps = [(step, *row) for step, row in enumerate(self._story[saved:], saved + 1)]
        with self._connect() as database:
            database.execute("BEGIN EXCLUSIVE")
            for statement in () if self._saved_parts else _SCHEMA:
                database.execute(statement)
            database.executemany("INSERT OR REPLACE INTO parts VALUES (?, ?)", parts)
            database.execute("DELETE FROM story WHERE step > ?", [saved])
            database.executemany("INSERT INTO story VALUES (?, ?, ?)", steps)

    def _connect(self, *, hold: bool = True) -> sqlite3.Connection:
        if not self._connection:
            self._connection = sqlite3.connect(self.path.absolute(), isolation_level=None, timeout=0.2)
            if hold:
                # The lock is then kept until the file is closed, or the process dies.
                self._connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _version(self, database: sqlite3.Connection) -> int:
        [(application,)] = database.execute("PRAGMA application_id")
        [(version,)] = database.execute("PRAGMA user_version")
        if application != _APPLICATION_ID or version < 1:
            raise ValueError("not a saved match")
        if version > VERSION:
            raise MaoError(f"{self.path} was saved by a newer version of Mao. Upgrade Mao to open it.")
        return int(version)

    def _migrate(self) -> None:
        """Upgrade an old format in memory. The file changes with the first move that is saved."""
        migration = Migration()
        for name in ("setup", "rules", "snapshot"):
            self._parts[name] = migration.upgraded(self._parts[name])
        self._story = [(hand, migration.upgraded(data)) for hand, data in self._story]

    def _check_and_lock(self, database: sqlite3.Connection) -> None:
        if database.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise ValueError("a page is damaged")
        # Old hands aren't unpacked until they are wanted, but damage must be found before anything is written.
        for _, data in self._story:
            unmasked(data)
        try:
            database.executescript("BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise
            self.trouble = f"This match is not being saved: {error}."

    def _complaint(self, error: Exception) -> str:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if isinstance(error, MaoError):
            return str(error)
        if isinstance(error, RuleError):
            # Its own text would quote the rule, which is a secret.
            return f"{self.path} holds a rule that this version of Mao can't read. It has been left as it is."
        if code == sqlite3.SQLITE_BUSY:
            return f"{self.path} is open in another Mao. Close that one first."
        if code == sqlite3.SQLITE_CANTOPEN:
            return f"Can't open {self.path}. Check that you may read it."
        return f"{self.path} is damaged, or is not a saved match. It has been left as it is."
