"""The routes. Those under /api serve the page alone, and may change with it."""

import asyncio
import mimetypes
from collections.abc import Callable
from pathlib import Path
from string import Template

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from letterset.errors import LettersetError, quoted
from letterset.web import covers, decks, games, openers
from letterset.web.context import AppState, Cancel, Download, Record, RequestContext
from letterset.web.guard import Guard
from letterset.web.limits import QUEUES, SEARCH_SECONDS, UPLOAD_BYTES
from letterset.web.queues import WorkQueue
from letterset.web.refusals import RefusedError, refuse, sentence

Answer = Callable[[RequestContext], Record | Download]

HERE = Path(__file__).parent
PAGES = ("play", "assist", "review", "openers", "cover", "deck")
CALLS: dict[str, tuple[Answer, str]] = {
    "play": (games.play, "updates"),
    "assist": (games.assist, "updates"),
    "proof": (games.proof, "proofs"),
    "review": (games.review, "searches"),
    "ranking": (openers.ranked, "searches"),
    "split": (openers.split, "updates"),
    "letters": (openers.letters, "updates"),
    "covers": (covers.first, "searches"),
    "count": (covers.count, "searches"),
    "download": (covers.download, "searches"),
    "deck": (decks.deck, "searches"),
    "cards": (decks.printed, "searches"),
}


def make_app(state: AppState, closing: Cancel) -> Starlette:
    queues = {kind: WorkQueue(kind, *limits) for kind, limits in QUEUES.items()}

    async def respond(answer: Answer, queue: WorkQueue, request: Request) -> Response:
        def work(left: Cancel) -> Response:
            found = answer(RequestContext(request.query_params, state, lambda: left() or closing()))
            if isinstance(found, Download):
                saved = {"Content-Disposition": f'attachment; filename="{found.name}"'}
                return Response(found.content, headers=saved, media_type=found.media_type)
            return JSONResponse(found)

        return await queue.run(work, request)

    def call(name: str, answer: Answer, queue: WorkQueue) -> Route:
        async def endpoint(request: Request) -> Response:
            async with queue.place():
                return await respond(answer, queue, request)

        return Route(f"/api/{name}", endpoint)

    async def upload(request: Request) -> Response:
        async with queues["uploads"].place():
            data = await _body(request)
            return await respond(lambda context: _store(context, data), queues["uploads"], request)

    mimetypes.add_type("text/javascript", ".js")  # some Windows machines say text/plain
    parts = {file.stem: file.read_text("utf-8") for file in (HERE / "pages").glob("*.html")}
    routes = [
        _fixed("/", lambda: RedirectResponse("/play")),
        *(_page(name, parts) for name in PAGES),
        Mount("/static", StaticFiles(directory=HERE / "static")),
        *(call(name, answer, queues[kind]) for name, (answer, kind) in CALLS.items()),
        Route("/api/lists", upload, methods=["POST"]),
    ]
    handlers = dict.fromkeys([LettersetError, MemoryError], refuse)
    return Starlette(routes=routes, middleware=[Middleware(Guard)], exception_handlers=handlers)


def _fixed(path: str, response: Callable[[], Response]) -> Route:
    async def endpoint(_: Request) -> Response:
        return response()

    return Route(path, endpoint)


def _page(name: str, files: dict[str, str]) -> Route:
    """The route of a page, which is put together once, from its parts.

    Nothing of a request goes into it.
    """
    links = (
        f'<a href="/{page}"{" aria-current=page" * (page == name)}>{page.title()}</a>'
        for page in PAGES
    )
    parts = files | {
        "main": files[name],
        "name": name,
        "title": name.title(),
        "links": "".join(links),
    }
    text = parts["layout"]
    while Template(text).get_identifiers():
        text = Template(text).substitute(parts)
    return _fixed(f"/{name}", lambda: HTMLResponse(text))


async def _body(request: Request) -> bytes:
    name = quoted(request.query_params.get("name", "the file"))
    too_large = RefusedError(
        f"{name} is over the page's limit of {UPLOAD_BYTES >> 20} MB; "
        "use a smaller list, or the letterset command",
        413,
    )
    if int(request.headers.get("content-length", 0)) > UPLOAD_BYTES:
        raise too_large
    data = bytearray()
    try:
        async with asyncio.timeout(SEARCH_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > UPLOAD_BYTES:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise RefusedError(f"{name} did not arrive whole; choose it again", 408) from None
    return bytes(data)


def _store(context: RequestContext, data: bytes) -> Record:
    how = context.text("encoding"), context.text("alphabet"), context.flag("fold")
    key, words = context.lists.add(data, context.text("name"), *how)
    return {"key": key, "name": words.name, "notices": list(map(sentence, words.notices))}
