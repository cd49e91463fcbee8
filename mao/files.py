"""Reads files as people save them: in any common encoding, with any line endings."""

import codecs
import re
from pathlib import Path

from mao.errors import MaoError

LARGEST_FILE = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise MaoError(f"Can't read {path}: {getattr(error, 'strerror', None) or error}.") from None
    if len(raw) > LARGEST_FILE:
        raise MaoError(f"{path} is too large. The limit is {LARGEST_FILE:,} bytes.")
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r+\n|\r", "\n", text).replace("\ufeff", "").removesuffix("\x1a")
    raise MaoError(f"{path} is not a text file. Save it as plain text, in UTF-8.")


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return (encoding,)
    if raw.count(0) * 4 > len(raw):
        return ("utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be",)
    return "utf-8", "cp1252"
