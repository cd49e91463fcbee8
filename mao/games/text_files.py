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


def read_text(path: Path) -> str:
    """Read a text file, guessing its encoding and normalising its line endings. Raises `MaoError`."""
    if path.is_relative_to(DATA) and path.is_file():
        return path.read_text(encoding="utf-8")
    return re.sub(r"\r+\n|\r", "\n", _decoded(path)).replace("\ufeff", "").removesuffix("\x1a")


def write_text(path: Path, text: str) -> None:
    """Write a file atomically, so that a full disk can't cost the old text. Raises `MaoError`."""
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


def hint_at_a_hidden_suffix(path: Path) -> str:
    """Point out `rules.mao.txt` to someone who asks for `rules.mao`. Editors add such endings unseen."""
    with suppress(OSError, ValueError):
        for suffix in (".txt", ".rtf"):
            if (saved := Path(f"{path}{suffix}")).is_file():
                return f"But there is {saved}: an editor has added '{suffix}'. Give that name, or rename it."
    return ""


def _decoded(path: Path) -> str:
    from ftfy import guess_bytes  # only people's own files pay for this import

    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
        text, _ = guess_bytes(raw[:LARGEST_FILE])
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise MaoError(f"Can't read {path}: {why}. {hint_at_a_hidden_suffix(path)}".strip()) from None
    if len(raw) > LARGEST_FILE:
        raise MaoError(f"{path} is too large. The limit is {LARGEST_FILE:,} bytes.")
    if text.lstrip().startswith("{\\rtf"):
        raise MaoError(
            f"{path} is rich text (RTF). Save it as plain text: in TextEdit, Format > Make Plain Text."
        )
    if "\0" in text:
        raise MaoError(
            f"{path} is not a text file, or is UTF-16 with no mark. Save it as plain text, in UTF-8."
        )
    return text
