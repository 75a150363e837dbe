"""Lists inside JSON, programs, prose and dictionaries; and FILE::NAME."""

import gzip
import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from letterset import InputError, count_covers, find_covers, read_lexicon, read_words
from letterset.words import parse_words

WORDS = ["brisk", "flume", "otter"]
A, B, C = WORDS
DAYS = ["2024-01-01", "2024-01-02", "2024-01-03"]


def read(content, name="list.txt", pick="", **options):
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content))
    return read_words(name + pick, **options)


def told(words):
    return " ".join(words.notices)


def layouts(words):
    """The same words in every accepted layout."""
    half, days = len(words) // 2, [f"2024-03-{n:02}" for n in range(1, len(words) + 1)]
    numbered, quoted = list(enumerate(words)), ", ".join(map(json.dumps, words))

    def lines(form):
        return "".join(form.format(w=w, W=w.upper(), n=n + 1) + "\n" for n, w in numbered)

    return {
        "lines": lines("{w}"),
        "commas": ", ".join(words),
        "spaces": " ".join(words),
        "counts": lines("{w} {n}"),
        "csv": "rank,word,note\n" + lines('{n},{w},"a, b"'),
        "hash in a cell": "rank,tag,word\n" + lines("{n},No #{n},{w}"),
        "spaced hash in a cell": "rank,tag,word\n" + lines("{n},C # sharp,{w}"),
        "hash first": lines("#{n} {W}"),
        "puzzles": lines("Wordle #{n} - March {n}: {W}"),
        "dates": lines("March {n} 2024 {W}"),
        "dates with commas": "March 2024\n" + lines("Monday, March {n}, 2024: {w}"),
        "day first": lines("{n} May 2024 - Wordle 1,00{n} - {W}"),
        "puzzle numbers": lines("Wordle {n} {w}"),
        "dated csv": "date,answer\n" + lines('"March {n}, 2024",{w}'),
        "bold": lines("- **{w}**"),
        "italic and code": lines("{n}. _{w}_") + lines("{n}. `{w}`"),
        "links and boxes": lines("* [x] [{w}](pages/{n})"),
        "markdown table": "| Word | n |\n|---|---|\n" + lines("| **{w}** | {n} |"),
        "glossary": lines("- **{w}**: one of the things"),
        "dashed glossary": lines("{w} - some thing"),
        "hunspell": f"{len(words)}\n" + lines("{w}/AB"),
        "array": words,
        "kinds": {"common": words[:half], "other": words[half:]},
        "described": {"description": "Mine", "things": words},
        "games": {
            "updated": "May",
            "games": [{"day": n, "answer": w.upper()} for n, w in numbered],
        },
        "games alone": {"games": [{"day": n, "answer": w} for n, w in numbered]},
        "unnamed field": [
            {"when": day, "mot_du_jour": w} for day, w in zip(days, words, strict=True)
        ],
        "by date": dict(zip(days, words, strict=True)),
        "records by date": {day: {"solution": w} for day, w in zip(days, words, strict=True)},
        "pandas columns": {
            "n": {str(n): n for n, _ in numbered},
            "x": {str(n): w for n, w in numbered},
        },
        "pandas series": {str(n): w for n, w in numbered},
        "pandas split": {"columns": ["n", "word"], "index": [], "data": numbered},
        "pandas table": {
            "schema": {"fields": [{"name": "word"}]},
            "data": [{"word": w} for w in words],
        },
        "lists of columns": {"word": words, "pos": ["noun"] * len(words)},
        "categories": [{"category": "mine", "words": words}],
        "definitions": {w: ["a thing", "item"] for w in words},
        "entries": {w: {"type": "noun", "meaning": "thing"} for w in words},
        "python": (
            '"""Words."""\nimport os\n__all__ = ["WORDS"]\nWORDS: '
            f'list[str] = [{quoted}]  # "not"\n'
        ),
        "python set": f"WORDS = frozenset({{{quoted}}})",
        "python split": f'WORDS = """\n{" ".join(words)}\n""".split()',
        "python dict": repr(dict.fromkeys(words, 1)),
        "javascript": f"// 'not'\nconst words = new Set([{quoted},]); /* [\"nor\"] */\n",
        "export": "export default [\n" + lines("  '{w}',") + "];",
        "typescript": "export const words: readonly string[] = [\n"
        + lines("  `{w}`,")
        + "] as const",
        "object": (
            f"const all = {{words: {words[:half]}, valid: {words[half:]}}}; export default all"
        ),
        "objects": "var x = [" + lines('{{day: {n}, word: "{w}"}},') + "]",
    }


