"""After a game: what each guess cost against best play, and how lucky each reply was."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from letterset.engine import Cancel, Progress, thread_count
from letterset.errors import InputError, quoted
from letterset.wordle.lexicon import Lexicon, read_lexicon, split_row
from letterset.wordle.play.game import TURNS, squares
from letterset.wordle.position import Position
from letterset.wordle.rules import Row, reply_to
from letterset.wordle.solver.evaluator import Evaluation, Evaluator
from letterset.wordle.solver.problem import MOST_GUESSES

TIME_LIMIT = 10.0


@dataclass(frozen=True)
class ReviewedRow:
    """`remaining` words were possible before the guess, and `left` after it. `cost` is the mean
    guesses lost against playing `best`, and `luck` the mean guesses that the reply saved against
    what the guess could expect. Unless `proved`, they are estimates."""

    guess: str
    reply: str
    remaining: int
    left: int
    best: str
    cost: float
    luck: float
    proved: bool


@dataclass(frozen=True)
class Review:
    """len(rows) + `still_needed` = `best_mean` + the costs - the luck.

    `still_needed` is 0 for a game that was `won`, and else best play's mean from where it stopped.
    """

    answer: str
    hard: bool
    won: bool
    rows: tuple[ReviewedRow, ...]
    best_mean: float
    still_needed: float
    notices: tuple[str, ...]

    def share_text(self, *, high_contrast: bool = False) -> str:
        lost = len(self.rows) > TURNS - (not self.won)
        used = "X" if lost else len(self.rows) if self.won else "?"
        lines = [
            f"{squares(row.reply, high_contrast)} cost {row.cost:.2f} luck {row.luck:+z.2f}"
            + " (estimate)" * (not row.proved)
            for row in self.rows
        ]
        return "\n".join([f"letterset review {used}/{TURNS}{'*' * self.hard}", "", *lines])


def review(
    guesses: Iterable[str],
    lexicon: Lexicon | None = None,
    *,
    answer: str | None = None,
    hard: bool = False,
    time_limit: float = TIME_LIMIT,
    cache: bool = False,
    threads: int | None = None,
    engine: str | None = None,
    progress: Progress | None = None,
    cancel: Cancel | None = None,
) -> Review:
    """The answer is the last guess unless it is given. The time limit is for the whole game."""
    evaluator = Evaluator(
        time_limit,
        thread_count(threads),
        cache=cache,
        allow_overrun=True,
        progress=progress,
        cancel=cancel,
    )
    typed = guesses.split() if isinstance(guesses, str) else list(guesses)
    return review_of(typed, lexicon or read_lexicon(engine=engine), answer, hard, engine, evaluator)


def review_of(
    typed: Sequence[str],
    lexicon: Lexicon,
    answer: str | None,
    hard: bool,
    engine: str | None,
    evaluator: Evaluator,
) -> Review:
    if not 0 < len(typed) <= MOST_GUESSES:
        raise InputError(f"this is no game to review; give its guesses, from 1 to {MOST_GUESSES}")
    answer = lexicon.legal(split_row(typed[-1])[0] if answer is None else answer)
    notices = []
    if answer not in lexicon.answers:
        notices.append(f"{quoted(answer)} is not a listed answer, so it is added to them")
        lexicon = lexicon.with_answer(answer)
    positions = [Position(lexicon, [], hard=hard, engine=engine)]
    for text in typed:
        rows = [*positions[-1].rows, _row(text, answer, positions[-1])]
        positions.append(Position(lexicon, rows, hard=hard, engine=engine))

    def worth(position: Position, opener: str | None = None) -> tuple[float, Evaluation]:
        found = evaluator.worth(position, None, opener)
        if found.total is None:
            raise InputError("the time was up before any strategy was found; raise --time-limit")
        return found.total / len(position.remaining), found

    # Later rows come first: they are the quickest, and each row needs the worth of the next.
    end = positions[-1]
    after, found = (0.0, Evaluation(None, 0, True, 0)) if end.won else worth(end)
    still_needed, after_proved, reviewed = after, found.proved, []
    for at in reversed(range(len(typed))):
        before, row = positions[at], end.rows[at]
        (played, own), (least, best) = worth(before, row.guess), worth(before)
        reviewed.append(
            ReviewedRow(
                guess=row.guess,
                reply=row.reply,
                remaining=len(before.remaining),
                left=0 if positions[at + 1].won else len(positions[at + 1].remaining),
                best=best.guess if best.guess and least < played else row.guess,
                cost=max(0.0, played - least),
                luck=played - 1 - after,
                proved=own.proved and best.proved and after_proved,
            )
        )
        after, after_proved = min(least, played), best.proved
    return Review(answer, hard, end.won, tuple(reviewed[::-1]), after, still_needed, tuple(notices))


def _row(text: str, answer: str, before: Position) -> Row:
    """A guess may come with its colours, which must then be right."""
    lexicon, (guess, colours) = before.lexicon, split_row(text)
    if before.won:
        raise InputError(f"{quoted(guess)} comes after the winning guess; leave it out")
    word = before.playable(guess)
    row = Row(word, lexicon.letters(word), reply_to(lexicon.letters(word), lexicon.letters(answer)))
    if colours and lexicon.row(text) != row:
        raise InputError(
            f"{quoted(answer)} would give {row}, not {quoted(text)}; check it, or give --answer"
        )
    return row
