"""A bounded folder of worked-out positions. Any file in it may be lost or damaged at any time."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from tempfile import mkstemp
from typing import Any

from platformdirs import user_cache_dir

VERSION = 1
MOST_ENTRIES = 2000


def recall(question: str) -> Any:
    """What was kept for this question, or None."""
    key = _key(question)
    with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
        with open(_path(key), "rb") as file:
            entry = json.loads(file.read(1 << 16))
        if entry == _entry(key, entry["value"]):
            with suppress(OSError):
                os.utime(_path(key))
            return entry["value"]
    return None


def keep(question: str, value: object) -> None:
    """Stores a value. In a full folder, the entries that were used longest ago make way."""
    key = _key(question)
    with suppress(OSError):
        os.makedirs(_folder(), exist_ok=True)
        handle, partial = mkstemp(".json", dir=_folder())
        try:
            with open(handle, "w", encoding="ascii") as file:
                json.dump(_entry(key, value), file)
            os.replace(partial, _path(key))
        except OSError:
            os.remove(partial)
        entries = list(os.scandir(_folder()))
        if len(entries) > MOST_ENTRIES:
            entries.sort(key=lambda entry: entry.stat().st_mtime_ns)
            for entry in entries[: len(entries) - MOST_ENTRIES]:
                os.remove(entry)


def _key(question: str) -> str:
    return sha256(question.encode()).hexdigest()


def _entry(key: str, value: object) -> dict[str, object]:
    check = sha256(json.dumps([key, value]).encode()).hexdigest()
    return {"version": VERSION, "value": value, "check": check}


def _folder() -> str:
    return os.path.join(user_cache_dir("letterset", appauthor=False), "positions")


def _path(key: str) -> str:
    return os.path.join(_folder(), f"{key}.json")
