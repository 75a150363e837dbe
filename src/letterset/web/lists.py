"""The lists that a request can name: the built-in ones, and uploads. Never a path."""

from collections import OrderedDict
from functools import cache, lru_cache
from hashlib import sha256
from threading import Lock

from letterset.errors import InputError, printable, quoted
from letterset.web.limits import UPLOAD_BYTES, UPLOADS_KEPT
from letterset.wordle.lexicon import Lexicon, default_lists, game_length
from letterset.words import BUILTIN_LISTS, WordList, parse_words, read_lists
from letterset.words.files import unpack


class ListStore:
    def __init__(self, engine: str | None) -> None:
        self._engine, self._lock = engine, Lock()
        self._uploads: OrderedDict[str, WordList] = OrderedDict()
        self._builtin = cache(lambda name: read_lists([name], engine=engine))
        self._lexicon = lru_cache(4)(Lexicon)
        self._length = lru_cache(4)(game_length)

    def add(
        self, data: bytes, name: str, encoding: str, alphabet: str, fold_accents: bool
    ) -> tuple[str, WordList]:
        """A list is known by its content, so a link works for anyone who has the same file."""
        name = printable(name or "your list")
        words = parse_words(
            unpack(data, name, UPLOAD_BYTES),
            name,
            encoding=encoding or None,
            alphabet=alphabet or None,
            fold_accents=fold_accents,
            engine=self._engine,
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

    def game_lists(
        self, guesses: str, answers: str, length: int | None
    ) -> tuple[WordList, WordList, int]:
        """A list that is left out is the usual one for the length."""
        given = answers or guesses
        length = self._length(length, self.words(given) if given else None)
        usual = default_lists(length)
        return self.words(guesses or usual[0]), self.words(answers or usual[1]), length

    def lexicon(self, guesses: str, answers: str, length: int | None) -> Lexicon:
        return self._lexicon(*self.game_lists(guesses, answers, length))
