"""Serialises saved values to bytes and back, by way of JSON."""

import json
import zlib
from collections.abc import Callable
from enum import Enum
from typing import Any

from mao.core.cards import FACES, JOKER, Card
from mao.saves.format import ENUMS, RECORDS, attributes

Json = dict[str, Any]

_NAMES = {record: name for name, (record, _) in RECORDS.items()}
_ATTRIBUTES = {name: attributes(name) for name in RECORDS}
_MEMBERS = {member: {tag: name} for tag, members in ENUMS.items() for name, member in members.items()}
_CODES = {face: f"JK={face.code}" if face.is_joker and face is not JOKER else face.code for face in FACES}
_TAGS: dict[str, Callable[[Any], object]] = {
    "card": {code: face for face, code in _CODES.items()}.__getitem__,
    "pairs": dict,
    "tuple": tuple,
    **{tag: members.__getitem__ for tag, members in ENUMS.items()},
}
# This only keeps spoilers from a casual look. It is no encryption.
_MASK = bytes(byte ^ 0xA5 for byte in range(256))
_LARGEST_VALUE = 20_000_000


def pack(value: object) -> bytes:
    """Serialise a value, with any records and cards in it, to bytes for a save."""
    return masked(as_json(value))


def unpack(packed: bytes) -> Any:
    """Restore a value that `pack` serialised. Raises `ValueError` for any other bytes."""
    try:
        return json.loads(unmasked(packed), object_hook=_restored)
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(error) from error


def masked(data: object) -> bytes:
    """Encode JSON data as compressed bytes, scrambled against a casual look."""
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 1).translate(_MASK)


def unmasked(packed: bytes) -> bytes:
    """Recover the JSON text from `masked` bytes. Raises `ValueError` if they are damaged."""
    try:
        stream = zlib.decompressobj()
        text = stream.decompress(packed.translate(_MASK), _LARGEST_VALUE)
    except (zlib.error, TypeError) as error:
        raise ValueError(error) from error
    if not stream.eof:
        raise ValueError("cut short")
    return text


def as_json(value: Any) -> object:
    """Convert a value to JSON data, tagging the types that JSON lacks."""
    if isinstance(value, Card):
        return {"card": _CODES[value]}
    if isinstance(value, Enum):
        return _MEMBERS[value]
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, list):
        return [as_json(each) for each in value]
    if isinstance(value, dict):
        return {"pairs": [[as_json(key), as_json(each)] for key, each in value.items()]}
    if type(value) is tuple:
        return {"tuple": [as_json(each) for each in value]}
    name = _NAMES[type(value)]
    return {"$": name} | {
        field: as_json(getattr(value, attribute)) for field, attribute in _ATTRIBUTES[name].items()
    }


def _restored(data: Json) -> object:
    if name := data.pop("$", None):
        return RECORDS[name][0](**{_ATTRIBUTES[name][field]: value for field, value in data.items()})
    [(tag, value)] = data.items()
    return _TAGS[tag](value)
