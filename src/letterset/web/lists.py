"""The lists that a request can name: the built-in ones, and uploads. Never a path."""

from collections import OrderedDict
from functools import cache, lru_cache
from hashlib import sha256
from threading import Lock

from letterset import InputError, Lexicon, WordList, read_lexicon, read_words
from letterset.errors import printable, quoted
from letterset.web.limits import UPLOAD_BYTES, UPLOADS_KEPT
from letterset.words import BUILTIN_LISTS, parse_words


class ListStore:
    def __init__(self, engine: str | None) -> None:
        self._engine, self._lock = engine, Lock()
        self._uploads: OrderedDict[str, WordList] = OrderedDict()
        self._builtin = cache(lambda name: read_words(name, engine=engine))
        self._lexicon = lru_cache(4)(self._read_lexicon)

    def add(
        self, data: bytes, name: str, encoding: str, alphabet: str, fold_accents: bool
    ) -> tuple[str, WordList]:
        """Reads an upload and keeps it.

        Its key comes from its content, so a link works for anyone who has the same file.
        """
        name = printable(name or "your list")
        words = parse_words(
            data,
            name,
            encoding=encoding or None,
            alphabet=alphabet or None,
            fold_accents=fold_accents,
            engine=self._engine,
            max_bytes=UPLOAD_BYTES,
        )
        how = repr((encoding, alphabet, fold_accents)).encode()
        key = f"own-{sha256(how + data).hexdigest()[:16]}"
        with self._lock:
            self._uploads.pop(key, None)
            self._uploads[key] = words
            if len(self._uploads) > UPLOADS_KEPT:
                self._uploads.popitem(last=False)
        return key, words

    def words(self, key: str) -> WordList:
        if key in BUILTIN_LISTS:
            return self._builtin(key)
        with self._lock:
            if key in self._uploads:
                self._uploads.move_to_end(key)
                return self._uploads[key]
        if key.startswith("own-"):
            raise InputError("the server no longer holds that list; choose its file again")
        raise InputError(f"there is no list {quoted(key)}; choose a built-in one, or your file")

    def lexicon(self, guesses: str, answers: str, length: int | None) -> Lexicon:
        """The lists of a game. One that is left out is the usual one for the length."""
        return self._lexicon(
            *(self.words(key) if key else None for key in (guesses, answers)), length
        )

    def _read_lexicon(
        self, guesses: WordList | None, answers: WordList | None, length: int | None
    ) -> Lexicon:
        return read_lexicon(guesses=guesses, answers=answers, length=length, engine=self._engine)
