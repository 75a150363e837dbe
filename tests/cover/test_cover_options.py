import pytest

from letterset import Cover, InputError, count_covers, find_covers
from letterset.words.shape import parse_shape

WORDS = ["cat", "act", "dog", "god", "fly", "bed", "sun", "my", "we", "moon"]


def lines(*arguments, **options):
    return sorted(map(str, find_covers(WORDS, *arguments, **options)))


@pytest.mark.parametrize("text", ["7,6,6,5", "5, 2x6, 7", "2X6,1×5,7", [7, 6, 6, 5], (5, 6, 7, 6)])
def test_ways_to_write_a_shape(text):
    assert parse_shape(text) == (5, 6, 6, 7)


@pytest.mark.parametrize(
    "text", ["", "5x", "0x5", "5x0", "five", "5,,5", "-1", "9" * 5000, [], None]
)
def test_what_is_no_shape(text):
    with pytest.raises(InputError, match="is not a shape"):
        parse_shape(text)


def test_a_cover_knows_its_anagrams_and_unused_letters():
    [cover] = find_covers(["cat", "act", "dog", "do"], "2x3")
    assert cover == Cover((("act", "cat"), ("dog",)), ())
    assert cover.words == ("act", "dog")
    assert next(find_covers(["cat", "dog", "do"], "3,2")).unused == ("g",)


def test_anagrams_are_grouped_expanded_or_dropped():
    assert lines("4x3", avoid="b") == ["act/cat dog/god fly sun"]
    assert lines("4x3", avoid="b", anagrams="first") == ["act dog fly sun"]
    assert len(lines("4x3", avoid="b", anagrams="expand")) == 4


def test_a_kept_word_comes_first_in_its_own_spelling(any_engine):
    assert lines("4x3", with_words=["God"], engine=any_engine) == ["god act/cat fly sun"]


def test_kept_words_may_fill_the_shape():
    assert lines("3,2", with_words=["my", "cat"]) == ["my cat"]
    assert count_covers(WORDS, "3,2", with_words=["my", "cat"]) == 1
    assert count_covers(WORDS, "3,2", with_words=["my", "cat"], use="d") == 0


def test_without_drops_one_spelling_and_not_its_anagrams():
    assert lines("4x3", without=["act", "BED"]) == ["cat dog/god fly sun"]


def test_letters_and_shapes_may_be_any_collection():
    assert lines(range(2, 4), use=["m", "c"], avoid={"o"}) == ["act/cat my"]


def test_a_lone_string_is_one_word():
    assert lines("4x3", without="bed") == lines("4x3", without=["bed"])


def test_a_pangram_covers_the_letters_not_avoided():
    assert lines("pangram", avoid="bflsun") == ["act/cat dog/god my we"]
    assert lines("pangram", avoid="bflsun", min_length=3) == []


def test_a_letter_of_several_code_points_is_one_letter():
    assert count_covers(["முகம்", "மலர்"], "2x3") == 1


@pytest.mark.parametrize(
    ("shape", "options", "reason"),
    [
        ("5x6", {}, "takes 30 different letters, and there are only 16"),
        ("4", {}, "every word of 4 letters repeats"),
        ("2x3", {"use": "z"}, "no word holds z"),
        ("2x3", {"use": "w"}, "no usable word holds w"),
        ("3", {"use": "abcd"}, "more letters than the shape has room for"),
        ("3x3", {"avoid": "au"}, "hold only 8"),
        ("2x3", {"avoid": "auy"}, "hold only 5"),
    ],
)
def test_a_plain_reason_for_no_covers_is_given(shape, options, reason):
    assert lines(shape, **options) == []
    assert reason in find_covers(WORDS, shape, **options).why_none()


def test_too_few_vowels_is_a_reason():
    assert "holds one of a, so 2" in find_covers(["cat", "bag", "man"], "2x3").why_none()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"shape": "7"}, "no word of 7 letters"),
        ({"shape": "4", "with_words": ["moon"]}, "repeats a letter"),
        ({"with_words": ["dog", "bed"]}, "shares d"),
        ({"with_words": ["my"]}, "no room"),
        ({"with_words": ["zip"]}, "holds i p z, which the list lacks"),
        ({"with_words": ["cat"], "avoid": "c"}, "ruled out"),
        ({"use": "a", "avoid": "a"}, "both `use` and `avoid`"),
        ({"avoid": "a-c"}, "more than letters"),
        ({"with_words": None}, "give a string"),
        ({"min_length": 3}, "for pangrams"),
        ({"anagrams": "all"}, "group, expand or first"),
        ({"threads": 0}, "1 to 1024"),
        ({"engine": "turbo"}, "native or python"),
    ],
)
def test_bad_input_is_refused_before_the_first_cover_is_asked_for(options, cause):
    with pytest.raises(InputError, match=cause):
        find_covers(WORDS, **{"shape": "3x3"} | options)
