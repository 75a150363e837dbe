"""A list as people really save it gives the same words as a clean one."""

import json

import pytest

from letterset.errors import InputError
from letterset.words import parse_words

WORDS = ["café", "fjord", "nymph", "waltz"]

FORMS = {
    "crlf": "fjord\r\ncafé\r\nwaltz\r\nnymph\r\n",
    "cr": "fjord\rcafé\rwaltz\rnymph\r",
    "no final newline": "fjord\ncafé\nwaltz\nnymph",
    "blank lines": "\n\nfjord\n\ncafé\n\n\nwaltz\nnymph\n\n",
    "comments": "# my words\nfjord # a bay, or so\n  #gucks\ncafé\n// vibex\nwaltz\nnymph\n",
    "stray spaces": " fjord \n\tcafé\nwaltz\t\nnymph  \n",
    "non-breaking spaces": "\xa0fjord\xa0\ncafé\u202f\n\u200bwaltz\nnymph\n",
    "any case": "FJORD\nCAFÉ\nWaltz\nnYmph\n",
    "duplicates": "fjord\ncafé\nFjord\nwaltz\nnymph\nfjord\n",
    "decomposed": "fjord\ncafe\u0301\nwaltz\nnymph\n",
    "commas": "fjord,café,waltz,nymph",
    "commas on several lines": "fjord, café, waltz,\nnymph\n",
    "trailing commas": "fjord,\ncafé,\nwaltz,\nnymph\n",
    "semicolons": "fjord;café\nwaltz;nymph\n",
    "tabs": "fjord\tcafé\nwaltz\tnymph\n",
    "spaces": "fjord café waltz nymph\n",
    "spaces on several lines": "fjord café waltz\nnymph\n",
    "quoted": '"fjord", "café", "waltz", "nymph"',
    "quoted lines": "\"fjord\"\n'café'\n“waltz”\n‘nymph’\n",
    "quoted and spaced": '"fjord" "café" "waltz" "nymph"',
    "python list": "['fjord', 'café', 'waltz', 'nymph']\n",
    "numbered": "1. fjord\n2. café\n3. waltz\n4. nymph\n",
    "bullets": "- fjord\n- café\n- waltz\n- nymph\n",
    "code fence": "```text\nword\nfjord\ncafé\nwaltz\nnymph\n```\n",
    "json array": json.dumps(WORDS),
    "json keys": json.dumps(dict.fromkeys(WORDS, 1), indent=2),
    "json keys with definitions": json.dumps({word: ["a thing"] for word in WORDS}),
    "json wrapper": json.dumps({"title": "mine", "words": WORDS}),
    "json by length": json.dumps({"4": WORDS[:1], "5": WORDS[1:]}),
    "json records": json.dumps([{"pos": "noun", "word": word} for word in WORDS]),
    "json pairs": json.dumps([[word, 3] for word in WORDS]),
    "json lines": "\n".join(json.dumps({"word": word}) for word in WORDS),
    "lone header": "word\nfjord\ncafé\nwaltz\nnymph\n",
    "header": "word,count\nfjord,4\ncafé,3\nwaltz,2\nnymph,1\n",
    "unknown header": "Begriff;Anzahl\nfjord;4\ncafé;3\nwaltz;2\nnymph;1\n",
    "header over words": "pos,word\nnoun,fjord\nnoun,café\nverb,waltz\nnoun,nymph\n",
    "header over a category": "word,kind\nfjord,noun\ncafé,noun\nwaltz,verb\nnymph,noun\n",
    "numbered header": "#,word\n1,fjord\n2,café\n3,waltz\n4,nymph\n",
    "definitions": 'fjord,"a bay,\nnarrow"\ncafé,a shop\nwaltz,a dance\nnymph,a spirit\n',
    "frequency column": "fjord 40\ncafé 30\nwaltz 20\nnymph 10\n",
    "frequency with gaps": "fjord 1,400\ncafé\nwaltz 1,200\nnymph\n",
    "double spaced": "Fjord\n\ncafé\n\nwaltz\n\nnymph\n",
    "longer header": "English word,Notes\nfjord,bay\ncafé,\nwaltz,\nnymph,\n",
    "apostrophes in a grid": "fjord,café\ndon't,waltz\nit's,nymph\n",
    "frequency first": "  400 fjord\n   30 café\n    2 waltz\n    1 nymph\n",
    "frequency of a quotation mark": 'fjord\t5\n"\t4\ncafé\t3\nwaltz\t2\nnymph\t1\n',
    "total row": "word,count\nfjord,4\ncafé,3\nwaltz,2\nnymph,1\nTotal,10\n",
    "markdown table": "|word|n|\n|---|---|\n|fjord|4|\n|café|3|\n|waltz|2|\n|nymph|1|\n",
    "title": "My five-letter words\nfjord\ncafé\nwaltz\nnymph\n",
    "one-word title": "Favourites\n\nfjord\ncafé\nwaltz\nnymph\n",
    "underlined title": "favourites\n==========\nfjord\ncafé\nwaltz\nnymph\n",
    "title over commas": "Favourites:\nfjord, café, waltz, nymph\n",
    "title over spaces": "My word list\nfjord café waltz nymph\n",
    "title over a header": "Export of May\n\nword\nfjord\ncafé\nwaltz\nnymph\n",
    "title over a table": "Export,\n,\nword,n\nfjord,4\ncafé,3\nwaltz,2\nnymph,1\n",
    "preamble": "Made by a tool\nsettings\nfree to use\n---\nfjord\ncafé\nwaltz\nnymph\n",
    "hunspell": "4\nfjord/SM\ncafé/12,14\nwaltz\tpo:verb\nnymph\n",
}