@pytest.mark.parametrize("layout", layouts(WORDS))
def test_every_layout_gives_the_words(layout):
    assert read(layouts(WORDS)[layout]).words() == WORDS


@settings(max_examples=12)
@given(
    st.sampled_from(["bcfgklpqvxz", "äöüßbk", "жукλφ"]).flatmap(
        lambda letters: st.lists(
            st.text(letters, min_size=3, max_size=7), min_size=3, max_size=25, unique=True
        )
    ),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from([bytes, gzip.compress]),
)
def test_random_lists_come_back_from_every_layout(words, encoding, line_end, pack):
    words = [word.replace("ß", "s") for word in words]  # which has no capital of its own
    for layout, content in layouts(list(dict.fromkeys(words))).items():
        text = content if isinstance(content, str) else json.dumps(content, indent=1)
        data = pack(text.replace("\n", line_end).encode(encoding))
        assert parse_words(data, "list").words() == sorted(set(words)), layout


def test_the_code_of_a_program_is_never_run():
    assert read(f'open("ran", "w")\nWORDS = {WORDS}', "list.py").words() == WORDS
    assert not Path("ran").exists()
    with pytest.raises(InputError, match="no array of words"):
        read("print(1)", "list.py")


def test_an_answer_may_be_a_month():
    assert read("March 1 2024 APRIL\nApril 2 2024 MARCH\n").words() == ["april", "march"]
    assert read("March 1 2024 OTTER").words() == [C]


def test_named_arrays_are_read_as_before_and_named_in_a_notice():
    joined, first = read({"answers": [A], "guesses": [B]}), read({"words": [A], "valid": [B]})
    assert joined.words() == [A, B] and "'answers' and 'guesses'" in told(joined)
    assert first.words() == [A] and "'words', and not 'valid'" in told(first)
    assert "'list.txt::NAME'" in told(first)


def test_few_keys_with_many_words_are_labels_and_otherwise_the_words():
    many = [A, B, C, "gecko", "tapir"]
    assert read({"pets": many, "pests": many}).words() == sorted(many)
    thesaurus = read({"pets": [A], "pests": [B]})
    assert thesaurus.words() == ["pests", "pets"] and "the keys" in told(thesaurus)


@pytest.mark.parametrize(
    ("content", "pick", "words"),
    [
        ({"words": [A], "valid": [B]}, "::valid", [B]),
        ({"words": [A], "valid": [B]}, "::keys", ["valid", "words"]),
        ({"pets": [A], "pests": [B]}, "::PESTS", [B]),
        ({"en": {"easy": [A]}, "de": {"easy": [B]}}, "::de.easy", [B]),
        ([{"word": A, "clue": B}, {"word": A, "clue": C}], "::clue", [B, C]),
        (f"ONE = ['{A}']\nTWO = ['{B}']", "::TWO", [B]),
        (f"answers,guesses\n{A},{B}\n,{C}\n", "::guesses", [B, C]),
        (f"{A};{B}\n{A};{C}\n", "::2", [B, C]),
    ],
)
def test_a_name_picks_an_array_or_a_column(content, pick, words):
    assert read(content, pick=pick).words() == words


@pytest.mark.parametrize(
    ("content", "pick", "cause"),
    [
        ({"words": [A]}, "::wrods", "no array or column 'wrods'; choose one of 'words', 'keys'"),
        (f"n,word\n1,{A}\n", "::x", "choose one of 'n', 'word'"),
        ([{"day": DAYS[0], "en": A, "fr": B}], "", "'list.txt::en' or 'list.txt::fr'"),
        ({"description": "Sums", "numbers": [1, 2]}, "", "holds no words"),
        ("WORDS = ['cat', ", "", "ends inside"),
        ("[" * 100_000, "", "nested too deeply"),
    ],
    ids=range(6),
)
def test_what_cannot_be_told_is_refused_with_the_choices(content, pick, cause):
    with pytest.raises(InputError, match=cause):
        read(content, pick=pick)


