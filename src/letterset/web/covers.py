"""Routes of the Cover page: the first results, the count, and a download."""

from letterset import Cancelled, Cover, Covers, find_covers
from letterset.web.context import Download, Record, RequestContext
from letterset.web.limits import COVERS_DOWNLOADED, COVERS_SHOWN, SEARCH_MEGABYTES
from letterset.web.refusals import sentence

FILES = {
    "text": ("text/plain", "covers.txt"),
    "csv": ("text/csv", "covers.csv"),
    "jsonl": ("application/jsonl", "covers.jsonl"),
}


def first(context: RequestContext) -> Record:
    """The first covers. If these are not `all`, the page goes on to ask for the count."""
    covers, found, complete = _covers(context), list[Cover](), False
    try:
        for cover in covers:
            if len(found) == COVERS_SHOWN:
                break
            found.append(cover)
        else:
            complete = True
    except Cancelled:
        if not found:
            raise
    notices = covers.notices if found else (*covers.notices, covers.why_none())
    return {
        "alphabet": covers.alphabet,
        "covers": [{"anagrams": cover.anagrams, "unused": cover.unused} for cover in found],
        "all": complete,
        "most_downloaded": COVERS_DOWNLOADED,
        "notices": list(map(sentence, notices)),
    }


def count(context: RequestContext) -> Record:
    """The count, as text, since it may be past what JavaScript's numbers hold."""
    return {"count": str(_covers(context).count(memory=SEARCH_MEGABYTES))}


def download(context: RequestContext) -> Download:
    form = context.choice("format", FILES)
    return Download(b"".join(_covers(context).export(form, COVERS_DOWNLOADED)), *FILES[form])


def _covers(context: RequestContext) -> Covers:
    shape = context.text("shape").lower() or "5x5"
    shortest = context.number("shortest") if shape == "pangram" else None
    return find_covers(
        context.words("english"),
        shape,
        min_length=1 if shortest is None else shortest,
        with_words=context.items("with"),
        without=context.items("without"),
        use=context.text("use"),
        avoid=context.text("avoid"),
        anagrams=context.text("anagrams") or "group",
        **context.running,
    )
