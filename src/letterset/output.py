"""Where trees, cards and charts are written. A file appears whole or not at all."""

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import BinaryIO, TypeAlias

from letterset.checks import wrong_type
from letterset.errors import InputError, arg, quoted

Destination: TypeAlias = str | os.PathLike[str] | BinaryIO
"""A path, or a file that is open for writing bytes."""


def format_of(file: Destination, format: str | None, formats: Sequence[str]) -> str:
    """The format asked for; else that of a path's ending, or the first for an open file."""
    if format is None and isinstance(file, str | os.PathLike):
        format = os.path.splitext(file)[1][1:].lower()
        if format not in formats:
            endings = " or ".join(f".{each}" for each in formats)
            raise InputError(
                f"cannot tell the format of {quoted(file)}; end its name in {endings}", "file"
            )
    if format not in (None, *formats):
        raise InputError(f"{arg('format')} cannot be {quoted(format)}; use {' or '.join(formats)}")
    return format or formats[0]


def write(file: Destination, content: bytes) -> None:
    if not isinstance(file, str | os.PathLike):
        try:
            file.write(content)
        except (AttributeError, TypeError):
            raise wrong_type("file", file, "a path, or a file opened with 'wb'") from None
        return
    try:
        _replace(os.path.realpath(file), content)
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot write {quoted(file)}: {getattr(error, 'strerror', error)}; "
            "free some space or choose another file",
            "file",
        ) from None


def _replace(path: str, content: bytes) -> None:
    partial = f"{path}.{os.urandom(4).hex()}.partial"
    try:
        with open(partial, "xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(partial, path)
    finally:
        with suppress(OSError):
            os.remove(partial)
