"""Play, Assist and Review. The browser holds the game, and sends all of it each time."""

from dataclasses import asdict
from datetime import date

from letterset.web.context import Record, RequestContext
from letterset.web.limits import SEARCH_SECONDS, WORDS_SHOWN
from letterset.web.refusals import sentence
from letterset.wordle.analysis.reviews import review_of
from letterset.wordle.assist.advice import PROOF_SECONDS, advice_for, last_guess, with_proof
from letterset.wordle.assist.clues import facts_of, remind
from letterset.wordle.assist.typos import Typo
from letterset.wordle.lexicon import Lexicon, as_rows, split_row
from letterset.wordle.play.game import TURNS, Game
from letterset.wordle.play.keyboard import MOST_KEYS, keyboard
from letterset.wordle.position import WIDENED, Position, row_warnings
from letterset.wordle.rules import GREY, Row, grey_copies
from letterset.words.spelling import capital

MOST_CORRECTIONS = 6
GLANCE_SECONDS = 0.3
REVIEW_SECONDS = SEARCH_SECONDS - 2
"""The rest of the limit is for first strategies, which each row needs."""


def play(context: RequestContext) -> Record:
    lexicon, hard = context.lexicon(), context.flag("hard")
    day = date.today() if context.flag("daily") else None
    game = Game(lexicon, seed=None if day else context.number("number"), day=day, hard=hard)
    for guess in context.rows("played"):
        game.guess(guess)
    hints = context.choice("help", ("none", "letters", "words"))
    keys = keyboard(lexicon.alphabet, game.rows)
    record = _board(lexicon, game.rows, hard=False) | {
        "number": game.number,
        "turns": TURNS,
        "keys": [[(k, capital(k, lexicon.alphabet), reply) for k, reply in line] for line in keys],
        "every_key": len(lexicon.alphabet) <= MOST_KEYS,
    }
    if game.over:
        share = [game.share_text(high_contrast=high) for high in (False, True)]
        return record | {"end": {"won": game.won, "answer": game.answer, "share": share}}
    if hints != "none":
        record["reminder"] = _reminder(lexicon, game.rows)
    if hints == "words":
        record["left"] = _left(Position(lexicon, game.rows, engine=context.engine))
    return record


def assist(context: RequestContext) -> Record:
    position, spoilers = _position(context), context.flag("spoilers")
    lexicon, rows = position.lexicon, position.rows
    record = _board(lexicon, rows, position.hard)
    if position.remaining and (position.won or not spoilers):
        return record | {"reminder": _reminder(lexicon, rows), "won": position.won}
    advice = advice_for(position, context.threads, context.monitor)
    if advice.typo:
        return record | {"notes": [], "typo": _typo(advice.typo, spoilers)}
    return record | {
        "reminder": _reminder(lexicon, rows),
        "left": _left(position),
        "suggestions": list(map(asdict, advice.suggestions)),
        "last_guess": last_guess(position),
    }


def proof(context: RequestContext) -> Record:
    position, evaluator = _position(context), context.evaluator(PROOF_SECONDS)
    advice = with_proof(advice_for(position, context.threads, context.monitor), position, evaluator)
    return {
        "best": advice.best and asdict(advice.best),
        "suggestions": list(map(asdict, advice.suggestions)),
    }


def review(context: RequestContext) -> Record:
    lexicon, answer = context.lexicon(), context.text("answer") or None
    seconds = GLANCE_SECONDS if context.flag("glance") else REVIEW_SECONDS
    how = context.flag("hard"), context.engine, context.evaluator(seconds, allow_overrun=True)
    found = review_of(context.rows("played"), lexicon, answer, *how)
    return asdict(found) | {
        "rows": [asdict(row) | _row(lexicon, row.guess, row.reply) for row in found.rows],
        "cost": sum(row.cost for row in found.rows),
        "luck": sum(row.luck for row in found.rows),
        "notices": list(map(sentence, found.notices)),
        "share": [found.share_text(high_contrast=high) for high in (False, True)],
    }


def _position(context: RequestContext) -> Position:
    """A guess with no colours yet is all grey."""
    lexicon, typed = context.lexicon(), map(split_row, context.rows("rows"))
    rows = as_rows(lexicon, [(guess, colours or GREY * lexicon.length) for guess, colours in typed])
    return Position(lexicon, rows, hard=context.flag("hard"), engine=context.engine)


def _row(lexicon: Lexicon, guess: str, reply: str) -> Record:
    letters = [capital(letter, lexicon.alphabet) for letter in lexicon.letters(guess)]
    return {"guess": guess, "letters": letters, "reply": reply}


def _board(lexicon: Lexicon, rows: tuple[Row, ...], hard: bool) -> Record:
    notes = grey_copies(rows[-1]) if rows else []
    notes += row_warnings(lexicon, rows, hard)
    return {
        "length": lexicon.length,
        "rows": [_row(lexicon, row.guess, row.reply) for row in rows],
        "notes": list(map(sentence, notes)),
    }


def _reminder(lexicon: Lexicon, rows: tuple[Row, ...]) -> Record:
    known, alphabet = remind(rows, lexicon.length), lexicon.alphabet
    return {
        "pattern": [letter and capital(letter, alphabet) for letter in known.pattern],
        "required": [(capital(c, alphabet), facts_of(c, known)) for c in known.required],
        "absent": [capital(letter, alphabet) for letter in known.absent],
    }


def _left(position: Position) -> Record:
    return {
        "count": len(position.remaining),
        "words": position.remaining[:WORDS_SHOWN] if position.rows else [],
        "others": len(position.others),
        "widened": position.widened and sentence(WIDENED),
    }


def _typo(typo: Typo, spoilers: bool) -> Record:
    fixes = typo.corrections[:MOST_CORRECTIONS]
    shown = [vars(fix) | {"words": fix.words[: 4 * spoilers]} for fix in fixes]
    return vars(typo) | {"corrections": shown}
