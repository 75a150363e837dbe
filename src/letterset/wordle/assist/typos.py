"""When no word fits: which row is most likely mistyped, and how."""

from collections import defaultdict
from dataclasses import dataclass

from letterset.wordle.position import Position
from letterset.wordle.replies import Replies
from letterset.wordle.rules import reply_code, reply_text, why_impossible


@dataclass(frozen=True)
class Correction:
    """A change of one tile that would leave some `words`: the row's new `reply`.

    Numbers are from 1.
    """

    row: int
    tile: int
    reply: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Typo:
    """What to check when no word fits.

    `row` is the likeliest to be mistyped, if one row alone can be to blame. `impossible` says why
    no word at all could give its reply, if so. `corrections` are for any row, likeliest first.
    """

    row: int | None
    impossible: str | None
    corrections: tuple[Correction, ...]


def find_typo(position: Position) -> Typo:
    """Finds the row most likely to be mistyped, and every correction of one tile.

    Each word that fits all rows but one is a vote against that row. Listed answers outvote other
    words, and words that need one tile changed outvote those that need more.
    """
    lexicon, rows = position.lexicon, position.rows
    words = [word for word in lexicon.guesses if word not in lexicon.excluded]
    replies = Replies(lexicon, words, position.engine)
    typed = [reply_code(row.reply) for row in rows]
    voters: dict[tuple[int, int], list[str]] = defaultdict(list)
    for word, *codes in zip(words, *(replies.to(row.guess) for row in rows), strict=True):
        misfits = [(at, code) for at, code in enumerate(codes) if code != typed[at]]
        if len(misfits) == 1:
            voters[misfits[0]].append(word)

    listed = set(lexicon.answers)
    votes: dict[int, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    corrections = []
    for (at, code), fitting in sorted(voters.items()):
        reply = reply_text(code, lexicon.length)
        changed = [tile for tile in range(lexicon.length) if reply[tile] != rows[at].reply[tile]]
        answers = [word for word in fitting if word in listed]
        votes[at + 1][2 * (len(changed) > 1) + (not answers)] += len(answers or fitting)
        if len(changed) == 1:
            corrections.append(Correction(at + 1, changed[0] + 1, reply, tuple(answers or fitting)))

    suspect = max(votes, key=lambda row: (votes[row], row), default=None)
    impossible = None
    for number, row in enumerate(rows, 1):
        if impossible := why_impossible(row):
            suspect = number
            break
    corrections.sort(key=lambda c: (c.row != suspect, c.words[0] not in listed, -len(c.words)))
    return Typo(suspect, impossible, tuple(corrections))
