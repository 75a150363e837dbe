"""Files that a command writes: whole or not at all, and never over an input."""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress

from letterset.errors import InputError, quoted


class Target:
    """A file to write later. It is checked now, so that no work is lost to a slip in its name."""

    def __init__(self, path: str, formats: Collection[str], inputs: Iterable[str]) -> None:
        self.name = path
        self.format = os.path.splitext(path)[1][1:].lower()
        self._path = os.path.realpath(path)
        if os.path.exists(path) and any(
            os.path.exists(i) and os.path.samefile(i, path) for i in inputs
        ):
            raise InputError(f"{quoted(path)} is one of the input lists; write to another file")
        if self.format not in formats:
            endings = " or ".join(f".{form}" for form in formats)
            raise InputError(f"cannot tell the format of {quoted(path)}; end its name in {endings}")
        if os.path.isdir(path) or not os.access(os.path.dirname(self._path), os.W_OK):
            raise InputError(
                f"cannot write {quoted(path)}; name a file in a folder that you can write"
            )

    def write(self, content: bytes) -> None:
        partial = f"{self._path}.{os.getpid()}.partial"
        try:
            with open(partial, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            os.replace(partial, self._path)
        except OSError as error:
            raise InputError(
                f"cannot write {quoted(self.name)}: {error.strerror}; "
                "free some space or choose another file"
            ) from None
        finally:
            with suppress(OSError):
                os.remove(partial)
