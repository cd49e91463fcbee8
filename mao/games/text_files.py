"""Reads files as people save them, in any common encoding and with any line endings; and writes them safely."""

import os
import re
from contextlib import suppress
from pathlib import Path

import secret_rules
from mao.errors import MaoError

# The package's own files.
DATA = Path(secret_rules.__file__).parent
LARGEST_FILE = 1_000_000

# With every encoding to choose from, a short file is often taken for the wrong one.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_text(path: Path) -> str:
    if path.is_relative_to(DATA) and path.is_file():
        return path.read_text(encoding="utf-8")
    return re.sub(r"\r+\n|\r", "\n", _decoded(path)).replace("\ufeff", "").removesuffix("\x1a")


def write_text(path: Path, text: str) -> None:
    """Written beside the file and then moved over it, so that a full disk can't cost the old text."""
    spare = path.with_name(f".{path.name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with spare.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file)
        spare.replace(path.resolve())
    except OSError as error:
        with suppress(OSError):
            spare.unlink()
        raise MaoError(f"Can't write {path}: {error.strerror}.") from None


def _decoded(path: Path) -> str:
    from charset_normalizer import from_bytes  # only people's own files pay for this import

    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise MaoError(f"Can't read {path}: {getattr(error, 'strerror', None) or error}.") from None
    if len(raw) > LARGEST_FILE:
        raise MaoError(f"{path} is too large. The limit is {LARGEST_FILE:,} bytes.")
    text = from_bytes(raw, cp_isolation=_ENCODINGS).best()
    if text is None or "\0" in str(text):
        raise MaoError(f"{path} is not a text file. Save it as plain text, in UTF-8.")
    return str(text)
