"""One request, as a route sees it: checked fields, the lists they name, and when to stop."""

import re
from collections.abc import Collection, Mapping
from time import monotonic
from typing import NamedTuple

from letterset.engine import Cancel, Monitor
from letterset.errors import InputError, quoted
from letterset.web.limits import MOST_FIELD, MOST_ROWS, SEARCH_MEGABYTES, SEARCH_SECONDS
from letterset.web.lists import ListStore
from letterset.wordle.lexicon import Lexicon
from letterset.wordle.solver.evaluator import Evaluator
from letterset.words import WordList


class AppState(NamedTuple):
    lists: ListStore
    engine: str | None
    threads: int
    cache: bool


class Download(NamedTuple):
    content: bytes
    media_type: str
    name: str


Record = dict[str, object]


class RequestContext:
    def __init__(self, fields: Mapping[str, str], state: AppState, cancel: Cancel) -> None:
        self._fields, self._cancel = fields, cancel
        self.lists, self.engine, self.threads, self._cache = state
        self._deadline = monotonic() + SEARCH_SECONDS
        self.monitor = Monitor(None, cancel, SEARCH_SECONDS)

    def text(self, name: str) -> str:
        text = self._fields.get(name, "").strip()
        if len(text) > MOST_FIELD:
            raise InputError(f"{quoted(text)} is over {MOST_FIELD} characters; shorten it")
        return text

    def items(self, name: str) -> list[str]:
        return self.text(name).replace(",", " ").split()

    def rows(self, name: str) -> list[str]:
        if len(rows := self.items(name)) > MOST_ROWS:
            raise InputError(f"a game here has at most {MOST_ROWS} rows; remove some")
        return rows

    def flag(self, name: str) -> bool:
        return self.text(name) not in ("", "0", "false")

    def number(self, name: str) -> int | None:
        text = self.text(name)
        if text and not re.fullmatch(r"-?[0-9]{1,15}", text):
            raise InputError(f"{quoted(text)} is no use as the {name}; give a whole number")
        return int(text) if text else None

    def choice(self, name: str, choices: Collection[str]) -> str:
        """The first is the default."""
        text = self.text(name) or next(iter(choices))
        if text not in choices:
            raise InputError(f"there is no {name} {quoted(text)}; use one of {', '.join(choices)}")
        return text

    def words(self, default: str) -> WordList:
        return self.lists.words(self.text("words") or default)

    def game(self) -> tuple[str, str, int | None]:
        return self.text("guesses"), self.text("answers"), self.number("length")

    def lexicon(self) -> Lexicon:
        return self.lists.lexicon(*self.game())

    def evaluator(self, seconds: float, allow_overrun: bool = False) -> Evaluator:
        """A allow_overrun one has until the page's limit to find any strategy."""
        return Evaluator(
            seconds,
            self.threads,
            cache=self._cache,
            allow_overrun=allow_overrun,
            memory=SEARCH_MEGABYTES,
            cancel=lambda: self._cancel() or monotonic() > self._deadline,
        )
