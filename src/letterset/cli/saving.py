"""Files that a command writes. They are checked first, and never replace an input."""

import os
from collections.abc import Collection, Iterable

from letterset.errors import InputError, quoted


def check_target(path: str | None, formats: Collection[str], inputs: Iterable[str]) -> None:
    """Refuses a file that could not be written, so that no search is lost to a slip in its name."""
    if path is None:
        return
    if os.path.exists(path) and any(
        os.path.exists(i) and os.path.samefile(i, path) for i in inputs
    ):
        raise InputError(f"{quoted(path)} is one of the input lists; write to another file")
    if os.path.splitext(path)[1][1:].lower() not in formats:
        endings = " or ".join(f".{form}" for form in formats)
        raise InputError(f"cannot tell the format of {quoted(path)}; end its name in {endings}")
    if os.path.isdir(path) or not os.access(os.path.dirname(os.path.realpath(path)), os.W_OK):
        raise InputError(f"cannot write {quoted(path)}; name a file in a folder that you can write")