@pytest.mark.parametrize("times", [1, 300])
def test_phrases_near_the_top_do_not_decide_the_layout(times):
    words = read("old oak\n" * 300 * times + "elm\n" * 900 * times)
    assert words.words() == ["elm"] and f"skipped {300 * times:,} entries" in told(words)


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("FORBIDDENWORD !\nONLYINCOMPOUND c\nNEEDAFFIX n", ["A!", "c", "n", "AB"]),
        ("FLAG long\nFORBIDDENWORD Fw\nONLYINCOMPOUND Cx", ["AaFw", "Cx", "Nn", "aFwb"]),
        ("FLAG num\nFORBIDDENWORD 1\nONLYINCOMPOUND 2", ["7,1", "2", "3", "11,21"]),
        ("FORBIDDENWORD !\nAF 2\nAF A! # 1\nAF B", ["1", "1", "2", "2"]),
    ],
)
def test_hunspell_flags_ban_stems(affixes, flags):
    entries = map("{}/{}".format, ["brsik", "otto", B, C], flags)
    Path("en.aff").write_text(affixes)
    words = read("\n".join(["4\t1", *entries]), "en.dic")
    assert words.words() == [B, C] and "left out 2 stems" in told(words)
    with zipfile.ZipFile("en.zip", "w") as archive:
        archive.write("en.aff"), archive.write("en.dic")
    assert read_words("en.zip").words() == [B, C]


def test_a_thai_dictionary_is_read_in_its_declared_encoding():
    Path("th.aff").write_text("SET TIS620-2533")
    Path("th.dic").write_bytes("2\nแมว\nปลา\n".encode("tis-620"))
    assert read_words("th.dic").words() == ["ปลา", "แมว"]
    Path("th.aff").write_text("SET ISCII-DEVANAGARI")
    with pytest.raises(InputError, match="unknown encoding"):
        read_words("th.dic")


@pytest.mark.parametrize(
    "content", ["10007\n10009\n", "[10007, 10009]", "10007, 10009", "n,word\n1,10007\n2,10009\n"]
)
def test_digits_are_letters_when_the_alphabet_names_them(content):
    assert read(content, alphabet="0-9").words() == ["10007", "10009"]


def test_a_list_of_numbers_points_to_the_alphabet():
    with pytest.raises(InputError, match="digits and symbols with `alphabet`"):
        read("10007\n10009\n")


def test_a_slash_that_is_a_letter_does_not_part_anagrams():
    words = read("8/4=2\n8/2=4\n1+35\n", alphabet="0-9+*/=-")
    [cover] = find_covers(words, "5,4")
    assert cover.anagrams == (("1+35",), ("8/2=4", "8/4=2")) and str(cover) == "1+35 8/2=4|8/4=2"
    assert count_covers(words, "5,4", anagrams="expand", without="8/2=4") == 1


def test_a_tiny_share_of_a_list_or_an_idle_exclusion_gets_a_notice():
    assert "only 1 of its 21 entries" in told(read("elm\n" + "x-ray\n" * 20))
    assert "only 1 of 6 words" in told(read("elm äa äb äc äd äe", alphabet="a-z"))
    assert "`exclude` changes nothing" in told(read_lexicon(WORDS, exclude=["gecko"]))
    assert not read_lexicon(WORDS, exclude=[A]).notices


def test_names_are_the_words_that_have_only_a_capital():
    assert read("Paris\nMay\nmay\nNATO\nÉric\nélan\n", no_names=True).words() == ["may", "élan"]
    with pytest.raises(InputError, match="every word with a capital"):
        read("CRANE\n", no_names=True)


def test_stray_letters_are_named_with_the_alphabet_to_type():
    common = read_words("common").words()
    with pytest.raises(InputError, match="`alphabet` a-z,"):
        count_covers(common + [chr(0x4E00 + n) for n in range(50)])
    covers = find_covers([*common, "ñññ"], "pangram")
    assert not list(covers) and covers.why_none().endswith("`alphabet` a-z")


@pytest.mark.parametrize("separator", ["\n", ", ", "\r"])
def test_repeats_are_dropped_as_a_long_file_is_read(separator):
    words = parse_words(f"Ab{separator}".encode() * 1_000_000, "list")
    assert words.words() == ["ab"] and sum(map(len, words._utf8)) < 10


def test_a_character_or_a_line_end_may_straddle_two_blocks():
    for shift in range(4):
        text = "a" * shift + "\r\n" + "żó\r\nłé\r\n" * 20_000
        assert parse_words(text.encode(), "list").words(2)[-2:] == ["łé", "żó"]
