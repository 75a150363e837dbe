"""Errors, in the page's own words."""

import re

from starlette.requests import Request
from starlette.responses import JSONResponse

from letterset.errors import Cancelled, LettersetError
from letterset.web.limits import SEARCH_SECONDS

# The library's messages name the command's flags; the page has fields for them.
_FIELDS = {
    "--with": "“Keep”",
    "--without": "“Leave out”",
    "--use": "“Use”",
    "--avoid": "“Avoid”",
    "--shape": "“Shape”",
    "--min-length": "“Shortest word”",
    "--pangram": "the shape “pangram”",
    "--length": "“Letters in a word”",
    "--size": "“Letters on a card”",
    "--answers": "“Answers”",
    "--answer": "“Answer”",
    "--alphabet": "“Alphabet”",
    "--fold-accents": "“Drop accents”",
    "--encoding": "“Encoding”",
    "--repeats": "“Repeated letters”",
}


class RefusedError(LettersetError):
    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


def sentence(text: str) -> str:
    text = re.sub(r"(?<![\w'])--[a-z-]+", lambda flag: _FIELDS.get(flag[0], flag[0]), text)
    return f"{text[:1].upper()}{text[1:]}."


async def refuse(request: Request, error: Exception) -> JSONResponse:
    """The page asks for status 200, or its console would log each mistyped word as an error."""
    if isinstance(error, Cancelled):
        message = f"this takes over the page's limit of {SEARCH_SECONDS} seconds"
        error = RefusedError(f"{message}; narrow it, or use the letterset command", 503)
    elif isinstance(error, MemoryError):
        error = RefusedError("the server is out of memory; use a smaller list or search", 503)
    status = error.status if isinstance(error, RefusedError) else 400
    quiet = request.headers.get("prefer") == "quiet-refusal"
    return JSONResponse({"error": sentence(str(error))}, 200 if quiet else status)
