"""Openers: the ranking, how one word splits the answers, and the letters' weights."""

from dataclasses import asdict

from letterset.errors import InputError
from letterset.web.context import Record, RequestContext
from letterset.web.limits import WORDS_SHOWN
from letterset.wordle.analysis.letters import weigh_letters
from letterset.wordle.analysis.ranking import SCORES, ranking, scores
from letterset.wordle.position import Position
from letterset.wordle.rules import reply_text
from letterset.words.spelling import capital

GROUPS_NAMED = 10
LETTERS_SHOWN = 64


def ranked(context: RequestContext) -> Record:
    position, by = _start(context), context.choice("by", SCORES)
    top, word = context.number("top") or 15, context.text("word")
    if not 0 < top <= WORDS_SHOWN:
        raise InputError(f"the page shows 1 to {WORDS_SHOWN} openers; `letterset rank` has all")
    table = ranking(position, by, context.flag("worst"), context.threads, context.monitor)
    wanted = position.lexicon.find(word) if word else None
    places = {w: at for at, (w, _) in enumerate(table, 1) if at <= top or w == wanted}
    columns = {
        s: scores(position, list(places), s, context.threads, context.monitor) for s in SCORES
    }
    return {
        "guesses": len(table),
        "answers": len(position.remaining),
        "more": top < min(len(table), WORDS_SHOWN),
        "rows": [
            {"word": w, "place": place} | {name: column[at] for name, column in columns.items()}
            for at, (w, place) in enumerate(places.items())
        ],
    }


def split(context: RequestContext) -> Record:
    position = _start(context)
    lexicon, word = position.lexicon, position.playable(context.text("word"))
    groups = sorted(position.groups(word).items(), key=lambda group: -len(group[1]))
    return {
        "word": word,
        "letters": [capital(letter, lexicon.alphabet) for letter in lexicon.letters(word)],
        "answers": len(position.remaining),
        "groups": len(groups),
        "alone": sum(len(words) == 1 for _, words in groups),
        "sizes": [len(words) for _, words in groups[:WORDS_SHOWN]],
        "largest": [
            {"reply": reply_text(code, lexicon.length), "size": len(words)}
            for code, words in groups[:GROUPS_NAMED]
        ],
    }


def letters(context: RequestContext) -> Record:
    _, answers, length = context.lists.game_lists(*context.game())
    weighed = weigh_letters(answers, length=length)
    heaviest = list(weighed.weights.items())[:LETTERS_SHOWN]
    return {
        "words": weighed.words,
        "weights": [(capital(letter, answers.alphabet), weight) for letter, weight in heaviest],
        "sequence": [asdict(step) | {"words": step.words[:5]} for step in weighed.sequence],
    }


def _start(context: RequestContext) -> Position:
    return Position(context.lexicon(), [], engine=context.engine)
