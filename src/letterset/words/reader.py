"""Sources -> a `WordList`: picks the fast path or runs the stages of the general one."""

import mmap
import os
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from letterset.checks import checked
from letterset.errors import InputError, arg, quoted
from letterset.words import cleaning, files
from letterset.words.builtin import BUILTIN_LISTS, builtin_path
from letterset.words.decoding import decode
from letterset.words.headings import COLUMN_HEADINGS
from letterset.words.layout import find_entries, tidy
from letterset.words.plain import plain_list
from letterset.words.spelling import Spelling, is_turkish
from letterset.words.wordlist import WordList

WordSource: TypeAlias = str | os.PathLike[str] | Iterable[str] | WordList

_GIVEN = "the words given"


class _File(NamedTuple):
    name: str
    data: bytes | mmap.mmap
    builtin: bool = False
    on_disk: bool = False


_Opened: TypeAlias = _File | WordList | list[str]


@checked
def read_words(
    source: WordSource,
    *,
    encoding: str | None = None,
    alphabet: str | None = None,
    fold_accents: bool = False,
    no_offensive: bool = False,
    engine: str | None = None,
) -> WordList:
    """Read a built-in list, a file, standard input ("-") or an iterable of words.

    `alphabet`, such as "a-zñ", drops the words that have other letters; with `fold_accents`,
    letters outside it first lose their accents. A `WordList` is returned as it is.
    """
    opened = _open(source)
    if isinstance(opened, _File) and opened.on_disk:  # the list must outlive changes to its file
        opened = opened._replace(data=bytes(opened.data))
    return _read([opened], encoding, alphabet, fold_accents, no_offensive, engine)


@checked
def read_lists(
    sources: Iterable[WordSource],
    *,
    encoding: str | None = None,
    alphabet: str | None = None,
    fold_accents: bool = False,
    no_offensive: bool = False,
    engine: str | None = None,
) -> WordList:
    """Join several sources, each read as by `read_words`.

    A plain file stays mapped rather than copied, so take what is needed from the list at once.
    """
    if isinstance(sources, str | WordList) or not isinstance(sources, Iterable):
        sources = [sources]
    opened = [_open(source) for source in sources]
    return _read(opened, encoding, alphabet, fold_accents, no_offensive, engine)


@checked
def parse_words(
    data: bytes | bytearray,
    name: str,
    *,
    encoding: str | None = None,
    alphabet: str | None = None,
    fold_accents: bool = False,
    no_offensive: bool = False,
    engine: str | None = None,
    max_bytes: int | None = None,
) -> WordList:
    """Read a file's content, such as an upload, of at most `max_bytes` when it is unpacked.

    `name` is used in messages, and is never opened.
    """
    data = bytes(data)
    if max_bytes is not None:
        data = files.unpack(data, name, max_bytes)
    return _read([_File(name, data)], encoding, alphabet, fold_accents, no_offensive, engine)


def _open(source: WordSource) -> _Opened:
    if isinstance(source, WordList):
        return source
    if isinstance(source, str) and source == "-":
        return _File(files.STDIN_NAME, files.read_stdin())
    if isinstance(source, str) and source in BUILTIN_LISTS:
        return _File(source, files.read_file(builtin_path(source)), builtin=True)
    if isinstance(source, str | os.PathLike):
        path = os.fspath(source)
        return _File(path, files.read_file(path), on_disk=True)
    # Results such as a ranked guess or a card stand for their `word`.
    given = source if isinstance(source, Iterable) else [source]
    words = [getattr(each, "word", each) for each in given]
    for word in words:
        if not isinstance(word, str):
            raise InputError(f"{quoted(word)} is not a word; give a name, a path or strings")
    return words


def _read(
    sources: list[_Opened],
    encoding: str | None,
    alphabet: str | None,
    fold_accents: bool,
    no_offensive: bool,
    engine: str | None,
) -> WordList:
    if not sources:
        raise InputError("no word list was given; name at least one")
    only = sources[0] if len(sources) == 1 else None
    if isinstance(only, WordList):
        return only
    as_it_is = not (encoding or fold_accents or no_offensive) and alphabet is None
    if as_it_is and isinstance(only, _File) and (plain := _plain(only, engine)):
        return plain
    name, text, notices, turkish = _joined(sources, encoding)
    spelling = Spelling(turkish=turkish, alphabet=alphabet, fold_accents=fold_accents)
    text = _filtered(text, name, spelling, alphabet, no_offensive)
    builtin = all(not isinstance(source, list) and source.builtin for source in sources)
    return WordList(name, text, builtin=builtin, notices=notices, spelling=spelling)


def _joined(sources: list[_Opened], encoding: str | None) -> tuple[str, str, tuple[str, ...], bool]:
    """One name, lower-case text and notices for all, and whether any has Turkish casing."""
    names, texts, notices, turkish = [], [], [], []
    for source in sources:
        name, text, found = _words_of(source, encoding)
        names.append(name)
        notices += found
        turkish.append(is_turkish(text))
        texts.append(cleaning.lower_case(text, Spelling(turkish=turkish[-1])))
    return " + ".join(names), "\n".join(texts), tuple(notices), any(turkish)


def _plain(file: _File, engine: str | None) -> WordList | None:
    """The fast path, unless the file is too big or might open with a header."""
    if len(file.data) > files.MAX_BYTES or not file.data[:32].strip():
        return None
    if file.data[:64].split()[0].decode("latin-1") in COLUMN_HEADINGS:
        return None
    return plain_list(file.data, file.name, builtin=file.builtin, engine=engine)


def _words_of(source: _Opened, encoding: str | None) -> tuple[str, str, list[str]]:
    """A source's name, its words one a line in any case, and its notices."""
    if isinstance(source, WordList):
        return source.name, "\n".join(source.words()), list(source.notices)
    if isinstance(source, list):
        entries = tidy("\n".join(" ".join(word.split()) for word in source))
        return _GIVEN, *cleaning.only_words(entries, _GIVEN)
    name = source.name
    if source.builtin:
        return name, str(source.data, "ascii"), []
    if source.on_disk and not encoding:
        encoding = files.declared_encoding(name)
    text, decoding_notices = decode(bytes(source.data), name, encoding)
    if not text or text.isspace():
        raise InputError(f"{quoted(name)} is empty; give a list with one word a line")
    text, layout_notices = find_entries(text, name)
    text, cleaning_notices = cleaning.only_words(text, name)
    notices = [f"{quoted(name)}: {notice}" for notice in layout_notices + cleaning_notices]
    return name, text, decoding_notices + notices


def _filtered(
    text: str, name: str, spelling: Spelling, alphabet: str | None, no_offensive: bool
) -> str:
    if alphabet is not None:
        text = cleaning.within_alphabet(text, spelling)
        if not text.strip():
            raise InputError(
                f"no word of {quoted(name)} keeps to the alphabet {quoted(alphabet)}; "
                f"widen {arg('alphabet')}, or try {arg('fold_accents')}"
            )
    if no_offensive:
        text = cleaning.without_offensive(text)
        if not text.strip():
            raise InputError(
                f"every word of {quoted(name)} is blocked; leave out {arg('no_offensive')}"
            )
    return text
