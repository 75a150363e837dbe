"""Routes of Play, Assist and Review. The browser holds the game, and sends all of it each time."""

from dataclasses import asdict
from datetime import date

import letterset
from letterset import Game, Lexicon, Position, Typo, advise, find_clues
from letterset.web.context import Record, RequestContext
from letterset.web.limits import SEARCH_SECONDS, WORDS_SHOWN
from letterset.web.refusals import sentence

MOST_CORRECTIONS = 6
FIRST_LOOK_SECONDS = 0.3
REVIEW_SECONDS = SEARCH_SECONDS - 2
"""A review may overrun its own time limit a little, and must end within the page's."""


def play(context: RequestContext) -> Record:
    lexicon, hard = context.lexicon(), context.flag("hard")
    day = date.today() if context.flag("daily") else None
    game = Game(lexicon, seed=None if day else context.number("number"), day=day, hard=hard)
    for guess in context.rows("played"):
        game.guess(guess)
    hints = context.choice("help", ("none", "letters", "words"))
    position, keys = game.position, game.keyboard
    record = _board(position) | {
        "number": game.number,
        "turns": game.max_guesses,
        "keys": [[(key, lexicon.capital(key), reply) for key, reply in line] for line in keys],
        "every_key": sum(map(len, keys)) == len(lexicon.alphabet),
    }
    if game.over:
        share = [game.share_text(high_contrast=high) for high in (False, True)]
        return record | {"end": {"won": game.won, "answer": game.answer, "share": share}}
    if hints != "none":
        record["reminder"] = _clues(position)
    if hints == "words":
        record["left"] = _left(position)
    return record


def assist(context: RequestContext) -> Record:
    position, spoilers = _position(context), context.flag("spoilers")
    record = _board(position)
    if position.remaining and (position.won or not spoilers):
        return record | {"reminder": _clues(position), "won": position.won}
    advice = advise(position, time_limit=0, **context.running)
    if advice.typo:
        return record | {"notes": [], "typo": _typo(advice.typo, spoilers)}
    return record | {
        "reminder": _clues(position),
        "left": _left(position),
        "suggestions": list(map(asdict, advice.suggestions)),
        "last_guess": advice.last_guess,
    }


def proof(context: RequestContext) -> Record:
    position = _position(context)
    solver = context.solver(position.lexicon)
    advice = advise(position, cache=context.cache, solver=solver, **context.running)
    return {
        "best": advice.best and asdict(advice.best),
        "suggestions": list(map(asdict, advice.suggestions)),
    }


def review(context: RequestContext) -> Record:
    lexicon = context.lexicon()
    found = letterset.review(
        context.rows("played"),
        answer=context.text("answer") or None,
        hard=context.flag("hard"),
        time_limit=FIRST_LOOK_SECONDS if context.flag("glance") else REVIEW_SECONDS,
        cache=context.cache,
        solver=context.solver(lexicon),
        **context.running,
    )
    return asdict(found) | {
        "rows": [asdict(row) | _row(lexicon, row.guess, row.reply) for row in found.rows],
        "cost": sum(row.cost for row in found.rows),
        "luck": sum(row.luck for row in found.rows),
        "notices": list(map(sentence, found.notices)),
        "share": [found.share_text(high_contrast=high) for high in (False, True)],
    }


def _position(context: RequestContext) -> Position:
    """The position that the request names. A guess with no colours yet is all grey."""
    lexicon = context.lexicon()
    typed = map(lexicon.split_row, context.rows("rows"))
    rows = [(guess, colours or "." * lexicon.length) for guess, colours in typed]
    return Position(rows, lexicon, hard=context.flag("hard"), engine=context.engine)


def _row(lexicon: Lexicon, guess: str, reply: str) -> Record:
    return {
        "guess": guess,
        "letters": list(map(lexicon.capital, lexicon.letters(guess))),
        "reply": reply,
    }


def _board(position: Position) -> Record:
    lexicon, rows = position.lexicon, position.rows
    notes = [*(rows[-1].notes if rows else ()), *position.row_warnings()]
    return {
        "length": lexicon.length,
        "rows": [_row(lexicon, row.guess, row.reply) for row in rows],
        "notes": list(map(sentence, notes)),
    }


def _clues(position: Position) -> Record:
    clues, capital = find_clues(position), position.lexicon.capital
    return {
        "pattern": [letter and capital(letter) for letter in clues.pattern],
        "required": [(capital(letter), clues.facts(letter)) for letter in clues.required],
        "absent": list(map(capital, clues.absent)),
    }


def _left(position: Position) -> Record:
    return {
        "count": len(position.remaining),
        "words": position.remaining[:WORDS_SHOWN] if position.rows else [],
        "others": len(position.others),
        "widened": position.widened and sentence(position.notices[-1]),
    }


def _typo(typo: Typo, spoilers: bool) -> Record:
    fixes = typo.corrections[:MOST_CORRECTIONS]
    shown = [vars(fix) | {"words": fix.words[: 4 * spoilers]} for fix in fixes]
    return vars(typo) | {"corrections": shown}
