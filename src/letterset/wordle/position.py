"""Where a game stands after some rows: the words left, and the guesses allowed."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress

from letterset.errors import InputError, quoted
from letterset.wordle.lexicon import Lexicon, RowSource, as_rows, playable, read_lexicon
from letterset.wordle.replies import Replies
from letterset.wordle.rules import GREEN, Row, hard_mode_fault, reply_code, why_impossible

WIDENED = "no listed answer fits, so every legal guess now counts as a possible answer"


def row_warnings(
    lexicon: Lexicon, rows: Sequence[Row], hard: bool, start: int = 0
) -> Iterator[str]:
    """What is odd about the guesses from `start` on. The game may have had other lists or rules."""
    for at, row in enumerate(rows[start:], start):
        if lexicon.find(row.guess) is None:
            yield f"{quoted(row.guess)} is not in the word list; its colours still count"
        if hard and (fault := hard_mode_fault(rows[:at], row.letters)):
            yield f"{quoted(row.guess)} breaks hard mode, as {fault}; its colours still count"


class Position:
    """A word is possible exactly when it would have given the same replies.

    `remaining` holds the listed answers that are, and `others` the other legal words. If no listed
    answer is, the position is `widened`: the other words are what remains.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        rows: Sequence[Row],
        *,
        hard: bool = False,
        exclude: Collection[str] = (),
        engine: str | None = None,
    ) -> None:
        self.lexicon, self.rows, self.hard, self.engine = lexicon, tuple(rows), hard, engine
        self.exclude = exclude
        fitting = [w for w in lexicon.guesses if w not in exclude] if exclude else lexicon.guesses
        for row in rows:
            code, replies = reply_code(row.reply), Replies(lexicon, fitting, engine).to(row.guess)
            fitting = list(compress(fitting, map(code.__eq__, replies)))
        listed = set(lexicon.answers)
        self.remaining = [word for word in fitting if word in listed]
        self.others = [word for word in fitting if word not in listed]
        self.widened = bool(self.others) and not self.remaining
        if self.widened:
            self.remaining, self.others = self.others, []

    @classmethod
    def of(
        cls, rows: Iterable[RowSource], lexicon: Lexicon | None, hard: bool, engine: str | None
    ) -> "Position":
        """The position that a library call names, which must leave a word."""
        lexicon = lexicon or read_lexicon(engine=engine)
        position = cls(lexicon, as_rows(lexicon, rows), hard=hard, engine=engine)
        for row in position.rows:
            if reason := why_impossible(row):
                raise InputError(f"no word could give {row}, as {reason}; check its colours")
        if not position.remaining:
            raise InputError("no word fits these rows; `letterset assist` finds the mistyped one")
        return position

    @property
    def won(self) -> bool:
        return any(set(row.reply) == {GREEN} for row in self.rows)

    @cached_property
    def guesses(self) -> Sequence[str]:
        """In hard mode, a guess is allowed if it would show each row's greens and letters again."""
        words: Sequence[str] = self.lexicon.guesses
        letters = self.lexicon.letters
        for row in self.rows if self.hard else ():
            for place, (letter, tile) in enumerate(zip(row.letters, row.reply, strict=True)):
                if tile == GREEN:
                    words = [word for word in words if letters(word)[place] == letter]
            for letter, least in row.found().items():
                words = [word for word in words if letters(word).count(letter) >= least]
        return words

    def playable(self, text: str) -> str:
        return playable(self.lexicon, text, self.rows, self.hard)

    def groups(self, guess: str) -> dict[int, list[str]]:
        """The words left, by the code of their reply to a guess."""
        groups: dict[int, list[str]] = {}
        replies = Replies(self.lexicon, self.remaining, self.engine).to(guess)
        for word, code in zip(self.remaining, replies, strict=True):
            groups.setdefault(code, []).append(word)
        return groups
