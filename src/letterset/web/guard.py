"""Keeps other sites out: they may link to a page, but not call, read or frame anything."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if _foreign(Headers(scope=scope), scope["path"]):
            error = "This request came by way of another site; open the address that was printed."
            app = JSONResponse({"error": error}, 403)
        await app(scope, receive, guarded)


def _foreign(headers: Headers, path: str) -> bool:
    """Whether a request comes by way of another site.

    A request for an image carries no Origin, but browsers still say where it comes from.
    """
    host = headers.get("host", "")
    if not _LOOPBACK.fullmatch(host) or set(headers.getlist("origin")) - {f"http://{host}"}:
        return True
    site = headers.get("sec-fetch-site", "none")
    return path.startswith("/api/") and site not in ("same-origin", "none")