def words_of(text: str, name: str = "list.txt") -> list[str]:
    return parse_words(text.encode(), name).words()


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_words_of_the_clean_list(form):
    assert words_of(FORMS[form]) == WORDS


def test_a_clean_list_has_no_notices():
    assert parse_words("\n".join(WORDS).encode(), "list.txt").notices == ()


def test_phrases_digits_hyphens_and_apostrophes_are_skipped_and_counted():
    text = "ice cream\nfjord\nmp3\nwell-read\ndon't\n'tis\ndogs’\nмʼяч\nwaltz\n"
    wordlist = parse_words(text.encode(), "list.txt")
    assert wordlist.words() == ["fjord", "waltz"]
    assert any("skipped 7 entries" in notice for notice in wordlist.notices)


@pytest.mark.parametrize(
    "text",
    [
        "fjord\nice cream\nnew york\nwaltz\n",
        "fjord, ice cream, waltz",
        'fjord "bread and jam" waltz',
        "fjord 3\nice cream 2\nwaltz 1\n",
        '["fjord", "ice\\ncream", "waltz"]',
    ],
)
def test_a_phrase_is_never_split(text):
    assert words_of(text) == ["fjord", "waltz"]


@pytest.mark.parametrize(
    "text", ["word\nwork\nworld\n", "fjord\nword\n", "word,fjord\nwaltz,nymph\n", "word 9\nof 8\n"]
)
def test_word_is_a_word_where_it_heads_nothing(text):
    assert "word" in words_of(text)


def test_total_is_a_word_where_it_adds_up_nothing():
    assert "total" in words_of("fjord,9\nwaltz,8\ntotal,7\n")


def test_guess_heads_a_column_only_in_a_table_file():
    assert words_of("guess\nfjord\n", "list.csv") == ["fjord"]
    assert words_of("guess\nfjord\n", "list.txt") == ["fjord", "guess"]


def test_a_dropped_header_is_named_in_a_notice():
    assert "'words'" in parse_words(b"words\nfjord\n", "list.txt").notices[0]


def test_a_hunspell_dictionary_comes_with_a_notice():
    assert "stems" in parse_words(b"2\nfjord\nwaltz\n", "en.dic").notices[0]


def test_broken_json_is_refused_with_its_line():
    with pytest.raises(InputError, match=r"not valid JSON.*line 2"):
        words_of('["fjord",\n"wal')


@pytest.mark.parametrize("text", ["# nothing\n", "12\n34\n", "[]", "word,count\n"])
def test_a_file_without_words_says_so(text):
    with pytest.raises(InputError, match="holds no words"):
        words_of(text)
