"""Cover: the first results, the count, and a download."""

from letterset.cover import engines, export
from letterset.cover.covers import Cover, covers_of
from letterset.cover.puzzle import ANAGRAMS, Puzzle
from letterset.errors import Cancelled
from letterset.web.context import Download, Record, RequestContext
from letterset.web.limits import COVERS_DOWNLOADED, COVERS_SHOWN, SEARCH_MEGABYTES
from letterset.web.refusals import sentence

FILES = {
    "text": ("text/plain", "covers.txt"),
    "csv": ("text/csv", "covers.csv"),
    "jsonl": ("application/jsonl", "covers.jsonl"),
}


def first(context: RequestContext) -> Record:
    """If these are not `all`, the page goes on to ask for the count."""
    puzzle, found, complete = _puzzle(context), list[Cover](), False
    try:
        for cover in covers_of(puzzle, context.threads, context.monitor):
            if len(found) == COVERS_SHOWN:
                break
            found.append(cover)
        else:
            complete = True
    except Cancelled:
        if not found:
            raise
    notices = puzzle.notices + ([] if found else [puzzle.why_none() or "the search was complete"])
    return {
        "alphabet": puzzle.words.alphabet,
        "covers": [{"anagrams": cover.anagrams, "unused": cover.unused} for cover in found],
        "all": complete,
        "most_downloaded": COVERS_DOWNLOADED,
        "notices": list(map(sentence, notices)),
    }


def count(context: RequestContext) -> Record:
    """As text, since a count may be past what JavaScript's numbers hold."""
    covers = engines.count(
        _puzzle(context), context.threads, context.monitor, SEARCH_MEGABYTES << 20
    )
    return {"count": str(covers)}


def download(context: RequestContext) -> Download:
    puzzle, form = _puzzle(context), context.choice("format", FILES)
    body = export.body(puzzle, form, COVERS_DOWNLOADED, context.threads, context.monitor)
    return Download(b"".join([export.header(puzzle, form), *body]), *FILES[form])


def _puzzle(context: RequestContext) -> Puzzle:
    shape = context.text("shape").lower() or "5x5"
    shortest = context.number("shortest") if shape == "pangram" else None
    return Puzzle(
        context.words("english"),
        shape,
        min_length=1 if shortest is None else shortest,
        with_words=context.items("with"),
        without=context.items("without"),
        use=context.text("use"),
        avoid=context.text("avoid"),
        anagrams=context.choice("anagrams", ANAGRAMS),
        engine=context.engine,
    )
