"""Any bytes give words or a one-line error."""

import gzip

from hypothesis import given, settings, strategies as st

from letterset.errors import InputError
from letterset.words import parse_words

seeded = settings(max_examples=250, derandomize=True, deadline=None, database=None)

PIECES = [
    *"\n\n\n\r\t ,;|\"'#/[]{}:-\\^.07aIıİßΣς\u0301\u200c\u2001\x1c\xa0\ufeffமுำ",
    *["word", "fjord", "Total", "count", "---", "\\ud800", '"words"', "\n12\n"],
]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text()
files = st.one_of(
    st.binary(),
    st.builds(bytes.__add__, st.sampled_from([b"\x1f\x8b", b"PK\3\4", b"\xff\xfe"]), st.binary()),
    st.builds(str.encode, texts, st.sampled_from(["utf-8", "utf-16", "cp1252"]), st.just("ignore")),
    texts.map(lambda text: gzip.compress(text.encode())),
)


@seeded
@given(files, st.sampled_from([None, "a-zß"]), st.booleans())
def test_any_bytes_give_sound_words_or_one_line_of_error(data, alphabet, fold_accents):
    try:
        wordlist = parse_words(data, "upload", alphabet=alphabet, fold_accents=fold_accents)
        sets = wordlist.letter_sets(range(1, 65))
    except InputError as error:
        assert str(error).isprintable()
        return
    words = wordlist.words()
    assert words == sorted(set(words)) != []
    assert all(word in wordlist for word in words)
    assert all(notice.isprintable() for notice in wordlist.notices)
    assert {letter for word in words for letter in wordlist.letters(word)} == set(wordlist.alphabet)
    for mask, label in zip(sets.masks, sets.labels, strict=True):
        for word in label.split("/"):
            assert mask == sum(1 << wordlist.alphabet.index(x) for x in wordlist.letters(word))


@seeded
@given(st.lists(st.sampled_from(["word", "words", "ab", "c", "\n", "\n", "\r", "\r\n"])))
def test_the_fast_path_agrees_with_the_general_one(pieces):
    data = ("".join(pieces) + "z").encode()
    fast, general = parse_words(data, "list"), parse_words(gzip.compress(data), "list")
    assert (fast.words(), fast.notices) == (general.words(), general.notices)
    assert fast.alphabet == general.alphabet
    assert fast.letter_sets(range(1, 9)) == general.letter_sets(range(1, 9))
