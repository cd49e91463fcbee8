"""Values to bytes and back.

Records are stored by class and field name, so both are part of the save format. A field may be added if it
has a default; any other change needs a new format version and a migration.
"""

import json
import zlib
from dataclasses import fields, is_dataclass
from typing import Any, get_args

from mao import events, table
from mao.cards import FACES, JOKER, Card
from mao.games import Game, RuleFile
from mao.match import Standing
from mao.records import Entry, Ledger, Setup, Snapshot
from mao.speech import Phrase

_RECORDS: dict[str, Any] = {
    record.__name__: record
    for record in (
        *get_args(events.Event),
        *(table.Table, table.Laid, table.Fine, table.Duty, table.Offence, table.Race, Phrase),
        *(Game, RuleFile, Standing, Setup, Entry, Ledger, Snapshot),
    )
}
_CODES = {face: f"JK={face.code}" if face.is_joker and face is not JOKER else face.code for face in FACES}
_FACES = {code: face for face, code in _CODES.items()}
# This only keeps spoilers from a casual look. It is no encryption.
_MASK = bytes(byte ^ 0xA5 for byte in range(256))
_LARGEST_VALUE = 20_000_000


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(_plain(value), separators=(",", ":")).encode(), 1).translate(_MASK)


def unpack(packed: bytes) -> Any:
    """Raises `ValueError` for bytes that `pack` didn't make."""
    try:
        return json.loads(unmasked(packed), object_hook=_restored)
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(error) from error


def unmasked(packed: bytes) -> bytes:
    """Raises `ValueError` unless the checksum holds."""
    try:
        stream = zlib.decompressobj()
        text = stream.decompress(packed.translate(_MASK), _LARGEST_VALUE)
    except zlib.error as error:
        raise ValueError(error) from error
    if not stream.eof:
        raise ValueError("cut short")
    return text


def _plain(value: Any) -> object:
    if isinstance(value, Card):
        return {"card": _CODES[value]}
    if isinstance(value, table.Stage):
        return {"stage": value.value}
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if isinstance(value, bytes):
        return {"bytes": value.hex()}
    if isinstance(value, dict):
        return {"pairs": [[_plain(key), _plain(each)] for key, each in value.items()]}
    if type(value) is tuple:
        return {"tuple": [_plain(each) for each in value]}
    names = [field.name for field in fields(value)] if is_dataclass(value) else value._fields
    return {"$": _RECORDS[type(value).__name__].__name__} | {
        name: _plain(getattr(value, name)) for name in names
    }


def _restored(plain: dict[str, Any]) -> object:
    if "$" in plain:
        return _RECORDS[plain.pop("$")](**plain)
    [(tag, value)] = plain.items()
    return _TAGS[tag](value)


_TAGS: dict[str, Any] = {
    "card": _FACES.__getitem__,
    "stage": table.Stage,
    "bytes": bytes.fromhex,
    "pairs": dict,
    "tuple": tuple,
}
