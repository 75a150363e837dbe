"""Bytes -> text, whatever they were saved as."""

import codecs

from letterset.errors import InputError, Message, arg, quoted
from letterset.words.files import unpack

_MARKS = (  # UTF-32 comes first, as its mark begins with that of UTF-16
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = ("%pdf-", "{\\rtf", "<!doctype", "<html", "<?xml")
_CONTROLS = "".join(chr(code) for code in range(32) if chr(code) not in "\t\n\v\f\r\x1a\x1b")
_SAMPLE = 1 << 14


def decode(data: bytes, name: str, encoding: str | None = None) -> tuple[str, list[str]]:
    """Unpack and decode a file. The notices say what had to be guessed."""
    data = unpack(data, name)
    encoding = encoding or _wide_encoding(data[:_SAMPLE])
    if encoding:
        text, notices = _decode_as(data, name, encoding), list[str]()
        _check_is_text(text, name)
    else:
        _check_is_text(data[:_SAMPLE].decode("latin-1"), name)
        text, notices = _decode_narrow(data, name)
    return text.removeprefix("\ufeff"), [Message(f"{quoted(name)}: {line}") for line in notices]


def _wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark or by the zero bytes in its line ends and Latin letters."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if b"\0" not in head or len(head) % 2:
        return None
    for encoding in ("utf-16-le", "utf-16-be"):
        text = head.decode(encoding, "replace")
        parted = any(2 * text.count(char) > head.count(ord(char)) for char in "\n\r\t,; ")
        if parted and "\ufffd" not in text[:-1] and "".join(text.split()).isprintable():
            return encoding
    return None


def _decode_as(data: bytes, name: str, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        where = f" at byte {error.start:,}" if isinstance(error, UnicodeDecodeError) else ""
        raise InputError(
            f"{quoted(name)} is not valid {quoted(encoding)}{where}; "
            f"name its encoding with {arg('encoding')}, or save it as UTF-8"
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            f"there is no encoding {quoted(encoding)}; try one such as utf-8, cp1252 or koi8-r",
            "encoding",
        ) from None


def _decode_narrow(data: bytes, name: str) -> tuple[str, list[str]]:
    try:
        return data.decode(), []
    except UnicodeDecodeError:
        data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode(errors="replace")
    damaged = text.count("\ufffd")
    if len(text) - len(text.encode("ascii", "ignore")) > 3 * damaged:
        return text, [f"read as UTF-8, though it is damaged in places ({damaged:,})"]

    from letterset.words.codepages import guess_code_page

    encoding = guess_code_page(data)
    if encoding is None:
        raise InputError(
            f"cannot tell the encoding of {quoted(name)}; "
            f"name it with {arg('encoding')}, or save the file as UTF-8"
        )
    notice = f"not UTF-8, so read as {encoding}; if that is wrong, use {arg('encoding')}"
    return _decode_as(data, name, encoding), [notice]


def _check_is_text(text: str, name: str) -> None:
    head = text[:_SAMPLE]
    if head.lstrip().lower().startswith(_DOCUMENTS):
        raise InputError(f"{quoted(name)} is a web page or a document; save it as plain text")
    if "\0" in head or sum(map(head.count, _CONTROLS)) > 1 + len(head) // 50:
        raise InputError(f"{quoted(name)} is a binary file; give plain text, CSV or JSON")
